#include "json/replay_file.hpp"

#include "json/board_json.hpp"
#include "json/event_text.hpp"

namespace sapper {
namespace {

/// Larger random boards are stored by their seed, so that a save grows with the moves and not the board.
constexpr int max_cells_with_layout = 256 * 256 - 1;

bool stored_by_seed(const Replay& replay) {
  return replay.origin && !replay.origin->no_guess && replay.board.size.area() > max_cells_with_layout;
}

Json origin_json(const Origin& origin) {
  Json json = {{"seed", std::to_string(origin.seed)}, {"first", origin.first}, {"no_guess", origin.no_guess}};
  if (origin.grade) json["grade"] = *origin.grade;
  return json;
}

RawText read_player(Fields& fields) {
  const Json* bytes = fields.find("player_bytes");
  if (bytes == nullptr) return {fields.text("player", ""), false};
  const auto is_byte = [](const Json& byte) { return byte.is_number_unsigned() && byte <= 255; };
  if (!bytes->is_array() || !std::all_of(bytes->begin(), bytes->end(), is_byte)) {
    fields.expected("player_bytes", "a list of bytes");
    return {};
  }
  RawText name{"", true};
  for (const Json& byte : *bytes) name.bytes.push_back(static_cast<char>(byte.get<int>()));
  return name;
}

std::optional<std::int64_t> read_optional_time(Fields& fields, std::string_view key) {
  if (!fields.has(key)) return std::nullopt;
  const std::int64_t time = fields.integer(key);
  if (time < 0 || time > max_time_ms) fields.expected(key, "from 0 to " + std::to_string(max_time_ms));
  return time;
}

Result<void> check_version(Fields& fields) {
  const Json* format = fields.find("format");
  if (format == nullptr || *format != "sapper") return refuse("not-a-replay", "This is not a Sapper replay.");
  const std::int64_t version = fields.integer("version");
  if (version > replay_file_version) {
    return refuse("newer-replay",
                  "This replay is of version " + std::to_string(version) + "; it needs a newer Sapper.",
                  {{"version", version}});
  }
  if (version < 1) fields.expected("version", "at least 1");
  return fields.status();
}

Result<void> read_layout(Fields& fields, Replay& replay) {
  if (fields.has("layout")) {
    replay.layout = std::make_shared<const Layout>(fields.take(Layout::from_rows(fields.lines("layout"))));
    if (replay.layout->board() != replay.board) fields.expected("layout", "of " + to_string(replay.board));
  } else if (stored_by_seed(replay)) {
    const Deal request = replay.deal_request(replay.origin->seed, replay.origin->first);
    replay.layout = std::make_shared<const Layout>(fields.take(deal(request)));
  } else if (replay.origin) {
    fields.expected("layout", "a list of strings");
  }
  return fields.status();
}

}  // namespace

void to_json(Json& json, const Rules& rules) {
  json = {{"start", rules.start},
          {"flag_all", rules.flag_all},
          {"cascade", rules.cascade},
          {"max_number", rules.max_number}};
}

Json replay_header_json(const Replay& replay) {
  Json json = replay.board;
  json["rules"] = replay.rules;
  json["controls"] = {{"question_marks", replay.controls.question_marks}, {"chord", replay.controls.chord}};
  json["aids"] = {{"hint", replay.aids.hint},
                  {"undo", replay.aids.undo},
                  {"pause", replay.aids.pause},
                  {"retry", replay.aids.retry}};
  json["cell_px"] = replay.cell_px;
  json["device"] = replay.device;
  json["program"] = replay.program;
  const std::string& name = replay.player.bytes;
  if (replay.player.code_page) {
    json["player_bytes"] = std::vector<std::uint8_t>(name.begin(), name.end());
  } else {
    json["player"] = name;
  }
  if (!replay.mode.empty()) json["mode"] = replay.mode;
  if (replay.origin) json["origin"] = origin_json(*replay.origin);
  if (replay.played_at_ms) json["played_at_ms"] = *replay.played_at_ms;
  if (replay.stated_time_ms) json["stated_time_ms"] = *replay.stated_time_ms;
  return json;
}

Origin read_origin(Fields& fields) {
  Origin origin{fields.seed("seed"), fields.cell("first"), fields.flag("no_guess"), std::nullopt};
  if (fields.has("grade")) origin.grade = fields.name<Grade>("grade");
  return origin;
}

Replay read_replay_header(Fields& fields) {
  Replay replay;
  replay.board = read_board(fields);
  Fields rules = fields.object("rules");
  replay.rules = {rules.name<Start>("start", Start::safe), rules.flag("flag_all"), rules.flag("cascade"),
                  rules.integer_in("max_number", 0, Deal::no_cap, Deal::no_cap)};
  Fields controls = fields.object("controls");
  replay.controls = {controls.flag("question_marks"), controls.name<ChordStyle>("chord", ChordStyle::none)};
  Fields aids = fields.object("aids");
  replay.aids = {aids.flag("hint"), aids.flag("undo"), aids.flag("pause"), aids.flag("retry")};
  replay.cell_px = fields.integer_in("cell_px", 1, Replay::max_cell_px, replay.cell_px);
  replay.device = fields.name<Device>("device", Device::mouse);
  replay.program = fields.text("program", "");
  replay.mode = fields.text("mode", "");
  replay.player = read_player(fields);
  if (fields.has("origin")) {
    Fields origin = fields.object("origin");
    replay.origin = read_origin(origin);
    if (!replay.board.size.contains(replay.origin->first)) fields.expected("first", "a cell of the board");
  }
  replay.played_at_ms = read_optional_time(fields, "played_at_ms");
  replay.stated_time_ms = read_optional_time(fields, "stated_time_ms");
  return replay;
}

std::string write_replay_file(const Replay& replay) {
  Json json = replay_header_json(replay);
  json["format"] = "sapper";
  json["version"] = replay_file_version;
  if (replay.layout && !stored_by_seed(replay)) json["layout"] = replay.layout->rows();
  json["events"] = write_event_text(replay.events);
  return to_text(json) + "\n";
}

Result<Replay> read_replay_file(std::string_view text, ReplayLimits limits) {
  if (text.size() > max_file_bytes) return refuse_file_size(max_file_bytes);
  const auto json = parse_json(text);
  if (!json) return std::unexpected(json.error());
  Fields fields(*json);
  if (auto known = check_version(fields); !known) return std::unexpected(known.error());

  Replay replay = read_replay_header(fields);
  if (replay.board.size.area() > limits.cells) {
    fields.fail({"board-too-large",
                 "The board may have at most " + std::to_string(limits.cells) + " cells here.",
                 {{"max", limits.cells}}});
  }
  replay.events = fields.take(read_event_text(fields.text("events"), limits.events));
  if (auto header = fields.status(); !header) return std::unexpected(header.error());
  if (auto layout = read_layout(fields, replay); !layout) return std::unexpected(layout.error());
  return replay;
}

}  // namespace sapper
