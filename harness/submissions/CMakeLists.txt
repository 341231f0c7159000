find_package(nlohmann_json REQUIRED)

tiltjudge_library(submissions RUNS_ONCE
  SOURCES attachments.cpp code_signs.cpp finding.cpp markup.cpp notebooks.cpp posts.cpp problem_numbers.cpp
  LINKS tiltjudge_judge nlohmann_json::nlohmann_json)

tiltjudge_test(submissions SOURCES submissions_test.cpp LINKS tiltjudge_submissions)
