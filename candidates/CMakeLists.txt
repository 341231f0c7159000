# correct/NAME.cpp defines `Solver correct::NAME()`; nothing else has to mention it.
file(GLOB correct_sources CONFIGURE_DEPENDS correct/*.cpp)
list(FILTER correct_sources EXCLUDE REGEX "_test\\.cpp$")
set(declarations "")
set(calls "")
foreach(source IN LISTS correct_sources)
  get_filename_component(name "${source}" NAME_WE)
  string(APPEND declarations "Solver ${name}();\n")
  string(APPEND calls "correct::${name}(), ")
endforeach()
configure_file(correct_solvers.cpp.in correct_solvers.cpp @ONLY)

tiltjudge_library(candidates
  SOURCES solver.cpp ${correct_sources} "${CMAKE_CURRENT_BINARY_DIR}/correct_solvers.cpp"
    faulty/collision.cpp faulty/hole.cpp faulty/limit.cpp faulty/mistakes.cpp faulty/rolling.cpp
    faulty/search.cpp faulty/textbook.cpp faulty/visited.cpp
  LINKS tiltjudge_reference)
