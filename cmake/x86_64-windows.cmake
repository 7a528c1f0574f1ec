set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# The stack that Linux gives, where MinGW would give a quarter of it.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-s -static -Wl,--stack,8388608")
