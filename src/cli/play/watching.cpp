#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "cli/play/advice.hpp"
#include "cli/play/frame.hpp"
#include "cli/play/scenes.hpp"
#include "cli/play/stopwatch.hpp"
#include "cli/play/verdicts.hpp"
#include "cli/play/words.hpp"

namespace sapper::cli {
namespace {

void show_replay_keys(Screen& screen) {
  show_rows(
      screen, "Keys in a replay",
      {"Space, p          play or pause", "h l, left right   one move back or on",
       "H L               five seconds back or on",
       "b w               to the last or the next move that was not proven",
       "g G               to the start or the end; a click on the bar seeks",
       "+ -               faster or slower", "i, o              hint and odds for the board as it stands",
       "Enter             play on from here yourself", "Esc               back", "q                 quit"});
}

class Watching {
 public:
  Watching(Screen& screen, const Replay& replay, const std::string& player)
      : screen_(screen),
        session_(replay),
        view_(replay.board.size, replay.board.size.centre()),
        title_((player.empty() ? "Replay" : player + "'s game") + ": " + title_of(spec_of(replay))) {
    session_.seek(events().size());
    session_.work();
    ending_ = game().phase();
    end_ = session_.events_played();
    last_ms_ = events()[end_ - 1].time_ms;
    first_ms_ = session_.playback().started_ms().value_or(last_ms_);
    go_to_event(0);
  }

  std::optional<Sitting> run(WatchFrom from) {
    constexpr int frame_ms = 30;
    draw();
    review_ = review_while_waiting(screen_, session_.replay(), true);
    if (from == WatchFrom::last_doubtful_move) {
      go_to_event(end_);
      step(-1, true);
    } else {
      set_running(true);
    }
    while (true) {
      draw();
      const Input input = screen_.read(running_ ? frame_ms : Screen::for_ever);
      if (input.key == key::quit || input.key == key::escape) return std::nullopt;
      if (input.key == 'v' && from == WatchFrom::last_doubtful_move) return std::nullopt;
      if (input.key == key::enter && !game().over()) return play_on();
      if (running_) advance();
      obey(input);
    }
  }

 private:
  const std::vector<Event>& events() const { return session_.replay().events; }
  const Game& game() const { return session_.playback().game(); }

  Sitting play_on() {
    if (game().phase() == Phase::ready) return sitting_on(session_.replay(), std::nullopt);
    session_.branch();
    return sitting_after(session_.replay());
  }

  void show_events(std::size_t count) {
    if (count == session_.events_played()) return;
    session_.seek(count);
    session_.work();
    hint_ = {};
    odds_.reset();
    if (count == 0) return;
    if (const auto cell = cell_under(events()[count - 1], view_.size(), session_.replay().cell_px))
      view_.go_to(*cell);
  }

  void go_to_event(std::size_t count) {
    running_ = false;
    show_events(count);
    at_ms_ =
        static_cast<double>(std::clamp(events()[std::min(count, end_ - 1)].time_ms, first_ms_, last_ms_));
  }

  void go_to_time(double time_ms) {
    at_ms_ = std::clamp(time_ms, static_cast<double>(first_ms_), static_cast<double>(last_ms_));
    const auto after =
        std::ranges::upper_bound(events(), static_cast<std::int64_t>(at_ms_), {}, &Event::time_ms);
    show_events(std::min<std::size_t>(after - events().begin(), end_));
    if (session_.events_played() == end_) running_ = false;
  }

  void set_running(bool running) {
    if (running && session_.events_played() == end_) go_to_event(0);
    running_ = running;
    seen_ms_ = clock_.now_ms();
  }

  void advance() {
    const std::int64_t before = std::exchange(seen_ms_, clock_.now_ms());
    go_to_time(at_ms_ + speed_ * static_cast<double>(seen_ms_ - before));
  }

  /// Stops just before the nearest move in that direction, or else at that end.
  void step(int direction, bool only_doubtful) {
    const std::size_t now = session_.events_played();
    const ReviewedMove* found = nullptr;
    for (const ReviewedMove& move : moves()) {
      if (only_doubtful && move.judgement.verdict == Verdict::proven) continue;
      if (direction < 0 ? move.event < now : move.event > now && found == nullptr) found = &move;
    }
    go_to_event(found != nullptr ? found->event : direction < 0 ? 0 : end_);
    if (found != nullptr) view_.go_to(found->cell);
  }

  std::span<const ReviewedMove> moves() const {
    return review_ ? std::span(review_->moves) : std::span<const ReviewedMove>();
  }

