#include <fmt/core.h>

#include <chrono>
#include <cmath>
#include <utility>

#include "cli/play/advice.hpp"
#include "cli/play/frame.hpp"
#include "cli/play/scenes.hpp"
#include "cli/play/stopwatch.hpp"
#include "cli/play/verdicts.hpp"
#include "cli/play/words.hpp"
#include "sapper/game/overview.hpp"

namespace sapper::cli {
namespace {

/// Writing waits for the disk, so it is kept away from the keys.
constexpr int save_delay_ms = 1500;

void show_game_keys(Screen& screen) {
  show_rows(screen, "Keys",
            {"arrows, h j k l   move; H J K L move by five, and 12l by twelve",
             "0 $  gg G         to an edge; 7G to row 7, and 7| to column 7",
             "w or Tab, b       to the next unfinished place, and back",
             "Enter, Space, d   open a cell, or chord: open around a fully flagged number",
             "f                 flag a cell, or chord a number",
             "mouse             left opens or chords, right flags,",
             "                  middle or both chord, and the wheel scrolls",
             "",
             "i                 hint; again for where, and again for why",
             "o                 odds of a mine, in per cent",
             "e                 best guess, with its chance of winning",
             "a, s              the strong player plays, or takes one step",
             "+ -               make it faster or slower",
             "u                 undo the move that lost",
             "p                 pause",
             "",
             "n or F2, r        new game; the same board again",
             "v                 review the game that has ended",
             "m, t              menu; best times",
             "q                 quit; the game is kept for next time"});
}

/// One game, from its first picture until the player wants another.
class Playing {
 public:
  Playing(Screen& screen, Keeper& keeper, Sitting sitting, bool autoplay)
      : screen_(screen),
        keeper_(keeper),
        sitting_(std::move(sitting)),
        view_(sitting_.spec.board.size, sitting_.first.value_or(sitting_.spec.board.size.centre())),
        clock_(sitting_.replay().events.empty() ? 0 : sitting_.replay().events.back().time_ms) {
    sitting_.session.release_buttons(clock_.now_ms());
    sitting_.session.work();
    sitting_.session.take_changes();
    greet();
    if (autoplay) autoplay_ = only_watched_ = may_help();
  }

  /// Empty if the player quits.
  std::optional<Sitting> run() {
    while (!next_ && !screen_.closing()) {
      draw();
      const Input input = screen_.read(wait_ms());
      if (!clock_.running()) {
        go_on(input);
      } else if (!view_.steer(input)) {
        obey(input);
      }
      if (next_ || screen_.closing()) break;
      if (autoplay_ && clock_.running() && clock_.now_ms() >= next_step_ms_) take_step();
      if (save_due_ms_ && clock_.now_ms() >= *save_due_ms_) save();
    }
    note_time();
    // A game that was only watched must not be resumed in place of the player's own.
    if (next_ || (only_watched_ && game().phase() == Phase::playing)) {
      keeper_.set_aside(sitting_);
    } else if (!game().over() || keeper_.shelf_fault() || keeper_.copy_fault()) {
      save();
    }
    return std::move(next_);
  }

 private:
  const Game& game() const { return sitting_.game(); }
  void say(Note note) {
    hint_ = {};
    if (note.focus) view_.go_to(*note.focus);
    note_ = std::move(note);
  }

  /// A game resumes from its last event, so this one keeps the clock and the cursor.
  void note_time() {
    if (game().phase() != Phase::playing) return;
    const int px = sitting_.replay().cell_px;
    const auto [col, row] = view_.cursor();
    // A pointer that has not moved is not recorded, and no click is in a cell's corner.
    const bool in_corner = sitting_.replay().events.back().x % px == 0;
    sitting_.session.pointer(
        {clock_.now_ms(), EventKind::move, col * px + (in_corner ? px / 2 : 0), row * px});
    sitting_.session.work();
  }

  void greet() {
    if (game().phase() == Phase::playing)
      return say({"", "This is your unfinished game. n deals another board."});
    if (!sitting_.first) return;
    note_.text = "Begin at " + cell_name(*sitting_.first) + ".";
    const bool kept_clear =
        sitting_.spec.rules.start != Start::any && !game().layout()->is_mine(*sitting_.first);
    if (kept_clear) note_.marks[*sitting_.first] = Mark::safe;
  }

