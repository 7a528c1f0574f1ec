# PNG and JPEG are compiled in, so that every build reads them.
find_file(STB_IMAGE stb_image.h PATH_SUFFIXES stb REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(CONFIGURE OUTPUT stb/stb_image.h CONTENT "#include \"@STB_IMAGE@\"\n")
file(CONFIGURE OUTPUT stb/stb_image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb_image STATIC "${CMAKE_CURRENT_BINARY_DIR}/stb/stb_image.cpp")
target_include_directories(stb_image SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/stb")
target_compile_definitions(stb_image PUBLIC STBI_ONLY_PNG STBI_ONLY_JPEG STBI_NO_STDIO)

add_library(picture_decoders INTERFACE)
target_link_libraries(picture_decoders INTERFACE stb_image)

# A cross-build has no such libraries for its target, and refuses WebP by name.
if(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(PICTURE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL libwebpdemux libwebp libexif)
  target_link_libraries(picture_decoders INTERFACE PkgConfig::PICTURE_LIBRARIES)
  target_compile_definitions(picture_decoders INTERFACE SAPPER_HAS_WEBP_AND_EXIF)
endif()
