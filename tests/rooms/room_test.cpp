#include "server/rooms/room.hpp"

#include <gmock/gmock.h>

#include "sapper/match/grid_text.hpp"
#include "server/rooms/audience.hpp"
#include "server/rooms/dealing.hpp"
#include "server/rooms/views.hpp"

namespace sapper::server {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr ConnectionId ann = 1;
constexpr ConnectionId bob = 2;
constexpr ConnectionId cy = 3;

// The first opening leaves the two gaps in the wall of mines.
constexpr Cell upper_gap{4, 1};
constexpr Cell lower_gap{4, 3};
constexpr Cell a_mine{4, 0};

/// Ann is the host. Seats are one less than connections.
struct Party {
  explicit Party(RoomSettings settings) : room(on_small_board(std::move(settings)), "host", 0) {
    for (const auto& [who, name] : {std::pair(ann, "Ann"), {bob, "Bob"}, {cy, "=Cy"}}) join(who, name);
  }

  static RoomSettings on_small_board(RoomSettings settings) {
    settings.board = {{5, 5}, 3};
    return settings;
  }

  /// The code of the refusal, if any.
  std::string say(ConnectionId who, Happening what) {
    const auto outcome = room.apply({now_ms, who, who == ann, std::move(what)});
    return outcome ? "" : outcome.error().code;
  }
  std::string join(ConnectionId who, const std::string& name) { return say(who, events::Join{name, name}); }
  void wait(std::int64_t ms, std::vector<ConnectionId> present = {ann, bob, cy}) {
    now_ms += ms;
    say(0, events::Tick{std::move(present)});
  }
  std::string deal(ConnectionId who = ann, std::vector<Cell> rival_plan = {}) {
    const Layout layout = Layout::from_rows({"....*", ".....", "....*", ".....", "....*"}).value();
    return say(who, events::Dealt{room.rounds_dealt() + 1,
                                  layout.board(),
                                  grid_text(layout.mines()),
                                  {0, 0},
                                  std::move(rival_plan)});
  }
  void start() {
    deal();
    if (room.settings().racing()) wait(Round::countdown_ms);
  }
  void move(ConnectionId who, Cell cell, Deed deed = Deed::open) {
    say(who, events::Move{room.rounds_dealt(), {part(who).taken + 1, deed, cell}});
  }
  void clear(ConnectionId who) {
    move(who, upper_gap);
    move(who, lower_gap);
  }
  const Part& part(ConnectionId who) const {
    return room.round().value().entrant(room.roster().seat_of(who).value())->part;
  }
  std::string csv() const { return results_csv(room.results(), room.roster().members); }

