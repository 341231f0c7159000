find_library(SECCOMP_LIBRARY seccomp REQUIRED)

# Never sanitized, and static: what a solution is billed for starts from this program's size.
add_executable(tiltjudge_launcher
  launcher/confine.cpp launcher/main.cpp launcher/meter.cpp launcher/order.cpp
  descriptor.cpp ../support/files.cpp)
target_include_directories(tiltjudge_launcher PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(tiltjudge_launcher PRIVATE
  -Wall -Wextra $<$<BOOL:${TILTJUDGE_WERROR}>:-Werror>)
target_link_options(tiltjudge_launcher PRIVATE -static -s -Wl,--gc-sections)

tiltjudge_library(sandbox
  SOURCES build_step.cpp cache.cpp capture.cpp causes.cpp descriptor.cpp digest.cpp sandbox.cpp
          syscall_filter.cpp
  LINKS tiltjudge_support ${SECCOMP_LIBRARY})
tiltjudge_embed(tiltjudge_sandbox launcher_files
  BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES tiltjudge_launcher)
add_dependencies(tiltjudge_sandbox tiltjudge_launcher)

add_subdirectory(warm)

tiltjudge_library(run
  SOURCES access.cpp builder.cpp cold_runner.cpp detection.cpp jvm.cpp languages.cpp program.cpp
          source_text.cpp toolchain.cpp
  LINKS tiltjudge_sandbox tiltjudge_warm)
