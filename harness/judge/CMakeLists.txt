tiltjudge_library(judge
  SOURCES answers.cpp case_files.cpp confirm.cpp coverage.cpp effort.cpp judge.cpp
    program_subject.cpp reduce.cpp replay.cpp solver_subject.cpp sources.cpp sweep.cpp trial.cpp
    diagnosis/diagnosis.cpp diagnosis/evidence.cpp diagnosis/form.cpp diagnosis/lineup.cpp
    diagnosis/lookalike.cpp
    diagnosis/traits.cpp
  LINKS tiltjudge_boards tiltjudge_candidates tiltjudge_run tiltjudge_support)

tiltjudge_test(judge SOURCES judge_test.cpp LINKS tiltjudge_judge)
