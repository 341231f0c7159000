# tiltjudge_add_gate(<executable target, source file or folder>
#                    [NAME <test>] [VARIANT <name>] [BOARDS <n>] [SEED <n>] [SAVE <folder>]
#                    [OPTIONS <for tiltjudge check>...])
#
# Adds a CTest that fails, with the board in its output, when the solution is wrong. The seed and
# the number of boards are fixed by default, so that the same code always gets the same verdict.
function(tiltjudge_add_gate solution)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "NAME;VARIANT;BOARDS;SEED;SAVE" "OPTIONS")
  if(DEFINED ARG_UNPARSED_ARGUMENTS OR DEFINED ARG_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR
      "tiltjudge_add_gate: cannot use ${ARG_UNPARSED_ARGUMENTS} ${ARG_KEYWORDS_MISSING_VALUES}")
  endif()
  if(TARGET "${solution}")
    set(path "$<TARGET_FILE:${solution}>")
  else()
    get_filename_component(path "${solution}" ABSOLUTE)
    if(NOT EXISTS "${path}")
      message(FATAL_ERROR "tiltjudge_add_gate: ${solution} is neither a target nor a file")
    endif()
  endif()
  if(NOT DEFINED ARG_NAME)
    set(ARG_NAME "tiltjudge.${solution}")
  endif()
  # The last of a repeated option counts.
  set(options --boards 10000 --seed 1)
  foreach(option VARIANT BOARDS SEED SAVE)
    if(DEFINED ARG_${option})
      string(TOLOWER "--${option}" flag)
      list(APPEND options ${flag} "${ARG_${option}}")
    endif()
  endforeach()
  add_test(NAME "${ARG_NAME}" COMMAND tiltjudge::cli check "${path}" ${options} ${ARG_OPTIONS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties("${ARG_NAME}" PROPERTIES LABELS tiltjudge)
endfunction()
