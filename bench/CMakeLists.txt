find_package(benchmark REQUIRED)
add_custom_target(benchmarks)

# One program a file, named after it.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  sapper_sources(${name})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${name} PRIVATE SAPPER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE sapper_json benchmark::benchmark)
  add_dependencies(benchmarks ${name})
endforeach()

target_sources(posted_pictures PRIVATE "${PROJECT_SOURCE_DIR}/src/cli/picture_file.cpp")
target_link_libraries(posted_pictures PRIVATE picture_decoders)
