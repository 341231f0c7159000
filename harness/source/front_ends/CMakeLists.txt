tiltjudge_library(front_ends IS_GLUE SOURCES parse.cpp LINKS tiltjudge_run)
tiltjudge_embed(tiltjudge_front_ends front_end_sources BASE "${CMAKE_CURRENT_SOURCE_DIR}"
  FILES JavaTree.java javascript_tree.js python_tree.py)

# Only this helper links libclang, so tiltjudge builds and judges without it.
file(GLOB llvm_folders /usr/lib/llvm-*)
list(SORT llvm_folders COMPARE NATURAL ORDER DESCENDING)
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_folders} PATH_SUFFIXES include)
find_library(LIBCLANG_LIBRARY clang HINTS "${LIBCLANG_INCLUDE_DIR}/../lib")
set(programs "")
if(LIBCLANG_INCLUDE_DIR AND LIBCLANG_LIBRARY)
  set(programs clang_tree)
  add_executable(tiltjudge_clang_tree clang_tree.cpp)
  set_target_properties(tiltjudge_clang_tree PROPERTIES OUTPUT_NAME clang_tree)
  target_include_directories(tiltjudge_clang_tree PRIVATE "${PROJECT_SOURCE_DIR}")
  target_include_directories(tiltjudge_clang_tree SYSTEM PRIVATE "${LIBCLANG_INCLUDE_DIR}")
  target_compile_options(tiltjudge_clang_tree PRIVATE -Og ${TILTJUDGE_WARNINGS})
  target_link_libraries(tiltjudge_clang_tree PRIVATE "${LIBCLANG_LIBRARY}" -s)
  add_dependencies(tiltjudge_front_ends tiltjudge_clang_tree)
else()
  message(WARNING "libclang was not found, so C and C++ get no suspect lines: install libclang-dev")
endif()
tiltjudge_embed(tiltjudge_front_ends front_end_programs BASE "${CMAKE_CURRENT_BINARY_DIR}"
  FILES ${programs})
