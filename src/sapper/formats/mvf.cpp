#include "sapper/formats/mvf.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "sapper/formats/mine_list.hpp"
#include "sapper/formats/mvf_shuffle.hpp"

namespace sapper {
namespace {

constexpr std::string_view mvf_signature = "\x11Minesweeper Clone";

/// The state of the mouse at one moment.
struct MvfSample {
  int time_ms = 0;
  int x = 0;
  int y = 0;
  bool left = false;
  bool right = false;
  bool middle = false;
};

EventKind first_mvf_kind(const MvfSample& sample) {
  if (sample.middle) return EventKind::middle_down;
  if (sample.right) return EventKind::right_down;
  return sample.left ? EventKind::left_down : EventKind::move;
}

void add_mvf_events(ByteReader& reader, Recording& recording, const std::vector<MvfSample>& samples) {
  // A sample may hold a move and a click.
  recording.expect_events(2 * samples.size());
  const MvfSample* before = nullptr;
  for (const MvfSample& now : samples) {
    const auto add_if = [&](bool happened, EventKind kind) {
      if (happened) reader.check(recording.add({now.time_ms, kind, now.x, now.y}));
    };
    if (before == nullptr) {
      add_if(true, first_mvf_kind(now));
    } else {
      add_if(now.x != before->x || now.y != before->y, EventKind::move);
      add_if(now.left && !before->left, EventKind::left_down);
      add_if(now.right && !before->right, EventKind::right_down);
      add_if(now.middle && !before->middle, EventKind::middle_down);
      add_if(!now.left && before->left, EventKind::left_up);
      add_if(!now.right && before->right, EventKind::right_up);
      add_if(!now.middle && before->middle, EventKind::middle_up);
    }
    if (!reader.ok()) return;
    before = &now;
  }
}

int read_seconds_and_hundredths(ByteReader& reader) {
  const int seconds = reader.u16();
  return seconds * 1000 + reader.u8() * 10;
}

std::vector<MvfSample> unshuffled(std::string_view bytes, const MvfShuffle& shuffle, bool beta) {
  constexpr int margin_px = 32;
  const std::size_t sample_bytes = shuffle.places().size() / 8;
  std::vector<MvfSample> samples;
  samples.reserve(bytes.size() / sample_bytes);
  for (; !bytes.empty(); bytes.remove_prefix(sample_bytes)) {
    const std::uint64_t bits = shuffle.plain(bytes);
    const auto field = [&](int first, int count) {
      return static_cast<int>(bits >> first & ((1U << count) - 1));
    };
    samples.push_back({.time_ms = beta ? field(28, 10) * 1000 + field(21, 7) * 10 : field(25, 22),
                       .x = beta ? field(12, 9) : field(14, 11) - margin_px,
                       .y = beta ? field(3, 9) : field(3, 11) - margin_px,
                       .left = field(2, 1) != 0,
                       .right = field(0, 1) != 0,
                       .middle = field(1, 1) != 0});
  }
  return samples;
}

/// Samples whose bits are in a wrong order step back in time, or jump about.
std::pair<int, std::int64_t> roughness(const std::vector<MvfSample>& samples) {
  int steps_back = 0;
  std::int64_t travel = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    steps_back += samples[i].time_ms < samples[i - 1].time_ms ? 1 : 0;
    travel += std::abs(samples[i].x - samples[i - 1].x) + std::abs(samples[i].y - samples[i - 1].y);
  }
  return {steps_back, travel};
}

std::vector<MvfSample> read_shuffled_samples(ByteReader& reader, bool beta) {
  using enum MvfShuffle::Overflow;
  reader.begin("the samples");
  const int sample_bytes = beta ? 5 : 6;
  const int key = reader.u16();
  const std::size_t count = reader.u24();
  const std::string_view bytes = reader.bytes(count * sample_bytes);
  if (count > Replay::max_events) reader.fail(refuse_event_count(Replay::max_events).error());
  if (!reader.ok()) return {};
  const MvfShuffle usual(key, sample_bytes, keep_last_digits);
  const MvfShuffle other(key, sample_bytes, keep_first_digits);
  auto samples = unshuffled(bytes, usual, beta);
  if (usual.places() == other.places()) return samples;
  auto others = unshuffled(bytes, other, beta);
  return roughness(others) < roughness(samples) ? others : samples;
}

/// Versions 0.97, 2006 and 2007.
void read_signed_mvf(ByteReader& reader, Recording& recording) {
  constexpr std::array modes{mode_names::classic, mode_names::density, mode_names::known_board,
                             mode_names::cheat};
  reader.bytes(27);
  const int year_digit = reader.u8();
  if (year_digit < '5' || year_digit > '8') reader.fail("the version is unknown", 1);
  const bool beta = year_digit == '5' || year_digit == '8';
  reader.bytes(25);
  const std::string_view release = reader.bytes(beta ? 21 : 18);
  if (!reader.ok()) return;
  recording.version = beta ? "0.97 beta" : release.substr(1, static_cast<unsigned char>(release[0]));

  const int month = reader.u8();
  const int day = std::max(reader.u8(), 1);  // Release 2007 can store 0.
  recording.set_played_at(
      ClockStamp{reader.u16(), month, day, reader.u8(), reader.u8(), reader.u8()}.ms_since_1970());
  reader.u8();  // The level.
  const int mode = reader.u8();
  if (mode >= 1 && mode <= std::ssize(modes)) recording.set_mode(modes[mode - 1]);
  if (year_digit == '8') recording.set_mode(mode_names::known_board);
  recording.replay.stated_time_ms = beta ? read_seconds_and_hundredths(reader) : reader.u24();
  if (beta) reader.bytes(10);  // The 3BV and the click counts.
  recording.replay.controls.question_marks = reader.u8() != 0;
  recording.set_layout(
      read_mine_list(reader, {{reader.u8(), reader.u8()}, reader.u16()}, {.counted_from = 1}));
  reader.begin("the name");
  recording.replay.player = {std::string(reader.counted()), true};
  add_mvf_events(reader, recording, read_shuffled_samples(reader, beta));
}

std::vector<MvfSample> read_plain_samples(ByteReader& reader, std::int64_t game_time_ms) {
  constexpr std::size_t sample_bytes = 8;
  std::vector<MvfSample> samples;
  while (reader.left() >= sample_bytes && samples.size() <= Replay::max_events) {
    const int seconds = reader.u8();
    const int time_ms = seconds * 1000 + reader.u8() * 10;
    if (time_ms > game_time_ms || (!samples.empty() && time_ms < samples.back().time_ms)) break;
    const int buttons = reader.u8();
    samples.push_back(
        {time_ms, reader.u16(), reader.u16(), (buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0});
    reader.u8();
  }
  // The last release is not recorded.
  if (!samples.empty()) samples.push_back({samples.back().time_ms, samples.back().x, samples.back().y});
  return samples;
}

/// Versions 0.8 to 0.96, whose time and name are found from the end of the file.
void read_early_mvf(std::string_view file, ByteReader& reader, Recording& recording) {
  constexpr std::size_t trailer_bytes = 125;
  constexpr std::size_t name_bytes = 100;
  const Board board{{reader.u8(), reader.u8()}, reader.u16()};
  if (!level_of(board)) reader.fail("there is neither a signature nor the size of a standard level", 4);
  recording.set_layout(read_mine_list(reader, board));
  recording.replay.controls.question_marks = reader.u8() != 0;
  reader.u8();
  reader.begin("the samples");
  if (reader.left() < trailer_bytes) return void(reader.run_out());
  const auto digit_from_end = [&](std::size_t back) {
    return file[file.size() - back] >= '0' && file[file.size() - back] <= '9';
  };
  if (digit_from_end(1) || digit_from_end(22)) return reader.fail(unsupported_variant("MVF before 0.8"));
  recording.version = "0.8 to 0.96";

  const std::size_t samples_start = reader.offset();
  const std::size_t samples_end = file.size() - trailer_bytes;
  reader.begin("the trailer", samples_end, trailer_bytes);
  const int time_ms = read_seconds_and_hundredths(reader);
  recording.replay.stated_time_ms = time_ms;
  const std::string_view name = reader.bytes(name_bytes);
  recording.replay.player = {std::string(name.substr(0, name.find_last_not_of(' ') + 1)), true};
  // Nothing else tells a file that was cut, and whose end is therefore samples, from a whole one.
  if (name.contains('\0')) return void(reader.run_out());
  reader.begin("the samples", samples_start, samples_end - samples_start);
  add_mvf_events(reader, recording, read_plain_samples(reader, time_ms));
}

}  // namespace

bool looks_like_mvf(std::string_view file) {
  ByteReader reader("MVF", file);
  const Board board{{reader.u8(), reader.u8()}, reader.u16()};
  return file.starts_with(mvf_signature) || (level_of(board) && std::ssize(file) > 4 + 2 * board.mines);
}

Result<Recording> read_mvf(std::string_view file) {
  ByteReader reader("MVF", file);
  Recording recording;
  recording.replay.program = "Minesweeper Clone";
  if (file.starts_with(mvf_signature.substr(0, 2))) {
    read_signed_mvf(reader, recording);
  } else if (file.starts_with(std::string_view("\0\0", 2))) {
    reader.fail(unsupported_variant("the MVF of modified Minesweeper Clones, which begins with zeros"));
  } else {
    read_early_mvf(file, reader, recording);
  }
  return reader.result(std::move(recording));
}

}  // namespace sapper
