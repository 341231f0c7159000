tiltjudge_library(support
  SOURCES embedded.cpp files.cpp interrupt.cpp parallel.cpp text.cpp
  LINKS fmt::fmt Threads::Threads)
