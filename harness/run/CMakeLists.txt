find_library(SECCOMP_LIBRARY seccomp REQUIRED)
find_library(MD_LIBRARY md REQUIRED)
set(warnings -Wall -Wextra $<$<BOOL:${TILTJUDGE_WERROR}>:-Werror>)

# Never sanitized, and static: what a solution is billed for starts from this program's size.
add_executable(tiltjudge_launcher
  launcher/confine.cpp launcher/main.cpp launcher/meter.cpp launcher/order.cpp
  descriptor.cpp ../support/files.cpp)
target_include_directories(tiltjudge_launcher PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(tiltjudge_launcher PRIVATE ${warnings})
target_link_options(tiltjudge_launcher PRIVATE -static -s -Wl,--gc-sections)

tiltjudge_library(sandbox
  SOURCES build_step.cpp cache.cpp capture.cpp causes.cpp descriptor.cpp digest.cpp sandbox.cpp
          syscall_filter.cpp
  LINKS tiltjudge_support ${MD_LIBRARY} ${SECCOMP_LIBRARY})
tiltjudge_embed(tiltjudge_sandbox launcher_files
  BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES tiltjudge_launcher)
add_dependencies(tiltjudge_sandbox tiltjudge_launcher)

add_subdirectory(warm)

tiltjudge_library(run
  SOURCES access.cpp builder.cpp cold_runner.cpp detection.cpp executable.cpp jvm.cpp languages.cpp
          program.cpp probes.cpp source_text.cpp toolchain.cpp
  LINKS tiltjudge_sandbox tiltjudge_warm)

# What `doctor` runs. The program that tries the guards is built here, to need no toolchain later.
add_executable(tiltjudge_attempt probe/attempt.c)
target_compile_options(tiltjudge_attempt PRIVATE ${warnings})
target_link_libraries(tiltjudge_attempt PRIVATE Threads::Threads)
tiltjudge_embed(tiltjudge_run probe_programs
  BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES tiltjudge_attempt)
add_dependencies(tiltjudge_run tiltjudge_attempt)
tiltjudge_embed(tiltjudge_run probe_samples BASE "${CMAKE_CURRENT_SOURCE_DIR}/probe"
  FILES sum.c sum.cpp sum.go Sum.java sum.js sum.kt sum.mjs sum.py sum.rs sum.sh)

tiltjudge_test(run SOURCES sandbox_test.cpp source_text_test.cpp LINKS tiltjudge_run)
