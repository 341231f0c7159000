find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

file(GLOB_RECURSE edit_sources CONFIGURE_DEPENDS edits/*.cpp)
file(GLOB_RECURSE debugger_tests CONFIGURE_DEPENDS *_test.cpp)
list(REMOVE_ITEM edit_sources ${debugger_tests})
tiltjudge_library(edits RUNS_ONCE SOURCES ${edit_sources} LINKS tiltjudge_source)
tiltjudge_embed(tiltjudge_edits learned_cost_files BASE "${CMAKE_CURRENT_SOURCE_DIR}/edits"
  FILES learned_costs.tsv)

tiltjudge_library(debugger RUNS_ONCE
  SOURCES embedding.cpp fix.cpp inspector.cpp line_changes.cpp marks.cpp memory_check.cpp
    saving.cpp suspects.cpp
    instrument/instrument.cpp instrument/instrument_braced.cpp instrument/instrument_indented.cpp
    instrument/instrumented_build.cpp instrument/probes.cpp instrument/selection.cpp
    search/choice.cpp search/corpus.cpp search/round.cpp search/search.cpp search/trials.cpp
    trace/flow.cpp trace/places.cpp trace/watching.cpp
  LINKS tiltjudge_edits tiltjudge_front_ends tiltjudge_judge)
target_include_directories(tiltjudge_debugger SYSTEM PRIVATE "${DTL_INCLUDE_DIR}")
tiltjudge_embed(tiltjudge_debugger preludes BASE "${CMAKE_CURRENT_SOURCE_DIR}/instrument/preludes"
  FILES Tj.java prelude.h prelude.js prelude.py)

tiltjudge_test(debugger SOURCES ${debugger_tests} LINKS tiltjudge_debugger)
if(BUILD_TESTING)
  target_compile_definitions(debugger_test PRIVATE
    TILTJUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
endif()
