find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)

add_library(sapper_server STATIC)
sapper_sources(sapper_server . http)
# Beast compiles slowly, and the time of a request goes to the kernel, the engine and the database.
target_compile_options(sapper_server PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(sapper_server
  PUBLIC sapper_json
  PRIVATE Boost::url fmt::fmt Threads::Threads PkgConfig::SODIUM)
