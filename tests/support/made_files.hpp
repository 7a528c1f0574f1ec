#pragma once

#include <map>
#include <string>

#include "json/replay_file.hpp"
#include "sapper/formats/bytes.hpp"
#include "sapper/formats/evf.hpp"
#include "sapper/formats/mbf.hpp"
#include "sapper/formats/mine_list.hpp"
#include "sapper/formats/mvf_shuffle.hpp"
#include "sapper/formats/rawvf.hpp"
#include "support/games.hpp"

// One small game in every format that Sapper reads. The tests and the fuzzers' seeds share them.

namespace sapper::test {

/// Two left clicks and a flag in 1.5 s, on Beginner, since MVF before 0.97 needs a standard level.
inline Replay made_game() {
  Replay replay = replay_on(layout_from(
      {"...*....", "...*....", "...*....", "...*....", "...*....", "...*....", "...*...*", "...*...*"}));
  replay.player.bytes = "Ann";
  add_click(replay, 0, {0, 0});
  add_click(replay, 700, {3, 0}, EventKind::right_down);
  add_click(replay, 1500, {5, 1});
  return replay;
}

class FileMaker {
 public:
  FileMaker& text(std::string_view text) { return bytes_ += text, *this; }
  FileMaker& zeros(std::size_t count) { return text(std::string(count, '\0')); }
  FileMaker& number(std::int64_t number, int bytes) { return put_number(bytes_, number, bytes), *this; }
  FileMaker& u8(std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t each : numbers) number(each, 1);
    return *this;
  }
  FileMaker& mines(const Layout& layout, MineListStyle style = {}) {
    layout.mines().for_each([&](Cell cell) {
      if (style.row_first) std::swap(cell.col, cell.row);
      u8({cell.col + style.counted_from, cell.row + style.counted_from});
    });
    return *this;
  }
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

/// `opaque` stands before the stamp and before the events.
inline std::string made_avf(const Replay& replay, std::string_view opaque = "\1[x[9|") {
  constexpr std::array codes{1, 3, 5, 9, 17, 33, 65, 11};
  FileMaker file;
  file.u8({52, 0, 0, 0, 0, 6, replay.board.size.width - 1, replay.board.size.height - 1});
  file.number(replay.board.mines, 2).mines(*replay.layout, {true, 1}).text(opaque).u8({127, 60});
  file.text("[3|W8H8M10|3.9.2025.17:00:08:6660|3.17:00:14:081|B2T2,50]").text(opaque);
  for (const auto& [time_ms, kind, x, y] : replay.events) {
    const std::int64_t second = time_ms / 1000 + 1;
    file.u8({codes[static_cast<int>(kind)], x >> 8, second, x, time_ms % 1000 / 10, y >> 8, second >> 8, y});
  }
  file.zeros(8).text("cs=0123456789abcde\r\rRealTime: 1.5\rSkin: 3.1\r").text(replay.player.bytes);
  return file.text("\rMinesweeper Arbiter 0.52.3. Copyright").bytes();
}

inline std::string made_rmv(const Replay& replay, int version) {
  const bool second = version == 2;
  FileMaker events;
  for (const auto& [time_ms, kind, x, y] : std::span(replay.events).subspan(1)) {
    events.u8({static_cast<int>(kind) + 1}).number(time_ms, 3).u8({0});
    events.number(x + (second ? 0 : 12), 2).number(y + (second ? 0 : 56), 2).u8({18, 0, 0});
    if (second) events.u8({28, 0, 0xf1});
  }
  events.u8({16, 0, 0, 0}).zeros(5);
  const std::string player =
      FileMaker().u8({0, 1, std::ssize(replay.player.bytes)}).text(replay.player.bytes).bytes();
  const std::string board =
      FileMaker().number(1'700'000'000, 4).text(write_mbf(*replay.layout).value()).bytes();
  const std::string_view program = "Vienna Minesweeper - Release 5.0 Copyright";
  FileMaker file;
  file.text("*rmv").number(version, 2).zeros(6);
  for (const std::size_t length :
       {program.size(), player.size(), board.size(), std::size_t{0}, std::size_t{7}}) {
    file.number(static_cast<int>(length), 2);
  }
  file.zeros(second ? 2 : 0).number(std::ssize(events.bytes()), 4).number(2, 2);
  return file.text(program)
      .text(player)
      .text(board)
      .zeros(6)
      .u8({16})
      .text(events.bytes())
      .text("ck")
      .bytes();
}

/// The buttons that are held after an event of a game in which presses never overlap: 4 left, 1 right.
inline int held_after(EventKind kind) {
  if (kind == EventKind::left_down) return 4;
  return kind == EventKind::right_down ? 1 : 0;
}

inline std::string made_mvf(const Replay& replay, bool beta, int key = 56766,
                            MvfShuffle::Overflow overflow = MvfShuffle::Overflow::keep_last_digits) {
  const int sample_bytes = beta ? 5 : 6;
  const MvfShuffle shuffle(key, sample_bytes, overflow);
  const std::int64_t game_ms = replay.events.back().time_ms;
  FileMaker file;
  file.text("\x11Minesweeper Clone\t2004-200").text(beta ? "5" : "7").zeros(25);
  file.text("\0162007 release 1").zeros(beta ? 6 : 3).u8({4, 0, 7, 215, 20, 50, 27, 1, 1});
  file.number(beta ? game_ms / 1000 << 8 | game_ms % 1000 / 10 : game_ms, 3).zeros(beta ? 11 : 1);
  file.u8({replay.board.size.width, replay.board.size.height}).number(replay.board.mines, 2);
  file.mines(*replay.layout, {false, 1}).u8({std::ssize(replay.player.bytes)}).text(replay.player.bytes);
  file.number(key, 2).number(std::ssize(replay.events), 3);
  for (const auto& [time_ms, kind, x, y] : replay.events) {
    const std::int64_t plain =
        held_after(kind) | (beta ? y << 3 | x << 12 | time_ms % 1000 / 10 << 21 | time_ms / 1000 << 28
                                 : (y + 32) << 3 | (x + 32) << 14 | time_ms << 25);
    std::int64_t stored = 0;
    for (int bit = 0; bit < 8 * sample_bytes; ++bit) stored |= (plain >> bit & 1) << shuffle.places()[bit];
    for (int byte = 0; byte < sample_bytes; ++byte) file.u8({stored >> 8 * byte});
  }
  return file.bytes();
}

inline std::string made_early_mvf(const Replay& replay) {
  FileMaker file;
  file.text(write_mbf(*replay.layout).value()).zeros(2);
  for (const auto& [time_ms, kind, x, y] : replay.events) {
    const int held = held_after(kind);
    file.u8({time_ms / 1000, time_ms % 1000 / 10, held >> 2 | (held & 1) << 2})
        .number(x, 2)
        .number(y, 2)
        .zeros(1);
  }
  const std::int64_t game_ms = replay.events.back().time_ms;
  file.number(game_ms / 1000, 2).u8({game_ms % 1000 / 10}).text(replay.player.bytes);
  return file.text(std::string(100 - replay.player.bytes.size(), ' ')).text(std::string(22, 'x')).bytes();
}

inline std::string made_early_evf(const Replay& replay, int version, int summary = 0xe0) {
  FileMaker file;
  file.u8({version, summary})
      .zeros(version == 3 ? 1 : 0)
      .u8({replay.board.size.height, replay.board.size.width});
  file.number(replay.board.mines, 2).u8({16}).zeros(7 + 1).text(replay.player.bytes).zeros(3);
  file.text("1700000000000000").zeros(version >= 2 ? 4 : 3).text(mine_bits(*replay.layout));
  for (const auto& [time_ms, kind, x, y] : replay.events) {
    file.u8({static_cast<int>(kind) + 1}).number(time_ms, 3).number(x, 2).number(y, 2);
  }
  return file.u8({255}).bytes();
}

/// By file name.
inline std::map<std::string, std::string> made_replay_files() {
  const Replay game = made_game();
  return {{"game.avf", made_avf(game)},
          {"1.rmv", made_rmv(game, 1)},
          {"2.rmv", made_rmv(game, 2)},
          {"0.96.mvf", made_early_mvf(game)},
          {"0.97.mvf", made_mvf(game, true)},
          {"2007.mvf", made_mvf(game, false)},
          {"0.evf", made_early_evf(game, 0)},
          {"2.evf", made_early_evf(game, 2)},
          {"3.evf", made_early_evf(game, 3)},
          {"4.evf", write_evf(game).value()},
          {"game.rawvf", write_rawvf(game).value()},
          {"game.sapper", write_replay_file(game)}};
}

}  // namespace sapper::test
