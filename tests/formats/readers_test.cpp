#include <gmock/gmock.h>

#include "json/game_file.hpp"
#include "sapper/formats/fingerprint.hpp"
#include "sapper/formats/mines_id.hpp"
#include "support/made_files.hpp"

namespace sapper {
namespace {

using namespace test;
using testing::HasSubstr;

Replay replay_in(std::string_view bytes, std::string_view name) {
  auto file = read_game_file(bytes, name);
  if (!file) ADD_FAILURE() << name << ": " << file.error().message;
  return file.value().recording.replay;
}

Error refusal_of(std::string_view bytes, std::string_view name) {
  const auto file = read_game_file(bytes, name);
  return file ? Error{"accepted", "accepted"} : file.error();
}

std::string replaced(std::string text, std::string_view old, std::string_view by) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + by.size())) {
    text.replace(at, old.size(), by);
  }
  return text;
}

TEST(Readers, EveryFormatGivesTheSameGameWhateverTheFileIsCalled) {
  for (const auto& [name, bytes] : made_replay_files()) {
    for (const std::string& called : {name, std::string("no extension"), std::string("WRONG.RMV")}) {
      const Replay replay = replay_in(bytes, called);
      EXPECT_EQ(fingerprint(replay), fingerprint(made_game())) << name;
      EXPECT_EQ(replay.player.bytes, "Ann") << name;
      EXPECT_EQ(replay.player.code_page, name.ends_with("avf") || name.ends_with("mvf") || name == "1.rmv");
    }
  }
}

TEST(Readers, ACutFileIsRefusedWithItsFormatAndPlace) {
  for (const auto& [name, bytes] : made_replay_files()) {
    // Text may stop between two events.
    if (name.ends_with("rawvf") || name.ends_with("sapper")) continue;
    // These two end in free text, or in a checksum of which no length is stated.
    const std::size_t unchecked = name.ends_with("avf") ? 37 : (name == "0.96.mvf" ? 2 : 0);
    for (std::size_t length = 2; length < bytes.size() - unchecked; ++length) {
      const Error error = refusal_of(bytes.substr(0, length), name);
      if (name == "0.96.mvf" && (error.code == "unsupported-variant" || length == 24)) continue;
      ASSERT_THAT(error.message, testing::ContainsRegex("^(AVF|RMV|MVF|EVF), offset [0-9]+: "))
          << name << " cut to " << length;
    }
  }
}