  void obey(const Input& input) {
    constexpr double leap_ms = 5000;
    switch (input.key) {
      case ' ':
      case 'p':
        return set_running(!running_);
      case key::stopping:
        return set_running(false);
      case 'h':
      case key::left:
      case 'b':
      case key::back_tab:
        return step(-1, input.key == 'b' || input.key == key::back_tab);
      case 'l':
      case key::right:
      case 'w':
      case key::tab:
        return step(1, input.key == 'w' || input.key == key::tab);
      case 'H':
      case 'L':
        return go_to_time(at_ms_ + (input.key == 'H' ? -leap_ms : leap_ms));
      case 'g':
      case '0':
      case key::home:
        return go_to_event(0);
      case 'G':
      case '$':
      case key::end:
        return go_to_event(end_);
      case '+':
      case '=':
      case '-':
        speed_ = std::clamp(input.key == '-' ? speed_ / 2 : speed_ * 2, 0.125, 64.0);
        return;
      case 'i':
        return give_hint();
      case 'o':
        odds_wanted_ = !odds_wanted_ && !no_help_for(game());
        return;
      case '?':
        set_running(false);
        return show_replay_keys(screen_);
      case key::pointer:
        return seek_on_bar(input);
      case key::wheel:
        view_.steer(input);
        return;
      default:
        return;
    }
  }

  void seek_on_bar(const Input& input) {
    const Rect board = view_.area();
    if (input.at.y != board.bottom) return;
    const double share = static_cast<double>(input.at.x - board.left) / (board.width() - 1);
    go_to_time(static_cast<double>(first_ms_) + share * static_cast<double>(last_ms_ - first_ms_));
  }

  void give_hint() {
    running_ = false;
    if (game().over()) return;
    if (!hint_.empty()) {
      hint_.turn();
    } else {
      const auto refusal = no_help_for(game());
      hint_ = refusal ? Notes({*refusal}) : hint_notes(game(), view_.cursor());
    }
    if (hint_.shown().focus) view_.go_to(*hint_.shown().focus);
  }

  Note note() const {
    if (!hint_.empty()) return hint_.shown();
    const auto next = std::ranges::find(moves(), session_.events_played(), &ReviewedMove::event);
    if (!running_ && next != moves().end()) return move_note(*next);
    const char* ending = ending_ == Phase::won    ? "Won in"
                         : ending_ == Phase::lost ? "Lost after"
                                                  : "Unfinished after";
    return {fmt::format("{} {}", ending,
                        exact_time(session_.replay().stated_time_ms.value_or(last_ms_ - first_ms_))),
            review_ ? review_summary(*review_) : ""};
  }

  void draw() {
    const bool with_odds = odds_wanted_ && game().phase() == Phase::playing;
    if (with_odds && !odds_) odds_ = odds_around(game(), view_.cursor());
    const double played_ms = at_ms_ - static_cast<double>(first_ms_);
    const Frame frame{
        game().mines_left(), title_,
        (speed_ == 1 ? "" : fmt::format("x{:g} ", speed_)) + clock_time(std::llround(played_ms)),
        fmt::format("? keys  q quit  Space {}  h l step  b w guesses  {}Esc back",
                    running_ ? "pause" : "play", game().over() ? "" : "Enter play on  "),
        played_ms / static_cast<double>(std::max<std::int64_t>(1, last_ms_ - first_ms_))};
    // Just before a click its cell is pressed, and would hide what the player saw.
    const Rect pressed = running_ ? session_.playback().mouse().pressed(game()) : Rect{};
    show_board(screen_, view_, {game().tiles(), pressed, with_odds ? &*odds_ : nullptr}, frame, note());
  }

  Screen& screen_;
  Session session_;
  BoardView view_;
  std::string title_;
  std::optional<Review> review_;
  Phase ending_ = Phase::ready;
  /// The events up to the one that decides the game.
  std::size_t end_ = 0;
  std::int64_t first_ms_ = 0;
  std::int64_t last_ms_ = 0;

  /// On the events' clock.
  double at_ms_ = 0;
  double speed_ = 1;
  bool running_ = false;
  Stopwatch clock_;
  std::int64_t seen_ms_ = 0;

  Notes hint_;
  bool odds_wanted_ = false;
  std::optional<ShownOdds> odds_;
};

}  // namespace

std::optional<Sitting> watch_replay(Screen& screen, const Replay& replay, const std::string& player,
                                    WatchFrom from) {
  if (!replay.layout) return std::nullopt;
  if (replay.events.empty()) return sitting_on(replay, std::nullopt);
  return Watching(screen, replay, player).run(from);
}

}  // namespace sapper::cli
