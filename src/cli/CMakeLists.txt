find_package(Threads REQUIRED)

include("${PROJECT_SOURCE_DIR}/cmake/picture_decoders.cmake")

add_executable(sapper)
sapper_sources(sapper . commands runs)
target_compile_definitions(sapper PRIVATE SAPPER_VERSION="${PROJECT_VERSION}")
# Option parsing compiles slowly, and the hot loops are in the libraries.
target_compile_options(sapper PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(sapper PRIVATE sapper_json picture_decoders Threads::Threads)
set_target_properties(sapper PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

function(leave_out_commands)
  foreach(command IN LISTS ARGN)
    set_source_files_properties(commands/${command}.cpp PROPERTIES HEADER_FILE_ONLY ON)
  endforeach()
endfunction()

if(CMAKE_CROSSCOMPILING)
  sapper_host_headers(sapper CLI/App.hpp)
  sapper_host_headers(sapper fmt/core.h)
  target_compile_definitions(sapper PRIVATE FMT_HEADER_ONLY)
else()
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  target_link_libraries(sapper PRIVATE CLI11::CLI11 fmt::fmt)
endif()

# A cross-build has no ncurses for its target.
if(CMAKE_CROSSCOMPILING OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  leave_out_commands(play)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(NCURSES REQUIRED ncursesw>=6.1)
  sapper_sources(sapper play)
  target_include_directories(sapper SYSTEM PRIVATE ${NCURSES_INCLUDE_DIRS})
  target_link_libraries(sapper PRIVATE ${NCURSES_LINK_LIBRARIES})
endif()

if(SAPPER_SERVER)
  target_link_libraries(sapper PRIVATE sapper_server)
else()
  leave_out_commands(admin serve verify)
endif()

if(WIN32)
  enable_language(RC)
  sapper_sources(sapper windows)
  target_sources(sapper PRIVATE windows/sapper.rc)
  leave_out_commands(referee)
else()
  sapper_sources(sapper posix referee)
endif()

# The program writes its own manual page and completions. scripts/package.sh installs this component alone.
if(SAPPER_SERVER)
  install(CODE "set(program [[$<TARGET_FILE:sapper>]])\nset(data_dir [[${CMAKE_INSTALL_DATADIR}]])" COMPONENT manuals)
  install(SCRIPT install_manuals.cmake COMPONENT manuals)
endif()