  std::int64_t time_ms() const {
    const Playback& playback = sitting_.session.playback();
    return playback.started_ms() && !game().over() ? clock_.now_ms() - *playback.started_ms()
                                                   : playback.time_ms();
  }

  int wait_ms() const {
    if (!clock_.running() || (game().phase() != Phase::playing && !autoplay_)) return Screen::for_ever;
    std::int64_t wait = 1000 - time_ms() % 1000;
    if (autoplay_) wait = std::min(wait, next_step_ms_ - clock_.now_ms());
    if (save_due_ms_) wait = std::min(wait, *save_due_ms_ - clock_.now_ms());
    return static_cast<int>(std::max<std::int64_t>(wait, 0));
  }

  const char* likely_keys() const {
    if (game().phase() == Phase::lost) return "? keys  q quit  n new  u undo  v review  r retry  m menu";
    if (game().phase() == Phase::won) return "? keys  q quit  n new  v review  t best times  m menu";
    if (autoplay_) return "? keys  q quit  a take over  + faster  - slower  p pause";
    return "? keys  q quit  Enter open  f flag  i hint  o odds  n new  m menu";
  }

  void draw() {
    const Frame frame{game().mines_left(), sitting_.title(), clock_time(time_ms()), likely_keys()};
    if (!clock_.running()) return show_board(screen_, view_, {}, frame, {"Paused", "Press p to go on."});
    const bool with_odds = odds_wanted_ && game().phase() == Phase::playing;
    if (with_odds && (!odds_ || !odds_->window.contains(view_.cursor())))
      odds_ = odds_around(game(), view_.cursor());
    Note note = note_;
    if (with_odds && note.headline.empty() && note.text.empty() && !is_open(game()[view_.cursor()])) {
      const auto chance = odds_->at(view_.cursor());
      const bool estimated = odds_->window != game().board().size.bounds();
      note.text = fmt::format("The chance of a mine at {} is {}{}.", cell_name(view_.cursor()),
                              chance && estimated ? "about " : "", chance ? percent(*chance) : "not known");
    }
    for (const auto& fault : {keeper_.shelf_fault(), keeper_.copy_fault()}) {
      if (fault) note.text += (note.text.empty() ? "Not saved. " : "\nNot saved. ") + fault->message;
    }
    const Rect pressed = sitting_.session.playback().mouse().pressed(game());
    show_board(screen_, view_, {game().tiles(), pressed, with_odds ? &*odds_ : nullptr}, frame, note);
  }

  void obey(const Input& input) {
    switch (input.key) {
      case key::enter:
      case ' ':
      case 'd':
        return act_by_key(Action::dig);
      case 'f':
        return act_by_key(Action::flag);
      case key::pointer:
        return point(input);
      case 'w':
      case key::tab:
        return jump();
      case 'b':
      case key::back_tab:
        return jump_back();
      case 'p':
      case key::stopping:
        return pause();
      case 'u':
        return undo();
      case key::escape:
        autoplay_ = false;
        if (!game().over()) say({});
        return;
      case '?':
        save_if_due();
        return show_game_keys(screen_);
      default:
        ask_for_help(input.key);
        choose_next(input.key);
    }
  }

  void ask_for_help(int pressed) {
    constexpr int slowest_step_ms = 2560;
    constexpr int fastest_step_ms = 5;
    if (pressed == '+' || pressed == '=') step_ms_ = std::max(step_ms_ / 2, fastest_step_ms);
    if (pressed == '-') step_ms_ = std::min(step_ms_ * 2, slowest_step_ms);
    if (pressed == 'i' && game().phase() == Phase::ready) return give_hint();
    if (pressed > 'z' || !std::string_view("ioeas").contains(static_cast<char>(pressed)) || !may_help())
      return;
    if (pressed == 'i') give_hint();
    if (pressed == 'e')
      say(best_guess_note(game(), sitting_.spec.no_guess, view_.cursor(), waiting(screen_, "Weighing")));
    if (pressed == 'a') autoplay_ = !autoplay_;
    if (pressed == 's') take_step();
    if (pressed == 'o') {
      odds_wanted_ = !odds_wanted_;
      say({"", odds_wanted_ && game().phase() == Phase::ready ? "The odds show once a cell is open." : ""});
    }
  }