TEST(Readers, AnyChangedByteGivesARefusalOrAGameThatCanBeStored) {
  Random random(3);
  for (const auto& [name, bytes] : made_replay_files()) {
    for (int round = 0; round < 1500; ++round) {
      std::string damaged = bytes;
      damaged[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
      const auto file = read_game_file(damaged, name);
      if (!file || file->position) continue;
      const Replay& replay = file->recording.replay;
      ASSERT_EQ(fingerprint(replay_in(write_replay_file(replay), ".sapper")), fingerprint(replay)) << name;
    }
  }
}

TEST(Readers, BadMineListsAreRefused) {
  using namespace std::string_literals;
  EXPECT_THAT(refusal_of("\3\2\0\1\3\0"s, ".mbf").message, HasSubstr("offset 4: a mine lies outside"));
  EXPECT_THAT(refusal_of("\3\2\0\2\1\1\1\1"s, ".mbf").message, HasSubstr("offset 6: a mine is listed twice"));
  EXPECT_THAT(refusal_of("\0\2\0\0"s, ".mbf").message, HasSubstr("impossible"));
  EXPECT_EQ(replay_in("\3\2\0\1\2\0"s, ".MBF").layout->rows(), (std::vector{"..*"s, "..."s}));
}

TEST(Readers, AvfFindsAFirstEventFarToTheRightAndLongGames) {
  Replay game = replay_on(layout_from({std::string(39, '.') + "*."}));
  add_click(game, 0, {40, 0});
  add_click(game, 300'120, {0, 0});
  EXPECT_EQ(replay_in(made_avf(game), ".avf").events, game.events);
  EXPECT_EQ(replay_in(made_avf(game), ".avf").played_at_ms, 1'756'918'808'000);
}

TEST(Readers, MvfShufflesAsPublishedAndBothWaysOnAnOverflow) {
  using enum MvfShuffle::Overflow;
  EXPECT_THAT(std::span(MvfShuffle(56766, 5, keep_last_digits).places()).first(8),
              testing::ElementsAre(0, 3, 9, 17, 27, 30, 6, 8));
  Replay game = made_game();
  for (int i = 1; i <= 20; ++i) game.events.push_back({1500 + 130 * i, EventKind::move, 3 * i, 5 * i});
  for (const auto overflow : {keep_last_digits, keep_first_digits}) {
    EXPECT_EQ(replay_in(made_mvf(game, true, 2241, overflow), ".mvf").events.back(), game.events.back());
  }
}

TEST(Readers, RawvfReadsAsPeopleSaveIt) {
  const std::string clean = write_rawvf(made_game()).value();
  for (const std::string& text :
       {"\uFEFF" + replaced(clean, "\n", "\r\n"), replaced(clean, "\n", " \n\n  "),
        replaced(clean, "Events:\n", ""), clean.substr(0, clean.size() - 1),
        replaced(replaced(clean, " lc ", "\tLC\t"), "Board", "BOARD"), replaced(clean, "Mines: 10\n", ""),
        replaced(clean, ")\n", ") (l)\nnumber3 4 2\n0.00 start\n"), replaced(clean, "0.700 rr", "0.69 rr")}) {
    EXPECT_EQ(fingerprint(replay_in(text, "")), fingerprint(made_game())) << text;
  }
}

TEST(Readers, RawvfKeepsWhatOtherWritersAdd) {
  const auto with = [](const std::string& keys, const std::string& events = "") {
    return "Width: 2\nHeight: 1\n" + keys + "\nBoard:\n0*\nEvents:\n0.00 lc (8 8)\n0.00 lr (8 8)\n" + events;
  };
  EXPECT_TRUE(replay_in(with("Mode: Cheat (hinted)"), "").aids.hint);
  EXPECT_TRUE(replay_in(with("Mode: UPK, practice"), "").aids.retry);
  EXPECT_EQ(replay_in(with("Mode: Classic NG"), "").mode, "no-guess");
  EXPECT_EQ(replay_in(with("Mode: Eff Boards"), "").mode, "eff boards");
  EXPECT_EQ(replay_in(with("Player: \xb2\xe2"), "").player, RawText{"\xb2\xe2"});
  for (const char* stamp : {"1700000000", "1700000000000", "1700000000000000", "1700000000.0",
                            "2023-11-14T22:13:20.0Z", "2023-11-15T06:13:20+08:00", "2023/11/14 22:13:20"}) {
    EXPECT_EQ(replay_in(with(std::string("Timestamp: ") + stamp), "").played_at_ms, 1'700'000'000'000)
        << stamp;
  }
  EXPECT_EQ(replay_in(with("", "1.50\nblast 2 1\n1.50 lost\n"), "").events.size(), 2U);
  EXPECT_THAT(refusal_of(with("", "Board:\n*0\n"), "").message, HasSubstr("not one game"));
}

TEST(Readers, ARawvfGameThatStartsWithOpenCellsIsRefused) {
  const std::string head = "RawVF_Version: Rev7\nWidth: 3\nHeight: 1\nRounds: 1\nBoard:\n0*0\nEvents:\n";
  const std::string click = "0.500 lc 3 1 (40 8)\n0.500 lr 3 1 (40 8)\nnumber1 3 1\n";
  for (const std::string start :
       {"-0.001\nnumber1 1 1\n0.000 start\n", "-1.000 mv (8 8)\nNumber1 1 1\n", "-0.001 number1 1 1\n"}) {
    EXPECT_THAT(refusal_of((head + start).append(click), "").message,
                testing::ContainsRegex("already open|line 8"))
        << start;
  }
  EXPECT_EQ(replay_in(head + click, "").events.size(), 2U);
}

TEST(Readers, AnEvfWinKeepsJustTheClaimsThatItCameWith) {
  ASSERT_EQ(play(made_game()).game().phase(), Phase::won);
  for (const int claims : {0x00, 0x20, 0x40, 0x60}) {
    std::string latest = write_evf(made_game()).value();
    latest[1] = static_cast<char>(0x80 | claims);
    for (const std::string& file :
         {latest, made_early_evf(made_game(), 3, 0x80 | claims), made_early_evf(made_game(), 0, claims)}) {
      const Replay replay = replay_in(file, ".evf");
      const bool fair = (claims & 0x20) != 0;
      EXPECT_EQ(replay.aids.any(), !fair) << claims;
      for (const std::string& stored : {write_replay_file(replay), write_rawvf(replay).value()}) {
        EXPECT_EQ(write_evf(replay_in(stored, "")).value()[1] & 0x60, fair ? claims : 0) << claims;
      }
    }
  }
  Replay unfinished = made_game();
  unfinished.events.resize(4);
  EXPECT_FALSE(replay_in(made_early_evf(unfinished, 3, 0), ".evf").aids.any());
}

TEST(Readers, RawvfNamesTheLineAtFault) {
  const std::string clean = write_rawvf(made_game()).value();
  const auto message = [&](const char* old, const char* by) {
    return refusal_of(replaced(clean, old, by), ".rawvf").message;
  };
  EXPECT_THAT(message("Width: 8", "Width: 8.5"), HasSubstr("line 5: \"Width\""));
  EXPECT_THAT(message("Mines: 10", "Mines: 11"), HasSubstr("line 7: \"Mines\""));
  EXPECT_THAT(message("000*000*", "000*00*"), HasSubstr("line 19: row 7"));
  EXPECT_THAT(message(" rc ", " zz "), HasSubstr("line 24"));
  EXPECT_THAT(message("(88 24)", "(88"), HasSubstr("line 26"));
  EXPECT_THAT(message(": 8\n", ": 9999\n"), HasSubstr("too short"));
  EXPECT_THAT(message("Beginner", "Marathon"), HasSubstr("Marathon"));
}

TEST(Readers, MinesIdsAreUnmasked) {
  const MinesId id = read_mines_id(" 9X9:7,8,mC0d6254bc6da9\r\nd1f40490\n").value();
  EXPECT_EQ(id.layout, read_mines_id("9n10a:u24001100200082a008000")->layout);
  EXPECT_EQ(id.layout.rows()[0], "..*..*...");
  EXPECT_EQ(id.start, (Cell{7, 8}));
  for (const char* text : {"9x9n10#12345", "9x9:r10,u,abc"})
    EXPECT_EQ(refusal_of(text, "").code, "no-layout-in-id");
  for (const char* text : {"9x9:7,8,mc0d6", "2x2:g", "2x2:5,0,u1", "2x2:f"}) {
    EXPECT_EQ(refusal_of(text, "").code, "bad-game-id") << text;
  }
}

TEST(Readers, ForeignFilesAndUnverifiedVariantsAreRefusedByName) {
  for (const char* text : {"", "\x89PNG\r\n", "Dear Ann,"})
    EXPECT_EQ(refusal_of(text, "a").code, "unknown-format");
  for (const char* name : {".avf", ".rawvf", ".sapper"})
    EXPECT_THAT(refusal_of("", name).message, HasSubstr("empty"));
  EXPECT_THAT(refusal_of("x", "a.EVFS").message, HasSubstr("EVFS"));
  EXPECT_THAT(refusal_of('\0' + made_avf(made_game()).substr(1), ".avf").message, HasSubstr("FreeSweeper"));
  std::string recursive = made_early_evf(made_game(), 3);
  recursive[9] = 11;
  EXPECT_THAT(refusal_of(recursive, ".evf").message, HasSubstr("recursive"));
}

}  // namespace
}  // namespace sapper
