# CMake before 3.31 does not know this platform, and warns unless this file exists.
