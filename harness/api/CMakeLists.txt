tiltjudge_library(api SOURCES arbitrary.cpp compare.cpp LINKS tiltjudge_boards)
target_include_directories(tiltjudge_api PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