  void choose_next(int pressed) {
    if (pressed == 'n' || pressed == key::f2) next_ = new_sitting(sitting_.spec);
    if (pressed == 'r' && game().phase() != Phase::ready) next_ = sitting_on(sitting_.replay(), std::nullopt);
    if (pressed == 'v' && !game().over()) say({"", "A game can be reviewed once it has ended."});
    if (pressed == 'v' && game().over()) {
      next_ = watch_replay(screen_, sitting_.replay(), "", WatchFrom::last_doubtful_move);
    }
    if (pressed != 'm' && pressed != 't') return;
    save_if_due();
    next_ = pressed == 'm' ? run_menu(screen_, keeper_.shelf(), sitting_)
                           : show_best_times(screen_, keeper_.shelf());
  }

  /// Notes that the game has had help, if there is any to give.
  bool may_help() {
    if (game().over()) return false;
    if (const auto refusal = no_help_for(game())) {
      say(*refusal);
      return false;
    }
    sitting_.note_aid(&Aids::hint);
    return true;
  }

  void give_hint() {
    Notes stages = std::move(hint_);
    if (stages.empty()) {
      stages = hint_notes(game(), view_.cursor());
    } else {
      stages.turn();
    }
    say(stages.shown());
    hint_ = std::move(stages);
  }

  void act_by_key(Action action) {
    only_watched_ = false;
    plan_.clear();
    sitting_.session.act(action, view_.cursor(), clock_.now_ms());
    settle();
  }

  void point(const Input& input) {
    const int px = sitting_.replay().cell_px;
    const auto cell = view_.cell_at(input.at);
    if (cell) view_.point_at(*cell);
    if (game().over()) return;
    if (input.button != EventKind::move) only_watched_ = false;
    plan_.clear();
    sitting_.session.set_device(Device::mouse);
    sitting_.session.pointer({clock_.now_ms(), input.button, cell ? cell->col * px + px / 2 : -1,
                              cell ? cell->row * px + px / 2 : -1});
    settle();
  }

  /// Plays what was recorded. Returns whether the board changed.
  bool settle() {
    if (game().over()) return false;

    // The wait for a board costs the player nothing.
    if (!sitting_.replay().layout) clock_.hold();
    const auto played =
        deal_and_play(sitting_.session, sitting_.spec, sitting_.seed, waiting(screen_, "Dealing"));
    clock_.run();
    if (!played) say({"", played.error().message});
    if (sitting_.session.full()) say({"", "The record of this game is full, so it takes no more moves."});
    if (sitting_.session.take_changes().empty()) return false;

    if (game().phase() != Phase::ready && !sitting_.replay().played_at_ms) stamp_date();
    if (game().phase() != Phase::ready) say({});
    odds_.reset();
    visited_.clear();
    if (!save_due_ms_) save_due_ms_ = clock_.now_ms() + save_delay_ms;
    if (const auto& forgiven = sitting_.replay().forgiven;
        !forgiven.empty() && forgiven.back().event + 1 == sitting_.session.events_played()) {
      say({"", "That guess was forced, so it was forgiven."});
    }
    if (game().over()) finish();
    return true;
  }

  void stamp_date() {
    using std::chrono::milliseconds;
    Replay details = sitting_.replay();
    details.played_at_ms =
        std::chrono::floor<milliseconds>(std::chrono::system_clock::now()).time_since_epoch().count();
    sitting_.session.set_details(details);
  }

  void finish() {
    autoplay_ = false;
    draw();
    save();
    const GameMetrics metrics = measure_game(sitting_.replay());
    say(result_note(metrics, review_while_waiting(screen_, sitting_.replay(), false)));
    if (game().phase() == Phase::won) note_.headline += standing();
  }

  /// Where the win stands among those of its kind.
  std::string standing() {
    if (const Aids& aids = sitting_.replay().aids; aids.any()) {
      const char* cause = aids.hint    ? "help"
                          : aids.retry ? "a known board"
                          : aids.pause ? "a pause"
                                       : "an undo";
      return fmt::format(" with {}, which does not count for best times", cause);
    }
    std::vector<Win> wins = keeper_.shelf().wins();
    std::erase_if(wins, [&](const Win& win) { return win.spec != sitting_.spec; });
    const auto own = std::ranges::find_if(
        wins, [&](const Win& win) { return win.file.filename().string().starts_with(sitting_.name); });
    if (own == wins.end()) return "";
    if (own == wins.begin()) return ", your best time";
    return fmt::format(", place {} of {} (best {})", own - wins.begin() + 1, wins.size(),
                       exact_time(wins[0].time_ms));
  }

