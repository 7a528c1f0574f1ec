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

/// A code for people to read out and type: five unpredictable bits a letter, in Crockford's alphabet.
std::string random_code(int letters);
/// A typed code as `random_code` gave it, whatever its case, spaces and hyphens, and with O, I and L as
/// digits.
std::string tidy_code(std::string_view typed);

}  // namespace sapper::server
