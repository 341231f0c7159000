tiltjudge_library(reference
  SOURCES board.cpp board_reader.cpp line_reader.cpp reference.cpp)
target_include_directories(tiltjudge_reference PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(tiltjudge_reference PUBLIC cxx_std_20)

tiltjudge_test(reference SOURCES board_reader_test.cpp reference_test.cpp
  LINKS tiltjudge_reference rapidcheck rapidcheck_gtest)
