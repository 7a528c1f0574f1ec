add_library(bridge OBJECT)
sapper_sources(bridge .)
target_compile_options(bridge PUBLIC -Oz)
target_link_libraries(bridge PUBLIC sapper_api)

function(sapper_module module folder library)
  add_executable(${module} ${ARGN})
  sapper_sources(${module} "${folder}")
  target_link_libraries(${module} PRIVATE ${library})
  # With the stack first, an overflow traps instead of overwriting data. Addresses stay below 2^31, which
  # JavaScript reads as positive.
  target_link_options(${module} PRIVATE -mexec-model=reactor
    "LINKER:--strip-all,--stack-first,-z,stack-size=2097152,--max-memory=2147483648")
  set_target_properties(${module} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

# Two modules of the one engine: `play` is all that a first click needs, and `study` runs in the worker.
sapper_module(play play bridge)
sapper_module(study study bridge)
sapper_module(bench "${PROJECT_SOURCE_DIR}/bench/wasm" bridge EXCLUDE_FROM_ALL)
sapper_module(describe describe sapper_api EXCLUDE_FROM_ALL)
target_compile_options(describe PRIVATE -O0)
