#include <gmock/gmock.h>

#include "json/game_file.hpp"
#include "sapper/analysis/metrics.hpp"
#include "sapper/formats/fingerprint.hpp"
#include "sapper/formats/rawvf.hpp"
#include "support/made_files.hpp"

namespace sapper {
namespace {

using namespace test;

Result<Replay> through(Format format, const Replay& replay) {
  const auto bytes = write_game_file({.recording = {replay}}, format);
  if (!bytes) return std::unexpected(bytes.error());
  return read_game_file(*bytes, "." + std::string(name_of(format))).value().recording.replay;
}

TEST(Writers, AnyInputComesBackAsTheSameGame) {
  Random random(7);
  for (int round = 0; round < 900; ++round) {
    const Format format = std::array{Format::sapper, Format::evf, Format::rawvf}[round % 3];
    const Replay game = any_game(random, format != Format::evf);
    const auto copy = through(format, game);
    ASSERT_TRUE(copy) << round << ": " << copy.error().message;
    GameMetrics metrics = measure_game(*copy);
    metrics.path = measure_game(game).path;  // Scaling rounds the positions.
    ASSERT_EQ(metrics, measure_game(game)) << round;
    ASSERT_EQ(fingerprint(*copy), fingerprint(game)) << round;
    ASSERT_EQ(copy->player, game.player);
  }
}

TEST(Writers, AFlagThatIsSetTwiceStays) {
  Replay game = replay_on(layout_from({"*..", "..."}));
  game.events = {{0, EventKind::pre_flag, 8, 8}, {0, EventKind::pre_flag, 8, 8}};
  for (const Format format : {Format::evf, Format::rawvf}) {
    const Playback copy = play(through(format, game).value());
    EXPECT_EQ((copy.game()[{0, 0}]), Tile::flag);
    EXPECT_EQ(copy.clicks(), play(game).clicks());
  }
}

TEST(Writers, TheStatedTimeTheDateTheModeAndAidsSurvive) {
  for (const Format format : {Format::evf, Format::rawvf}) {
    Replay game = made_game();
    game.stated_time_ms = 1510;
    game.played_at_ms = 1'700'000'000'000;
    game.mode = "no-guess";
    const Replay copy = through(format, game).value();
    EXPECT_EQ(play(copy).time_ms(), 1510);
    EXPECT_EQ(fingerprint(copy), fingerprint(game));
    EXPECT_EQ(copy.played_at_ms, game.played_at_ms);
    EXPECT_EQ(copy.mode, game.mode);
    EXPECT_FALSE(copy.aids.any());
    for (const Aids aids :
         {Aids{.hint = true}, Aids{.undo = true}, Aids{.pause = true}, Aids{.retry = true}}) {
      game.aids = aids;
      EXPECT_TRUE(through(format, game)->aids.any());
    }
  }
}

TEST(Writers, APauseIsNoCheatInRawvfAndComesBackAsAPause) {
  Replay game = made_game();
  game.aids = {.pause = true};
  EXPECT_TRUE(write_rawvf(game)->contains("\nMode: Classic\n"));
  for (const Aids aids :
       {Aids{.pause = true}, Aids{.pause = true, .retry = true}, Aids{.hint = true, .pause = true}}) {
    game.aids = aids;
    EXPECT_EQ(through(Format::rawvf, game)->aids, aids);
  }
}

TEST(Writers, AWinUnderACapOnTheNumbersIsNotOfficial) {
  Replay game = made_game();
  game.rules.max_number = 4;
  for (const Format format : {Format::evf, Format::rawvf}) {
    const Replay copy = through(format, game).value();
    EXPECT_EQ(copy.mode, "unofficial");
    EXPECT_EQ(play(copy).game().position().rows(), play(game).game().position().rows());
  }
}

TEST(Writers, ANameCannotBreakOutOfItsField) {
  Replay game = made_game();
  game.player.bytes = std::string("a\nBoard:\r\0b", 11);
  EXPECT_EQ(through(Format::rawvf, game)->player.bytes, "a Board:  b");
  EXPECT_EQ(through(Format::evf, game)->player.bytes, "a\nBoard:\rb");
}

TEST(Writers, WhatAFormatCannotHoldIsRefused) {
  const auto refusal = [](Format format, auto change) {
    Replay game = made_game();
    change(game);
    const auto copy = through(format, game);
    return copy ? "written" : copy.error().code;
  };
  const auto widen = [](Replay& game) { game = replay_on(layout_from({std::string(256, '.')})); };
  const auto switch_marks = [](Replay& game) {
    game.events.resize(4);
    game.events.push_back({800, EventKind::toggle_question_marks});
    add_click(game, 900, {3, 0}, EventKind::right_down);
  };
  EXPECT_EQ(refusal(Format::evf, widen), "format-size");
  EXPECT_EQ(refusal(Format::mbf, widen), "format-size");
  EXPECT_EQ(refusal(Format::evf, switch_marks), "format-question-marks");
  EXPECT_EQ(refusal(Format::rawvf, switch_marks), "written");
  EXPECT_EQ(refusal(Format::rawvf, [](Replay& game) { game.rules.cascade = true; }), "format-rules");
  EXPECT_EQ(refusal(Format::evf, [](Replay& game) { game.rules.flag_all = true; }), "format-rules");
  EXPECT_EQ(refusal(Format::evf, [](Replay& game) { game.events.clear(); }), "no-game");
  EXPECT_EQ(refusal(Format::evf, [](Replay& game) { game.player = {"\xcd\xf5", true}; }), "format-name");
  EXPECT_EQ(refusal(Format::evf, [](Replay& game) { game.events.back().time_ms = 1LL << 33; }),
            "format-too-long");
}

TEST(Writers, AGameBecomesItsBoardOrItsLastPosition) {
  EXPECT_EQ(*through(Format::mbf, made_game())->layout, *made_game().layout);
  Replay game = made_game();
  game.events.resize(4);
  EXPECT_THAT(write_game_file({.recording = {game}}, Format::mine).value(),
              testing::StartsWith("8x8x10\n002FHHHH\n003HHHHH\n"));
}

// Histories hold fingerprints, so this value is fixed for good.
TEST(Fingerprint, NeverChanges) { EXPECT_EQ(fingerprint(made_game()), "fc93c5e1dbb6ddaa0e1de4e2695aa80e"); }

}  // namespace
}  // namespace sapper
