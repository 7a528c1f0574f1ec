#include "sapper/formats/sha1.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "sapper/formats/bytes.hpp"

namespace sapper {
namespace {

constexpr std::size_t block_bytes = 64;
using Sha1State = std::array<std::uint32_t, 5>;

std::uint32_t round_mix(int round, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

void absorb_block(Sha1State& state, std::string_view block) {
  std::array<std::uint32_t, 80> words{};
  for (std::size_t i = 0; i < 16; ++i)
    words[i] = static_cast<std::uint32_t>(big_endian(block.substr(4 * i, 4)));
  for (std::size_t i = 16; i < words.size(); ++i) {
    words[i] = std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
  }
  Sha1State mixed = state;
  for (int round = 0; round < 80; ++round) {
    const auto [a, b, c, d, e] = mixed;
    mixed = {std::rotl(a, 5) + round_mix(round, b, c, d) + e + words[round], a, std::rotl(b, 30), c, d};
  }
  for (std::size_t i = 0; i < state.size(); ++i) state[i] += mixed[i];
}

}  // namespace

std::string sha1(std::string_view message) {
  Sha1State state{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
  const std::size_t whole = message.size() - message.size() % block_bytes;
  std::string tail = std::string(message.substr(whole)) + '\x80';
  while (tail.size() % block_bytes != block_bytes - 8) tail += '\0';
  put_number(tail, std::uint64_t{message.size()} * 8, 8);
  for (const std::string_view part : {message.substr(0, whole), std::string_view(tail)}) {
    for (std::size_t at = 0; at < part.size(); at += block_bytes)
      absorb_block(state, part.substr(at, block_bytes));
  }
  std::string digest;
  for (const std::uint32_t word : state) put_number(digest, word, 4);
  return digest;
}

}  // namespace sapper
