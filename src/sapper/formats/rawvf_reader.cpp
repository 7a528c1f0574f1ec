#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "sapper/formats/rawvf.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

bool is_rawvf_heading(std::string_view line, std::string_view word) {
  return line.ends_with(':') && same_word(trimmed(line.substr(0, line.size() - 1)), word);
}

/// "-1.25" is -1250. Decimal text never passes through a float.
std::optional<std::int64_t> milliseconds_of(std::string_view word) {
  const bool negative = word.starts_with('-');
  if (negative) word.remove_prefix(1);
  std::int64_t seconds = 0;
  std::size_t at = 0;
  const auto digit_here = [&] { return at < word.size() && word[at] >= '0' && word[at] <= '9'; };
  for (; digit_here() && seconds < max_rawvf_seconds; ++at) seconds = seconds * 10 + (word[at] - '0');
  if (at == 0 || seconds >= max_rawvf_seconds) return std::nullopt;
  std::int64_t time_ms = seconds * 1000;
  if (at < word.size() && (word[at] == '.' || word[at] == ',')) ++at;
  for (std::int64_t worth = 100; digit_here(); ++at, worth /= 10) time_ms += worth * (word[at] - '0');
  if (at != word.size()) return std::nullopt;
  return negative ? -time_ms : time_ms;
}

