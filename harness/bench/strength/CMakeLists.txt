add_executable(tiltjudge_strength EXCLUDE_FROM_ALL
  bounds.cpp detection.cpp fault.cpp gauges.cpp main.cpp mutant_runner.cpp mutants.cpp planted.cpp
  shrinking.cpp streams.cpp)
target_link_libraries(tiltjudge_strength PRIVATE
  tiltjudge_boards tiltjudge_candidates tiltjudge_display ${CMAKE_DL_LIBS})
target_compile_definitions(tiltjudge_strength PRIVATE
  TILTJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TILTJUDGE_MUTANT_CACHE="${CMAKE_CURRENT_BINARY_DIR}/mutants")
# Mutants are loaded as libraries, and find their `exit` in this program.
set_target_properties(tiltjudge_strength PROPERTIES
  ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
tiltjudge_configure(tiltjudge_strength)
