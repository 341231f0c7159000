# find_package(tiltjudge) gives:
#   tiltjudge::reference   the board, its reader, the tilt and the search
#   tiltjudge::tiltjudge   that, with tiltjudge/rapidcheck.h, compare.h and gtest.h
#   tiltjudge::cli         the program
#   tiltjudge_add_gate()

# Only tiltjudge::tiltjudge needs these, so a project that just adds a gate can do without them.
if(CMAKE_CXX_COMPILER_LOADED)
  find_package(Threads QUIET)
  find_package(fmt QUIET)
  find_package(rapidcheck QUIET)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/tiltjudge-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Gate.cmake")
