find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

tiltjudge_library(debug
  SOURCES diff.cpp inspector.cpp memory_check.cpp mend.cpp saving.cpp suspects.cpp
    edits/additions.cpp edits/edits.cpp edits/layout.cpp edits/names.cpp edits/operand_rewrites.cpp
    edits/rearrangements.cpp edits/sites.cpp edits/token_rewrites.cpp search/corpus.cpp
    search/round.cpp search/search.cpp search/trials.cpp lab/instrument_braced.cpp
    lab/instrument_indented.cpp lab/lab.cpp syntax/braced.cpp syntax/declarations.cpp
    syntax/indented.cpp syntax/outline.cpp syntax/tokens.cpp
  LINKS tiltjudge_judge)
target_include_directories(tiltjudge_debug SYSTEM PRIVATE "${DTL_INCLUDE_DIR}")
tiltjudge_embed(tiltjudge_debug lab_preludes BASE "${CMAKE_CURRENT_SOURCE_DIR}/lab/preludes"
  FILES Tj.java prelude.h prelude.js prelude.py)

tiltjudge_test(debug SOURCES diff_test.cpp LINKS tiltjudge_debug)
