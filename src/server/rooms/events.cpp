#include "server/rooms/events.hpp"

#include <fmt/core.h>

#include <charconv>

namespace sapper::server {
namespace {

/// Reads one of the first `Count` alternatives.
template <std::size_t Count>
Result<Happening> read_happening(Fields& fields, std::string_view type) {
  if constexpr (Count == 0) {
    fields.expected("type", "a kind of message");
    return fields.result(Happening{});
  } else {
    std::variant_alternative_t<Count - 1, Happening> event;
    if (type != event.type) return read_happening<Count - 1>(fields, type);
    read_fields(fields, event);
    return fields.result(Happening(std::move(event)));
  }
}

std::int64_t take_number(std::string_view& line) {
  std::int64_t number = 0;
  const char* end = std::from_chars(line.data(), line.data() + line.size(), number).ptr;
  line.remove_prefix(std::min<std::size_t>(end - line.data() + 1, line.size()));
  return number;
}

}  // namespace

Result<Happening> read_command(const Json& message) {
  Fields fields(message);
  return read_happening<command_count>(fields, fields.text("type"));
}

std::string write_event(const RoomEvent& event) {
  const auto typed = [](const auto& what) {
    Json json = json_of(what);
    json["type"] = what.type;
    return to_text(json);
  };
  return fmt::format("{} {} {:d} {}", event.at_ms, event.from, event.by_host, std::visit(typed, event.what));
}

Result<RoomEvent> read_event(std::string_view line) {
  RoomEvent event{take_number(line), take_number(line), take_number(line) != 0};
  const auto json = parse_json(line);
  if (!json) return std::unexpected(json.error());
  Fields fields(*json);
  event.what = fields.take(read_happening<std::variant_size_v<Happening>>(fields, fields.text("type")));
  return fields.result(std::move(event));
}

}  // namespace sapper::server
