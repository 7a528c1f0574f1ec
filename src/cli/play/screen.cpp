#include "cli/play/screen.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <termcap.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <tuple>
#include <utility>

#include "cli/terminal.hpp"
#include "sapper/formats/text.hpp"

namespace sapper::cli {
namespace {

// ncurses' own mouse drops buttons that are held together, and on many terminals columns beyond 223. So it
// only finds where a report begins.
constexpr std::string_view mouse_on = "\x1b[?1002h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1002l";
constexpr std::string_view background_question = "\x1b]11;?\x1b\\";
enum : int { mouse_report = KEY_MAX + 1000, old_mouse_report, background_report };

void send_bytes(std::string_view bytes) { std::ignore = write(STDOUT_FILENO, bytes.data(), bytes.size()); }

/// What the terminal's description says to send, or nothing.
std::string capability(const char* name) {
  static std::string bytes;
  bytes.clear();
  if (const char* text = tigetstr(name)) {
    tputs(text, 1, [](int byte) {
      bytes += static_cast<char>(byte);
      return byte;
    });
  }
  return bytes;
}

/// Reads up to one of `ends`, or `most` bytes. A slow line may deliver a report in pieces.
std::string rest_of_report(std::string_view ends, std::size_t most = 32) {
  constexpr int patience_ms = 500;
  std::string text;
  wtimeout(stdscr, patience_ms);
  while (text.size() < most && (text.empty() || !ends.contains(text.back()))) {
    const int byte = wgetch(stdscr);
    if (byte == ERR) break;
    text += static_cast<char>(byte);
  }
  wtimeout(stdscr, 0);
  return text;
}

Input mouse_input(int code, Point at, bool released) {
  constexpr int shift = 4;
  constexpr int motion = 32;
  constexpr int wheel = 64;
  const int button = code & 3;
  if (code >= 2 * wheel) return {};
  if ((code & wheel) != 0) {
    const int step = button % 2 == 0 ? -1 : 1;
    return {key::wheel, button >= 2 || (code & shift) != 0 ? Point{step, 0} : Point{0, step}};
  }
  if ((code & motion) != 0 || button == 3) return {key::pointer, at};
  constexpr std::array presses{EventKind::left_down, EventKind::middle_down, EventKind::right_down};
  constexpr std::array releases{EventKind::left_up, EventKind::middle_up, EventKind::right_up};
  return {key::pointer, at, released ? releases[button] : presses[button]};
}

Input read_mouse_report() {
  int code = 0;
  Point at;
  char end = 0;
  if (std::sscanf(rest_of_report("Mm").c_str(), "%3d;%5d;%5d%c", &code, &at.x, &at.y, &end) != 4) return {};
  return mouse_input(code, {at.x - 1, at.y - 1}, end == 'm');
}

std::optional<Theme> read_background_report() {
  unsigned red = 0;
  unsigned green = 0;
  unsigned blue = 0;
  const std::string text = rest_of_report("\a\\");
  if (std::sscanf(text.c_str(), "%2x%*[^/]/%2x%*[^/]/%2x", &red, &green, &blue) != 3) return std::nullopt;
  return 3 * red + 6 * green + blue > 10 * 128 ? Theme::light : Theme::dark;
}

int key_of(int code) {
  constexpr std::array<std::pair<int, int>, 14> names{{{KEY_UP, key::up},
                                                       {KEY_DOWN, key::down},
                                                       {KEY_LEFT, key::left},
                                                       {KEY_RIGHT, key::right},
                                                       {KEY_PPAGE, key::page_up},
                                                       {KEY_NPAGE, key::page_down},
                                                       {KEY_HOME, key::home},
                                                       {KEY_END, key::end},
                                                       {KEY_BTAB, key::back_tab},
                                                       {KEY_F(2), key::f2},
                                                       {KEY_ENTER, key::enter},
                                                       {'\r', key::enter},
                                                       {KEY_BACKSPACE, key::backspace},
                                                       {'q', key::quit}}};
  const auto found = std::ranges::find(names, code, &std::pair<int, int>::first);
  if (found != names.end()) return found->second;
  return code <= key::backspace ? code : key::nothing;
}

}  // namespace

Result<void> Screen::check_terminal() {
  if (isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0) return {};
  return refuse("no-terminal",
                "The game needs a terminal as its input and its output. Over SSH, use ssh -t.");
}

Result<std::unique_ptr<Screen>> Screen::open(const ScreenOptions& options) {
  std::setlocale(LC_CTYPE, "");
  std::unique_ptr<Screen> opened(new Screen(options));
  // A `newterm` that fails leaks, so the description is looked for first.
  const char* kind = std::getenv("TERM");
  if (kind != nullptr && tgetent(nullptr, kind) == 1) opened->terminal_ = newterm(kind, stdout, stdin);
  if (opened->terminal_ == nullptr || capability("cup").empty()) {
    return refuse(
        "no-terminal",
        "TERM names no terminal that is known here and can move its cursor. Try TERM=xterm-256color.");
  }
  opened->set_up();
  return opened;
}

void Screen::set_up() {
  constexpr int escape_delay_ms = 50;
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, true);
  wtimeout(stdscr, 0);
  typeahead(-1);
  set_escdelay(escape_delay_ms);
  define_key("\x1b[<", mouse_report);
  define_key("\x1b[M", old_mouse_report);
  define_key("\x1b]11;rgb:", background_report);
  // Not every terminal switches to the arrows that its description names.
  define_key("\x1b[A", KEY_UP);
  define_key("\x1b[B", KEY_DOWN);
  define_key("\x1b[C", KEY_RIGHT);
  define_key("\x1b[D", KEY_LEFT);

