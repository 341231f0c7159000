# tiltjudge_embed(<target> <function> BASE <folder> FILES <path below the folder>...)
#
# Compiles files into <target>, which gains `tiltjudge::EmbeddedFiles <function>()`; declare it
# where it is used (see harness/support/embedded.h). A file may be the output of a build step.
function(tiltjudge_embed target function)
  cmake_parse_arguments(ARG "" "BASE" "FILES" ${ARGN})
  set(blobs "")
  set(entries "")
  set(paths "")
  foreach(name IN LISTS ARG_FILES)
    list(LENGTH paths index)
    set(symbol "tiltjudge_${function}_${index}")
    list(APPEND paths "${ARG_BASE}/${name}")
    file(RELATIVE_PATH from_build "${CMAKE_CURRENT_BINARY_DIR}" "${ARG_BASE}/${name}")
    string(APPEND blobs "TILTJUDGE_BLOB(${symbol}, \"${from_build}\");\n")
    string(APPEND entries "      {\"${name}\", {${symbol}_begin, ${symbol}_end}},\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${source}" @ONLY)
  set_source_files_properties("${source}" PROPERTIES
    OBJECT_DEPENDS "${paths}" COMPILE_OPTIONS "-Wa,-I${CMAKE_CURRENT_BINARY_DIR}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
