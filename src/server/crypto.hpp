#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sapper::server {

/// Call once, before the others.
void start_crypto();

/// BLAKE2b-128, in hexadecimal.
std::string digest(std::string_view bytes);

/// Unpredictable bytes, in hexadecimal.
std::string random_hex(std::size_t bytes);
std::uint64_t random_seed();

}  // namespace sapper::server
