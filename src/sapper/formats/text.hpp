#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sapper/board/error.hpp"

// What the text formats share, so that all of them forgive the same habits of editors and typists.

namespace sapper {

/// The length in bytes of the white space that `text` starts with, or 0. No-break spaces count, and so does
/// a byte-order mark, which has no width.
std::size_t space_at_start(std::string_view text);
std::string_view trimmed(std::string_view text);

std::string without_spaces(std::string_view text);

struct Character {
  char32_t point = 0;
  /// In bytes.
  std::size_t length = 0;
};

/// Empty unless `text` starts with a character in UTF-8.
std::optional<Character> character_at_start(std::string_view text);
bool is_utf8(std::string_view text);
/// Whether a terminal or a spreadsheet would obey the character: a control, or one that turns text around.
bool is_control(char32_t point);

/// Compares ASCII letters without regard to case.
bool same_word(std::string_view one, std::string_view other);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// Removes and returns the first word of `text`.
std::string_view take_word(std::string_view& text);

/// The whole of `word` as a decimal number.
std::optional<std::int64_t> whole_number_of(std::string_view word);

/// Text that begins with a UTF-16 byte-order mark is refused with the remedy.
Result<void> check_not_utf16(std::string_view text);

/// Puts "Line N: " before the message.
Error at_line(Error error, std::int64_t line);

/// Steps through the lines that are not blank. They may end in LF, CR LF or CR.
class Lines {
 public:
  explicit Lines(std::string_view text);

  /// Moves to the next line; false at the end of the text.
  bool next();
  bool next_even_if_blank();
  /// Without white space at either end.
  std::string_view text() const { return text_; }
  /// As it was written.
  std::string_view untrimmed() const { return untrimmed_; }
  /// From 1.
  std::int64_t number() const { return number_; }

 private:
  std::string_view rest_;
  std::string_view untrimmed_;
  std::string_view text_;
  std::int64_t number_ = 0;
};

}  // namespace sapper
