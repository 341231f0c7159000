find_package(nlohmann_json REQUIRED)
find_library(CMARK_GFM_LIBRARY cmark-gfm REQUIRED)
find_library(GUMBO_LIBRARY gumbo REQUIRED)

tiltjudge_library(submissions RUNS_ONCE
  SOURCES attachments.cpp finding.cpp html_tree.cpp markdown.cpp
    markup.cpp notebooks.cpp posts.cpp problem_numbers.cpp
  LINKS tiltjudge_judge nlohmann_json::nlohmann_json "${CMARK_GFM_LIBRARY}" "${GUMBO_LIBRARY}")

tiltjudge_test(submissions SOURCES markdown_test.cpp markup_test.cpp notebooks_test.cpp
  submissions_test.cpp LINKS tiltjudge_submissions)
