#include <gmock/gmock.h>

#include "json/replay_file.hpp"
#include "sapper/generator/dealer.hpp"
#include "sapper/match/grid_text.hpp"
#include "server/rooms/audience.hpp"
#include "server/rooms/courses.hpp"
#include "server/rooms/views.hpp"

namespace sapper::server {
namespace challenge_test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr ConnectionId host = 1;
constexpr ConnectionId guest = 2;
constexpr ConnectionId third = 3;
constexpr std::int64_t day = 86'400'000;
constexpr std::int64_t closing = 7 * day;

/// The first opening leaves the two gaps in the wall of mines.
const BroughtBoard walled{{"....*", ".....", "....*", ".....", "....*"}, Cell{0, 0}};
constexpr std::array<Cell, 2> gaps{{{4, 1}, {4, 3}}};

/// Seats are one less than connections.
struct Club {
  explicit Club(RoomSettings settings = {}, const std::vector<BroughtBoard>& boards = {walled, walled})
      : room(room_on(std::move(settings), boards)) {
    join(host, "Ann");
    join(guest, "Bob");
    join(third, "Cy");
  }

  static Room room_on(RoomSettings settings, const std::vector<BroughtBoard>& boards) {
    settings.kind = RoomKind::challenge;
    settings.closes_at_ms = closing;
    std::vector<Course> courses = bring_courses(settings, boards).value();
    return {settings, "host", 0, std::move(courses)};
  }

  /// The code of the refusal, if any.
  std::string say(ConnectionId who, Happening what) {
    const auto outcome = room.apply({now_ms, who, who == host, std::move(what), date_ms});
    return outcome ? "" : outcome.error().code;
  }
  std::string join(ConnectionId who, const std::string& name) { return say(who, events::Join{name, name}); }
  /// With a new token, as from another device.
  std::string join_as(ConnectionId who, std::int64_t player, const std::string& name) {
    return say(who, events::Join{"device " + std::to_string(who), "", true, player, name});
  }
  void wait(std::int64_t ms) {
    now_ms += ms;
    say(0, events::Tick{});
  }
  int seat(ConnectionId who) const { return room.roster().seat_of(who).value(); }
  void open(ConnectionId who, Cell cell) {
    const Round& round = *room.round_for(seat(who));
    say(who, events::Move{round.number(), {round.entrant(seat(who))->part.taken + 1, Deed::open, cell}});
  }
  void clear(ConnectionId who, int round, std::int64_t ms) {
    EXPECT_EQ(say(who, events::Begin{round}), "");
    wait(ms);
    for (const Cell gap : gaps) open(who, gap);
  }
  ChallengeTables tables(std::optional<int> own = std::nullopt) const {
    return tables_of({results_of(room), room.roster().members, hides_standings(room)}, own, 1);
  }
  /// Without its header.
  std::string csv() const {
    std::vector<RoundResult> results = results_of(room);
    place_all(results);
    const std::string text = results_csv(results, room.roster().members);
    return text.substr(text.find('\n') + 1);
  }
  std::vector<int> replays(int round, std::optional<int> own) const {
    return replays_for(room, round, own, std::nullopt).value_or(std::vector{-1});
  }

