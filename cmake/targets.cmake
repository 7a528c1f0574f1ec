# Gives a target the project's language settings, and the .cpp files of some folders below the current one.
function(sapper_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${SAPPER_UNITY} UNITY_BUILD_MODE GROUP)
  target_compile_features(${target} PUBLIC cxx_std_23)
  # Fused multiply-adds round differently, and decisions must be the same natively and in WebAssembly.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 raises these falsely inside std::string and std::optional, and in unity files.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
  endif()
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE -mpopcnt)
  endif()
endfunction()

# Lets a cross-build use a header-only library of the host, named by one of its headers. The host's include folder
# also holds the host's C library, so only this library's part of it is exposed.
function(sapper_host_headers target header)
  cmake_path(GET header PARENT_PATH folder)
  find_path(parent ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
    NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  set(exposed "${CMAKE_CURRENT_BINARY_DIR}/include")
  file(MAKE_DIRECTORY "${exposed}")
  file(CREATE_LINK "${parent}/${folder}" "${exposed}/${folder}" SYMBOLIC)
  target_include_directories(${target} SYSTEM PUBLIC "$<BUILD_INTERFACE:${exposed}>")
endfunction()
