# Sets <variable> to the assets joined, and <variable>_hash to their SHA-256 in base 64, by which
# the page's Content-Security-Policy allows them and nothing else.
function(tiltjudge_join_assets variable)
  set(text "")
  foreach(name IN LISTS ARGN)
    file(READ "assets/${name}" part)
    string(APPEND text "${part}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "assets/${name}")
  endforeach()
  string(SHA256 hex "${text}")
  set(digits "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
  set(hash "")
  foreach(bit RANGE 0 255 6)
    math(EXPR nibble "${bit} / 4")
    string(SUBSTRING "${hex}0" ${nibble} 2 byte)
    math(EXPR value "(0x${byte} >> (2 - ${bit} % 4)) & 63")
    string(SUBSTRING "${digits}" ${value} 1 digit)
    string(APPEND hash "${digit}")
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
  set(${variable}_hash "${hash}=" PARENT_SCOPE)
endfunction()

tiltjudge_join_assets(style page.css views.css player.css class.css)
tiltjudge_join_assets(script
  rules.js words.js memory.js elements.js board_view.js player.js coverage_view.js diagnosis_view.js
  suspects_view.js grade_view.js result_view.js folder_view.js main.js)
configure_file(assets/page.html page.html @ONLY)

tiltjudge_library(html RUNS_ONCE SOURCES html_page.cpp
  LINKS tiltjudge_catalogue nlohmann_json::nlohmann_json)
tiltjudge_embed(tiltjudge_html html_files BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES page.html)

if(NOT BUILD_TESTING)
  return()
endif()

add_executable(tiltjudge_page_fixture page_fixture.cpp)
target_link_libraries(tiltjudge_page_fixture PRIVATE tiltjudge_html tiltjudge_boards)
tiltjudge_configure(tiltjudge_page_fixture)
target_compile_options(tiltjudge_page_fixture PRIVATE -O0)

tiltjudge_browser_test(HtmlInBrowser page_test.py tiltjudge_page_fixture)
tiltjudge_browser_test(ClassInBrowser class_page_test.py tiltjudge_page_fixture)
