#include "json/replay_file.hpp"

#include <gmock/gmock.h>

#include "game/rig.hpp"
#include "support/shared.hpp"

namespace sapper {
namespace {

std::string stored_replay() { return test::read_file(test::fixture_dir() / "replay-v1.sapper"); }

Error refusal_with(const char* patch) {
  Json json = Json::parse(stored_replay());
  json.merge_patch(Json::parse(patch));
  const auto replay = read_replay_file(json.dump());
  return replay ? Error{"accepted", patch, {}} : replay.error();
}

TEST(ReplayFile, Version1StillOpens) {
  const Replay replay = read_replay_file(stored_replay()).value();
  EXPECT_EQ(replay.player.bytes, "扫雷");
  EXPECT_EQ(replay.origin, (Origin{18446744073709551615U, {0, 1}, true, Grade::pair}));
  EXPECT_EQ(replay.rules, (Rules{Start::opening, true, false, 7}));
  EXPECT_EQ(replay.aids, (Aids{.pause = true}));
  EXPECT_EQ(replay.device, Device::touch);
  const Playback playback = play(replay);
  EXPECT_EQ(playback.game().phase(), Phase::won);
  EXPECT_EQ(playback.time_ms(), 1200);
  EXPECT_EQ(playback.clicks(), (ClickCounts{1, 1, 2}));
  EXPECT_EQ(Json::parse(write_replay_file(replay)), Json::parse(stored_replay()));
}

TEST(ReplayFile, IsWrittenAsAnyJsonIsWhateverItsTextsSay) {
  Replay replay = read_replay_file(stored_replay()).value();
  replay.player.bytes = replay.program = replay.mode = R"("events":")";
  const std::string text = write_replay_file(replay);
  EXPECT_EQ(text, to_text(Json::parse(text)) + "\n");
  EXPECT_EQ(Json::parse(text)["player"], replay.player.bytes);
  EXPECT_EQ(Json::parse(text)["events"], Json::parse(stored_replay())["events"]);
}

TEST(ReplayFile, Version2StillOpens) {
  const std::string text = test::read_file(test::fixture_dir() / "replay-v2.sapper");
  const Replay replay = read_replay_file(text).value();
  EXPECT_EQ(replay.rules, (Rules{.auto_flag = true, .auto_chord = true}));
  EXPECT_EQ(spec_of(replay).practice, (Practice{2, 3, 100}));
  EXPECT_EQ(play(replay).game().phase(), Phase::won);
  EXPECT_EQ(play(replay).clicks(), (ClickCounts{2, 1, 1}));
  EXPECT_EQ(Json::parse(write_replay_file(replay)), Json::parse(text));
}

TEST(ReplayFile, KeepsANameInACodePageAndEventsOffTheBoard) {
  Replay replay = test::replay_on(test::layout_from({".*"}));
  replay.player = {"\xc9\xa8\xc0\xd7", true};
  replay.mode = "density";
  replay.events = {{-50, EventKind::pre_flag, 16, 0},
                   {0, EventKind::left_change, -2'000'000'000, 2'000'000'000}};
  const Replay read = read_replay_file(write_replay_file(replay)).value();
  EXPECT_EQ(read.player, replay.player);
  EXPECT_EQ(read.mode, "density");
  EXPECT_EQ(read.events, replay.events);
}

TEST(ReplayFile, StoresAHugeRandomBoardByItsSeed) {
  const Deal request{{{1000, 1000}, 200'000}, Start::safe, {5, 6}, 7};
  Replay replay = test::replay_on(deal(request).value());
  replay.origin = Origin{request.seed, request.first};
  const std::string text = write_replay_file(replay);
  EXPECT_LT(text.size(), 1000U);
  EXPECT_EQ(*read_replay_file(text).value().layout, *replay.layout);
  EXPECT_EQ(read_replay_file(text, {.cells = 480}).error().code, "board-too-large");
}

TEST(ReplayFile, OpensWithAByteOrderMarkAndOtherLineEnds) {
  EXPECT_TRUE(read_replay_file("\xef\xbb\xbf" + stored_replay() + "\r\n"));
}

TEST(ReplayFile, NamesWhatIsWrong) {
  using testing::HasSubstr;
  EXPECT_EQ(refusal_with(R"({"format": 7})").code, "not-a-replay");
  EXPECT_EQ(refusal_with(R"({"version": 3})").code, "newer-replay");
  EXPECT_EQ(refusal_with(R"({"width": 10001})").code, "bad-size");
  EXPECT_THAT(refusal_with(R"({"mines": 2})").message, HasSubstr("\"layout\""));
  EXPECT_THAT(refusal_with(R"({"layout": null})").message, HasSubstr("\"layout\""));
  EXPECT_THAT(refusal_with(R"({"cell_px": 0})").message, HasSubstr("\"cell_px\""));
  EXPECT_THAT(refusal_with(R"({"rules": {"start": "lucky"}})").message, HasSubstr("safe, opening, any"));
  EXPECT_THAT(refusal_with(R"({"events": "0 lc 1 1;-1 lr 0 0;"})").message, HasSubstr("Event 2"));
  EXPECT_THAT(refusal_with(R"({"events": "0 lc 9223372036854775807 1;"})").message, HasSubstr("Event 1"));
  EXPECT_EQ(read_replay_file(stored_replay(), {.events = 3}).error().code, "too-many-events");
  EXPECT_EQ(read_replay_file(std::string(100'000, '[')).error().code, "json-too-deep");
}

TEST(ReplayFile, RefusesEveryTruncationWithItsOffset) {
  const std::string text = stored_replay();
  for (std::size_t size = 0; size < text.rfind('}'); ++size) {
    ASSERT_THAT(read_replay_file(text.substr(0, size)).error().message, testing::HasSubstr("at offset"));
  }
}

}  // namespace
}  // namespace sapper
