# The programs that write the atlas and cases/. Their output is committed, so they are built only
# on request.
add_executable(tiltjudge_make_atlas EXCLUDE_FROM_ALL extremes.cpp make_atlas.cpp marks.cpp tours.cpp)
target_link_libraries(tiltjudge_make_atlas PRIVATE tiltjudge_mazes tiltjudge_support)

add_executable(tiltjudge_choose_cases EXCLUDE_FROM_ALL choose_cases.cpp named_cases.cpp)
target_link_libraries(tiltjudge_choose_cases PRIVATE tiltjudge_boards tiltjudge_candidates)
target_compile_definitions(tiltjudge_choose_cases PRIVATE
  TILTJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(tool tiltjudge_make_atlas tiltjudge_choose_cases)
  tiltjudge_configure(${tool})
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
