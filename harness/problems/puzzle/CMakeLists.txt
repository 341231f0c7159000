# The searches and edits that the hard boards are found with, apart from all that needs those.
tiltjudge_library(mazes
  SOURCES search/board_quantities.cpp search/edits.cpp search/maze.cpp search/placements.cpp
    search/quantities.cpp search/route_quantities.cpp search/search.cpp search/walks.cpp
  LINKS tiltjudge_reference)

# What the installed package needs: boards, with no judge.
tiltjudge_library(boards
  SOURCES features/feature_table.cpp features/features.cpp generate/aims.cpp generate/enumerate.cpp
    generate/hard_boards.cpp generate/portfolio.cpp generate/reach.cpp generate/request.cpp
    generate/simpler_boards.cpp generate/stored.cpp shrink/shrink_candidates.cpp shrink/shrinker.cpp
  LINKS tiltjudge_mazes tiltjudge_support rapidcheck)
tiltjudge_embed(tiltjudge_boards hard_board_files
  BASE "${CMAKE_CURRENT_SOURCE_DIR}/generate/hard_boards"
  FILES brittle.txt extreme.txt large.txt long-extreme.txt records.txt tempting.txt)

# cases/order.txt names the stored cases, in the order in which they run.
set(case_order "${PROJECT_SOURCE_DIR}/cases/order.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${case_order}")
file(STRINGS "${case_order}" case_inputs)
list(TRANSFORM case_inputs APPEND ".in")
tiltjudge_embed(tiltjudge_boards case_files BASE "${PROJECT_SOURCE_DIR}/cases"
  FILES order.txt ${case_inputs})

tiltjudge_library(puzzle
  SOURCES answers.cpp boards.cpp case_files.cpp effort.cpp feature_coverage.cpp puzzle.cpp replay.cpp
    solver_subject.cpp diagnosis/diagnosis.cpp diagnosis/form.cpp diagnosis/input_form.cpp
    diagnosis/interview.cpp diagnosis/known_mistake.cpp diagnosis/mistake_matcher.cpp
    diagnosis/other_mistakes.cpp diagnosis/parting.cpp diagnosis/slip.cpp
    diagnosis/telling_boards.cpp diagnosis/traits.cpp diagnosis/twin_boards.cpp
    diagnosis/witness.cpp diagnosis/wrong_position.cpp
  LINKS tiltjudge_boards tiltjudge_candidates tiltjudge_judge)
tiltjudge_embed(tiltjudge_puzzle telling_board_files BASE "${CMAKE_CURRENT_SOURCE_DIR}/diagnosis"
  FILES telling_boards.txt)

add_subdirectory(tools)

tiltjudge_test(boards
  SOURCES generate/fuzzer_test.cpp search/quantities_test.cpp search/search_test.cpp
  LINKS tiltjudge_api tiltjudge_candidates tiltjudge_catalogue rapidcheck_gtest)
tiltjudge_test(puzzle SOURCES puzzle_test.cpp diagnosis/diagnosis_test.cpp
  LINKS tiltjudge_puzzle tiltjudge_catalogue)