  Room room;
  std::int64_t now_ms = 0;
};

TEST(Room, ARaceIsTimedWithPenaltiesAndItsRoundsAddUp) {
  Party party({.rounds = 2});
  party.start();
  party.wait(1000);
  party.move(ann, a_mine);
  party.clear(ann);
  party.wait(1000);
  party.clear(bob);
  party.move(cy, upper_gap);
  EXPECT_EQ(party.room.stage(), Stage::playing);
  party.say(ann, events::End{1});
  EXPECT_EQ(party.room.stage(), Stage::waiting);
  EXPECT_EQ(results_csv(party.room.results(), party.room.roster().members),
            "\uFEFFmatch,round,kind,board,name,outcome,place,points,seconds,cleared,of,mistakes,flags\r\n"
            "1,1,race,5x5/3,Bob,won,1,3,2.0,2,2,0,\r\n"
            "1,1,race,5x5/3,Ann,won,2,2,11.0,2,2,1,\r\n"
            "1,1,race,5x5/3,'=Cy,stopped,3,1,2.0,1,2,0,\r\n");

  party.start();
  for (const ConnectionId who : {ann, cy, bob}) {
    party.wait(1000);
    party.clear(who);
  }
  EXPECT_EQ(party.room.stage(), Stage::finished);
  std::vector<std::pair<int, int>> standings;
  const RoomView view = room_view(party.room);
  for (const Tally& tally : view.standings.value()) standings.emplace_back(tally.seat, tally.points);
  EXPECT_THAT(standings, testing::ElementsAre(std::pair(0, 5), std::pair(1, 4), std::pair(2, 3)));

  party.start();
  EXPECT_EQ(room_view(party.room).played, 0);
  EXPECT_EQ(party.room.results().size(), 2U);
}

TEST(Room, AMineMayCostTheRoundAndTimeRunsOut) {
  Party party({.mine = MineCost::round, .round_seconds = 20});
  party.start();
  party.move(ann, upper_gap);
  party.move(ann, a_mine);
  party.move(ann, lower_gap);
  party.move(bob, upper_gap);
  party.wait(25'000);
  EXPECT_EQ(std::tuple(party.part(ann).fate, party.part(ann).cleared, party.part(ann).points),
            std::tuple(Fate::lost, 1, 0));
  EXPECT_EQ(std::tuple(party.part(bob).place, party.part(bob).points, party.part(bob).time_ms),
            std::tuple(1, 3, 20'000));
  EXPECT_EQ(party.part(cy).points, 0);
}

TEST(Room, ARacesBoardGoesOnlyToItsRacersAndOnlyOnceItStarts) {
  Party party({});
  Audience audience;
  const auto told = [&](ConnectionId who) {
    std::string text;
    for (const Letter& letter : audience.brief(party.room, 0)) text += letter.to == who ? *letter.text : "";
    return text;
  };
  audience.admit(ann, 0, true);
  party.deal();
  EXPECT_THAT(told(ann), testing::AllOf(HasSubstr("countdown"), Not(HasSubstr("image"))));
  party.wait(Round::countdown_ms);
  EXPECT_THAT(told(ann), HasSubstr("image"));
  party.move(bob, upper_gap);
  party.say(bob, events::Point{upper_gap});
  EXPECT_THAT(told(ann), testing::AllOf(HasSubstr(R"("cleared":1)"), Not(HasSubstr("[4,1]"))));
  party.join(4, "Late");
  audience.admit(4, 3, false);
  EXPECT_THAT(told(4), testing::AllOf(HasSubstr("Late"), Not(HasSubstr("image")), Not(HasSubstr("token"))));
  EXPECT_TRUE(party.room.fresh_replays.empty());
}

TEST(Room, ARaceWaitsAMinuteForWhoeverIsAwayAndGoesOnWithoutItsHost) {
  Party party({.rounds = 2});
  EXPECT_EQ(party.deal(bob), "not-the-host");
  party.start();
  party.clear(bob);
  party.clear(cy);
  // Ann's server dies, and says nothing.
  for (int tens = 0; tens < 8; ++tens) party.wait(10'000, {bob, cy});
  EXPECT_EQ(party.room.stage(), Stage::playing);
  party.wait(10'000, {bob, cy});
  EXPECT_EQ(party.room.stage(), Stage::waiting);
  EXPECT_EQ(party.deal(cy), "not-the-host");
  EXPECT_EQ(party.say(bob, events::Remove{2}), "not-the-host");
  EXPECT_EQ(party.deal(bob), "");
}

TEST(Room, TheHostLocksAndRemoves) {
  Party party({});
  party.start();
  party.say(ann, events::End{1});
  EXPECT_EQ(party.join(4, "\u0410NN"), "room-name-taken");
  EXPECT_EQ(party.join(4, "a\u202eb"), "bad-name");
  EXPECT_EQ(party.say(bob, events::Lock{true}), "not-the-host");
  party.say(ann, events::Lock{true});
  party.say(ann, events::Remove{2});
  EXPECT_EQ(party.join(4, "Dee"), "room-locked");
  EXPECT_EQ(party.join(5, "Bob"), "");
  EXPECT_EQ(party.join(6, "=Cy"), "removed-from-room");
  EXPECT_THAT(to_text(json_of(summary_of(party.room))),
              testing::AllOf(HasSubstr("Bob"), Not(HasSubstr("Cy"))));
}

TEST(Room, RemovingAPlayerChangesNothingThatIsFinished) {
  Party party({.rounds = 2});
  party.start();
  for (const ConnectionId who : {bob, cy, ann}) {
    party.wait(1000);
    party.clear(who);
  }
  const std::string first_round = party.csv();
  party.start();
  party.clear(bob);
  party.say(ann, events::Remove{1});
  party.say(ann, events::Remove{2});
  EXPECT_EQ(party.csv(), first_round);
  party.wait(1000);
  party.clear(ann);
  // Cy had not finished.
  EXPECT_EQ(
      party.csv(),
      first_round + "1,2,race,5x5/3,Bob,won,1,2,0.0,2,2,0,\r\n1,2,race,5x5/3,Ann,won,2,1,1.0,2,2,0,\r\n");
  EXPECT_EQ(room_view(party.room).standings.value().front().seat, 1);
  EXPECT_EQ(member_view(party.room, 1).name, "Bob");
}

TEST(Room, NobodyWaitsForWhoeverLeftBeforeTheStartOrOnPurpose) {
  Party party({.rounds = 2});
  party.say(cy, events::Leave{});
  party.start();
  party.clear(ann);
  party.say(bob, events::Quit{});
  EXPECT_EQ(party.room.stage(), Stage::waiting);
  EXPECT_EQ(party.room.results().at(0).parts.size(), 2U);
  EXPECT_EQ(party.room.results().at(0).parts.at(1).gave_up, true);
  EXPECT_THAT(to_text(json_of(summary_of(party.room))), Not(HasSubstr("Bob")));

  // Cy was only reloading. Bob comes too late.
  party.start();
  party.join(cy, "=Cy");
  party.join(bob, "Bob");
  EXPECT_EQ(party.part(cy).fate, Fate::playing);
  EXPECT_EQ(party.room.round().value().entrant(1), nullptr);
}

TEST(Room, WhenAllAreCutOffTheRaceWaitsAndCountsWhatTheyPlayedMeanwhile) {
  Party party({});
  party.deal();
  party.wait(1000);
  for (const ConnectionId who : {ann, bob, cy}) party.say(who, events::Leave{});
  party.wait(2000, {});
  party.wait(70'000, {});
  party.join(ann, "Ann");
  party.move(ann, upper_gap);
  party.say(ann, events::Move{1, {2, Deed::open, lower_gap}, party.now_ms + 9000});
  party.wait(4000, {ann});
  party.join(bob, "Bob");
  party.move(bob, upper_gap);
  // A claim to have been quicker is worth nothing.
  party.say(bob, events::Move{1, {2, Deed::open, lower_gap}, 0});
  EXPECT_EQ(std::pair(party.part(ann).time_ms.value(), party.part(bob).time_ms.value()),
            std::pair(79'000L, 74'000L));
  EXPECT_EQ(member_view(party.room, 2).awaited_until_ms, party.now_ms + 56'000);
  party.wait(56'000, {ann, bob});
  EXPECT_EQ(party.room.stage(), Stage::finished);
}

TEST(Room, LiveMeritOrdersAsTheFinalPlacesDo) {
  Party party({.mine = MineCost::round});
  party.start();
  party.move(ann, upper_gap);
  party.move(ann, a_mine);
  EXPECT_LT(merit_of(party.part(bob)), merit_of(party.part(ann)));
  EXPECT_EQ(merit_of(party.part(bob)), merit_of(party.part(cy)));
  party.say(ann, events::End{1});
  EXPECT_EQ(std::tuple(party.part(ann).place, party.part(bob).place, party.part(cy).place),
            std::tuple(3, 1, 1));
}

TEST(Room, TheLastRoundStartsWithAsLittleToReadAsTheFirst) {
  Party party({.rounds = 20});
  Audience audience;
  audience.admit(ann, 0, true);
  std::vector<std::size_t> sizes;
  while (party.room.stage() != Stage::finished) {
    audience.brief(party.room, 0);
    party.start();
    sizes.push_back(0);
    for (const Letter& letter : audience.brief(party.room, 0)) sizes.back() += letter.text->size();
    party.say(ann, events::End{party.room.rounds_dealt()});
  }
  // Only some numbers have more digits.
  EXPECT_LE(sizes.at(19), sizes.at(0) + 8);
}

TEST(Room, AClockThatIsSetBackBringsItsExpiryNoNearer) {
  Room room({}, "host", 5000);
  EXPECT_TRUE(room.apply({.from = ann, .what = events::Join{"Ann", "Ann"}, .date_ms = 1000}));
  EXPECT_EQ(room.active_ms(), 5000);
  EXPECT_TRUE(room.apply({.from = ann, .what = events::Play{}, .date_ms = 9000}));
  EXPECT_EQ(room.active_ms(), 9000);
}

TEST(Room, NoGuestPassesForTheStrongPlayer) {
  Party party({});
  for (const char* name : {"Strong player", "strong  PLAYER", "Str\u043eng player", "sapper", "電腦高手"}) {
    EXPECT_EQ(party.join(4, name), "room-name-reserved") << name;
  }
}

TEST(Room, HoldsTwoHundredAndTakesBackTheSeatsOfThoseWhoNeverPlayed) {
  Party party({});
  for (ConnectionId who = 4; who <= 200; ++who) ASSERT_EQ(party.join(who, "P" + std::to_string(who)), "");
  EXPECT_EQ(party.join(201, "One more"), "room-full");
  for (ConnectionId who = 201; who < 300; ++who) {
    party.say(who - 1, events::Leave{});
    ASSERT_EQ(party.join(who, "P" + std::to_string(who)), "");
  }
}

TEST(Room, ASharedBoardOutlastsHundredsOfVisitorsAndCreditsEach) {
  Party party({.kind = RoomKind::together});
  party.start();
  const auto visit = [&](ConnectionId who, bool plays) {
    ASSERT_EQ(party.join(who, "P" + std::to_string(who)), "");
    if (plays) party.move(who, a_mine, who % 2 == 0 ? Deed::flag : Deed::unflag);
    party.say(who, events::Leave{});
  };
  for (ConnectionId who = 4; who < 300; ++who) visit(who, false);
  EXPECT_EQ(party.room.roster().members.size(), 255U);
  for (ConnectionId who = 300; who <= 600; ++who) visit(who, true);
  party.room = Room::restore(party.room.save()).value();
  party.clear(ann);
  EXPECT_EQ(party.room.results().at(0).parts.size(), 304U);
  EXPECT_THAT(party.csv(), HasSubstr("P600,won,,,0.0,0,2,0,1\r\n"));
}

TEST(Room, WhenItsSeatsAreUsedUpItStillHasOneForItsHost) {
  Roster roster;
  roster.members.resize(Roster::max_seats, {.has_played = true, .away = true, .likeness = Likeness{}});
  EXPECT_EQ(roster.join({"token", "Ann"}, {.from = 1}).error().code, "room-used-up");
  EXPECT_TRUE(roster.join({"token", "Ann"}, {.from = 1, .by_host = true}));
}

TEST(Room, TogetherSharesLivesAndCountsEachPart) {
  Party party({.kind = RoomKind::together, .lives = 2});
  party.start();
  party.move(ann, a_mine, Deed::flag);
  // Both came after Ann's flag.
  party.move(bob, a_mine);
  party.move(cy, a_mine, Deed::flag);
  party.move(bob, upper_gap);
  party.move(cy, {4, 2});
  EXPECT_EQ(party.room.stage(), Stage::playing);
  party.join(4, "Late");
  party.move(4, {4, 4});
  EXPECT_EQ(party.room.stage(), Stage::finished);
  const auto summary = [&](ConnectionId who) {
    const Part& part = party.part(who);
    return std::tuple(part.fate, part.cleared, part.flags.value_or(-1), part.mistakes);
  };
  EXPECT_EQ(summary(ann), std::tuple(Fate::lost, 0, 1, 0));
  EXPECT_EQ(summary(bob), std::tuple(Fate::lost, 1, 0, 0));
  EXPECT_EQ(summary(cy), std::tuple(Fate::lost, 0, 0, 1));
}

TEST(Room, TheStrongPlayerKeepsItsPaceAndNeedNotBeWaitedFor) {
  Party party({.rival_pace = 30});
  party.deal(ann, {upper_gap, lower_gap});
  party.wait(Round::countdown_ms);
  const auto rival = [&] { return party.room.round().value().entrant(0)->part; };
  party.wait(2500);
  EXPECT_EQ(rival().cleared, 1);
  for (const ConnectionId who : {ann, bob, cy}) party.clear(who);
  EXPECT_EQ(std::tuple(rival().fate, rival().time_ms, rival().place), std::tuple(Fate::won, 4000, 4));
}

TEST(Room, TheStrongPlayerStopsWhenTheRoundIsEnded) {
  Party party({.rival_pace = 30});
  party.deal(ann, {upper_gap, lower_gap});
  party.wait(Round::countdown_ms);
  party.wait(3000);
  party.say(ann, events::End{1});
  const Part& rival = party.room.results().at(0).parts.at(0);
  EXPECT_EQ(std::tuple(rival.fate, rival.cleared, rival.time_ms), std::tuple(Fate::stopped, 1, 3000));
}

TEST(Room, AMineCostsTheStrongPlayerWhatItCostsAnyone) {
  int blunders = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const auto race = [&](MineCost mine) {
      const RoomSettings settings{
          .board = {{8, 8}, 16}, .mode = Mode::classic, .mine = mine, .rival_pace = 60};
      Round round = Round::deal(settings, deal_round(settings, 1, 100 * seed).value(), 0).value();
      round.enter(0, true);
      round.move_rival(round.deadline_ms());
      return round.entrant(0)->part;
    };
    const Part part = race(MineCost::penalty);
    EXPECT_EQ(std::tuple(part.fate, part.time_ms),
              std::tuple(Fate::won, 1000 * part.taken + 10'000 * part.mistakes));
    EXPECT_EQ(race(MineCost::round).fate, part.mistakes > 0 ? Fate::lost : Fate::won);
    blunders += part.mistakes;
  }
  EXPECT_GT(blunders, 2);
}

TEST(Room, TheStrongPlayerClearsANoGuessBoard) {
  const RoomSettings settings{.board = board_of(Level::intermediate), .rival_pace = 60};
  const events::Dealt dealt = deal_round(settings, 1, 7).value();
  Game game(Layout(read_grid_text(dealt.mines, dealt.board.size).value()));
  game.open(dealt.first);
  for (const Cell cell : dealt.rival_plan) EXPECT_TRUE(game.open(cell));
  EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Room, ClientsCannotSendWhatOnlyServersMay) {
  EXPECT_TRUE(read_command({{"type", "lock"}, {"locked", true}}));
  for (const char* type : {"join", "leave", "tick", "dealt", "close", ""})
    EXPECT_FALSE(read_command({{"type", type}})) << type;
}

TEST(Room, AnUnknownSettingIsRefusedByName) {
  EXPECT_TRUE(read_command({{"type", "configure"}, {"settings", json_of(RoomSettings{})}}));
  for (const char* key : {"levle", "seed"}) {
    const auto command = read_command({{"type", "configure"}, {"settings", {{key, 1}}}});
    EXPECT_THAT(command.error().message, HasSubstr(key));
  }
}

TEST(Room, ADamagedBoardIsRefused) {
  Party party({.kind = RoomKind::together});
  party.start();
  const BoardImage whole = party.room.round().value().common().image();
  EXPECT_TRUE(MatchBoard::from_image(whole));
  for (std::string BoardImage::* part :
       {&BoardImage::mines, &BoardImage::opened, &BoardImage::marked, &BoardImage::owners}) {
    BoardImage damaged = whole;
    damaged.*part = std::string(whole.mines.size(), 'f');
    EXPECT_FALSE(MatchBoard::from_image(damaged));
  }
}

}  // namespace
}  // namespace sapper::server