std::optional<int> pixels_of(std::string_view word) {
  const auto number = whole_number_of(word);
  if (!number || *number != static_cast<int>(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<EventKind> rawvf_kind(std::string_view word) {
  constexpr auto names = names_of(EventKind{});
  for (int i = 0; i <= static_cast<int>(EventKind::toggle_question_marks); ++i) {
    if (same_word(word, names[i])) return static_cast<EventKind>(i);
  }
  return std::nullopt;
}

/// Of a stamp that ends like "+08:00" or "-0500".
std::int64_t zone_offset_ms(std::string_view stamp) {
  const std::size_t sign = stamp.find_first_of("+-", stamp.find(':'));
  if (sign == std::string_view::npos) return 0;
  std::string digits(stamp.substr(sign + 1, 5));
  std::erase(digits, ':');
  digits.resize(4, '0');
  const std::int64_t clock = whole_number_of(digits).value_or(0);
  return (stamp[sign] == '-' ? -1 : 1) * (clock / 100 * 60 + clock % 100) * 60'000;
}

bool is_rawvf_remark(std::string_view word) {
  constexpr std::array remarks{"start", "won", "lost", "loss", "boom", "blast", "nonstandard", "sx", "sy"};
  // Revision 7 may give a time alone, for the lines about cells that follow it.
  return word.empty() ||
         std::ranges::any_of(remarks, [&](const char* remark) { return same_word(word, remark); });
}

/// Programs add words of their own to a mode, as in "Cheat (hinted)" and "Classic NG".
void set_rawvf_mode(Recording& recording, std::string_view mode) {
  std::string words = " " + lower_case(mode) + " ";
  std::ranges::replace_if(words, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  const auto says = [&](const char* word) { return words.contains(std::string(" ") + word); };
  const bool cheat = says("cheat") || says("hint") || says("assist");
  if (cheat) recording.set_mode(mode_names::cheat);
  if (says("upk ")) recording.set_mode(mode_names::known_board);
  if (says("ng ") || says("no guess") || says("noguess")) return recording.set_mode(mode_names::no_guess);
  for (const std::string_view known : {mode_names::density, mode_names::lucky}) {
    if (words.contains(known)) return recording.set_mode(known);
  }
  if (!cheat && !says("upk ")) recording.set_mode(mode);
}

/// A date, or the time since 1970 in seconds or in a smaller unit, which its size tells.
std::optional<std::int64_t> rawvf_moment(std::string_view text) {
  constexpr std::int64_t least_ms = 100'000'000'000;
  if (const auto stamp = ClockStamp::parse(text).ms_since_1970()) return *stamp - zone_offset_ms(text);
  if (const auto time_ms = milliseconds_of(text)) return time_ms >= least_ms ? time_ms : std::nullopt;
  auto count = whole_number_of(text);
  while (count >= 1000 * least_ms) *count /= 1000;
  return count;
}

class RawvfReader {
 public:
  explicit RawvfReader(std::string_view text) : lines_(text), text_bytes_(std::ssize(text)) {}

  Result<Recording> read() {
    Result<void> status = read_keys();
    if (status) status = read_settings();
    if (status) status = read_board();
    while (status && lines_.next()) status = read_event();
    if (!status) return std::unexpected(status.error());
    return std::move(recording_);
  }

 private:
  struct Value {
    std::string_view text;
    std::int64_t line = 0;
  };

  static std::unexpected<Error> fault_at(std::int64_t line, const std::string& what) {
    return refuse("damaged-text", "RAWVF, line " + std::to_string(line) + ": " + what + ".",
                  {{"line", line}});
  }
  std::unexpected<Error> fault(const std::string& what) const { return fault_at(lines_.number(), what); }

  static std::unexpected<Error> refuse_several_boards() {
    return std::unexpected(
        unsupported_variant("a RAWVF practice set: it has several boards, so it is not one game"));
  }

  Value value(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? Value{{}, lines_.number()} : found->second;
  }

  Result<int> number(const std::string& key, int max, std::optional<int> fallback = std::nullopt) const {
    const auto [text, line] = value(lower_case(key));
    if (text.empty() && fallback) return *fallback;
    if (text.empty()) return fault_at(line, "\"" + key + "\" must be given before the board");
    const auto parsed = whole_number_of(text);
    if (parsed >= 1 && parsed <= max) return static_cast<int>(*parsed);
    return fault_at(line, "\"" + key + "\" must be a whole number from 1 to " + std::to_string(max));
  }

  Result<void> read_keys() {
    constexpr std::size_t max_keys = 1000;
    while (lines_.next() && !is_rawvf_heading(lines_.text(), "board")) {
      const std::size_t colon = lines_.text().find(':');
      if (colon == std::string_view::npos) continue;
      values_[lower_case(trimmed(lines_.text().substr(0, colon)))] = {
          trimmed(lines_.text().substr(colon + 1)), lines_.number()};
      if (values_.size() > max_keys)
        return fault("there are more than " + std::to_string(max_keys) + " keys");
    }
    if (lines_.text().empty()) return fault("the file ends before the line \"Board:\"");
    return {};
  }

  Result<void> read_settings() {
    if (same_word(value("level").text, "marathon")) {
      return std::unexpected(unsupported_variant("a RAWVF Marathon, which is not a single game"));
    }
    if (whole_number_of(value("rounds").text) > 1) return refuse_several_boards();
    const auto cell_px = number("SquareSize", Replay::max_cell_px, Replay().cell_px);
    if (!cell_px) return std::unexpected(cell_px.error());
    const auto is_on = [&](const char* key) { return same_word(value(key).text, "on"); };
    Replay& replay = recording_.replay;
    replay.cell_px = *cell_px;
    replay.controls = {is_on("marks") || is_on("questionmarks"),
                       is_on("superclick") ? ChordStyle::left_click : ChordStyle::none};
    replay.aids.pause = is_on("paused");
    replay.player.bytes = value("player").text;
    replay.program = trimmed(std::string(value("program").text).append(" ").append(value("version").text));
    recording_.version = value("rawvf_version").text.empty() ? "none" : value("rawvf_version").text;
    set_rawvf_mode(recording_, value("mode").text);
    recording_.set_played_at(rawvf_moment(value("timestamp").text));
    return {};
  }

  Result<void> read_board() {
    const auto width = number("Width", Size::max_side);
    const auto height = number("Height", Size::max_side);
    if (!width || !height) return std::unexpected(width ? height.error() : width.error());
    const Size size{*width, *height};
    if (size.area() > text_bytes_) return fault("the file is too short for a board of this size");
    BitGrid mines(size);
    for (int row = 0; row < size.height; ++row) {
      if (!lines_.next()) return fault("the file ends inside the board");
      const std::string_view cells = lines_.text();
      if (std::ssize(cells) != size.width || is_rawvf_heading(cells, "events")) {
        return fault("row " + std::to_string(row + 1) + " of the board must have " +
                     std::to_string(size.width) + " characters");
      }
      for (int col = 0; col < size.width; ++col) {
        if (cells[col] == '*') mines.add({col, row});
      }
    }
    recording_.set_layout(Layout(std::move(mines)));
    const Board board = recording_.replay.board;
    if (board.safe_cells() == 0) return fault("every cell is a mine");
    const Value stated = value("mines");
    if (stated.text.empty() || whole_number_of(stated.text) == board.mines) return {};
    return fault_at(stated.line,
                    "\"Mines\" differs from the " + std::to_string(board.mines) + " on the board");
  }

  Result<void> read_event() {
    std::string_view rest = lines_.text();
    if (is_rawvf_heading(rest, "board")) return refuse_several_boards();
    // Other lines say what a cell shows. A replay begins on a covered board, and holds only what the mouse
    // does.
    if (same_word(rest.substr(0, 6), "number") && !clicked_) {
      return std::unexpected(
          unsupported_variant("a RAWVF practice round: it starts with cells that are already open"));
    }
    if (rest.front() != '-' && (rest.front() < '0' || rest.front() > '9')) return {};
    const auto time_ms = milliseconds_of(take_word(rest));
    if (!time_ms) return fault("an event must begin with its time in seconds");
    const std::string_view word = take_word(rest);
    const auto kind = rawvf_kind(word);
    if (!kind && is_rawvf_remark(word)) return {};
    if (!kind) return fault("the time must be followed by a kind of event, such as \"mv\" or \"lc\"");
    if (kind == EventKind::toggle_question_marks) return recording_.add({*time_ms, *kind});

    clicked_ |= kind != EventKind::move;
    const std::size_t open = rest.find('(');
    const std::size_t close = rest.find(')', open);
    rest = close == std::string_view::npos ? "" : rest.substr(open + 1, close - open - 1);
    const auto x = pixels_of(take_word(rest));
    const auto y = pixels_of(take_word(rest));
    if (!x || !y || !trimmed(rest).empty()) return fault("the event needs a position such as \"(8 24)\"");
    return recording_.add({*time_ms, *kind, *x, *y});
  }

  Lines lines_;
  std::int64_t text_bytes_;
  std::map<std::string, Value> values_;
  Recording recording_;
  bool clicked_ = false;
};

}  // namespace

bool looks_like_rawvf(std::string_view text) {
  constexpr std::size_t within_bytes = 1 << 14;
  Lines lines(text.substr(0, within_bytes));
  // People also write "Board:" above a position.
  bool fields = false;
  bool board = false;
  while (lines.next()) {
    const std::string_view key = trimmed(lines.text().substr(0, lines.text().find(':')));
    board |= is_rawvf_heading(lines.text(), "board");
    fields |= same_word(key, "rawvf_version") || same_word(key, "events") || lines.text().contains(" lc ");
    // The events of a large board begin further on.
    fields |= text.size() > within_bytes && same_word(key, "width");
  }
  return board && fields;
}

Result<Recording> read_rawvf(std::string_view text) {
  if (auto encoding = check_not_utf16(text); !encoding) return std::unexpected(encoding.error());
  return RawvfReader(text).read();
}

}  // namespace sapper