  void save() {
    save_due_ms_.reset();
    keeper_.keep(sitting_);
  }
  void save_if_due() {
    if (save_due_ms_) save();
  }

  void undo() {
    if (!sitting_.session.undo()) {
      if (!game().over()) say({"", "Only the move that lost a game can be taken back."});
      return;
    }
    // The loss stays on the shelf as it was.
    sitting_.name = Shelf::new_name(title_of(sitting_.spec));
    clock_ = Stopwatch(sitting_.replay().events.back().time_ms);
    next_step_ms_ = 0;
    plan_.clear();
    settle();
    say({});
  }

  void pause() {
    if (game().phase() != Phase::playing) return;
    sitting_.session.release_buttons(clock_.now_ms());
    sitting_.session.work();
    sitting_.note_aid(&Aids::pause);
    clock_.hold();
    save();
  }

  void go_on(const Input& input) {
    const bool clicked = input.key == key::pointer && input.button == EventKind::left_up;
    if (clicked || input.key == 'p' || input.key == ' ' || input.key == key::enter ||
        input.key == key::escape) {
      clock_.run();
    } else if (input.key == '?') {
      show_game_keys(screen_);
    } else {
      choose_next(input.key);
    }
  }

  void jump() {
    constexpr int most_jumps = 100;
    for (int i = 0; i < std::min(view_.count(), most_jumps); ++i) {
      const Cell from = view_.cursor();
      const Rect here = Rect::of(from).grown(game().can_open(from) ? 2 : 0);
      visited_.push_back(here);
      auto found = nearest_unfinished(game(), from, visited_);
      if (!found || !touches_open(*found)) {
        // Every place has had its turn, so the round begins again.
        visited_ = {Rect::of(from)};
        found = nearest_unfinished(game(), from, visited_);
      }
      if (!found) return;
      jumped_from_.push_back(from);
      view_.go_to(*found);
    }
  }

  bool touches_open(Cell cell) const { return game().opened().count_around(cell) > 0; }

  void jump_back() {
    for (int i = 0; i < view_.count() && !jumped_from_.empty(); ++i) {
      view_.go_to(jumped_from_.back());
      jumped_from_.pop_back();
    }
    visited_.clear();
  }

  void take_step() {
    constexpr int steps_a_guess = 8;
    std::erase_if(plan_, [&](const PlannedMove& move) { return is_open(game()[move.cell]); });
    if (plan_.empty() && game().phase() == Phase::ready && sitting_.first)
      plan_.push_back({Action::dig, *sitting_.first});
    if (plan_.empty()) plan_ = plan_moves(game(), view_.cursor());
    if (plan_.empty()) {
      autoplay_ = false;
      return say({"", "The strong player sees no move here."});
    }
    const auto [action, cell, risk] = plan_.front();
    view_.go_to(cell);
    // A wrong flag is taken off first.
    const bool unflagging = action == Action::dig && game()[cell] == Tile::flag;
    if (!unflagging) plan_.pop_front();
    sitting_.session.act(unflagging ? Action::flag : action, cell, clock_.now_ms());
    if (!settle()) autoplay_ = false;
    const bool guessed = risk > 0 && !unflagging && !game().over();
    if (guessed) say({"", fmt::format("It guessed {}, with a risk of {}.", cell_name(cell), percent(*risk))});
    next_step_ms_ = clock_.now_ms() + step_ms_ * (guessed ? steps_a_guess : 1);
  }

  Screen& screen_;
  Keeper& keeper_;
  Sitting sitting_;
  BoardView view_;
  /// It is held while the game is paused.
  Stopwatch clock_;
  std::optional<Sitting> next_;
  std::optional<std::int64_t> save_due_ms_;

  Note note_;
  Notes hint_;
  bool odds_wanted_ = false;
  std::optional<ShownOdds> odds_;

  std::vector<Rect> visited_;
  std::vector<Cell> jumped_from_;

  bool autoplay_ = false;
  bool only_watched_ = false;
  std::deque<PlannedMove> plan_;
  int step_ms_ = 80;
  std::int64_t next_step_ms_ = 0;
};

}  // namespace

void play_games(Screen& screen, Keeper& keeper, Sitting sitting, bool autoplay) {
  for (std::optional next = std::move(sitting); next;) {
    next = Playing(screen, keeper, *std::move(next), std::exchange(autoplay, false)).run();
  }
}

}  // namespace sapper::cli
