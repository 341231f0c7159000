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

set(shared_styles page.css views.css player.css class.css)
set(shared_scripts rules.js words.js memory.js elements.js theme.js board_view.js player.js
  coverage_view.js answers_view.js diagnosis_view.js suspects_view.js grade_view.js result_view.js)

# Writes <name>.html, and its policy as <name>_policy.txt. <reach> is what its script may connect to.
function(tiltjudge_page name reach)
  cmake_parse_arguments(ARG "" "" "STYLES;SCRIPTS" ${ARGN})
  tiltjudge_join_assets(style ${shared_styles} ${ARG_STYLES})
  tiltjudge_join_assets(script ${shared_scripts} ${ARG_SCRIPTS})
  string(JOIN "; " policy "default-src 'none'" "script-src 'sha256-${script_hash}'"
    "style-src 'sha256-${style_hash}'" "connect-src ${reach}" "base-uri 'none'" "form-action 'none'"
    "require-trusted-types-for 'script'")
  configure_file(assets/page.html ${name}.html @ONLY)
  file(CONFIGURE OUTPUT ${name}_policy.txt CONTENT "@policy@" @ONLY)
endfunction()

tiltjudge_page(report "'none'" SCRIPTS folder_view.js main.js)
tiltjudge_page(serve "'self'" STYLES serve.css SCRIPTS serve_form.js serve_jobs.js serve_main.js)

tiltjudge_library(html RUNS_ONCE SOURCES html_page.cpp
  LINKS tiltjudge_catalogue nlohmann_json::nlohmann_json)
tiltjudge_embed(tiltjudge_html html_files BASE "${CMAKE_CURRENT_BINARY_DIR}"
  FILES report.html serve.html serve_policy.txt)

if(NOT BUILD_TESTING)
  return()
endif()

add_executable(tiltjudge_page_fixture page_fixture.cpp)
target_link_libraries(tiltjudge_page_fixture PRIVATE tiltjudge_html tiltjudge_boards)
tiltjudge_configure(tiltjudge_page_fixture)
target_compile_options(tiltjudge_page_fixture PRIVATE -O0)

tiltjudge_browser_test(HtmlInBrowser page_test.py tiltjudge_page_fixture)
tiltjudge_browser_test(ClassInBrowser class_page_test.py tiltjudge_page_fixture)
