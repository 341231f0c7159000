find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
# Its flags decide the layout of the library's classes.
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)

tiltjudge_library(serve IS_GLUE
  SOURCES guards.cpp jobs.cpp request.cpp server.cpp worker.cpp
  LINKS tiltjudge_html tiltjudge_sandbox tiltjudge_source nlohmann_json::nlohmann_json)
target_link_libraries(tiltjudge_serve PRIVATE PkgConfig::HTTPLIB)

tiltjudge_test(serve SOURCES serve_test.cpp LINKS tiltjudge_serve)
if(BUILD_TESTING)
  tiltjudge_browser_test(ServeInBrowser browser_test.py tiltjudge)
  tiltjudge_python_test(ServeRoutes routes_test.py $<TARGET_FILE:tiltjudge>)
endif()
