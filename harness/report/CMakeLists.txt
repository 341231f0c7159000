find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

tiltjudge_library(catalogue
  SOURCES catalogue/catalogue.cpp catalogue/locale.cpp catalogue/mo_file.cpp
  LINKS tiltjudge_display)
file(GLOB catalogues CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/catalogue"
  catalogue/*.pot catalogue/ko/*.po)
tiltjudge_embed_catalogues(tiltjudge_catalogue catalogue_files
  BASE "${CMAKE_CURRENT_SOURCE_DIR}/catalogue" FILES ${catalogues})
tiltjudge_test(catalogue SOURCES catalogue/catalogue_test.cpp
  LINKS tiltjudge_catalogue tiltjudge_boards tiltjudge_candidates)

add_subdirectory(html)

tiltjudge_library(shards IS_GLUE SOURCES shards/merging.cpp shards/stored.cpp
  LINKS tiltjudge_packing nlohmann_json::nlohmann_json resolv)
target_compile_definitions(tiltjudge_shards PRIVATE TILTJUDGE_VERSION="${PROJECT_VERSION}")

file(GLOB report_sources CONFIGURE_DEPENDS *.cpp ci/*.cpp terminal/*.cpp)
list(FILTER report_sources EXCLUDE REGEX "_test\\.cpp$")
tiltjudge_library(report RUNS_ONCE SOURCES ${report_sources}
  LINKS tiltjudge_catalogue tiltjudge_html tiltjudge_shards nlohmann_json::nlohmann_json pugixml::pugixml)
tiltjudge_test(screen SOURCES terminal/screen_test.cpp LINKS tiltjudge_report)
