tiltjudge_library(programs
  SOURCES checker.cpp diagnosis.cpp folder.cpp generators.cpp given_answers.cpp grounds.cpp
    helper.cpp input_files.cpp lazy_inputs.cpp oracle.cpp outputs.cpp program_problem.cpp
    refereed.cpp soundness.cpp text_problem.cpp shrink/axes.cpp
    shrink/text_edits.cpp shrink/text_layout.cpp shrink/text_shrinker.cpp
  LINKS tiltjudge_judge rapidcheck ${yaml_library})

tiltjudge_test(programs SOURCES programs_test.cpp LINKS tiltjudge_programs tiltjudge_catalogue)
