find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)

tiltjudge_library(packages IS_GLUE
  SOURCES calls.cpp folder.cpp includes.cpp kits.cpp packages/icpc.cpp packages/icpc_arguments.cpp
    packages/icpc_groups.cpp
    packages/library_checker.cpp packages/plain.cpp packages/polygon.cpp packages/reading.cpp
  LINKS tiltjudge_judge pugixml::pugixml tomlplusplus::tomlplusplus ${yaml_library})

tiltjudge_library(programs RUNS_ONCE
  SOURCES checker.cpp diagnosis.cpp generators.cpp given_answers.cpp grounds.cpp
    helper.cpp input_files.cpp lazy_inputs.cpp oracle.cpp outputs.cpp program_problem.cpp
    refereed.cpp soundness.cpp text_problem.cpp validators.cpp
    shaped/shape_source.cpp shaped/shaped_inputs.cpp shaped/shaped_problem.cpp shaped/vetting.cpp
    shrink/axes.cpp
    shrink/text_edits.cpp shrink/text_layout.cpp shrink/text_shrinker.cpp
  LINKS tiltjudge_inference tiltjudge_packages rapidcheck)

tiltjudge_test(programs SOURCES programs_test.cpp LINKS tiltjudge_programs tiltjudge_catalogue)
