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
    # The assembler tries its working folder first, from where the same path may lead into another
    # checkout. A way through the target's own folder exists only here.
    string(PREPEND from_build "CMakeFiles/${target}.dir/../../")
    string(APPEND blobs "TILTJUDGE_BLOB(${symbol}, \"${from_build}\");\n")
    string(APPEND entries "      {\"${name}\", {${symbol}_begin, ${symbol}_end}},\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${source}" @ONLY)
  set_source_files_properties("${source}" PROPERTIES
    OBJECT_DEPENDS "${paths}" COMPILE_OPTIONS "-Wa,-I${CMAKE_CURRENT_BINARY_DIR}")
  target_sources(${target} PRIVATE "${source}")
endfunction()

# As tiltjudge_embed, for PO files. Each is compiled to <path>.mo, with its English wherever it has
# no translation.
function(tiltjudge_embed_catalogues target function)
  cmake_parse_arguments(ARG "" "BASE" "FILES" ${ARGN})
  find_program(MSGEN msgen REQUIRED)
  find_program(MSGFMT msgfmt REQUIRED)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${function}")
  foreach(name IN LISTS ARG_FILES)
    set(filled "${folder}/${name}")
    cmake_path(GET filled PARENT_PATH parent)
    add_custom_command(OUTPUT "${filled}.mo" DEPENDS "${ARG_BASE}/${name}" VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${parent}"
      COMMAND "${MSGEN}" -o "${filled}" "${ARG_BASE}/${name}"
      COMMAND "${MSGFMT}" --no-hash -o "${filled}.mo" "${filled}")
  endforeach()
  list(TRANSFORM ARG_FILES APPEND .mo)
  tiltjudge_embed(${target} ${function} BASE "${folder}" FILES ${ARG_FILES})
endfunction()
