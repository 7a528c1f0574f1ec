# What "cmake --install" and the Debian package hold: the library always, the program if it is built.
include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/sapper")
install(TARGETS sapper_engine EXPORT sapper INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(TARGET sapper_json)
  install(TARGETS sapper_json EXPORT sapper)
endif()
install(CODE "set(header_dir [[${CMAKE_INSTALL_INCLUDEDIR}/sapper]])")
install(SCRIPT cmake/install_headers.cmake)
install(EXPORT sapper NAMESPACE sapper:: FILE sapperConfig.cmake DESTINATION "${config_dir}")
write_basic_package_version_file(sapperConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/sapperConfigVersion.cmake" DESTINATION "${config_dir}")

if(NOT (SAPPER_PROGRAM AND SAPPER_SERVER))
  return()
endif()

install(TARGETS sapper)
# The program looks for the page here, relative to itself.
install(DIRECTORY "${PROJECT_BINARY_DIR}/../web" DESTINATION share/sapper)
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES packaging/sapper.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sapper maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Serves the game to a browser, with no-guess boards, proven hints, replays and a checked leaderboard.\n\
Includes the command-line solver and the C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# That finds only what is linked, and PostgreSQL's backend is loaded later.
file(REAL_PATH "${SOCI_postgresql}" backend)
cmake_path(GET backend FILENAME backend)
execute_process(COMMAND dpkg-query --search "*/${backend}" OUTPUT_VARIABLE owner ERROR_QUIET)
string(REGEX MATCH "^[^:]+" CPACK_DEBIAN_PACKAGE_DEPENDS "${owner}")
include(CPack)
