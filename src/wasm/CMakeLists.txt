add_library(bridge OBJECT)
sapper_sources(bridge .)
target_compile_options(bridge PUBLIC -Oz)
target_link_libraries(bridge PUBLIC sapper_api)

# A first click waits for these, and none is on a hot path.
set(cold_sources board/board.cpp board/layout.cpp board/position.cpp board/random.cpp
  game/comforts.cpp game/kind.cpp game/link.cpp game/mouse.cpp game/playback.cpp game/session.cpp game/spec.cpp)
list(TRANSFORM cold_sources PREPEND "${PROJECT_SOURCE_DIR}/src/sapper/")
set_source_files_properties(${cold_sources} TARGET_DIRECTORY sapper_engine PROPERTIES COMPILE_OPTIONS -Oz)

function(sapper_module module folder library)
  add_executable(${module} ${ARGN})
  sapper_sources(${module} ${folder})
  target_link_libraries(${module} PRIVATE ${library})
  # With the stack first, an overflow traps instead of overwriting data. Addresses stay below 2^31, which
  # JavaScript reads as positive. Told to optimise a link, clang runs any wasm-opt that happens to be installed.
  target_link_options(${module} PRIVATE -mexec-model=reactor -O0
    "LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=2097152,--max-memory=2147483648")
  set_target_properties(${module} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

add_library(playing OBJECT)
sapper_sources(playing play)
target_link_libraries(playing PUBLIC bridge INTERFACE $<TARGET_OBJECTS:bridge>)
foreach(function snprintf vfprintf strtod strtoll strtoull memcpy memmove memset __cxa_atexit)
  target_link_options(playing INTERFACE "LINKER:--wrap=${function}")
endforeach()

# Modules of the one engine: `play` is all that a first click needs, `umpire` is the same for games under a guess
# rule, and `study` runs in the worker.
sapper_module(play "" playing)
sapper_module(umpire umpire playing)
sapper_module(study study bridge)
# What is linked with the bridge is compiled for size, but these loop over every cell or pixel.
set_source_files_properties(blank_buffer.cpp study/direct_odds.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
# `play` with a guess rule and every kind of board, for the npm package.
sapper_module(package package playing)
# `play` with the board of a room.
sapper_module(room room playing)
# Fetched only when a picture arrives.
sapper_module(picture picture bridge)
# Fetched only for a player whose games are ranked.
sapper_module(stand_in stand_in bridge)
sapper_module(bench "${PROJECT_SOURCE_DIR}/bench/wasm" bridge EXCLUDE_FROM_ALL)
sapper_module(describe describe sapper_api EXCLUDE_FROM_ALL)
target_compile_options(describe PRIVATE -O0)
