#include "sapper/board/random.hpp"

#include <charconv>

namespace sapper {

Result<std::uint64_t> parse_seed(std::string_view text) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error == std::errc{} && end == text.data() + text.size()) return seed;
  return refuse("bad-seed", "A seed is a whole number from 0 to 18446744073709551615.");
}

}  // namespace sapper
