find_package(LibArchive REQUIRED)

tiltjudge_library(classroom RUNS_ONCE
  SOURCES archives.cpp attempts.cpp grading.cpp roster.cpp scores.cpp
    source_file.cpp
  LINKS tiltjudge_submissions tiltjudge_display LibArchive::LibArchive)

tiltjudge_test(classroom SOURCES classroom_test.cpp LINKS tiltjudge_classroom)
