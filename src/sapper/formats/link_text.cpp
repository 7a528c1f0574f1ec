#include "sapper/formats/link_text.hpp"

#include <charconv>

namespace sapper {
namespace {

constexpr int bits_per_letter = 6;

int letters_for(Size size) { return (size.area() + bits_per_letter - 1) / bits_per_letter; }

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool escape = text.size() >= 3 && text.front() == '%' &&
                        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    decoded += escape ? static_cast<char>(byte) : text.front();
    text.remove_prefix(escape ? 3 : 1);
  }
  return decoded;
}

std::optional<std::string> link_parameter(std::string_view link, const std::string& name) {
  for (const char* lead : {"?", "&", "&amp;"}) {
    const std::string key = lead + name + "=";
    if (const std::size_t at = link.find(key); at != std::string_view::npos) {
      link.remove_prefix(at + key.size());
      return percent_decoded(link.substr(0, link.find_first_of("&#>)]\"")));
    }
  }
  return std::nullopt;
}

bool bit_among(std::string_view letters, std::size_t bit) {
  const std::size_t value = base64url.find(letters[bit / bits_per_letter]);
  return (value >> (bits_per_letter - 1 - bit % bits_per_letter) & 1) != 0;
}

std::string packed_layout(const Layout& layout) {
  const Size size = layout.size();
  std::string letters(letters_for(size), '\0');
  for (int index = 0; char& letter : letters) {
    int value = 0;
    for (const int end = index + bits_per_letter; index < end; ++index) {
      value = 2 * value + (index < size.area() && layout.is_mine(size.cell(index)) ? 1 : 0);
    }
    letter = base64url[value];
  }
  return letters;
}

Result<Layout> unpacked_layout(std::string_view letters, Board board) {
  if (std::ssize(letters) == letters_for(board.size) &&
      letters.find_first_not_of(base64url) == std::string_view::npos) {
    BitGrid mines(board.size);
    for (int index = 0; index < board.size.area(); ++index) {
      if (bit_among(letters, index)) mines.add(board.size.cell(index));
    }
    if (mines.count() == board.mines) return Layout(std::move(mines));
  }
  return refuse("bad-board-link", "The link's mines do not fit its board. It may have been cut short.");
}

}  // namespace sapper
