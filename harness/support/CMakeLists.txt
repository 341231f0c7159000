tiltjudge_library(support
  SOURCES embedded.cpp files.cpp interrupt.cpp parallel.cpp text.cpp
  LINKS fmt::fmt Threads::Threads)

tiltjudge_test(support SOURCES support_test.cpp LINKS tiltjudge_support)
