# The programs that write the atlas and cases/. Their output is committed, so they are built only
# on request.
add_executable(tiltjudge_make_atlas EXCLUDE_FROM_ALL make_atlas.cpp extremes.cpp marks.cpp tours.cpp)
target_link_libraries(tiltjudge_make_atlas PRIVATE tiltjudge_mazes tiltjudge_support)
tiltjudge_configure(tiltjudge_make_atlas)