  Room room;
  std::int64_t now_ms = 0;
  std::int64_t date_ms = 0;
};

TEST(Challenge, EachPlayerHasOneTryAtEachBoardWhenTheyLike) {
  Club club;
  club.clear(guest, 2, 5000);
  club.wait(day);
  club.say(host, events::Begin{2});
  EXPECT_EQ(club.say(host, events::Begin{2}), "");
  EXPECT_EQ(club.say(host, events::Begin{1}), "try-under-way");
  club.clear(third, 2, 2000);
  club.open(host, {4, 0});
  club.room = Room::restore(club.room.save()).value();
  for (const Cell gap : gaps) club.open(host, gap);
  club.say(guest, events::Begin{1});
  club.open(guest, gaps[0]);
  club.say(guest, events::Resign{1});
  for (const int round : {1, 2}) EXPECT_EQ(club.say(guest, events::Begin{round}), "already-played");
  EXPECT_EQ(club.say(guest, events::Begin{3}), "no-board");
  EXPECT_EQ(club.csv(),
            "1,1,challenge,5x5/3,Bob,stopped,1,1,0.0,1,2,0,\r\n"
            "1,2,challenge,5x5/3,Cy,won,1,3,2.0,2,2,0,\r\n"
            "1,2,challenge,5x5/3,Bob,won,2,2,5.0,2,2,0,\r\n"
            "1,2,challenge,5x5/3,Ann,won,3,1,12.0,2,2,1,\r\n");
  EXPECT_EQ(Room::restore(club.room.save()).value().save(), club.room.save());
  EXPECT_EQ(club.room.would_start(1, host, true).error().code, "not-in-challenge");
}

TEST(Challenge, ATrysClockRunsWhileItsPlayerIsAway) {
  Club club({.round_seconds = 60});
  club.say(guest, events::Begin{1});
  club.say(guest, events::Leave{});
  EXPECT_TRUE(club.room.due_ms());
  club.wait(90'000);
  EXPECT_EQ(club.csv(), "1,1,challenge,5x5/3,Bob,stopped,1,0,60.0,0,2,0,\r\n");
  club.wait(1000);
  EXPECT_FALSE(club.room.due_ms());
}

TEST(Challenge, TheCloseStopsEveryTryAndOpensTheReplays) {
  Club club;
  club.clear(host, 1, 1000);
  club.say(guest, events::Begin{1});
  EXPECT_THAT(club.replays(1, 0), ElementsAre(0));
  for (const auto asker : {std::optional(1), std::optional(2), std::optional<int>()}) {
    EXPECT_THAT(club.replays(1, asker), ElementsAre(-1));
  }
  EXPECT_THAT(club.replays(2, 0), ElementsAre(-1));

  EXPECT_EQ(club.say(guest, events::End{}), "not-the-host");
  EXPECT_EQ(club.say(host, events::Amend{40 * day}), "bad-closing-time");
  EXPECT_EQ(club.say(host, events::Amend{closing + day}), "");
  club.date_ms = closing;
  club.say(0, events::Close{});
  EXPECT_EQ(club.room.closing_date_ms(), closing + day);
  club.date_ms = closing + 3 * day;
  EXPECT_EQ(club.say(third, events::Begin{1}), "challenge-closed");
  club.say(0, events::Close{});
  EXPECT_EQ(club.room.closing_date_ms(), std::nullopt);
  EXPECT_EQ(club.room.kept_until_ms(), closing + 31 * day);
  EXPECT_THAT(club.replays(1, std::nullopt), ElementsAre(0, 1));
  const std::string results = club.csv();
  club.open(guest, gaps[0]);
  club.say(host, events::Remove{1});
  EXPECT_EQ(club.say(host, events::Amend{closing + 9 * day}), "challenge-closed");
  EXPECT_EQ(club.csv(), results);
}

TEST(Challenge, ARemovedPlayerLeavesTheStandingsWhileItIsOpen) {
  Club club;
  club.clear(guest, 1, 1000);
  club.clear(third, 1, 2000);
  club.say(guest, events::Begin{2});
  club.say(host, events::Remove{1});
  club.wait(day);
  EXPECT_EQ(club.csv(), "1,1,challenge,5x5/3,Cy,won,1,1,2.0,2,2,0,\r\n");
}

TEST(Challenge, HiddenStandingsShowNothingOfOthersUntilTheClose) {
  Club club({.hide_standings = true});
  club.clear(host, 1, 4321);
  club.clear(guest, 1, 1000);
  Audience audience;
  audience.admit(guest, 1, false);
  std::string told = to_text(json_of(club.tables(1)));
  for (const Letter& letter : audience.brief(club.room, 0)) told += *letter.text;
  EXPECT_THAT(told, AllOf(HasSubstr(R"("time_ms":1000)"), Not(HasSubstr(R"("time_ms":4321)")),
                          Not(HasSubstr("splits")), Not(HasSubstr(R"("place")"))));
  EXPECT_THAT(club.replays(1, 1), ElementsAre(1));
  club.say(host, events::End{});
  EXPECT_EQ(club.tables().standings.value().size(), 2U);
  EXPECT_THAT(club.replays(1, 1), ElementsAre(1, 0));
}

TEST(Challenge, GhostsAreTheBestAndTheLatestAndTablesKeepTheAskersRow) {
  Club club;
  for (ConnectionId who = 4; who < 304; ++who) {
    ASSERT_EQ(club.join(who, "P" + std::to_string(who)), "");
    club.clear(who, 1, 1000 + 10 * std::abs(who - 50));
  }
  club.say(host, events::Begin{1});
  std::vector<std::string> names;
  const RoomView view = room_view(club.room, 0);
  for (const GhostView& ghost : view.ghosts.value()) names.push_back(ghost.name);
  EXPECT_THAT(names, ElementsAre("P49", "P50", "P51", "P52", "P300", "P301", "P302", "P303"));
  EXPECT_EQ(view.ghosts.value().front().ghost.splits, std::vector<std::int64_t>(Round::splits, 1010));
  const ChallengeTables tables = club.tables(302);
  EXPECT_EQ(std::tuple(tables.joined, tables.placed, tables.standings.value().size()),
            std::tuple(303, 300, 101U));
  EXPECT_EQ(tables.standings.value().back().place, 300);
  EXPECT_EQ(tables.result.value().parts.back().seat, 302);
}

TEST(Challenge, APlayerHearsOnlyOfTheirOwnTry) {
  Club club;
  Audience audience;
  audience.admit(third, 2, false);
  club.wait(1000);
  audience.brief(club.room, 0);
  club.wait(1000);
  club.clear(guest, 1, 0);
  club.clear(guest, 2, 0);
  const std::vector<Letter> letters = audience.brief(club.room, 0);
  ASSERT_EQ(letters.size(), 1U);
  EXPECT_EQ(*letters[0].text, R"({"standings_changed":true,"type":"update"})");
  club.clear(host, 1, 10);
  EXPECT_THAT(audience.brief(club.room, 0), IsEmpty());
}

TEST(Challenge, ASeatFollowsItsPlayersName) {
  Club club;
  club.say(host, events::Join{"Ann", "Ann", true, 7, "Ann"});
  club.say(host, events::Begin{1});
  EXPECT_EQ(club.join_as(9, 7, "Ann"), "");
  EXPECT_EQ(club.seat(9), 0);
  EXPECT_EQ(club.say(9, events::Lock{false}), "");
  for (const Cell gap : gaps) club.open(9, gap);
  EXPECT_THAT(club.csv(), HasSubstr("Ann,won"));

  // A guest has typed Bob, and the player of that name goes by another.
  EXPECT_EQ(club.join_as(10, 8, "Bob"), "room-name-taken");
  EXPECT_EQ(club.say(10, events::Join{"token", "The real Bob", true, 8, "Bob"}), "");
  EXPECT_EQ(club.say(10, events::Lock{true}), "not-the-host");
  EXPECT_EQ(std::pair(member_view(club.room, 0).named, member_view(club.room, 1).named),
            std::pair(true, false));
}

TEST(Challenge, ItCanBeOnlyForNamedOrInvitedPlayers) {
  Club club({.named_only = true});
  EXPECT_EQ(club.room.roster().members.size(), 1U);
  EXPECT_EQ(club.join(guest, "Bob"), "name-needed");
  EXPECT_EQ(club.join_as(guest, 1, "Bob"), "");
  EXPECT_EQ(club.say(guest, events::Amend{.invite = {{"Dee"}}}), "not-the-host");
  EXPECT_EQ(club.say(host, events::Amend{.invite = {{"a\u202eb"}}}), "bad-invited");
  EXPECT_EQ(club.say(host, events::Amend{.invite = {{" dee "}}}), "");
  EXPECT_EQ(club.join_as(third, 2, "Cy"), "not-invited");
  EXPECT_EQ(club.join_as(4, 3, "Dee"), "");
  EXPECT_EQ(club.join_as(5, 1, "Bob"), "");
  // Dee has deleted her name and taken it again.
  EXPECT_EQ(club.say(6, events::Join{"another", "Not Dee", true, 4, "DEE"}), "name-has-seat");
  EXPECT_THAT(room_view(club.room, 1).settings.invited, IsEmpty());
  EXPECT_THAT(summary_of(club.room).settings.invited, IsEmpty());
}

TEST(Challenge, ATryRunsOnUnattendedThoughOthersPassForPresent) {
  Club club;
  // The news of who has joined is due first.
  club.wait(2000);
  EXPECT_FALSE(club.room.runs_unattended());
  EXPECT_EQ(club.say(guest, events::Begin{1}), "");
  EXPECT_TRUE(club.room.runs_unattended());
}

BroughtBoard game_on_walled(Aids aids = {}, Rules rules = {}) {
  Replay replay{.board = {{5, 5}, 3}, .rules = rules, .aids = aids};
  replay.layout = std::make_shared<const Layout>(Layout::from_rows(walled.layout).value());
  std::int64_t time_ms = 500;
  for (const Cell cell : {Cell{1, 1}, gaps[0], gaps[1]}) {
    for (const EventKind kind : {EventKind::left_down, EventKind::left_up}) {
      replay.events.push_back({time_ms, kind, 16 * cell.col, 16 * cell.row});
    }
    time_ms += 1500;
  }
  return {.replay = write_replay_file(replay), .own = true};
}

TEST(Challenge, TheHostsOwnGameIsTheirTryUnlessItWasAided) {
  Club club({}, {game_on_walled(), game_on_walled({.hint = true}), game_on_walled({}, {.auto_chord = true})});
  EXPECT_EQ(club.csv(), "1,1,challenge,5x5/3,Ann,won,1,1,3.0,2,2,0,\r\n");
  EXPECT_EQ(club.room.fresh_trails.at(0).moves, "1500 open 4 1;3000 open 4 3;");
  club.room = Room::restore(club.room.save()).value();
  EXPECT_EQ(club.say(host, events::Begin{1}), "already-played");
  club.say(guest, events::Begin{1});
  EXPECT_EQ(room_view(club.room, 1).ghosts.value().at(0).ghost.part.brought, true);
}

TEST(Challenge, ABoardThatCannotBePlayedIsRefusedByItsNumber) {
  const auto refusal = [](const BroughtBoard& board) {
    RoomSettings settings{.kind = RoomKind::challenge};
    const Error error = bring_courses(settings, {walled, board}).error();
    EXPECT_THAT(error.message, HasSubstr("Board 2: "));
    return error.code;
  };
  EXPECT_EQ(refusal({}), "bad-field");
  EXPECT_EQ(refusal({{"..*", ".."}}), "bad-layout");
  EXPECT_EQ(refusal({walled.layout, Cell{4, 0}}), "bad-first-cell");
  EXPECT_EQ(refusal({walled.layout, Cell{5, 0}}), "bad-first-cell");
  EXPECT_EQ(refusal({{"**", "**"}}), "bad-first-cell");
  EXPECT_EQ(refusal({{"...", "...", "..*"}}), "nothing-to-clear");
  EXPECT_EQ(refusal({std::vector<std::string>(51, std::string(50, '.'))}), "race-too-large");
}

TEST(Challenge, ItsBoardsAreOfTheDifficultyAskedFor) {
  const RoomSettings settings{.kind = RoomKind::challenge,
                              .board = board_of(Level::intermediate),
                              .rounds = 2,
                              .grade = Grade::basic};
  std::uint64_t seed = 0;
  const std::vector<Course> courses = deal_courses(settings, [&] { return seed += 100; }).value();
  ASSERT_EQ(courses.size(), 2U);
  for (const Course& course : courses) {
    const auto asked = deal(settings.spec(), 100 * course.dealt.round + 1, course.dealt.first).value();
    EXPECT_EQ(std::pair(course.dealt.mines, asked.grade),
              std::pair(grid_text(asked.layout.mines()), settings.grade));
  }
}

}  // namespace challenge_test
}  // namespace sapper::server
