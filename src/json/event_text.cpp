#include "json/event_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "sapper/game/replay.hpp"

namespace sapper {
namespace {

/// Returns the text before `end_mark`, and removes both. Empty if there is no such mark.
std::string_view take_word(std::string_view& text, char end_mark) {
  const std::size_t end = text.find(end_mark);
  if (end == std::string_view::npos) return {};
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end + 1);
  return word;
}

/// Adds the step that `word` spells to `value`, if the sum stays within ±`limit`.
template <class Number>
bool add_step(std::string_view word, Number& value, std::int64_t limit) {
  std::int64_t step = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), step);
  if (error != std::errc{} || end != word.data() + word.size()) return false;
  if (step < -limit - value || step > limit - value) return false;
  value = static_cast<Number>(value + step);
  return true;
}

bool take_event(std::string_view& text, Event& event) {
  constexpr std::int64_t max_pixel = std::numeric_limits<int>::max();
  if (!add_step(take_word(text, ' '), event.time_ms, max_time_ms)) return false;
  const auto kind = from_name<EventKind>(take_word(text, ' '));
  if (!kind) return false;
  event.kind = *kind;
  return add_step(take_word(text, ' '), event.x, max_pixel) &&
         add_step(take_word(text, ';'), event.y, max_pixel);
}

/// Returns the end of what it wrote.
char* put_step(char* at, std::int64_t step, char end_mark) {
  constexpr int most_digits = 20;
  at = std::to_chars(at, at + most_digits, step).ptr;
  *at = end_mark;
  return at + 1;
}

}  // namespace

std::string write_event_text(const std::vector<Event>& events) {
  std::string text;
  Event last;
  for (const Event& event : events) {
    std::array<char, 80> line;
    char* end = put_step(line.data(), event.time_ms - last.time_ms, ' ');
    end = std::ranges::copy(name_of(event.kind), end).out;
    *end++ = ' ';
    end = put_step(end, std::int64_t{event.x} - last.x, ' ');
    end = put_step(end, std::int64_t{event.y} - last.y, ';');
    text.append(line.data(), end - line.data());
    last = event;
  }
  return text;
}

Result<std::vector<Event>> read_event_text(std::string_view text, std::size_t max_events) {
  const auto count = static_cast<std::size_t>(std::ranges::count(text, ';'));
  if (count > max_events) return refuse_event_count(max_events);
  std::vector<Event> events;
  events.reserve(count);
  for (Event event; !text.empty(); events.push_back(event)) {
    const bool well_formed = take_event(text, event);
    if (well_formed && (events.empty() || event.time_ms >= events.back().time_ms)) continue;
    const std::int64_t number = std::ssize(events) + 1;
    return refuse("bad-event",
                  "Event " + std::to_string(number) + " of the Sapper replay " +
                      (well_formed ? "is earlier than the one before it." : "is damaged."),
                  {{"event", number}});
  }
  return events;
}

}  // namespace sapper
