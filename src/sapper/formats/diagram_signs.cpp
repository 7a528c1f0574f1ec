#include "sapper/formats/diagram_signs.hpp"

#include <algorithm>
#include <array>

#include "sapper/formats/text.hpp"

namespace sapper::diagram {
namespace {

struct Pictogram {
  std::string_view spelling;
  Role role;
};

/// The code of each is `first_pictogram` plus its place here.
constexpr int first_pictogram = 0x80;
constexpr auto pictograms = std::to_array<Pictogram>({
    {"·", Role::faint},    {"•", Role::faint},    {"□", Role::faint},    {"▫", Role::faint},
    {"◻", Role::faint},    {"☐", Role::faint},    {"⬜", Role::faint},   {"⬛", Role::faint},
    {"🟦", Role::faint},   {"🟫", Role::faint},   {"░", Role::faint},    {"–", Role::faint},
    {"■", Role::covered},  {"▪", Role::covered},  {"◼", Role::covered},  {"█", Role::covered},
    {"▓", Role::covered},  {"▒", Role::covered},  {"🟩", Role::covered}, {"🔲", Role::covered},
    {"🔳", Role::covered}, {"❓", Role::covered}, {"❔", Role::covered}, {"🚩", Role::flag},
    {"⚑", Role::flag},     {"⚐", Role::flag},     {"⛳", Role::flag},    {"💥", Role::flag},
    {"💣", Role::star},    {"×", Role::star},
});

/// Other spellings of a character; an empty one does not show. Chat programs copy an emoji as its name.
constexpr auto aliases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\uFE0F", ""},
    {"\uFE0E", ""},
    {"\u20E3", ""},
    {"\u200B", ""},
    {"\uFEFF", ""},
    {"│", "|"},
    {"║", "|"},
    {"┃", "|"},
    {"─", "="},
    {"═", "="},
    {"━", "="},
    {"“", "\""},
    {"”", "\""},
    {"‘", "'"},
    {"’", "'"},
    {"。", "."},
    {"…", "..."},
    {":zero:", "0"},
    {":one:", "1"},
    {":two:", "2"},
    {":three:", "3"},
    {":four:", "4"},
    {":five:", "5"},
    {":six:", "6"},
    {":seven:", "7"},
    {":eight:", "8"},
    {":bomb:", "💣"},
    {":boom:", "💥"},
    {":triangular_flag_on_post:", "🚩"},
    {":question:", "❓"},
    {":white_large_square:", "⬜"},
    {":black_large_square:", "⬛"},
    {":blue_square:", "🟦"},
    {":green_square:", "🟩"},
});

constexpr std::array<Role, 256> roles = [] {
  std::array<Role, 256> table{};
  const auto give = [&](std::string_view signs, Role role) {
    for (const Sign sign : signs) table[static_cast<unsigned char>(sign)] = role;
  };
  give("012345678", Role::number);
  give("Hh?#UuS\x02", Role::covered);
  give("FfPM!", Role::flag);
  give(".-_ ", Role::faint);
  give("*xX\x01\x05", Role::star);
  for (std::size_t i = 0; i < pictograms.size(); ++i) table[first_pictogram + i] = pictograms[i].role;
  return table;
}();

Sign sign_of_character(char32_t point) {
  constexpr char32_t full_width_shift = U'！' - U'!';
  if (point >= U'！' && point <= U'～') return static_cast<Sign>(point - full_width_shift);
  if (point >= U'─' && point <= U'╿') return '+';
  return point >= U'\u2E80' && point <= U'\uD7FF' ? ideograph : foreign;
}

/// Appends the sign of the character that `text` begins with, and returns that character's length.
std::size_t take_sign(std::string_view text, std::string& signs) {
  const char first = text.front();
  if (first == '\t' || (first > ' ' && first < '\x7f' && first != ':')) {
    signs += first;
    return 1;
  }
  for (std::size_t i = 0; first != ' ' && i < aliases.size(); ++i) {
    if (!text.starts_with(aliases[i].first)) continue;
    signs += signs_of(aliases[i].second);
    return aliases[i].first.size();
  }
  if (const std::size_t length = space_at_start(text)) {
    signs += blank;
    return length;
  }
  for (std::size_t i = 0; i < pictograms.size(); ++i) {
    if (!text.starts_with(pictograms[i].spelling)) continue;
    signs += static_cast<Sign>(first_pictogram + i);
    return pictograms[i].spelling.size();
  }
  const auto character = character_at_start(text);
  signs += first == ':' ? ':' : character ? sign_of_character(character->point) : foreign;
  return character ? character->length : 1;
}

}  // namespace

Role role_of(Sign sign) { return roles[static_cast<unsigned char>(sign)]; }

std::string signs_of(std::string_view line) {
  std::string signs;
  while (!line.empty()) line.remove_prefix(take_sign(line, signs));
  return signs;
}

std::string spelling_of(Sign sign) {
  const int code = static_cast<unsigned char>(sign);
  if (code >= first_pictogram) return std::string(pictograms[code - first_pictogram].spelling);
  if (sign == minus_one) return "-1";
  if (sign == nine) return "9";
  return {sign == chance ? '%' : sign};
}

}  // namespace sapper::diagram
