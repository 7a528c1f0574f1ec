#include "sapper/game/session.hpp"

#include <algorithm>

namespace sapper {
namespace {

constexpr int off_board = -1;
/// Fast mice report a thousand times a second, which only swells the record.
constexpr std::int64_t move_interval_ms = 8;
/// Games on larger boards last for days, so their records keep the clicks and leave out the pointer's trail.
constexpr int max_cells_with_trail = 256 * 256 - 1;
constexpr std::int64_t cells_per_event = 16;

std::unexpected<Error> refuse_layout(Board given, Board wanted) {
  return refuse("wrong-layout", "The layout is " + to_string(given) + ", not " + to_string(wanted) + ".");
}

}  // namespace

std::vector<Cell> cells_to_open(const Playback& playback, const Event& event) {
  const std::optional<Click> click = playback.would_click(event);
  const Game& game = playback.game();
  if (!click || !click->cell || click->kind == ClickKind::right) return {};
  const Cell clicked = *click->cell;
  if (click->kind == ClickKind::chord && !game.can_chord(clicked)) return {};
  std::vector<Cell> cells;
  const Rect reach = click->kind == ClickKind::chord ? game.board().size.around(clicked) : Rect::of(clicked);
  for_each_cell(reach, [&](Cell cell) {
    if (game.can_open(cell)) cells.push_back(cell);
  });
  return cells;
}

Session::Session(Replay replay)
    : replay_(std::move(replay)), ruled_(replay_.layout ? replay_.events.size() : 0) {
  restart();
}

void Session::pointer(Event event) {
  if (event.kind == EventKind::move && !worth_recording(event)) return;
  const bool on_board = cell_under(event, replay_.board.size, replay_.cell_px).has_value();
  // A press begun off the board opens nothing, unless it completes a chord.
  if (event.kind == EventKind::left_down && !on_board && !playback_->mouse().right_held()) return;
  record(event);
}

bool Session::worth_recording(const Event& move) const {
  const Mouse& mouse = playback_->mouse();
  const Size size = replay_.board.size;
  if (replay_.events.empty()) return false;
  const Event& last = replay_.events.back();
  if ((mouse.left_held() || mouse.middle_held()) &&
      cell_under(move, size, replay_.cell_px) != cell_under(last, size, replay_.cell_px)) {
    return true;
  }
  return playback_->started_ms() && size.area() <= max_cells_with_trail &&
         replay_.events.size() < Replay::max_events / 4 && (move.x != last.x || move.y != last.y) &&
         move.time_ms - last.time_ms >= move_interval_ms;
}

void Session::act(Action action, Cell cell, std::int64_t time_ms) {
  if (!replay_.board.size.contains(cell)) return;
  release_buttons(time_ms);
  const int px = replay_.cell_px;
  const auto click = [&](EventKind down, EventKind up) {
    for (const EventKind kind : {down, up})
      record({time_ms, kind, cell.col * px + px / 2, cell.row * px + px / 2});
  };
  if (is_open(playback_->game()[cell])) {
    click(EventKind::middle_down, EventKind::middle_up);
  } else if (action == Action::dig) {
    click(EventKind::left_down, EventKind::left_up);
  } else {
    click(EventKind::right_down, EventKind::right_up);
  }
}

void Session::release_buttons(std::int64_t time_ms) {
  // The buttons as they will be once the waiting events are played.
  Mouse mouse = playback_->mouse();
  for (std::size_t i = played_; i < replay_.events.size(); ++i) {
    mouse.handle(replay_.events[i], std::nullopt, playback_->game());
  }
  if (mouse.left_held()) record({time_ms, EventKind::left_up, off_board, off_board});
  if (mouse.right_held()) record({time_ms, EventKind::right_up, off_board, off_board});
  if (mouse.middle_held()) record({time_ms, EventKind::middle_up, off_board, off_board});
}

void Session::set_question_marks(bool on, std::int64_t time_ms) {
  if (replay_.events.empty()) {
    if (replay_.controls.question_marks == on) return;
    replay_.controls.question_marks = on;
    restart();
    return;
  }
  const auto switches = std::ranges::count(replay_.events, EventKind::toggle_question_marks, &Event::kind);
  const bool now_on = replay_.controls.question_marks != (switches % 2 == 1);
  if (now_on != on) record({time_ms, EventKind::toggle_question_marks, 0, 0});
}

void Session::record(Event event) {
  if (playback_->game().over() || seek_limit_ || full()) return;
  if (!replay_.events.empty()) event.time_ms = std::max(event.time_ms, replay_.events.back().time_ms);
  replay_.events.push_back(event);
}

bool Session::work(std::int64_t cells) {
  Game& game = playback_->game();
  while (cells > 0) {
    if (game.spreading()) {
      cells -= game.spread(cells);
    } else if (!game.over() && comforts_.due(played_) && !seek_limit_) {
      comforts_.record_next(*playback_, replay_, played_);
      cells -= cells_per_event;
    } else {
      if (played_ >= target() || game.over() || awaited_cell()) break;
      if (umpire_ != nullptr && played_ >= ruled_) umpire_(replay_, *playback_, played_);
      if (played_ >= ruled_) comforts_.foresee(*playback_, replay_.events[played_]);
      playback_->apply(replay_.events[played_++]);
      ruled_ = std::max(ruled_, played_);
      cells -= cells_per_event;
    }
  }
  if (game.over() && !seek_limit_) replay_.events.resize(played_);
  return cells <= 0;
}

std::optional<Cell> Session::awaited_cell() const {
  if (played_ >= target() || (replay_.layout && !told_safe_)) return std::nullopt;
  for (const Cell cell : cells_to_open(*playback_, replay_.events[played_])) {
    if (!told_safe_ || !told_safe_->has(cell)) return cell;
  }
  return std::nullopt;
}

void Session::put_off_waiting_input(std::int64_t time_ms) {
  for (std::size_t i = played_; i < replay_.events.size(); ++i) {
    replay_.events[i].time_ms = std::max(replay_.events[i].time_ms, time_ms);
  }
}

Result<void> Session::set_layout(Layout layout, std::optional<Origin> origin, std::int64_t time_ms) {
  if (replay_.layout) return refuse("already-dealt", "This game already has its mines.");
  if (layout.board() != replay_.board) return refuse_layout(layout.board(), replay_.board);
  put_off_waiting_input(time_ms);
  replay_.layout = std::make_shared<const Layout>(std::move(layout));
  replay_.origin = origin;
  playback_->game().set_layout(replay_.layout);
  return {};
}

void Session::cancel_first_click() {
  if (!replay_.layout && awaited_cell()) take_back(played_);
}

Result<void> Session::set_stand_in(std::optional<Layout> layout, std::optional<BitGrid> safe,
                                   std::int64_t time_ms) {
  if (!replay_.layout) return refuse_undealt();
  if (layout) {
    if (layout->board() != replay_.board) return refuse_layout(layout->board(), replay_.board);
    replay_.layout = std::make_shared<const Layout>(*std::move(layout));
    playback_->game().set_layout(replay_.layout);
  }
  told_safe_ = std::move(safe);
  put_off_waiting_input(time_ms);
  return {};
}

bool Session::undo() {
  if (playback_->game().phase() != Phase::lost || seek_limit_) return false;
  replay_.aids.undo = true;
  replay_.punished = false;
  take_back(played_ - 1);
  return true;
}

/// Cells open only at a release, so moving that off the board takes the click back and leaves a plain record.
void Session::take_back(std::size_t release) {
  keep_events(release + 1);
  replay_.events.back().x = replay_.events.back().y = off_board;
  if (release < played_) restart();
  release_buttons(replay_.events.back().time_ms);
}

void Session::keep_events(std::size_t count) {
  if (count < replay_.events.size()) replay_.punished = false;
  replay_.events.resize(count);
  ruled_ = std::min(ruled_, count);
  comforts_ = {};
  while (!replay_.forgiven.empty() && replay_.forgiven.back().event >= count) replay_.forgiven.pop_back();
}

void Session::seek(std::size_t events) {
  seek_limit_ = std::min(events, replay_.events.size());
  if (*seek_limit_ < played_) restart();
}

void Session::branch() {
  keep_events(target());
  seek_limit_.reset();
  replay_.aids.retry = true;
  replay_.stated_time_ms.reset();
  if (!replay_.events.empty()) release_buttons(replay_.events.back().time_ms);
}

void Session::set_details(const Replay& from) {
  replay_.aids = from.aids;
  replay_.player = from.player;
  replay_.program = from.program;
  replay_.played_at_ms = from.played_at_ms;
}

Rect Session::take_changes() {
  const Rect changed = playback_->game().take_changes();
  return std::exchange(restarted_, false) ? replay_.board.size.bounds() : changed;
}

void Session::restart() {
  playback_.emplace(replay_);
  playback_->game().defer_spreads();
  played_ = 0;
  restarted_ = true;
}

}  // namespace sapper
