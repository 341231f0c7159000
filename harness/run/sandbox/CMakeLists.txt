find_library(SECCOMP_LIBRARY seccomp REQUIRED)

# Never sanitized, and static: what a solution is billed for starts from this program's size.
add_executable(tiltjudge_launcher
  launcher/confine.cpp launcher/main.cpp launcher/order.cpp launcher/usage.cpp
  descriptor.cpp process_status.cpp ../../support/remove_tree.cpp)
set_target_properties(tiltjudge_launcher PROPERTIES UNITY_BUILD ${TILTJUDGE_UNITY})
target_include_directories(tiltjudge_launcher PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(tiltjudge_launcher PRIVATE ${TILTJUDGE_WARNINGS})
target_link_options(tiltjudge_launcher PRIVATE -static -s -Wl,--gc-sections)

tiltjudge_library(sandbox
  SOURCES capture.cpp descriptor.cpp exit_cause.cpp metered_input.cpp process_status.cpp sandbox.cpp
    syscall_filter.cpp
  LINKS tiltjudge_support ${SECCOMP_LIBRARY})
tiltjudge_embed(tiltjudge_sandbox launcher_files
  BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES tiltjudge_launcher)
add_dependencies(tiltjudge_sandbox tiltjudge_launcher)
