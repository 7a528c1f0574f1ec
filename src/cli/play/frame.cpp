#include "cli/play/frame.hpp"

#include <fmt/core.h>

#include <chrono>
#include <ranges>
#include <utility>

namespace sapper::cli {
namespace {

constexpr int widest_text = 78;

void put_centred(Screen& screen, int y, const std::string& text, Look look = {}) {
  screen.put({std::max(0, (screen.width() - screen.columns_of(text)) / 2), y}, text, look);
}

std::vector<std::string> wrapped(const Screen& screen, const std::string& text) {
  const int width = std::min(widest_text, screen.width());
  std::vector<std::string> rows;
  for (const auto paragraph : std::views::split(text, '\n')) {
    rows.emplace_back();
    for (const auto letters : std::views::split(paragraph, ' ')) {
      const std::string word(letters.begin(), letters.end());
      if (!rows.back().empty() && screen.columns_of(rows.back() + " " + word) > width) rows.emplace_back();
      rows.back() += rows.back().empty() ? word : " " + word;
    }
  }
  return rows;
}

/// From line `y` until line `end`. A note that needs it takes the spare line above too.
void put_note(Screen& screen, const Note& note, int y, int end, bool spare_line) {
  std::vector<std::string> rows = wrapped(screen, note.headline);
  const std::ptrdiff_t headlines = std::ssize(rows);
  std::ranges::move(wrapped(screen, note.text), std::back_inserter(rows));
  if (spare_line && y + std::ssize(rows) > end) --y;
  for (int i = 0; i < std::ssize(rows) && y + i < end; ++i) {
    put_centred(screen, y + i, rows[i], i < headlines ? Look{note.tone, Paper::none, true} : Look{});
  }
  if (y < end && y + std::ssize(rows) > end) screen.put({screen.width() - 3, end - 1}, "...");
}

void put_keys(Screen& screen, std::string keys, const std::string& corner = "") {
  const int room = screen.width() - 2 - (corner.empty() ? 0 : screen.columns_of(corner) + 2);
  while (std::ssize(keys) > room && keys.contains("  ")) keys.resize(keys.rfind("  "));
  screen.put({1, screen.height() - 1}, keys, {Ink::faint});
  screen.put({screen.width() - 1 - screen.columns_of(corner), screen.height() - 1}, corner, {Ink::faint});
}

void put_heading(Screen& screen, const Frame& frame, Rect board) {
  constexpr int room_beside = 11;
  const int span =
      std::min(screen.width(), std::max(board.width(), screen.columns_of(frame.title) + 2 * room_beside));
  const int left = span == board.width() ? board.left : (screen.width() - span) / 2;
  if (screen.columns_of(frame.title) + 2 * room_beside <= span) put_centred(screen, 0, frame.title);
  screen.put({left, 0}, screen.unicode() ? "⚑" : "F", {Ink::bad, Paper::none, true});
  screen.put({left + 2, 0}, std::to_string(frame.mines_left), {Ink::plain, Paper::none, true});
  screen.put({left + span - screen.columns_of(frame.clock), 0}, frame.clock, {Ink::plain, Paper::none, true});
}

void put_bar(Screen& screen, Rect board, double share) {
  const int done = static_cast<int>(std::clamp(share, 0.0, 1.0) * board.width());
  screen.put({board.left, board.bottom}, std::wstring(board.width(), screen.unicode() ? L'─' : L'-'),
             {Ink::faint});
  screen.put({board.left, board.bottom}, std::wstring(done, screen.unicode() ? L'━' : L'='), {Ink::one});
}

/// Returns the line on which row 0 is, or would be.
int put_listing(Screen& screen, const Listing& listing, int row, bool selecting) {
  const std::vector<std::string> remark = wrapped(screen, listing.remark);
  const int count = static_cast<int>(listing.rows.size());
  const int room = std::max(1, screen.height() - 3 - static_cast<int>(remark.size()));
  const int first = std::clamp(selecting ? row - room / 2 : row, 0, std::max(0, count - room));
  int widest = 0;
  for (const std::string& text : listing.rows) widest = std::max(widest, screen.columns_of(text));
  const int left = std::max(0, (screen.width() - widest) / 2 - 2);

  screen.begin_picture();
  put_centred(screen, 0, listing.title, {Ink::plain, Paper::none, true});
  int y = 2;
  for (int i = first; i < std::min(count, first + room); ++i) {
    const bool selected = selecting && i == row;
    const std::string padding(widest + 1 - screen.columns_of(listing.rows[i]), ' ');
    screen.put({left, y++}, (selected ? "> " : "  ") + listing.rows[i] + padding,
               {Ink::plain, selected ? Paper::cursor : Paper::none});
  }
  if (y + std::ssize(remark) < screen.height() - 1) ++y;
  for (const std::string& text : remark) put_centred(screen, y++, text, {Ink::bad});
  put_keys(screen, listing.keys, first + room < count ? "j for more" : "");
  screen.show({left, selecting ? 2 + row - first : 0});
  return 2 - first;
}

/// How far an input moves in a list. Empty if it is meant for something else.
std::optional<int> list_step(const Input& input, int page) {
  switch (input.key) {
    case 'j':
    case key::down:
      return 1;
    case 'k':
    case key::up:
      return -1;
    case key::page_down:
      return page;
    case key::page_up:
      return -page;
    case key::wheel:
      return input.at.y;
    case key::nothing:
    case key::pointer:
    case key::stopping:
      return 0;
    default:
      return std::nullopt;
  }
}

}  // namespace

void show_board(Screen& screen, BoardView& view, const BoardPicture& picture, const Frame& frame,
                const Note& note) {
  // The heading, the line under the board and the keys take three lines. The note's room does not depend
  // on the note, so that the board never moves under the pointer.
  const int note_lines =
      std::clamp(screen.height() - 4 - view.size().height, std::min(4, screen.height() / 6), 4);
  view.lay_out(screen.width(), 1, screen.height() - 3 - note_lines);
  const Rect board = view.area();
  screen.begin_picture();
  put_heading(screen, frame, board);
  if (picture.tiles.empty()) {
    put_note(screen, note, (board.top + board.bottom) / 2, screen.height() - 1, false);
  } else {
    view.draw(screen, picture, note.marks);
    put_note(screen, note, board.bottom + 1, screen.height() - 1, !frame.progress);
  }
  if (frame.progress) put_bar(screen, board, *frame.progress);
  const int widest_place =
      static_cast<int>(fmt::format("{},{}", view.size().width, view.size().height).size());
  put_keys(screen, frame.keys,
           fmt::format("{:>{}}", fmt::format("{},{}", view.cursor().col, view.cursor().row), widest_place));
  screen.show(view.place_of(view.cursor()));
}

int browse(Screen& screen, const Listing& listing, int& row) {
  const int count = static_cast<int>(listing.rows.size());
  while (true) {
    row = std::clamp(row, 0, count - 1);
    const int top = put_listing(screen, listing, row, true);
    const Input input = screen.read();
    if (const int pointed = input.at.y - top; input.key == key::pointer && pointed >= 0 && pointed < count) {
      if (input.button == EventKind::left_up && input.at.y >= 2) {
        row = pointed;
        return key::enter;
      }
    }
    const auto step = list_step(input, screen.height() - 3);
    if (!step) return input.key;
    row += *step;
  }
}

void show_rows(Screen& screen, std::string title, std::vector<std::string> rows) {
  const Listing listing{std::move(title), std::move(rows), "Esc back  q quit"};
  for (int row = 0;;) {
    const int first = 2 - put_listing(screen, listing, row, false);
    const auto step = list_step(screen.read(), screen.height() - 3);
    if (!step) return;
    row = first + *step;
  }
}

std::optional<std::string> ask_for_text(Screen& screen, const std::string& question) {
  constexpr std::size_t longest = 40;
  for (std::string text;;) {
    put_listing(screen, {question, {text + "_"}, "Enter accept  Esc back"}, 0, true);
    const int pressed = screen.read().key;
    if (pressed == key::enter) return text;
    if (pressed == key::escape || pressed == key::quit) return std::nullopt;
    if (pressed == key::backspace && !text.empty()) text.pop_back();
    if (pressed >= ' ' && pressed <= '~' && text.size() < longest) text += static_cast<char>(pressed);
  }
}

std::function<bool(double)> waiting(Screen& screen, std::string label) {
  using namespace std::chrono_literals;
  const auto now = std::chrono::steady_clock::now;
  return [&screen, now, label = std::move(label), next_look = now() + 400ms](double share) mutable {
    if (now() < next_look) return true;
    if (screen.interrupted()) return false;
    next_look = now() + 50ms;
    const std::string text = fmt::format(" {} {} %  Esc calls it off", label, static_cast<int>(100 * share));
    screen.put({0, screen.height() - 1}, fmt::format("{:{}}", text, screen.width()));
    screen.show();
    return true;
  };
}

}  // namespace sapper::cli
