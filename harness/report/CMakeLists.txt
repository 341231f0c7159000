find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

add_subdirectory(html)

tiltjudge_library(report
  SOURCES console.cpp github_report.cpp json_report.cpp junit_report.cpp replay_art.cpp report.cpp
    style.cpp table.cpp terminal.cpp
  LINKS tiltjudge_html tiltjudge_judge nlohmann_json::nlohmann_json pugixml::pugixml)
