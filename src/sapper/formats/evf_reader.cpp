#include <cstdlib>

#include "sapper/formats/evf.hpp"
#include "sapper/formats/evf_codes.hpp"
#include "sapper/formats/mine_list.hpp"
#include "sapper/formats/numbered_modes.hpp"
#include "sapper/formats/text.hpp"
#include "sapper/game/playback.hpp"

namespace sapper {
namespace {

void read_evf_layout(ByteReader& reader, Recording& recording, Board board) {
  reader.begin("the layout");
  const std::string_view bits = reader.bytes(mine_bits_length(board.size));
  if (!reader.ok()) return;
  recording.set_layout(from_mine_bits(board.size, bits));
  if (recording.replay.board != board) reader.fail("the layout has another number of mines", bits.size());
}

bool is_evf_pointer_code(int code) { return code >= 1 && code <= std::ssize(evf::kinds); }

void fail_on_evf_code(ByteReader& reader, int code) {
  reader.fail("event code " + std::to_string(code) + " is unknown", 1);
}

/// Versions 0 to 3.
void read_early_evf(ByteReader& reader, Recording& recording, Board board, int version) {
  constexpr std::size_t checksum_bytes = 32;
  constexpr std::int64_t most_seconds = 10'000'000'000;
  recording.replay.program = reader.zero_ended();
  recording.replay.player.bytes = reader.zero_ended();
  reader.zero_ended();  // The tournament token.
  reader.zero_ended();  // The distinguishing text.
  // Microseconds, or in a converted file what its original held.
  const std::string_view start = reader.zero_ended();
  const auto count = whole_number_of(start);
  if (!count) recording.set_played_at(ClockStamp::parse(start).ms_since_1970());
  if (count > 0) recording.set_played_at(*count < most_seconds ? *count * 1000 : *count / 1000);
  reader.zero_ended();                    // The end.
  reader.zero_ended();                    // The country.
  if (version >= 2) reader.zero_ended();  // The device.
  read_evf_layout(reader, recording, board);

  constexpr int event_bytes = 8;
  reader.begin("the events");
  recording.expect_events(reader.left() / event_bytes);
  int code = reader.u8();
  for (; is_evf_pointer_code(code); code = reader.u8()) {
    reader.check(recording.add({reader.u24(), evf::kinds[code - 1], reader.u16(), reader.u16()}));
  }
  reader.begin("the checksum");
  if (code == evf::end_of_events) {
    reader.bytes(checksum_bytes);
  } else if (code != evf::pause) {
    fail_on_evf_code(reader, code);
  }
}

/// Passes over what follows the time step of a record that is no pointer event.
void skip_evf_record(ByteReader& reader, int code) {
  constexpr int metric_number = 200;
  constexpr int metric_text = 201;
  if (code >= 100 && code <= 121) {
    reader.bytes(2);  // The cell whose picture changed.
  } else if (code == metric_number) {
    reader.bytes(10);
  } else if (code == metric_text) {
    reader.bytes(2);
    reader.zero_ended();
  } else if ((code < 81 || code > 83) && code != 99) {
    reader.fail("event code " + std::to_string(code) + " is unknown", 2);
  }
}

void read_evf4_events(ByteReader& reader, Recording& recording) {
  constexpr int farthest_px = 1 << 24;
  constexpr int event_bytes = 6;
  reader.begin("the events");
  recording.expect_events(reader.left() / event_bytes);
  Event pointer;
  for (int code = reader.u8(); code != evf::end_of_events; code = reader.u8()) {
    pointer.time_ms += code == evf::pause ? reader.u16() : reader.u8();
    if (is_evf_pointer_code(code)) {
      pointer.kind = evf::kinds[code - 1];
      pointer.x += reader.i16();
      pointer.y += reader.i16();
      if (std::abs(pointer.x) > farthest_px || std::abs(pointer.y) > farthest_px) {
        reader.fail("the pointer is impossibly far from the board", 4);
      }
      reader.check(recording.add(pointer));
    } else if (code != evf::pause) {
      skip_evf_record(reader, code);
    }
  }
}

void read_evf4(ByteReader& reader, Recording& recording, Board board, int summary) {
  reader.bytes(2);  // The country.
  recording.set_played_at(static_cast<std::int64_t>(reader.u64() / 1000));
  reader.u64();  // The end.
  recording.replay.program = reader.zero_ended();
  if ((summary & evf::converted) != 0) {
    reader.zero_ended();  // The converting program.
    reader.zero_ended();  // The original's encoding.
  }
  recording.replay.player.bytes = reader.zero_ended();
  reader.zero_ended();         // The tournament token.
  reader.zero_ended();         // The distinguishing text.
  reader.bytes(reader.u16());  // The device.
  read_evf_layout(reader, recording, board);
  reader.begin("the names of the metrics");
  for (int count = reader.u16(); count > 0 && reader.ok(); --count) reader.zero_ended();
  read_evf4_events(reader, recording);
  reader.begin("the checksum");
  reader.bytes(reader.u16());
}

/// A program marks each win that had no help, so one without the mark had some. Other games are marked
/// haphazardly.
void take_evf_claims(Recording& recording, int summary) {
  Replay& replay = recording.replay;
  const bool fair = (summary & evf::fair) != 0;
  const bool official = (summary & evf::official) != 0 || !replay.mode.empty();
  if ((fair && official) || replay.aids.any() || play(replay).game().phase() != Phase::won) return;
  recording.set_mode(fair ? mode_names::unofficial : mode_names::cheat);
}

}  // namespace

bool looks_like_evf(std::string_view file) {
  return !file.empty() && big_endian(file.substr(0, 1)) <= evf::latest_version;
}

Result<Recording> read_evf(std::string_view file) {
  ByteReader reader("EVF", file);
  Recording recording;
  const int version = reader.u8();
  if (version > evf::latest_version) reader.fail("version " + std::to_string(version) + " is unknown", 1);
  recording.version = std::to_string(version);
  const int summary = reader.u8();
  recording.replay.controls.question_marks = version >= 3 && (reader.u8() & evf::question_marks) != 0;
  const int height = reader.u8();
  const Board board{{reader.u8(), height}, reader.u16()};
  check_board(reader, board);
  recording.replay.cell_px = reader.u8();
  if (recording.replay.cell_px == 0) reader.fail("the cell size is 0", 1);
  reader.check(set_numbered_mode(recording, reader.u16()));
  reader.bytes(version == evf::latest_version ? 6 : 5);  // The 3BV and the time.
  if (version == evf::latest_version) {
    read_evf4(reader, recording, board, summary);
  } else {
    read_early_evf(reader, recording, board, version);
  }
  if (reader.ok()) take_evf_claims(recording, summary);
  return reader.result(std::move(recording));
}

}  // namespace sapper
