# What pip builds: the engine and the Python module, and nothing of the program or the page.
cmake_minimum_required(VERSION 3.25)
project(sapper_wheel LANGUAGES NONE)

set(SAPPER_BUILT_MODULE "" CACHE FILEPATH "A module that is built already")
if(SAPPER_BUILT_MODULE)
  install(PROGRAMS "${SAPPER_BUILT_MODULE}" DESTINATION sapper)
  return()
endif()

enable_language(CXX)
include(FetchContent)
FetchContent_Declare(nlohmann_json GIT_REPOSITORY https://github.com/nlohmann/json.git GIT_TAG v3.11.3
  GIT_SHALLOW ON FIND_PACKAGE_ARGS 3.11)
FetchContent_MakeAvailable(nlohmann_json)

set(SAPPER_PYTHON ON CACHE BOOL "")
add_subdirectory(../.. sapper)
install(TARGETS sapper_python LIBRARY DESTINATION sapper)
