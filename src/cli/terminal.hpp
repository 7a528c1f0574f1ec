#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "sapper/board/error.hpp"

namespace sapper::cli {

enum class Exit { done = 0, refused = 1, usage = 2 };

/// Replaces controls, marks of direction and broken UTF-8 with U+FFFD, so that users' text cannot drive a
/// terminal.
std::string printable(std::string_view text);

/// Prints "sapper: WHERE: MESSAGE" to standard error. `where` is a file, perhaps with a line, or empty.
void tell(std::string_view message, std::string_view where = {});
Exit report(const Error& error, std::string_view where = {});

/// Prints a line to standard output and flushes it, so that a program at the other end of a pipe sees it.
void print_line(std::string_view line);

bool output_is_terminal();
/// False if NO_COLOR is set.
bool colour_wanted();

/// Wraps text in an SGR style such as "1;31" if standard output is a terminal and NO_COLOR is not set.
std::string styled(std::string_view text, std::string_view style);

/// A bar on standard error, shown only on a terminal and once the work has lasted a moment.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void update(std::int64_t done, std::int64_t total);
  /// Call before printing anything else; the next update draws the bar again.
  void clear();

 private:
  std::string label_;
  std::chrono::steady_clock::time_point next_draw_;
  bool shown_ = false;
};

}  // namespace sapper::cli
