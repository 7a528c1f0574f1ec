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

/// The replay has its events.
void read_rulings(Fields& fields, Replay& replay) {
  if (auto allowed = check_guess_rule(replay.board.size, replay.rules); !allowed)
    fields.fail(allowed.error());
  replay.punished = fields.flag("punished");
  FieldReader(fields).unless_default("forgiven", replay.forgiven);
  std::size_t earliest = 0;
  for (const auto& [event, cell] : replay.forgiven) {
    if (event < earliest || event >= replay.events.size() || !replay.board.size.contains(cell)) {
      return fields.expected("forgiven", "a list of this game's moves, in order");
    }
    earliest = event + 1;
  }
}

Replay read_replay_header(Fields& fields) {
  Replay replay;
  replay.board = read_board(fields);
  read_field(fields, "rules", replay.rules);
  read_field(fields, "controls", replay.controls);
  read_field(fields, "aids", replay.aids);
  replay.cell_px = fields.integer_in("cell_px", 1, Replay::max_cell_px, replay.cell_px);
  replay.device = fields.name<Device>("device", Device::mouse);
  replay.program = fields.text("program", "");
  replay.mode = fields.text("mode", "");
  replay.player = read_player(fields);
  read_field(fields, "origin", replay.origin);
  if (replay.origin && !replay.board.size.contains(replay.origin->first)) {
    fields.expected("first", "a cell of the board");
  }
  if (auto allowed = check_practice(spec_of(replay)); !allowed) fields.fail(allowed.error());
  replay.played_at_ms = read_optional_time(fields, "played_at_ms");
  replay.stated_time_ms = read_optional_time(fields, "stated_time_ms");
  return replay;
}

}  // namespace

void read_fields(Fields& fields, Origin& origin) {
  origin = {fields.seed("seed"), fields.cell("first"), fields.flag("no_guess")};
  read_field(fields, "grade", origin.grade);
  origin.stalls = fields.integer_in("stalls", 0, max_stalls, 0);
  FieldReader(fields).unless_default("practice", origin.practice);
}

int file_version_of(const Replay& replay) {
  return replay.rules.has_comforts() || (replay.origin && replay.origin->practice.any()) ? 2 : 1;
}

std::string write_replay_file(const Replay& replay) {
  Json json = json_of(Header{&replay});
  json["format"] = "sapper";
  json["version"] = file_version_of(replay);
  if (replay.layout && !stored_by_seed(replay)) json["layout"] = replay.layout->rows();
  // The events need no escapes, and searching them for some would take most of the time.
  json["events"] = "";
  constexpr std::string_view opening = R"("events":")";
  std::string text = to_text(json) + "\n";
  text.insert(text.find(opening) + opening.size(), write_event_text(replay.events));
  return text;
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
  read_rulings(fields, replay);
  if (auto header = fields.status(); !header) return std::unexpected(header.error());
  if (auto layout = read_layout(fields, replay); !layout) return std::unexpected(layout.error());
  return replay;
}

}  // namespace sapper
