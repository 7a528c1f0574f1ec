#include "sapper/formats/avf.hpp"

#include <array>
#include <vector>

#include "sapper/formats/mine_list.hpp"

namespace sapper {
namespace {

constexpr int avf_level_offset = 5;
constexpr int avf_beginner = 3;
constexpr int avf_custom = 6;
constexpr std::size_t avf_record_bytes = 8;

std::optional<EventKind> avf_kind(int code) {
  switch (code) {
    case 1:
      return EventKind::move;
    case 3:
      return EventKind::left_down;
    case 5:
    case 21:
      return EventKind::left_up;
    case 9:
      return EventKind::right_down;
    case 17:
    case 145:
      return EventKind::right_up;
    case 33:
      return EventKind::middle_down;
    case 65:
    case 193:
      return EventKind::middle_up;
    case 11:
      return EventKind::shift_left_down;
    default:
      return std::nullopt;
  }
}

Layout read_avf_layout(ByteReader& reader) {
  constexpr std::array levels{Level::beginner8, Level::intermediate, Level::expert};
  reader.bytes(avf_level_offset);
  const int level = reader.u8();
  Board board;
  if (level == avf_custom) {
    board = {{reader.u8() + 1, reader.u8() + 1}, reader.u16()};
  } else if (level >= avf_beginner && level < avf_custom) {
    board = board_of(levels[level - avf_beginner]);
  } else {
    reader.fail("the level is " + std::to_string(level) + ", not 3 to 6", 1);
  }
  return read_mine_list(reader, board, {.row_first = true, .counted_from = 1});
}

/// Where "[0|" to "[3|" stands. A bracket alone can occur in the opaque bytes before it.
std::size_t find_avf_stamp(std::string_view bytes) {
  for (std::size_t at = 2; at + 2 < bytes.size(); ++at) {
    if (bytes[at] == '[' && bytes[at + 1] >= '0' && bytes[at + 1] <= '3' && bytes[at + 2] == '|') return at;
  }
  return std::string_view::npos;
}

void read_avf_stamp(ByteReader& reader, Recording& recording) {
  constexpr int marks_on = 17;
  constexpr int marks_off = 127;
  reader.begin("the stamp");
  reader.bytes(find_avf_stamp(reader.rest()) - 2);
  const int marks = reader.u8();
  if (marks != marks_on && marks != marks_off) reader.fail("the question-mark setting is unknown", 1);
  recording.replay.controls.question_marks = marks == marks_on;
  reader.bytes(4);  // The stamp's length, and "[2|".
  std::string_view stamp = reader.until(']');
  if (stamp.starts_with('W')) stamp.remove_prefix(stamp.find('|') + 1);
  recording.set_played_at(ClockStamp::parse(stamp).ms_since_1970());
}

/// Reads up to and including the closing record.
void read_avf_records(ByteReader& reader, Recording& recording) {
  recording.replay.events.clear();
  for (auto bytes = reader.bytes(avf_record_bytes); reader.ok(); bytes = reader.bytes(avf_record_bytes)) {
    const auto byte = [&](int i) -> int { return static_cast<unsigned char>(bytes[i]); };
    const int second = 256 * byte(6) + byte(2);
    const bool first = recording.replay.events.empty();
    if (second == 0 && !first) return;
    const auto kind = avf_kind(byte(0));
    if (!kind || byte(4) >= 100 || (first && second != 1)) {
      return reader.fail("this is not an event", avf_record_bytes);
    }
    reader.check(recording.add(
        {(second - 1) * 1000 + byte(4) * 10, *kind, 256 * byte(1) + byte(3), 256 * byte(5) + byte(7)}));
  }
}

/// An unknown number of opaque bytes comes first, so each start is tried. If none works, the one that got
/// furthest names the fault.
void read_avf_events(ByteReader& reader, Recording& recording) {
  constexpr int most_opaque_bytes = 32;
  reader.begin("the events");
  recording.expect_events(reader.left() / avf_record_bytes);
  std::optional<ByteReader> furthest;
  std::size_t most_events = 0;
  for (int skipped = 0; skipped < most_opaque_bytes; ++skipped) {
    ByteReader trial = reader;
    trial.bytes(skipped);
    read_avf_records(trial, recording);
    if (trial.ok() || !furthest || recording.replay.events.size() > most_events) {
      furthest = trial;
      most_events = recording.replay.events.size();
    }
    if (trial.ok()) break;
  }
  reader = *furthest;
}

void read_avf_trailer(ByteReader& reader, Recording& recording) {
  constexpr std::size_t checksum_bytes = 16;
  reader.begin("the trailer");
  reader.bytes(reader.rest().find("cs="));
  reader.bytes(3 + checksum_bytes);
  std::string_view lines = reader.rest();
  lines = lines.substr(0, lines.find_last_not_of("\r\n") + 1);
  const std::size_t name_end = lines.rfind('\r');
  if (name_end == 0 || name_end == std::string_view::npos) return void(reader.run_out());
  const std::string_view program = lines.substr(name_end + 1);
  lines = lines.substr(0, name_end);
  const std::string_view name = lines.substr(lines.rfind('\r') + 1);
  if (name.starts_with("RealTime: ") || name.starts_with("Skin: ")) return void(reader.run_out());

  recording.replay.player = {std::string(name), true};
  const std::string_view title = program.substr(0, program.find(". Copyright"));
  const std::size_t space = title.rfind(' ');
  recording.replay.program = title.substr(0, space);
  recording.version = title.substr(space + 1);
}

}  // namespace

bool looks_like_avf(std::string_view file) {
  constexpr std::size_t within_bytes = 256;
  ByteReader reader("AVF", file);
  read_avf_layout(reader);
  return reader.ok() && find_avf_stamp(reader.rest().substr(0, within_bytes)) != std::string_view::npos;
}

Result<Recording> read_avf(std::string_view file) {
  ByteReader reader("AVF", file);
  Recording recording;
  recording.set_layout(read_avf_layout(reader));
  if (reader.ok() && file.front() == 0) reader.fail(unsupported_variant("FreeSweeper's variant of AVF"));
  read_avf_stamp(reader, recording);
  read_avf_events(reader, recording);
  read_avf_trailer(reader, recording);
  return reader.result(std::move(recording));
}

}  // namespace sapper
