#include "json/csv.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace sapper {
namespace {

// A glyph is one character's bytes. UTF-8 sorts as the characters do.

std::string_view first_glyph(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  return text.substr(0, length);
}

/// `ranges` holds the first and the last glyph of each.
bool glyph_within(std::string_view glyph, std::string_view ranges) {
  while (!ranges.empty()) {
    const std::string_view first = first_glyph(ranges);
    const std::string_view last = first_glyph(ranges.substr(first.size()));
    if (first <= glyph && glyph <= last) return true;
    ranges.remove_prefix(first.size() + last.size());
  }
  return false;
}

constexpr std::string_view digit_glyphs = "09\u0660\u0669\u06f0\u06f9\uff10\uff19";
/// What may stand among a value's digits: spaces, punctuation, currencies, and the units of a Chinese date.
constexpr std::string_view sign_glyphs =
    " @[`{\u00bf\u2000\u20cf\u3000\u303f\uff01\uff20\uffe0\uffe6年年月月日日时时時時分分秒秒";

bool is_month_word(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                    "may",       "june",     "july",     "august",
                                                    "september", "october",  "november", "december"};
  return word.size() >= 3 &&
         std::ranges::any_of(months, [&](std::string_view month) { return month.starts_with(word); });
}

/// As "007", "1/2", "50%", "1e3", "May 5", "3 pm" and "true" do, and "R2D2" and "9x9/10" do not.
bool reads_as_value(std::string_view text) {
  std::vector<std::string> words(1);
  bool has_digit = false;
  while (!text.empty()) {
    const std::string_view glyph = first_glyph(text);
    text.remove_prefix(glyph.size());
    const bool is_digit = glyph_within(glyph, digit_glyphs);
    has_digit = has_digit || is_digit;
    if (is_digit || glyph_within(glyph, sign_glyphs)) {
      words.emplace_back();
    } else {
      words.back() += glyph_within(glyph, "AZ") ? std::string(1, glyph[0] - 'A' + 'a') : std::string(glyph);
    }
  }
  if (!words.front().empty() && has_digit && !is_month_word(words.front())) return false;
  std::erase(words, "");
  if (!has_digit) return words.size() == 1 && (words[0] == "true" || words[0] == "false");
  return std::ranges::all_of(words, [](const std::string& word) {
    return is_month_word(word) || word == "e" || word == "a" || word == "p" || word == "am" || word == "pm";
  });
}

bool reads_as_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first != std::string_view::npos &&
         std::string_view("=+-@＝＋－＠").contains(first_glyph(text.substr(first)));
}

std::string csv_field(const Json& value) {
  if (!value.is_string()) return value.is_null() ? "" : to_text(value);
  std::string text;
  for (std::string_view rest = value.get_ref<const std::string&>(); !rest.empty();) {
    const std::string_view glyph = first_glyph(rest);
    text += glyph < " " || glyph_within(glyph, "\x7f\xc2\x9f") ? " " : glyph;
    rest.remove_prefix(glyph.size());
  }
  if (reads_as_formula(text) || reads_as_value(text)) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string csv_record(const Json& values) {
  std::string record;
  for (const Json& value : values)
    record.append(&value == &values.front() ? "" : ",").append(csv_field(value));
  return record;
}

std::string csv_file(const Json& rows) {
  std::string text = "\uFEFF";
  for (const Json& row : rows) text.append(csv_record(row)).append("\r\n");
  return text;
}

}  // namespace sapper
