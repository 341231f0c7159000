find_package(CLI11 REQUIRED)

add_library(tiltjudge_cli OBJECT board_commands.cpp check.cpp data_commands.cpp destinations.cpp
  diff.cpp doctor.cpp judging.cpp main.cpp options.cpp values.cpp)
target_link_libraries(tiltjudge_cli PUBLIC tiltjudge_report PRIVATE CLI11::CLI11)
tiltjudge_configure(tiltjudge_cli)

add_executable(tiltjudge)
target_link_libraries(tiltjudge PRIVATE tiltjudge_cli)
tiltjudge_configure(tiltjudge)
set_target_properties(tiltjudge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# CLI11 runs once, and takes three times as long to compile when optimised.
set_source_files_properties(options.cpp PROPERTIES
  COMPILE_DEFINITIONS TILTJUDGE_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)

if(NOT BUILD_TESTING)
  return()
endif()

find_package(nlohmann_json REQUIRED)
tiltjudge_library(test_support SOURCES test_support.cpp
  LINKS tiltjudge_support GTest::gmock nlohmann_json::nlohmann_json)
target_compile_options(tiltjudge_test_support PRIVATE -O0)
target_compile_definitions(tiltjudge_test_support PRIVATE
  TILTJUDGE_BINARY="$<TARGET_FILE:tiltjudge>" TILTJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TILTJUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
add_dependencies(tiltjudge_test_support tiltjudge)

find_package(pugixml REQUIRED)
file(GLOB end_to_end_tests CONFIGURE_DEPENDS *_test.cpp)
tiltjudge_test(cli SOURCES ${end_to_end_tests}
  LINKS tiltjudge_test_support tiltjudge_reference pugixml::pugixml)
add_dependencies(cli_test tiltjudge_with_broken_copy)

# It sees the public headers and nothing else.
add_executable(tiltjudge_released_client ../end_to_end/released/client.cpp)
target_link_libraries(tiltjudge_released_client PRIVATE tiltjudge_api GTest::gtest)
tiltjudge_configure(tiltjudge_released_client)
target_compile_options(tiltjudge_released_client PRIVATE -O0)
set_target_properties(tiltjudge_released_client PROPERTIES
  INCLUDE_DIRECTORIES "" RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(cli_test tiltjudge_released_client)
