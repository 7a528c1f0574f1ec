find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SERVER_LIBRARIES REQUIRED IMPORTED_TARGET
  libsodium libutf8proc icu-i18n icu-uc libqrencode prometheus-cpp-core)
# Debian's SOCI has neither a CMake package nor a pkg-config file.
foreach(part core sqlite3 postgresql)
  find_library(SOCI_${part} soci_${part} REQUIRED)
endforeach()

# PostgreSQL's libraries are not linked: storage/libpq.cpp loads them, by the name that a link would record.
pkg_check_modules(LIBPQ REQUIRED libpq)
execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${SOCI_postgresql}" OUTPUT_VARIABLE headers ERROR_QUIET)
set(backend "${SOCI_postgresql}")
if(headers MATCHES "SONAME +([^\n]+)")
  set(backend "${CMAKE_MATCH_1}")
endif()
set(SAPPER_POSTGRESQL_BACKEND "${backend}" CACHE INTERNAL "scripts/package.sh reads this")
set_source_files_properties(storage/libpq.cpp PROPERTIES COMPILE_DEFINITIONS SAPPER_POSTGRESQL_BACKEND="${backend}")

add_library(sapper_server STATIC)
sapper_sources(sapper_server . api http hub ranking rooms storage)
# Beast compiles slowly, and the time of a request goes to the kernel, the engine and the database.
target_compile_options(sapper_server PRIVATE $<$<CONFIG:Release>:-O1>)
# But sorting a table of a million results needs the optimiser.
set_source_files_properties(ranking/standings.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
target_include_directories(sapper_server SYSTEM PRIVATE ${LIBPQ_INCLUDE_DIRS})
target_link_libraries(sapper_server
  PUBLIC sapper_json
  PRIVATE Boost::url fmt::fmt Threads::Threads PkgConfig::SERVER_LIBRARIES "${SOCI_core}" "${SOCI_sqlite3}"
    ${CMAKE_DL_LIBS})

add_executable(describe_protocol EXCLUDE_FROM_ALL)
sapper_sources(describe_protocol describe)
target_compile_options(describe_protocol PRIVATE -O0)
target_link_libraries(describe_protocol PRIVATE sapper_server)
set_target_properties(describe_protocol PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
