tiltjudge_library(shapes RUNS_ONCE
  SOURCES reader.cpp rules.cpp samples.cpp scope.cpp smaller.cpp
    language/consequences.cpp language/expressions.cpp language/language.cpp
    language/statements.cpp language/tokens.cpp
    make/arrangements.cpp make/draws.cpp make/maker.cpp
  LINKS tiltjudge_source)

tiltjudge_library(inference RUNS_ONCE
  SOURCES infer/graphs.cpp infer/infer.cpp infer/kinds.cpp infer/layouts.cpp infer/limits.cpp
    infer/lists.cpp infer/survey.cpp infer/words.cpp infer/writer.cpp
  LINKS tiltjudge_shapes)

tiltjudge_test(shapes SOURCES samples_test.cpp shapes_test.cpp infer/infer_test.cpp
  LINKS tiltjudge_inference tiltjudge_catalogue)
