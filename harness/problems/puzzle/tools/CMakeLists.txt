# The programs that write the hard boards and cases/. Their output is committed, so they are built
# only on request.
add_executable(tiltjudge_make_hard_boards EXCLUDE_FROM_ALL
  extremes.cpp make_hard_boards.cpp coverage_targets.cpp coverings.cpp outliers.cpp quests.cpp)
target_link_libraries(tiltjudge_make_hard_boards PRIVATE tiltjudge_mazes tiltjudge_support)

add_executable(tiltjudge_choose_cases EXCLUDE_FROM_ALL choose_cases.cpp named_cases.cpp)
target_link_libraries(tiltjudge_choose_cases PRIVATE tiltjudge_puzzle)
target_compile_definitions(tiltjudge_choose_cases PRIVATE
  TILTJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(tool tiltjudge_make_hard_boards tiltjudge_choose_cases)
  tiltjudge_configure(${tool})
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
