find_package(LibArchive REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE classroom_sources CONFIGURE_DEPENDS *.cpp)
set(classroom_tests ${classroom_sources})
list(FILTER classroom_sources EXCLUDE REGEX "_test\\.cpp$")
list(FILTER classroom_tests INCLUDE REGEX "_test\\.cpp$")

tiltjudge_library(classroom IS_GLUE SOURCES ${classroom_sources}
  LINKS tiltjudge_submissions tiltjudge_display tiltjudge_packing LibArchive::LibArchive "${CSV_LIBRARY}")

tiltjudge_test(classroom SOURCES ${classroom_tests} LINKS tiltjudge_classroom)
