find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_executable(sapper)
sapper_sources(sapper . commands referee runs)
target_compile_definitions(sapper PRIVATE SAPPER_VERSION="${PROJECT_VERSION}")
# Option parsing compiles slowly, and the hot loops are in the libraries.
target_compile_options(sapper PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(sapper PRIVATE sapper_json sapper_server CLI11::CLI11 fmt::fmt Threads::Threads)
set_target_properties(sapper PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
