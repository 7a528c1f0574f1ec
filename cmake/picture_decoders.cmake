# Compiled in, with only these two decoders, so that the program needs no further library on any system.
find_file(STB_IMAGE stb_image.h PATH_SUFFIXES stb REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(CONFIGURE OUTPUT stb/stb_image.h CONTENT "#include \"@STB_IMAGE@\"\n")
file(CONFIGURE OUTPUT stb/stb_image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb_image STATIC "${CMAKE_CURRENT_BINARY_DIR}/stb/stb_image.cpp")
target_include_directories(stb_image SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/stb")
target_compile_definitions(stb_image PUBLIC STBI_ONLY_PNG STBI_ONLY_JPEG STBI_NO_STDIO)

add_library(picture_decoders INTERFACE)
target_link_libraries(picture_decoders INTERFACE stb_image)
