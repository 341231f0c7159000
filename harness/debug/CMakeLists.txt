tiltjudge_library(debug
  SOURCES inspector.cpp memory_check.cpp edits/sites.cpp lab/instrument_braced.cpp
    lab/instrument_indented.cpp lab/lab.cpp syntax/braced.cpp syntax/declarations.cpp
    syntax/indented.cpp syntax/outline.cpp syntax/tokens.cpp
  LINKS tiltjudge_judge)
tiltjudge_embed(tiltjudge_debug lab_preludes BASE "${CMAKE_CURRENT_SOURCE_DIR}/lab/preludes"
  FILES Tj.java prelude.h prelude.js prelude.py)
