#pragma once

#include <string>
#include <string_view>

namespace sapper::diagram {

/// A character of a diagram in one byte: ASCII stands for itself, and other known characters have codes.
using Sign = char;

inline constexpr Sign blank = ' ';
/// For words that are one cell: "-1" or "9" in an array, and a chance such as "33%".
inline constexpr Sign minus_one = '\x01';
inline constexpr Sign nine = '\x05';
inline constexpr Sign chance = '\x02';
/// Characters that have no code. A Chinese one says as much as several letters.
inline constexpr Sign foreign = '\x03';
inline constexpr Sign ideograph = '\x04';

enum class Role {
  unknown,
  number,
  covered,
  flag,
  faint,  ///< Covered, or an open zero.
  star,   ///< Covered, or a known mine.
};

Role role_of(Sign sign);
inline bool may_be_covered(Sign sign) {
  return role_of(sign) == Role::covered || role_of(sign) >= Role::faint;
}

/// A sign for each character that shows. White space other than a tab becomes `blank`. Chat's spoiler marks
/// stay, as two bars.
std::string signs_of(std::string_view line);
std::string spelling_of(Sign sign);

}  // namespace sapper::diagram
