# Sets <sources> to the solvers in the given folders and to a generated file that lists them.
# NAME.cpp defines `Solver correct::NAME()`; nothing else has to mention it.
function(tiltjudge_find_solvers sources)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  set(declarations "")
  set(calls "")
  foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME_WE)
    string(APPEND declarations "Solver ${name}();\n")
    string(APPEND calls "correct::${name}(), ")
  endforeach()
  set(list "${CMAKE_CURRENT_BINARY_DIR}/${sources}.cpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/correct_solvers.cpp.in" "${list}" @ONLY)
  # Whoever adds a solver should not have to mind the names that the others use.
  set_source_files_properties(${files} "${list}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(${sources} ${files} "${list}" PARENT_SCOPE)
endfunction()

tiltjudge_find_solvers(correct_solvers correct)
tiltjudge_library(candidates
  SOURCES solver.cpp ${correct_solvers}
    faulty/collision.cpp faulty/hole.cpp faulty/limit.cpp faulty/mistakes.cpp faulty/rolling.cpp
    faulty/search.cpp faulty/textbook.cpp faulty/visited.cpp
  LINKS tiltjudge_reference)

if(NOT BUILD_TESTING)
  return()
endif()

# The gate.
foreach(variant count possible path unbounded)
  add_test(NAME gate.${variant} COMMAND tiltjudge diff --variant ${variant} --seed 1 --boards 10000)
  set_tests_properties(gate.${variant} PROPERTIES LABELS gate)
endforeach()

# To test the gate: the program as it would be if someone added a broken copy of a solver.
file(READ correct/dfs.cpp text)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS correct/dfs.cpp)
string(REPLACE "dfs()" "broken_copy()" text "${text}")
string(REPLACE "\"dfs\"" "\"broken-copy\"" text "${text}")
string(REPLACE "red_distance > blue_distance" "red_distance < blue_distance" text "${text}")
file(CONFIGURE OUTPUT added/broken_copy.cpp CONTENT "${text}" @ONLY)
tiltjudge_find_solvers(with_broken_copy correct "${CMAKE_CURRENT_BINARY_DIR}/added")
list(REMOVE_ITEM with_broken_copy ${correct_solvers})
add_executable(tiltjudge_with_broken_copy ${with_broken_copy})
target_link_libraries(tiltjudge_with_broken_copy PRIVATE tiltjudge_cli)
tiltjudge_configure(tiltjudge_with_broken_copy)
set_target_properties(tiltjudge_with_broken_copy PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
