#pragma once

#include <version>

/// Compiles a function a second time for AVX2, and picks one when the program starts. Only the width of the
/// registers differs, never the order of a sum, so both give the same bits.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define SAPPER_WIDE_LOOPS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define SAPPER_WIDE_LOOPS
#endif
