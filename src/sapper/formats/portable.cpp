#include "sapper/formats/portable.hpp"

#include <algorithm>
#include <string>

#include "sapper/formats/text.hpp"
#include "sapper/game/playback.hpp"

namespace sapper {
namespace {

/// Says each event again in fewer words, and checks that it does the same.
class Translation {
 public:
  Translation(const Replay& original, const Vocabulary& vocabulary)
      : vocabulary_(vocabulary),
        original_px_(original.cell_px),
        plain_(without_events(original, vocabulary)),
        theirs_(original),
        ours_(plain_) {}

  /// False if the two games have parted.
  bool add(const Event& original) {
    const EventKind kind = theirs_.mouse().resolve(original.kind);
    const auto click = theirs_.apply(original).click;
    Event event{original.time_ms, kind, scaled(original.x), scaled(original.y)};
    if (kind == EventKind::left_up) {
      release_left(event, click);
    } else if (kind == EventKind::left_down && original.kind == EventKind::second_down) {
      say(event, {EventKind::left_down, EventKind::right_down});
    } else if (kind == EventKind::pre_flag && !vocabulary_.pre_flags) {
      // A right click would take off a flag that is already there.
      say(click && click->cell ? event : off_the_board(event), {EventKind::right_down, EventKind::right_up});
    } else if (kind == EventKind::shift_left_down && !vocabulary_.shift_clicks) {
      say(event, {EventKind::left_down});
    } else if (kind != EventKind::toggle_question_marks || vocabulary_.question_mark_switch) {
      say(event, {kind});
    }
    const auto same_tile = [&](std::optional<Cell> cell) {
      return !cell || theirs_.game()[*cell] == ours_.game()[*cell];
    };
    return same_tile(click ? click->cell : std::nullopt) &&
           same_tile(cell_under(event, plain_.board.size, plain_.cell_px)) &&
           theirs_.clicks() == ours_.clicks() && theirs_.game().opened_count() == ours_.game().opened_count();
  }

  bool question_marks_differ() const { return theirs_.question_marks() != ours_.question_marks(); }

  /// Moves the start of the clock so that the events last for the stated time.
  Replay finish() && {
    const auto started_ms = ours_.started_ms();
    if (!plain_.stated_time_ms || !started_ms) return std::move(plain_);
    const std::int64_t shift = ours_.time_ms() - *std::exchange(plain_.stated_time_ms, std::nullopt);
    for (std::size_t i = 0; i < plain_.events.size(); ++i) {
      std::int64_t& time_ms = plain_.events[i].time_ms;
      time_ms = i <= starting_event_ ? time_ms + shift : std::max(time_ms, *started_ms + shift);
    }
    return std::move(plain_);
  }

 private:
  static Replay without_events(Replay replay, const Vocabulary& vocabulary) {
    replay.events.clear();
    replay.controls.chord = ChordStyle::none;
    replay.cell_px = vocabulary.cell_px;
    return replay;
  }

  static Event off_the_board(const Event& event) { return {event.time_ms, event.kind, -1, -1}; }

  /// Rounds down, so that a point stays in its cell, or off the board.
  int scaled(int pixels) const {
    constexpr std::int64_t farthest = 1 << 30;
    const std::int64_t product = std::int64_t{pixels} * plain_.cell_px;
    const std::int64_t quotient = product / original_px_ - (product % original_px_ < 0 ? 1 : 0);
    return static_cast<int>(std::clamp(quotient, -farthest, farthest));
  }

  void say(Event event, std::initializer_list<EventKind> kinds) {
    for (const EventKind kind : kinds) {
      event.kind = kind;
      if (!ours_.started_ms()) starting_event_ = plain_.events.size();
      plain_.events.push_back(event);
      ours_.apply(event);
    }
  }

  void release_left(const Event& event, const std::optional<Click>& wanted) {
    const auto cell = cell_under(event, plain_.board.size, plain_.cell_px);
    const auto plain = Mouse(ours_.mouse()).handle(event, cell, ours_.game());
    const bool wants_left = wanted && wanted->kind == ClickKind::left;
    const bool would_click = !ours_.game().over() && plain && plain->kind == ClickKind::left;
    if (would_click && !wants_left) {
      // A chord by Shift, or by a click on a number, becomes one by both buttons.
      say(event, {EventKind::right_down, EventKind::left_up, EventKind::right_up});
    } else if (would_click && wanted->cell != cell) {
      // A press that slid off its number counts, and opens nothing.
      say(event, {EventKind::move});
      say(off_the_board(event), {EventKind::left_up});
    } else {
      say(event, {EventKind::left_up});
    }
  }

  Vocabulary vocabulary_;
  int original_px_;
  Replay plain_;
  Playback theirs_;
  Playback ours_;
  std::size_t starting_event_ = 0;
};

bool needs_decoding(const RawText& text) {
  if (!text.code_page) return !is_utf8(text.bytes);
  return std::ranges::any_of(text.bytes, [](unsigned char byte) { return byte >= 0x80; });
}

}  // namespace

Result<Replay> portable(const Replay& replay, const Vocabulary& vocabulary) {
  const auto cannot_hold = [&](const char* code, const std::string& what) {
    return refuse(code, std::string(vocabulary.format) + " cannot hold " + what + ". Use .sapper.");
  };
  if (!replay.layout) return refuse_undealt();
  if (replay.rules.cascade) return cannot_hold("format-rules", "a game under Cascade rules");
  if (replay.rules.flag_all) return cannot_hold("format-rules", "a game under \"Flag them all\" rules");
  if (needs_decoding(replay.player)) {
    return refuse("format-name", std::string(vocabulary.format) +
                                     " holds names in UTF-8, and the file does not say which encoding the "
                                     "player's name is in. A .sapper file keeps its bytes.");
  }

  Translation translation(replay, vocabulary);
  for (const Event& event : replay.events) {
    if (translation.add(event)) continue;
    return translation.question_marks_differ()
               ? cannot_hold("format-question-marks", "a game that switches question marks midway")
               : cannot_hold("format-input", "some of this game's input");
  }
  Replay plain = std::move(translation).finish();
  if (plain.events.empty()) return refuse("no-game", "This is a board, not a game. Use .mbf or .sapper.");
  if (plain.events.size() >= Replay::max_events) return cannot_hold("format-too-long", "so many events");
  return plain;
}

}  // namespace sapper
