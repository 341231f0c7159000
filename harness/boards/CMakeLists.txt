# The searches and edits that the atlas is made with, apart from all that needs the atlas.
tiltjudge_library(mazes
  SOURCES edits.cpp maze.cpp placements.cpp search.cpp
  LINKS tiltjudge_reference)

tiltjudge_library(boards
  SOURCES aims.cpp arbitrary.cpp atlas.cpp enumerate.cpp feature_table.cpp features.cpp
    portfolio.cpp prospects.cpp reach.cpp request.cpp shrink.cpp shrinks.cpp stored.cpp
  LINKS tiltjudge_mazes tiltjudge_support rapidcheck)
target_include_directories(tiltjudge_boards PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
tiltjudge_embed(tiltjudge_boards atlas_files BASE "${CMAKE_CURRENT_SOURCE_DIR}/atlas"
  FILES brittle.txt large.txt records.txt tempting.txt)

# cases/order.txt names the stored cases, the likeliest catch first.
set(case_order "${PROJECT_SOURCE_DIR}/cases/order.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${case_order}")
file(STRINGS "${case_order}" case_inputs)
list(TRANSFORM case_inputs APPEND ".in")
tiltjudge_embed(tiltjudge_boards case_files BASE "${PROJECT_SOURCE_DIR}/cases"
  FILES order.txt ${case_inputs})

add_subdirectory(tools)

tiltjudge_test(boards
  SOURCES boards_test.cpp fuzzer_test.cpp
  LINKS tiltjudge_boards tiltjudge_candidates rapidcheck_gtest)
