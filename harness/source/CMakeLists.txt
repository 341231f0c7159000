tiltjudge_library(source SOURCES comments.cpp encoding.cpp tree.cpp LINKS tiltjudge_support)
