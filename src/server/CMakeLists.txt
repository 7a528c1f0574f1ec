find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SERVER_LIBRARIES REQUIRED IMPORTED_TARGET
  libsodium libutf8proc icu-i18n icu-uc libpq libqrencode prometheus-cpp-core)
# Debian's SOCI has neither a CMake package nor a pkg-config file.
foreach(part core sqlite3 postgresql)
  find_library(SOCI_${part} soci_${part} REQUIRED)
  list(APPEND soci_libraries "${SOCI_${part}}")
endforeach()

add_library(sapper_server STATIC)
sapper_sources(sapper_server . api http hub ranking rooms storage)
# Beast compiles slowly, and the time of a request goes to the kernel, the engine and the database.
target_compile_options(sapper_server PRIVATE $<$<CONFIG:Release>:-O1>)
# But sorting a table of a million results needs the optimiser.
set_source_files_properties(ranking/standings.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
target_link_libraries(sapper_server
  PUBLIC sapper_json
  PRIVATE Boost::url fmt::fmt Threads::Threads PkgConfig::SERVER_LIBRARIES ${soci_libraries})

add_executable(describe_protocol EXCLUDE_FROM_ALL)
sapper_sources(describe_protocol describe)
target_compile_options(describe_protocol PRIVATE -O0)
target_link_libraries(describe_protocol PRIVATE sapper_server)
set_target_properties(describe_protocol PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
