# tiltjudge_add_gate(<executable target, source file or folder>
#                    [NAME <test>] [VARIANT <name>] [BOARDS <n>] [SEED <n>] [SAVE <folder>]
#                    [PROBLEM <folder>] [REFERENCE <target or file>] [GENERATOR <target or file>]
#                    [VALIDATOR <target or file>] [CHECKER <target or file>]
#                    [OPTIONS <for tiltjudge check>...])
#
# Adds a CTest that fails, with the board in its output, when the solution is wrong. The seed and
# the number of boards are fixed by default, so that the same code always gets the same verdict.
function(tiltjudge_add_gate solution)
  cmake_parse_arguments(PARSE_ARGV 1 ARG ""
    "NAME;VARIANT;BOARDS;SEED;SAVE;PROBLEM;REFERENCE;GENERATOR;VALIDATOR;CHECKER" "OPTIONS")
  if(DEFINED ARG_UNPARSED_ARGUMENTS OR DEFINED ARG_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR
      "tiltjudge_add_gate: cannot use ${ARG_UNPARSED_ARGUMENTS} ${ARG_KEYWORDS_MISSING_VALUES}")
  endif()
  _tiltjudge_path_of("${solution}" path)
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
  foreach(option PROBLEM REFERENCE GENERATOR VALIDATOR CHECKER)
    if(DEFINED ARG_${option})
      string(TOLOWER "--${option}" flag)
      _tiltjudge_path_of("${ARG_${option}}" part)
      list(APPEND options ${flag} "${part}")
    endif()
  endforeach()
  add_test(NAME "${ARG_NAME}" COMMAND tiltjudge::cli check "${path}" ${options} ${ARG_OPTIONS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties("${ARG_NAME}" PROPERTIES LABELS tiltjudge)
endfunction()

function(_tiltjudge_path_of item variable)
  if(TARGET "${item}")
    set(path "$<TARGET_FILE:${item}>")
  else()
    get_filename_component(path "${item}" ABSOLUTE)
    if(NOT EXISTS "${path}")
      message(FATAL_ERROR "tiltjudge_add_gate: ${item} is neither a target nor a file")
    endif()
  endif()
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()
