cmake_minimum_required(VERSION 3.22)
project(tiltjudge VERSION 1.0.0 LANGUAGES C CXX
  DESCRIPTION "Differential tester and judge for the two-marble tilting puzzle")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests" ON)
option(TILTJUDGE_WERROR "Treat compiler warnings as errors" OFF)
option(TILTJUDGE_UNITY "Compile each target as one translation unit" ON)
set(TILTJUDGE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)
if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  include(GoogleTest)
  enable_testing()
endif()

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

add_subdirectory(reference)
add_subdirectory(candidates)
add_subdirectory(harness)
add_subdirectory(packaging)
