find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

tiltjudge_library(debugger
  SOURCES line_changes.cpp inspector.cpp memory_check.cpp fix.cpp saving.cpp suspects.cpp
    edits/additions.cpp edits/edits.cpp edits/layout.cpp edits/names.cpp edits/operand_rewrites.cpp
    edits/rearrangements.cpp edits/sites.cpp edits/token_rewrites.cpp search/corpus.cpp
    search/round.cpp search/search.cpp search/trials.cpp instrument/instrument_braced.cpp
    instrument/instrument_indented.cpp instrument/instrumented_build.cpp syntax/braced.cpp syntax/declarations.cpp
    syntax/indented.cpp syntax/outline.cpp syntax/tokens.cpp
  LINKS tiltjudge_front_ends tiltjudge_judge)
target_include_directories(tiltjudge_debugger SYSTEM PRIVATE "${DTL_INCLUDE_DIR}")
tiltjudge_embed(tiltjudge_debugger lab_preludes BASE "${CMAKE_CURRENT_SOURCE_DIR}/instrument/preludes"
  FILES Tj.java prelude.h prelude.js prelude.py)

tiltjudge_test(debugger SOURCES line_changes_test.cpp LINKS tiltjudge_debugger)
