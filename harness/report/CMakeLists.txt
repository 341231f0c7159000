find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

tiltjudge_library(catalogue
  SOURCES catalogue/catalogue.cpp catalogue/locale.cpp catalogue/mo_file.cpp
  LINKS tiltjudge_display)
tiltjudge_embed_catalogues(tiltjudge_catalogue catalogue_files
  BASE "${CMAKE_CURRENT_SOURCE_DIR}/catalogue"
  FILES classroom.pot ko/classroom.po
    debugger.pot diagnosis.pot errors.pot help.pot messages.pot outside.pot packages.pot
    page.pot shapes.pot ko/debugger.po ko/diagnosis.po ko/errors.po ko/help.po ko/messages.po
    ko/outside.po ko/packages.po ko/page.po ko/shapes.po)
tiltjudge_test(catalogue SOURCES catalogue/catalogue_test.cpp
  LINKS tiltjudge_catalogue tiltjudge_boards tiltjudge_candidates)

add_subdirectory(html)

tiltjudge_library(report RUNS_ONCE
  SOURCES grade_json.cpp gradebook.cpp json_report.cpp report.cpp
    ci/github_report.cpp ci/junit_report.cpp
    terminal/audit.cpp terminal/console.cpp terminal/grades.cpp terminal/labels.cpp terminal/trial.cpp
    terminal/fix.cpp terminal/replay_art.cpp terminal/style.cpp
    terminal/table.cpp terminal/terminal.cpp
  LINKS tiltjudge_catalogue tiltjudge_html nlohmann_json::nlohmann_json pugixml::pugixml)
