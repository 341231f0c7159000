tiltjudge_library(judge
  SOURCES executor.cpp judge.cpp loop.cpp program_subject.cpp shrink_failure.cpp sweep.cpp
  LINKS tiltjudge_run tiltjudge_support)

tiltjudge_test(judge
  SOURCES exclusive_gate_test.cpp executor_test.cpp judge_test.cpp
  LINKS tiltjudge_judge)
