# Built on request, by `./run bench`; nothing else needs Google Benchmark.
find_package(benchmark QUIET)
find_package(nlohmann_json REQUIRED)
if(NOT benchmark_FOUND)
  add_custom_target(tiltjudge_bench
    COMMAND "${CMAKE_COMMAND}" -E echo "Install libbenchmark-dev, and configure again."
    COMMAND "${CMAKE_COMMAND}" -E false)
  return()
endif()

add_executable(tiltjudge_bench EXCLUDE_FROM_ALL
  end_to_end.cpp in_process.cpp main.cpp process.cpp rows.cpp waiting.cpp)
target_link_libraries(tiltjudge_bench PRIVATE
  tiltjudge_boards tiltjudge_candidates tiltjudge_sandbox benchmark::benchmark
  nlohmann_json::nlohmann_json)
tiltjudge_configure(tiltjudge_bench)
target_compile_definitions(tiltjudge_bench PRIVATE TILTJUDGE_BINARY="$<TARGET_FILE:tiltjudge>"
  TILTJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TILTJUDGE_BUILD_DIR="${PROJECT_BINARY_DIR}")
set_target_properties(tiltjudge_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(tiltjudge_bench tiltjudge)
