tiltjudge_library(support
  SOURCES difference.cpp embedded.cpp errors.cpp files.cpp interrupt.cpp message.cpp
    parallel.cpp remove_tree.cpp text.cpp
  LINKS fmt::fmt Threads::Threads)

# Apart, so that users of the installed CMake package do not need utf8proc.
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
tiltjudge_library(display SOURCES display.cpp LINKS tiltjudge_support ${UTF8PROC_LIBRARY})

tiltjudge_library(packing IS_GLUE SOURCES packing.cpp LINKS tiltjudge_support)

tiltjudge_test(support SOURCES support_test.cpp LINKS tiltjudge_display)