  unicode_ = !options_.ascii && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  if (colour_wanted() && has_colors() && start_color() == OK && use_default_colors() == OK) colours_ = COLORS;
  options_.no_mouse = options_.no_mouse || capability("kmous").empty();
  theme_ = options_.theme.value_or(Theme::dark);
  TerminalSignals::set_farewell(std::string(options_.no_mouse ? "" : mouse_off) + capability("sgr0") +
                                capability("cnorm") + capability("rmkx") + capability("rmcup"));
  take_terminal();
  // The answer comes as input, so the first picture does not wait for it.
  if (rich() && !options_.theme) send_bytes(background_question);
}

Screen::~Screen() {
  if (terminal_ == nullptr) return;
  give_terminal_back();
  delscreen(terminal_);
}

void Screen::take_terminal() {
  curs_set(0);
  if (!options_.no_mouse) send_bytes(mouse_on);
}

void Screen::give_terminal_back() {
  if (!options_.no_mouse) send_bytes(mouse_off);
  // Reports that were on their way would reach the shell as text.
  flushinp();
  // On a terminal with only one screen, the shell goes on in the last line.
  if (capability("rmcup").empty() && !capability("cup").empty()) {
    wmove(stdscr, height() - 1, 0);
    wclrtoeol(stdscr);
    wrefresh(stdscr);
  }
  endwin();
}

int Screen::width() const { return COLS; }
int Screen::height() const { return LINES; }

void Screen::begin_picture() { werase(stdscr); }

std::wstring Screen::glyphs_of(std::string_view text) const {
  const std::string safe = printable(text);
  std::wstring glyphs;
  for (std::string_view rest = safe; !rest.empty();) {
    const Character character = character_at_start(rest).value();
    const auto glyph = static_cast<wchar_t>(character.point);
    glyphs += character.length == 1 || (unicode_ && wcwidth(glyph) >= 0) ? glyph : L'?';
    rest.remove_prefix(character.length);
  }
  return glyphs;
}

int Screen::columns_of(std::string_view text) const {
  const std::wstring glyphs = glyphs_of(text);
  return wcswidth(glyphs.data(), glyphs.size());
}

void Screen::put(Point at, std::string_view text, Look look) { put(at, glyphs_of(text), look); }

void Screen::put(Point at, std::wstring_view glyphs, Look look) {
  if (wmove(stdscr, at.y, at.x) == ERR) return;
  const Paint paint = paint_of(look, colours_, theme_);
  int pair =
      paint.foreground < 0 && paint.background < 0 ? 0 : alloc_pair(paint.foreground, paint.background);
  const attr_t attributes = (paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) |
                            (paint.reverse ? A_REVERSE : 0) | (paint.underline ? A_UNDERLINE : 0);
  wattr_set(stdscr, attributes, 0, &pair);
  int fitting = 0;
  for (int x = at.x; fitting < std::ssize(glyphs) && (x += wcwidth(glyphs[fitting])) <= width();) ++fitting;
  waddwstr(stdscr, std::wstring(glyphs.substr(0, fitting)).c_str());
}

void Screen::show(Point cursor) {
  wmove(stdscr, cursor.y, cursor.x);
  wrefresh(stdscr);
}

/// Terminals without the newer reports do not say which button was let go.
Input Screen::read_old_mouse_report() {
  const std::string bytes = rest_of_report("", 3);
  if (bytes.size() < 3) return {};
  const auto number = [&](int at) { return static_cast<unsigned char>(bytes[at]) - ' '; };
  const bool released = number(0) < 32 && number(0) % 4 == 3;
  if (!released && number(0) < 32) last_pressed_ = number(0);
  return mouse_input(released ? last_pressed_ : number(0), {number(1) - 1, number(2) - 1}, released);
}

std::optional<Input> Screen::typed() {
  constexpr int control_l = 12;
  const int code = wgetch(stdscr);
  if (code == ERR) return std::nullopt;
  if (code == mouse_report) return read_mouse_report();
  if (code == old_mouse_report) return read_old_mouse_report();
  if (code == background_report) theme_ = read_background_report().value_or(theme_);
  if (code == control_l) clearok(curscr, true);
  return Input{key_of(code)};
}

Input Screen::read(int wait_ms) {
  if (std::exchange(stop_due_, false)) {
    give_terminal_back();
    TerminalSignals::stop();
    wrefresh(stdscr);
    take_terminal();
    return {};
  }
  const DeferredSignals deferred;
  for (bool waited = false; !closing_ && TerminalSignals::ending() == 0; waited = true) {
    stop_due_ = TerminalSignals::take_stop_request();
    if (stop_due_) return {key::stopping};
    if (const auto input = ahead_.empty() ? typed() : std::nullopt) ahead_.push_back(*input);
    if (!ahead_.empty()) {
      const Input input = ahead_.front();
      ahead_.pop_front();
      closing_ = input.key == key::quit;
      return input;
    }
    if (waited) return {};
    closing_ = !deferred.wait_for_input(wait_ms);
  }
  closing_ = true;
  return {key::quit};
}

bool Screen::interrupted() {
  while (const auto input = typed()) ahead_.push_back(*input);
  return closing_ || TerminalSignals::ending() != 0 || std::ranges::any_of(ahead_, [](const Input& input) {
           return input.key == key::quit || input.key == key::escape;
         });
}

}  // namespace sapper::cli
