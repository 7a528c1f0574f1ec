#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/play/input.hpp"
#include "cli/play/palette.hpp"
#include "cli/play/signals.hpp"
#include "sapper/board/error.hpp"

struct screen;

namespace sapper::cli {

struct ScreenOptions {
  /// Empty to ask the terminal.
  std::optional<Theme> theme;
  bool ascii = false;
  bool no_mouse = false;
};

/// The terminal, and all that is known of ncurses. A picture is drawn whole each time, and only what differs
/// from the last one is sent.
class Screen {
 public:
  static constexpr int for_ever = -1;

  /// Refuses unless both standard input and standard output are a terminal.
  static Result<void> check_terminal();
  static Result<std::unique_ptr<Screen>> open(const ScreenOptions& options);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  int width() const;
  int height() const;
  bool unicode() const { return unicode_; }
  bool rich() const { return colours_ >= rich_colours; }

  void begin_picture();
  /// Any text is safe here: a character that a terminal would obey, or cannot show, is replaced.
  void put(Point at, std::string_view text, Look look = {});
  void put(Point at, std::wstring_view glyphs, Look look);
  int columns_of(std::string_view text) const;
  /// The terminal's own cursor is hidden, but a screen reader follows it.
  void show(Point cursor = {});

  Input read(int wait_ms = for_ever);
  /// For long work: whether the player has asked to call it off. What was typed is still read later.
  bool interrupted();
  bool closing() const { return closing_; }

 private:
  explicit Screen(const ScreenOptions& options) : options_(options) {}

  void set_up();
  void take_terminal();
  void give_terminal_back();
  std::wstring glyphs_of(std::string_view text) const;
  std::optional<Input> typed();
  Input read_old_mouse_report();

  ScreenOptions options_;
  TerminalSignals signals_;
  ::screen* terminal_ = nullptr;
  int colours_ = 0;
  Theme theme_ = Theme::dark;
  bool unicode_ = false;
  bool closing_ = false;
  bool stop_due_ = false;
  int last_pressed_ = 0;
  std::deque<Input> ahead_;
};

}  // namespace sapper::cli
