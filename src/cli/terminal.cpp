#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "sapper/formats/text.hpp"

namespace sapper::cli {
namespace {

constexpr std::chrono::milliseconds redraw_interval{200};

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto character = character_at_start(text);
    const std::size_t length = character ? character->length : 1;
    safe += character && !is_control(character->point) ? text.substr(0, length) : "\uFFFD";
    text.remove_prefix(length);
  }
  return safe;
}

void tell(std::string_view message, std::string_view where) {
  fmt::print(stderr, "sapper: {}{}{}\n", printable(where), where.empty() ? "" : ": ", printable(message));
}

Exit report(const Error& error, std::string_view where) {
  tell(error.message, where);
  return Exit::refused;
}

void print_line(std::string_view line) {
  fmt::print("{}\n", line);
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

bool colour_wanted() {
  const char* no_color = std::getenv("NO_COLOR");
  return no_color == nullptr || *no_color == '\0';
}

std::string styled(std::string_view text, std::string_view style) {
  static const bool colour = output_is_terminal() && colour_wanted();
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), next_draw_(std::chrono::steady_clock::now() + 2 * redraw_interval) {}

void ProgressBar::update(std::int64_t done, std::int64_t total) {
  constexpr int width = 30;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_ || total <= 0) return;
  next_draw_ = now + redraw_interval;
  if (isatty(STDERR_FILENO) == 0) return;
  const double share = std::clamp(static_cast<double>(done) / static_cast<double>(total), 0.0, 1.0);
  fmt::print(stderr, "\r{} [{:<{}}] {:3}%", label_, std::string(static_cast<int>(share * width), '#'), width,
             static_cast<int>(100 * share));
  shown_ = true;
}

void ProgressBar::clear() {
  if (std::exchange(shown_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace sapper::cli
