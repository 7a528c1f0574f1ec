#pragma once

#include "api/call.hpp"
#include "json/spec_json.hpp"
#include "sapper/formats/link_text.hpp"
#include "sapper/game/kind.hpp"
#include "sapper/game/link.hpp"
#include "sapper/game/presets.hpp"

// Kinds of game, their names and their links.

namespace sapper {

void shape_of(auto& field, Of<Preset> auto& preset) {
  field("name", preset.name);
  field.merge(preset.board);
  field("rules", preset.rules);
}

SAPPER_SHAPE(LinkParameter, name, value)

void shape_of(auto& field, Of<GameOptions> auto& options) {
  field("level", options.level);
  field("board", options.board);
  field("width", options.width);
  field("height", options.height);
  field("mines", options.mines);
  field("start", options.start);
  field.or_default("flag_all", options.flag_all);
  field.or_default("cascade", options.cascade);
  field("max_number", options.max_number);
  field.limit("max_number", options.max_number.value_or(0), 0, Deal::no_cap);
  field.or_default("guesses", options.guesses);
  field.or_default("auto_flag", options.auto_flag);
  field.or_default("auto_chord", options.auto_chord);
  field.or_default("no_guess", options.no_guess);
  field("grade", options.grade);
  field.or_default("stalls", options.stalls);
  field.or_default("practice", options.practice);
  field("first", options.first);
  field.or_default("any_first", options.any_first);
  field.or_default("wishes", options.wishes);
}

void shape_of(auto& field, Of<DifficultyStep> auto& step) {
  field("name", step.name);
  field("grade", step.grade);
  field.unless_default("stalls", step.stalls);
  field("possible", step.possible);
}

void shape_of(auto& field, Of<GameKind> auto& kind) {
  field("spec", kind.spec);
  field("preset", [&] { return preset_name(kind.spec); });
  field("most_mines", kind.most_mines);
  field("most_stalls", kind.most_stalls);
  field("needs_trial", kind.needs_trial);
  field("no_guess_refusal", kind.no_guess_refusal);
  field("guesses_refusal", kind.guesses_refusal);
  field("difficulty_refusal", kind.difficulty_refusal);
  field("practice_refusal", kind.practice_refusal);
  field("difficulties", kind.difficulties);
  field("difficulty", kind.difficulty);
}

}  // namespace sapper

namespace sapper::api {

inline std::span<const Preset> presets_call() { return presets; }

struct Link {
  GameSpec spec;
  std::optional<Cell> first;
  std::optional<Seed> seed;
  /// The mines themselves, as rows of `*` and `.`.
  std::optional<std::vector<std::string>> rows;
};
SAPPER_SHAPE(Link, spec, first, seed, rows)

struct LinkQuery {
  std::vector<LinkParameter> parameters;
  /// What follows "#layout=". Mines go in the fragment, since no server limits its length.
  std::optional<std::string> layout;
};
SAPPER_SHAPE(LinkQuery, parameters, layout)

inline Result<Link> read_link_call(const LinkQuery& query) {
  const auto read = read_link(query.parameters);
  if (!read) return std::unexpected(read.error());
  Link link{read->spec, read->first, only_if(read->seed.has_value(), Seed{read->seed.value_or(0)})};
  if (!query.layout) return link;
  const auto layout = unpacked_layout(*query.layout, link.spec.board);
  if (!layout) return std::unexpected(layout.error());
  link.rows = layout->rows();
  return link;
}

inline Result<std::string> write_link_call(const Link& link) {
  std::string query =
      write_link({link.spec, link.first, only_if(link.seed.has_value(), link.seed.value_or(Seed{}).value)});
  if (!link.rows) return query;
  const auto layout = Layout::from_rows(*link.rows);
  if (!layout) return std::unexpected(layout.error());
  if (layout->board() != link.spec.board)
    return refuse("bad-board-link", "The rows are not of the link's board.");
  return query + "#layout=" + packed_layout(*layout);
}

}  // namespace sapper::api
