#include "server/rooms/courses.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "json/replay_file.hpp"
#include "sapper/game/playback.hpp"
#include "sapper/match/grid_text.hpp"
#include "server/rooms/dealing.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t max_brought_events = 200'000;

struct TimedDeed {
  std::int64_t time_ms = 0;
  Deed deed = Deed::open;
  Cell cell;
};

/// The clicks that changed the board. Flags that came before the first opening are at time 0.
std::vector<TimedDeed> deeds_of(const Replay& replay) {
  std::vector<TimedDeed> deeds;
  Playback playback(replay);
  for (const Event& event : replay.events) {
    const auto [click, changed] = playback.apply(event);
    if (!changed || !click || !click->cell) continue;
    const Deed mark = playback.game()[*click->cell] == Tile::flag ? Deed::flag : Deed::unflag;
    const Deed deed = click->kind == ClickKind::left    ? Deed::open
                      : click->kind == ClickKind::chord ? Deed::chord
                                                        : mark;
    deeds.push_back({playback.time_ms(), deed, *click->cell});
  }
  return deeds;
}

/// The safe cell with the lowest number, and of those the nearest to the centre.
Cell gentlest_start(const Layout& layout) {
  const Cell centre = layout.size().centre();
  const auto harshness = [&](Cell cell) {
    return std::tuple(layout.is_mine(cell), layout.number(cell),
                      std::abs(cell.col - centre.col) + std::abs(cell.row - centre.row));
  };
  Cell start = centre;
  for_each_cell(layout.size().bounds(),
                [&](Cell cell) { start = harshness(cell) < harshness(start) ? cell : start; });
  return start;
}

Result<Course> course_of(const RoomSettings& settings, events::Dealt dealt) {
  const auto round = begin_try(settings, dealt, 0, 0);
  if (!round) return std::unexpected(round.error());
  if (round->cells() == 0) return refuse("nothing-to-clear", "The first opening clears this whole board.");
  return Course{std::move(dealt), round->cells()};
}

Result<Course> course_on(const RoomSettings& settings, int round, const Layout& layout,
                         std::optional<Cell> wish) {
  if (auto fits = check_race_size(layout.size()); !fits) return std::unexpected(fits.error());
  const Cell first = wish.value_or(gentlest_start(layout));
  if (!layout.size().contains(first) || layout.is_mine(first)) {
    return refuse("bad-first-cell", "The first cell must be a safe cell of the board.");
  }
  return course_of(settings, {round, layout.board(), grid_text(layout.mines()), first});
}

Result<Course> course_from_game(const RoomSettings& settings, int round, const BroughtBoard& board) {
  const auto replay = read_replay_file(board.replay, {max_race_cells, max_brought_events});
  if (!replay) return std::unexpected(replay.error());
  if (!replay->layout) return refuse_undealt();
  if (replay->rules.cascade)
    return refuse("challenge-cascade", "A challenge cannot be played under Cascade rules.");
  const std::vector<TimedDeed> deeds = deeds_of(*replay);
  const auto opening = std::ranges::find(deeds, Deed::open, &TimedDeed::deed);
  const bool opened = opening != deeds.end() && !replay->layout->is_mine(opening->cell);
  std::optional<Cell> first = board.first;
  if (!first && opened) first = opening->cell;
  if (!first && replay->origin) first = replay->origin->first;
  auto course = course_on(settings, round, *replay->layout, first);
  // Only a game on the same terms as the others' can stand among them.
  const bool compares = board.own && opened && first == opening->cell && !replay->aids.any() &&
                        !replay->rules.has_comforts() && replay->forgiven.empty() &&
                        deeds.back().time_ms < settings.round_seconds * std::int64_t{1000};
  if (!course || !compares) return course;

  Round game = begin_try(settings, course->dealt, 0, 0).value();
  int number = 0;
  for (const auto& [time_ms, deed, cell] : deeds) game.move(0, {++number, deed, cell}, time_ms);
  game.end(deeds.back().time_ms);
  Entrant host = *game.entrant(0);
  host.part.brought = true;
  course->hosts_game = {{host.part, std::move(host.splits)}, std::move(host.trail)};
  return course;
}

Result<Course> bring_course(const RoomSettings& settings, int round, const BroughtBoard& board) {
  if (board.layout.empty() == board.replay.empty()) {
    return refuse("bad-field", R"(A board has either a "layout" or a "replay".)");
  }
  if (board.layout.empty()) return course_from_game(settings, round, board);
  const auto layout = Layout::from_rows(board.layout);
  if (!layout) return std::unexpected(layout.error());
  return course_on(settings, round, *layout, board.first);
}

}  // namespace

Result<std::vector<Course>> deal_courses(const RoomSettings& settings,
                                         const std::function<std::uint64_t()>& next_seed,
                                         const Progress& progress) {
  std::vector<Course> courses;
  for (int round = 1; round <= settings.rounds; ++round) {
    auto dealt = deal_round(settings, round, next_seed(), progress);
    if (!dealt) return std::unexpected(dealt.error());
    auto course = course_of(settings, std::move(*dealt));
    if (!course) return std::unexpected(course.error());
    courses.push_back(std::move(*course));
  }
  return courses;
}

Result<std::vector<Course>> bring_courses(RoomSettings& settings, const std::vector<BroughtBoard>& boards) {
  if (std::ssize(boards) > RoomSettings::max_rounds) {
    return refuse("too-many-boards",
                  fmt::format("A challenge has at most {} boards.", RoomSettings::max_rounds),
                  {{"max", RoomSettings::max_rounds}});
  }
  settings.brought = true;
  settings.rounds = static_cast<int>(boards.size());
  // Whatever dealt them, only deduction can say what may be told of them.
  settings.mode = Mode::classic;
  settings.grade.reset();
  settings.stalls = 0;
  std::vector<Course> courses;
  for (int round = 1; round <= settings.rounds; ++round) {
    auto course = bring_course(settings, round, boards[round - 1]);
    if (!course) {
      Error error = std::move(course.error());
      error.message = fmt::format("Board {}: {}", round, error.message);
      error.figures.emplace_back("board", round);
      return std::unexpected(std::move(error));
    }
    courses.push_back(std::move(*course));
  }
  settings.board = courses.at(0).dealt.board;
  return courses;
}

}  // namespace sapper::server
