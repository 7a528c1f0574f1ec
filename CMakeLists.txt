cmake_minimum_required(VERSION 3.25)
project(sapper VERSION 0.1.0 DESCRIPTION "Minesweeper: game, solver and leaderboard" LANGUAGES CXX)

option(SAPPER_PROGRAM "Build the sapper program, which needs the libraries that ./run installs" OFF)
option(SAPPER_TESTS "Build the tests" OFF)
option(SAPPER_BENCHMARKS "Build the benchmarks" OFF)
option(SAPPER_UNITY "Compile each folder as one file: faster from scratch, slower after an edit" ON)

include(cmake/targets.cmake)

add_subdirectory(src/sapper)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_subdirectory(src/json)
  add_subdirectory(src/wasm)
elseif(SAPPER_PROGRAM)
  add_subdirectory(src/json)
  add_subdirectory(src/server)
  add_subdirectory(src/cli)
endif()

if(SAPPER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SAPPER_BENCHMARKS)
  add_subdirectory(bench)
endif()
