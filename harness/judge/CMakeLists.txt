tiltjudge_library(judge
  SOURCES cases.cpp comparison.cpp conviction.cpp distinct_inputs.cpp every_case.cpp executor.cpp
    judge.cpp judging.cpp loop.cpp problem.cpp program_subject.cpp shrink_failure.cpp submission.cpp
    sweep.cpp test_audit.cpp identical_files.cpp
  LINKS tiltjudge_run tiltjudge_support)

tiltjudge_test(judge
  SOURCES exclusive_gate_test.cpp executor_test.cpp judge_test.cpp
  LINKS tiltjudge_judge)
