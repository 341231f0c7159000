add_subdirectory(sandbox)
add_subdirectory(warm)

find_library(MD_LIBRARY md REQUIRED)
tiltjudge_library(build RUNS_ONCE
  SOURCES build/access.cpp build/build_step.cpp build/cache.cpp build/digest.cpp
    build/machine_limits.cpp build/precompiled.cpp build/scratch_files.cpp build/toolchain.cpp
  LINKS tiltjudge_sandbox tiltjudge_source ${MD_LIBRARY})

tiltjudge_library(run RUNS_ONCE
  SOURCES program.cpp cold/causes.cpp cold/cold_runner.cpp languages/builder.cpp
    languages/companions.cpp languages/compile_errors.cpp languages/csharp.cpp
    languages/described.cpp languages/detection.cpp languages/executable.cpp languages/jvm.cpp
    languages/languages.cpp
  LINKS tiltjudge_build tiltjudge_warm ${yaml_library})

# The program with which `doctor` tries the guards is built here, to need no toolchain later.
add_executable(tiltjudge_attempt doctor/attempt.c)
target_compile_options(tiltjudge_attempt PRIVATE ${TILTJUDGE_WARNINGS})
target_link_libraries(tiltjudge_attempt PRIVATE Threads::Threads)
tiltjudge_library(doctor IS_GLUE SOURCES doctor/probes.cpp LINKS tiltjudge_front_ends)
tiltjudge_embed(tiltjudge_doctor probe_programs
  BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES tiltjudge_attempt)
add_dependencies(tiltjudge_doctor tiltjudge_attempt)

tiltjudge_test(run SOURCES run_test.cpp sandbox/sandbox_test.cpp
  LINKS tiltjudge_doctor tiltjudge_catalogue)
