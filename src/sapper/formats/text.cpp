#include "sapper/formats/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace sapper {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr std::array<std::string_view, 3> wide_spaces{byte_order_mark, "\u00A0", "\u3000"};

bool is_ascii_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
bool is_ascii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }
char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
}

std::size_t space_at_end(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.back())) return is_ascii_space(text.back()) ? 1 : 0;
  for (const std::string_view space : wide_spaces) {
    if (text.ends_with(space)) return space.size();
  }
  return 0;
}

void drop_leading_space(std::string_view& text) {
  while (const std::size_t length = space_at_start(text)) text.remove_prefix(length);
}

}  // namespace

std::size_t space_at_start(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.front())) return is_ascii_space(text.front()) ? 1 : 0;
  for (const std::string_view space : wide_spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view trimmed(std::string_view text) {
  drop_leading_space(text);
  while (const std::size_t length = space_at_end(text)) text.remove_suffix(length);
  return text;
}

std::string without_spaces(std::string_view text) {
  std::string joined;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) joined += word;
  return joined;
}

std::optional<Character> character_at_start(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<unsigned char>(text.front());
  if (is_ascii(text.front())) return Character{lead, 1};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > std::min<std::size_t>(text.size(), 4)) return std::nullopt;
  char32_t point = lead & 0x7fU >> length;
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    point = point << 6 | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
  if (point < least[length - 2] || point > 0x10ffff || (point >= 0xd800 && point < 0xe000))
    return std::nullopt;
  return Character{point, length};
}

bool is_utf8(std::string_view text) {
  while (const auto character = character_at_start(text)) text.remove_prefix(character->length);
  return text.empty();
}

bool is_control(char32_t point) {
  const auto within = [&](char32_t first, char32_t last) { return point >= first && point <= last; };
  return point < ' ' || within(0x7f, 0x9f) || point == 0x61c || within(0x200e, 0x200f) ||
         within(0x2028, 0x202e) || within(0x2066, 0x2069);
}

bool same_word(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, {}, lower_letter, lower_letter);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

std::string_view take_word(std::string_view& text) {
  drop_leading_space(text);
  std::size_t length = 0;
  while (length < text.size() && space_at_start(text.substr(length)) == 0) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

std::optional<std::int64_t> whole_number_of(std::string_view word) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return number;
}

Result<void> check_not_utf16(std::string_view text) {
  if (!text.starts_with("\xff\xfe") && !text.starts_with("\xfe\xff")) return {};
  return refuse("utf-16", "The text is in UTF-16. Save it as UTF-8.");
}

Error at_line(Error error, std::int64_t line) {
  error.message = "Line " + std::to_string(line) + ": " + error.message;
  std::erase_if(error.figures, [](const auto& figure) { return figure.first == "line"; });
  error.figures.emplace_back("line", line);
  return error;
}

Lines::Lines(std::string_view text) : rest_(text) {
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

bool Lines::next() {
  while (next_even_if_blank() && text_.empty()) continue;
  return !text_.empty();
}

bool Lines::next_even_if_blank() {
  text_ = {};
  if (rest_.empty()) return false;
  const auto end = std::ranges::find_if(rest_, [](char letter) { return letter == '\n' || letter == '\r'; });
  untrimmed_ = rest_.substr(0, end - rest_.begin());
  rest_.remove_prefix(untrimmed_.size());
  if (rest_.starts_with('\r')) rest_.remove_prefix(1);
  if (rest_.starts_with('\n')) rest_.remove_prefix(1);
  text_ = trimmed(untrimmed_);
  ++number_;
  return true;
}

}  // namespace sapper
