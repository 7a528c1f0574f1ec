#include "server/crypto.hpp"

#include <sodium.h>

#include <array>
#include <cctype>
#include <span>
#include <stdexcept>
#include <vector>

namespace sapper::server {
namespace {

std::string to_hex(std::span<const unsigned char> bytes) {
  std::string hex(2 * bytes.size(), '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

}  // namespace

void start_crypto() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start.");
}

std::string digest(std::string_view bytes) {
  std::array<unsigned char, 16> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size(), nullptr, 0);
  return to_hex(hash);
}

std::string random_hex(std::size_t bytes) {
  std::vector<unsigned char> random(bytes);
  randombytes_buf(random.data(), random.size());
  return to_hex(random);
}

std::uint64_t random_seed() {
  std::uint64_t seed = 0;
  randombytes_buf(&seed, sizeof seed);
  return seed;
}

std::string random_code(int letters) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string code;
  for (int i = 0; i < letters; ++i) code += alphabet[randombytes_uniform(alphabet.size())];
  return code;
}

std::string tidy_code(std::string_view typed) {
  std::string code;
  for (const unsigned char typed_letter : typed) {
    if (std::isalnum(typed_letter) == 0) continue;
    const auto letter = static_cast<char>(std::toupper(typed_letter));
    code += letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
  }
  return code;
}

}  // namespace sapper::server
