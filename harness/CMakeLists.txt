add_subdirectory(support)
add_subdirectory(boards)
add_subdirectory(run)
add_subdirectory(report/html)
