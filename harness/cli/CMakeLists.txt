find_package(CLI11 REQUIRED)

add_library(tiltjudge_cli OBJECT audit.cpp board_commands.cpp check.cpp chosen_problem.cpp
  data_commands.cpp destinations.cpp diff.cpp doctor.cpp fix.cpp flags.cpp grade.cpp grade_options.cpp
  judging.cpp main.cpp options.cpp shape_commands.cpp solutions.cpp try.cpp values.cpp)
target_link_libraries(tiltjudge_cli
  PUBLIC tiltjudge_classroom tiltjudge_debugger tiltjudge_doctor tiltjudge_export
    tiltjudge_programs tiltjudge_puzzle tiltjudge_report
  PRIVATE CLI11::CLI11)
tiltjudge_configure(tiltjudge_cli)
target_compile_options(tiltjudge_cli PRIVATE -O0) # As for a library of glue.

# The linker keeps the first copy of a template. Optimised objects come first, or every board would
# go through the unoptimised strings and vectors of the commands.
add_executable(tiltjudge $<TARGET_OBJECTS:tiltjudge_judge> $<TARGET_OBJECTS:tiltjudge_warm>
  $<TARGET_OBJECTS:tiltjudge_programs>)
target_link_libraries(tiltjudge PRIVATE tiltjudge_cli)
tiltjudge_configure(tiltjudge)
set_target_properties(tiltjudge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(tiltjudge_cli PRIVATE TILTJUDGE_VERSION="${PROJECT_VERSION}")
