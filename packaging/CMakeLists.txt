include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tiltjudge")
set_target_properties(tiltjudge PROPERTIES EXPORT_NAME cli)
set_target_properties(tiltjudge_api PROPERTIES EXPORT_NAME tiltjudge)
set_target_properties(tiltjudge_reference PROPERTIES EXPORT_NAME reference)
install(TARGETS tiltjudge tiltjudge_api tiltjudge_reference
                tiltjudge_boards tiltjudge_mazes tiltjudge_support
  EXPORT tiltjudge-targets
  ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/tiltjudge"
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
add_custom_target(installable)
add_dependencies(installable tiltjudge tiltjudge_api)
install(DIRECTORY ../reference/include/ ../harness/api/include/ TYPE INCLUDE)
install(EXPORT tiltjudge-targets NAMESPACE tiltjudge:: DESTINATION "${package_folder}")
write_basic_package_version_file(tiltjudge-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tiltjudge-config.cmake ../cmake/Gate.cmake
  "${CMAKE_CURRENT_BINARY_DIR}/tiltjudge-config-version.cmake" DESTINATION "${package_folder}")

configure_file(tiltjudge.1.in tiltjudge.1 @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/tiltjudge.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES tiltjudge.bash RENAME tiltjudge
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES ../README.md ../README.ko.md ../LICENSE ../NOTICE TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC)
foreach(library libasm-java libcli11-dev libdtl-dev librapidcheck-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${library}/copyright RENAME ${library}
    DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tiltjudge contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, libclang-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "default-jdk-headless, golang-go, libfmt-dev, librapidcheck-dev, node-acorn, pypy3, python3, rustc")
include(CPack)

tiltjudge_test(packaging SOURCES packaging_test.cpp LINKS tiltjudge_test_support)
if(BUILD_TESTING)
  add_dependencies(packaging_test tiltjudge_api)
  target_compile_definitions(packaging_test PRIVATE TILTJUDGE_BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()
