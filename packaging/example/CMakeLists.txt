# A project of your own that uses an installed tiltjudge.
cmake_minimum_required(VERSION 3.22)
project(marbles CXX)
enable_testing()

find_package(tiltjudge REQUIRED)
find_package(GTest REQUIRED)

# A program that reads a board and prints its answer.
add_executable(marbles main.cpp)
target_link_libraries(marbles PRIVATE tiltjudge::reference)
tiltjudge_add_gate(marbles BOARDS 500)

# The function behind it, tested in process.
add_executable(solver_test solver_test.cpp)
target_link_libraries(solver_test PRIVATE tiltjudge::tiltjudge GTest::gtest_main)
add_test(NAME solver_test COMMAND solver_test)
