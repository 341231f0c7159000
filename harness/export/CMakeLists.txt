tiltjudge_library(export IS_GLUE
  SOURCES contents.cpp export.cpp submissions.cpp
  LINKS tiltjudge_puzzle)
tiltjudge_embed(tiltjudge_export package_assets BASE "${CMAKE_CURRENT_SOURCE_DIR}/assets"
  FILES check_path.cpp judge.sh problem.yaml validate_board.cpp statement/rules.tex
    statement/count.tex statement/possible.tex statement/path.tex statement/unbounded.tex)
tiltjudge_embed(tiltjudge_export package_programs BASE "${PROJECT_SOURCE_DIR}/candidates/programs"
  FILES accepted/bfs.c accepted/bfs.cpp accepted/bfs.py accepted/grid.c
    variants/path.cpp variants/possible.cpp variants/unbounded.cpp
    wrong_answer/eleventh_tilt.cpp wrong_answer/red_always_steps_back.c
    wrong_answer/red_plugs_hole.cpp wrong_answer/ten_means_not_found.c
    wrong_answer/visited_red_only.cpp)

tiltjudge_test(export SOURCES export_test.cpp LINKS tiltjudge_export tiltjudge_display)
