# How every library, program and test of the project is compiled.

set(TILTJUDGE_WARNINGS -Wall -Wextra $<$<BOOL:${TILTJUDGE_WERROR}>:-Werror>)

# Warnings, sanitizers and the include root. A target is one translation unit, since the standard
# headers cost the compiler and clang-tidy more than our files do.
function(tiltjudge_configure target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${TILTJUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE ${TILTJUDGE_WARNINGS})
  if(TILTJUDGE_SANITIZE)
    # ASan's checks compile a fifth sooner as calls than inline.
    target_compile_options(${target} PRIVATE
      -O1 -g1 -fsanitize=${TILTJUDGE_SANITIZE} -fno-sanitize-recover=all
      $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
    target_link_options(${target} PUBLIC -fsanitize=${TILTJUDGE_SANITIZE})
  endif()
endfunction()

# tiltjudge_library(<name> [RUNS_ONCE | IS_GLUE] SOURCES ... LINKS ...) adds the static library
# tiltjudge_<name>. To shorten a newcomer's first build, code that does not run for each board is
# barely optimised, and code that has no long loop at all is not optimised.
function(tiltjudge_library name)
  cmake_parse_arguments(ARG "RUNS_ONCE;IS_GLUE" "" "SOURCES;LINKS" ${ARGN})
  add_library(tiltjudge_${name} STATIC ${ARG_SOURCES})
  target_link_libraries(tiltjudge_${name} PUBLIC ${ARG_LINKS})
  tiltjudge_configure(tiltjudge_${name})
  if(ARG_RUNS_ONCE)
    target_compile_options(tiltjudge_${name} PRIVATE -Og)
  elseif(ARG_IS_GLUE)
    target_compile_options(tiltjudge_${name} PRIVATE -O0)
  endif()
endfunction()

# tiltjudge_test(<name> SOURCES ... LINKS ...) adds the GoogleTest program <name>_test.
# Test code is not optimised: it compiles in a third of the time, and the work is in the libraries.
function(tiltjudge_test name)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
  add_executable(${name}_test ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${ARG_LINKS} GTest::gmock GTest::gtest_main)
  tiltjudge_configure(${name}_test)
  target_compile_options(${name}_test PRIVATE -O0)
  target_compile_definitions(${name}_test PRIVATE TILTJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # A `reproduce=` left in RC_PARAMS would pass every other property on zero cases.
  gtest_discover_tests(${name}_test DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=13460")
endfunction()

# tiltjudge_python_test(<name> <script> ARGUMENTS...) is skipped if the script exits with 77.
function(tiltjudge_python_test name script)
  # Debian's Selenium belongs to Debian's Python, which need not be the first on PATH.
  find_program(TILTJUDGE_TEST_PYTHON python3 HINTS /usr/bin)
  if(TILTJUDGE_TEST_PYTHON)
    add_test(NAME ${name}
      COMMAND "${TILTJUDGE_TEST_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  else()
    add_test(NAME ${name} COMMAND sh -c "exit 77")
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
    ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/harness/report/html")
endfunction()

# Runs a script of tests in each browser, on the program that <target> builds.
function(tiltjudge_browser_test name script target)
  foreach(browser chromium firefox)
    tiltjudge_python_test(${name}.${browser} ${script} $<TARGET_FILE:${target}> ${browser})
  endforeach()
endfunction()
