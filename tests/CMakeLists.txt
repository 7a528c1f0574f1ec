find_package(GTest REQUIRED)
add_custom_target(engine_tests)

if(TARGET sapper_server)
  set(server_folders rooms)
endif()

# One program a folder, named after it: tests/game becomes game_tests.
foreach(folder board game solver proofs umpire generator strategy analysis formats training picture json ${server_folders})
  add_executable(${folder}_tests)
  sapper_sources(${folder}_tests ${folder})
  target_include_directories(${folder}_tests PRIVATE .)
  target_compile_options(${folder}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  target_compile_definitions(${folder}_tests PRIVATE SAPPER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${folder}_tests PRIVATE sapper_json GTest::gmock GTest::gtest_main)
  if(folder IN_LIST server_folders)
    target_link_libraries(${folder}_tests PRIVATE sapper_server)
  endif()
  add_dependencies(engine_tests ${folder}_tests)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endforeach()

# The strategy's measuring and fitting tools are tested too.
target_include_directories(strategy_tests PRIVATE ../bench)
