find_package(CLI11 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp)
add_library(tiltjudge_cli OBJECT ${cli_sources})
target_link_libraries(tiltjudge_cli
  PUBLIC tiltjudge_classroom tiltjudge_debugger tiltjudge_doctor tiltjudge_export
    tiltjudge_programs tiltjudge_puzzle tiltjudge_report tiltjudge_serve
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
