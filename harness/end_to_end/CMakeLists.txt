if(NOT BUILD_TESTING)
  return()
endif()

find_package(nlohmann_json REQUIRED)
tiltjudge_library(test_support SOURCES test_support.cpp
  LINKS tiltjudge_display GTest::gmock nlohmann_json::nlohmann_json)
target_compile_options(tiltjudge_test_support PRIVATE -O0)
target_compile_definitions(tiltjudge_test_support PRIVATE
  TILTJUDGE_BINARY="$<TARGET_FILE:tiltjudge>" TILTJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TILTJUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
add_dependencies(tiltjudge_test_support tiltjudge)

# It sees the public headers and nothing else.
add_executable(tiltjudge_released_client released/client.cpp)
target_link_libraries(tiltjudge_released_client PRIVATE tiltjudge_api GTest::gtest)
tiltjudge_configure(tiltjudge_released_client)
target_compile_options(tiltjudge_released_client PRIVATE -O0)
set_target_properties(tiltjudge_released_client PROPERTIES
  INCLUDE_DIRECTORIES "" RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_package(pugixml REQUIRED)
file(GLOB end_to_end_tests CONFIGURE_DEPENDS *_test.cpp)
tiltjudge_test(end_to_end SOURCES ${end_to_end_tests}
  LINKS tiltjudge_test_support tiltjudge_reference pugixml::pugixml)
add_dependencies(end_to_end_test tiltjudge_released_client tiltjudge_with_broken_copy)
