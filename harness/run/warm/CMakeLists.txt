# The native workers share a process with a solution, so they are never sanitized. The snapshot
# runtime jumps between stacks, which a fortified longjmp refuses, and the user's own gcc links it.
add_library(tiltjudge_snapshot STATIC native/batches.c native/pages.c native/snapshot.c native/streams.c)
add_library(tiltjudge_rust_start STATIC native/rust_start.c)
add_executable(tiltjudge_fork_server native/batches.c native/fork_server.c native/image.c)
foreach(worker snapshot rust_start fork_server)
  set_target_properties(tiltjudge_${worker} PROPERTIES OUTPUT_NAME ${worker} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(tiltjudge_${worker} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_definitions(tiltjudge_${worker} PRIVATE _GNU_SOURCE)
  target_compile_options(tiltjudge_${worker} PRIVATE
    -O2 -g0 -fno-lto -U_FORTIFY_SOURCE ${TILTJUDGE_WARNINGS})
endforeach()
# Position-independent, to keep clear of the fixed addresses of the programs that it maps.
target_link_options(tiltjudge_fork_server PRIVATE -static-pie -s)

find_file(TILTJUDGE_ASM_JAR asm.jar PATHS /usr/share/java PATH_SUFFIXES objectweb-asm
  DOC "The ASM bytecode library (Debian: libasm-java)")
if(NOT TILTJUDGE_ASM_JAR)
  message(FATAL_ERROR "asm.jar was not found: install libasm-java, or set TILTJUDGE_ASM_JAR")
endif()
configure_file("${TILTJUDGE_ASM_JAR}" asm.jar COPYONLY)

tiltjudge_library(warm
  SOURCES exchange.cpp session.cpp supervisor.cpp warm.cpp
  LINKS tiltjudge_build)
add_dependencies(tiltjudge_warm tiltjudge_snapshot tiltjudge_rust_start tiltjudge_fork_server)
tiltjudge_embed(tiltjudge_warm worker_binaries BASE "${CMAKE_CURRENT_BINARY_DIR}"
  FILES asm.jar fork_server librust_start.a libsnapshot.a)
tiltjudge_embed(tiltjudge_warm worker_sources BASE "${CMAKE_CURRENT_SOURCE_DIR}"
  FILES jvm/ClassFiles.java jvm/ExitRedirector.java jvm/LazyInitialiser.java jvm/Run.java
        jvm/Solution.java jvm/StaticState.java jvm/Worker.java script/worker.js script/worker.py)

tiltjudge_test(warm_runner
  SOURCES managed_test.cpp native_test.cpp supervisor_test.cpp
  LINKS tiltjudge_run tiltjudge_catalogue)
if(BUILD_TESTING)
  target_compile_definitions(warm_runner_test PRIVATE
    TILTJUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
endif()
