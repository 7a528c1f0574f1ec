#include "server/ranking/player_name.hpp"

#include <unicode/uchar.h>
#include <unicode/uspoof.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

namespace sapper::server {
namespace {

using CodePoints = std::vector<utf8proc_int32_t>;

constexpr int max_name_length = 32;
constexpr int plain_form = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE;

/// Empty if the text is not UTF-8.
CodePoints decode(std::string_view text, int options) {
  const auto decode_into = [&](CodePoints& points) {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                              points.data(), std::ssize(points), static_cast<utf8proc_option_t>(options));
  };
  CodePoints points;
  points.resize(std::max<utf8proc_ssize_t>(decode_into(points), 0));
  decode_into(points);
  return points;
}

std::string encode(const CodePoints& points) {
  std::string text;
  for (const utf8proc_int32_t point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
  }
  return text;
}

bool is_space(utf8proc_int32_t point) {
  constexpr utf8proc_int32_t blank_braille = 0x2800;
  return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS || point == blank_braille;
}

bool is_control(utf8proc_int32_t point) {
  switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return true;
    case UTF8PROC_CATEGORY_CF:
      // Persian, Indic scripts and emoji are spelt with the two joiners, and Mongolian with its separator.
      return point != 0x200c && point != 0x200d && point != 0x180e;
    default:
      return false;
  }
}

/// Letters and symbols that fonts draw as nothing, though Unicode does not list them as ignorable.
bool is_blank(utf8proc_int32_t point) {
  constexpr std::array blanks{0xfffc, 0x13441, 0x13442, 0x16fe4, 0x1d159};
  return is_space(point) || std::ranges::count(blanks, point) > 0;
}

/// A mark is not: it needs something to stand on.
bool is_visible(utf8proc_int32_t point) {
  return std::string_view("LNPS").contains(*utf8proc_category_string(point)) && !is_blank(point);
}

std::string skeleton(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  const auto write_into = [&](std::string& to) {
    status = U_ZERO_ERROR;
    // To be told the length, ICU wants no buffer at all.
    char* const buffer = to.empty() ? nullptr : to.data();
    return uspoof_getSkeletonUTF8(checker.getAlias(), 0, text.data(), std::ssize(text), buffer,
                                  std::ssize(to), &status);
  };
  std::string bones;
  bones.resize(write_into(bones));
  write_into(bones);
  if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));
  return bones;
}

}  // namespace

Likeness likeness_of(std::string_view name) {
  CodePoints plain = decode(name, plain_form);
  std::erase_if(plain, is_blank);
  // A Cyrillic capital may look Latin while its small letter does not, so it is replaced before folding.
  std::string latin;
  for (const utf8proc_int32_t point : plain)
    latin += point < 0x80 ? encode({point}) : skeleton(encode({point}));
  // And a skeleton may hold capitals again, as that of a zero does.
  const auto fold = [](const std::string& text) {
    return encode(decode(text, plain_form | UTF8PROC_CASEFOLD));
  };
  return {skeleton(encode(plain)), fold(skeleton(fold(latin)))};
}

std::string likeness_version() { return U_UNICODE_VERSION; }

Result<PlayerName> read_player_name(std::string_view text) {
  CodePoints shown = decode(text, 0);
  shown.erase(std::find_if_not(shown.rbegin(), shown.rend(), is_space).base(), shown.end());
  shown.erase(shown.begin(), std::ranges::find_if_not(shown, is_space));
  if (std::ranges::any_of(shown, is_control))
    return refuse("bad-name", "A name may not hold control characters.");
  if (std::ssize(shown) > max_name_length) {
    return refuse("name-too-long",
                  "A name may have at most " + std::to_string(max_name_length) + " characters.",
                  {{"max", max_name_length}});
  }
  CodePoints key = decode(text, plain_form | UTF8PROC_CASEFOLD);
  std::erase_if(key, is_space);
  if (std::ranges::none_of(key, is_visible))
    return refuse("bad-name", "A name needs at least one visible character.");
  return PlayerName{encode(shown), encode(key), likeness_of(text)};
}

}  // namespace sapper::server
