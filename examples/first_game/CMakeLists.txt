cmake_minimum_required(VERSION 3.25)
project(first_game LANGUAGES CXX)

set(SAPPER_GIT_URL "" CACHE STRING "Where to fetch Sapper from; if empty, an installed Sapper is used")

if(SAPPER_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(sapper GIT_REPOSITORY "${SAPPER_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(sapper)
elseif(NOT TARGET sapper::engine)
  find_package(sapper 0.1 REQUIRED)
endif()

add_executable(first_game first_game.cpp)
target_link_libraries(first_game PRIVATE sapper::engine)

if(TARGET sapper::files)
  add_executable(anonymize anonymize.cpp)
  target_link_libraries(anonymize PRIVATE sapper::files)
endif()
