tiltjudge_library(source
  SOURCES adapt.cpp comments.cpp definitions.cpp encoding.cpp fingerprint.cpp imports.cpp
    input_output.cpp language.cpp magics.cpp pastes.cpp prose.cpp tree.cpp
  LINKS tiltjudge_support)

tiltjudge_test(source SOURCES comments_test.cpp reading_test.cpp tree_test.cpp LINKS tiltjudge_source)
