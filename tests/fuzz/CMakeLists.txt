# One program fuzzes any reader: the environment's SAPPER_FUZZED_FORMAT names a folder of seeds.
add_custom_target(fuzzers)
add_executable(fuzz-readers read_any.cpp)
sapper_sources(fuzz-readers)
target_link_libraries(fuzz-readers PRIVATE sapper_json -fsanitize=fuzzer)
add_dependencies(fuzzers fuzz-readers)

add_executable(write-seeds write_seeds.cpp)
sapper_sources(write-seeds)
target_include_directories(write-seeds PRIVATE ..)
target_link_libraries(write-seeds PRIVATE sapper_json)
add_custom_command(TARGET write-seeds POST_BUILD COMMAND write-seeds seeds)
add_dependencies(fuzzers write-seeds)
