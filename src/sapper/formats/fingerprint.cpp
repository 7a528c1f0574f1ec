#include "sapper/formats/fingerprint.hpp"

#include <vector>

#include "sapper/formats/bytes.hpp"
#include "sapper/formats/sha1.hpp"
#include "sapper/game/playback.hpp"

namespace sapper {
namespace {

void put_layout_words(std::string& facts, const BitGrid& mines) {
  for (int row = 0; row < mines.size().height; ++row) {
    for (int at = 0; at < mines.row_words(); ++at) put_number(facts, mines.word(row, at), 8);
  }
}

void put_timed_moves(std::string& facts, const Replay& replay) {
  Playback playback(replay);
  // Some files stamp the first opening a little late and state the true time apart, so the steps between
  // moves are counted from the move after it.
  std::optional<std::int64_t> previous_ms;
  for (const Event& event : replay.events) {
    const bool started = playback.started_ms().has_value();
    const auto [click, changed_board] = playback.apply(event);
    if (!changed_board) continue;
    put_number(facts, static_cast<std::uint64_t>(click->kind), 1);
    put_number(facts, replay.board.size.index(*click->cell), 4);
    put_number(facts, event.time_ms - previous_ms.value_or(event.time_ms), 6);
    if (started) previous_ms = event.time_ms;
  }
  put_number(facts, replay.stated_time_ms.value_or(playback.time_ms()), 6);
}

}  // namespace

std::string fingerprint(const Replay& replay) {
  std::string facts = to_string(replay.board);
  if (replay.layout) put_layout_words(facts, replay.layout->mines());
  put_timed_moves(facts, replay);
  std::string digits;
  for (const unsigned char byte : sha1(facts).substr(0, 16)) {
    for (const int digit : {byte >> 4, byte & 15}) digits += "0123456789abcdef"[digit];
  }
  return digits;
}

}  // namespace sapper
