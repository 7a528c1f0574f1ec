#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sapper/board/bbbv.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/formats/portable.hpp"
#include "sapper/formats/rawvf.hpp"
#include "sapper/game/playback.hpp"

namespace sapper {
namespace {

/// Common readers ignore `SquareSize`.
constexpr int rawvf_cell_px = 16;

std::string padded(std::int64_t number, std::size_t digits) {
  const std::string text = std::to_string(number);
  return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string seconds_text(std::int64_t time_ms) {
  return (time_ms < 0 ? "-" : "") + std::to_string(std::abs(time_ms) / 1000) + "." +
         padded(std::abs(time_ms) % 1000, 3);
}

std::string timestamp_text(const ClockStamp& stamp) {
  return padded(stamp.year, 4) + "-" + padded(stamp.month, 2) + "-" + padded(stamp.day, 2) + "T" +
         padded(stamp.hour, 2) + ":" + padded(stamp.minute, 2) + ":" + padded(stamp.second, 2);
}

std::string_view rawvf_level(Board board) {
  if (board == board_of(Level::beginner8)) return "Beginner";
  if (board == board_of(Level::intermediate)) return "Intermediate";
  return board == board_of(Level::expert) ? "Expert" : "Custom";
}

std::string rawvf_mode(const Replay& replay) {
  std::string mode(mode_of(replay));
  if (mode == mode_names::known_board) return "UPK";
  if (mode.front() >= 'a' && mode.front() <= 'z') mode.front() += 'A' - 'a';
  return mode;
}

void put_key(std::string& text, std::string_view key, std::string_view value) {
  text.append(key).append(": ");
  for (const char letter : value) text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  text += '\n';
}

void put_rawvf_keys(std::string& text, const Replay& replay, bool paused, std::int64_t time_ms) {
  put_key(text, "RawVF_Version", "Rev6");
  put_key(text, "Program", replay.program);
  put_key(text, "Player", replay.player.bytes);
  if (replay.played_at_ms) put_key(text, "Timestamp", timestamp_text(ClockStamp::at(*replay.played_at_ms)));
  put_key(text, "Level", rawvf_level(replay.board));
  put_key(text, "Width", std::to_string(replay.board.size.width));
  put_key(text, "Height", std::to_string(replay.board.size.height));
  put_key(text, "Mines", std::to_string(replay.board.mines));
  put_key(text, "Marks", replay.controls.question_marks ? "On" : "Off");
  put_key(text, "Mode", rawvf_mode(replay));
  if (paused) put_key(text, "Paused", "On");
  put_key(text, "Time", seconds_text(time_ms));
  put_key(text, "BBBV", std::to_string(bbbv(*replay.layout)));
}

void put_rawvf_event(std::string& text, const Event& event, std::int64_t started_ms) {
  const auto from_one = [](int pixels) {
    return std::to_string(pixels < 0 ? 0 : pixels / rawvf_cell_px + 1);
  };
  text.append(seconds_text(event.time_ms - started_ms)).append(" ").append(name_of(event.kind));
  text.append(" ").append(from_one(event.x)).append(" ").append(from_one(event.y));
  text.append(" (").append(std::to_string(event.x)).append(" ").append(std::to_string(event.y)).append(")\n");
}

}  // namespace

Result<std::string> write_rawvf(const Replay& original) {
  auto replay = portable(
      original,
      {.format = "RAWVF", .cell_px = rawvf_cell_px, .shift_clicks = true, .question_mark_switch = true});
  if (!replay) return std::unexpected(replay.error());
  const Playback end = play(*replay);
  std::string text;
  // Other viewers refuse a cheat's game, and skip a key that they do not know.
  const bool paused = std::exchange(replay->aids.pause, false);
  put_rawvf_keys(text, *replay, paused, end.time_ms());
  text += "Board:\n";
  for (std::string& row : replay->layout->rows()) {
    std::ranges::replace(row, '.', '0');
    text.append(row).append("\n");
  }
  text += "Events:\n";
  const std::int64_t started_ms = end.started_ms().value_or(replay->events.back().time_ms);
  for (const Event& event : replay->events) put_rawvf_event(text, event, started_ms);
  const std::int64_t span_ms = replay->events.back().time_ms - replay->events.front().time_ms;
  if (text.size() > max_file_bytes || span_ms / 1000 >= max_rawvf_seconds) {
    return refuse("format-too-long", "The game is too long for RAWVF. Use .sapper.");
  }
  return text;
}

}  // namespace sapper
