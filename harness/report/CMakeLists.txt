find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

add_subdirectory(html)
add_subdirectory(package)

tiltjudge_library(report
  SOURCES console.cpp github_report.cpp json_report.cpp junit_report.cpp replay_art.cpp report.cpp
    style.cpp table.cpp terminal.cpp
  LINKS tiltjudge_html tiltjudge_package tiltjudge_judge nlohmann_json::nlohmann_json pugixml::pugixml)
