#pragma once

#include "api/call.hpp"
#include "json/spec_json.hpp"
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

}  // namespace sapper

namespace sapper::api {

inline std::span<const Preset> presets_call() { return presets; }

struct NamedSpec {
  /// Normalized.
  GameSpec spec;
  std::string key;
  std::optional<std::string_view> preset;
};
SAPPER_SHAPE(NamedSpec, spec, key, preset)

inline Result<NamedSpec> check_spec_call(const GameSpec& spec) {
  if (auto dealable = check(spec); !dealable) return std::unexpected(dealable.error());
  return NamedSpec{normalized(spec), key_of(spec), preset_name(spec)};
}

struct Link {
  GameSpec spec;
  std::optional<Cell> first;
  std::optional<Seed> seed;
};
SAPPER_SHAPE(Link, spec, first, seed)

struct LinkQuery {
  std::vector<LinkParameter> parameters;
};
SAPPER_SHAPE(LinkQuery, parameters)

inline Result<Link> read_link_call(const LinkQuery& query) {
  const auto link = read_link(query.parameters);
  if (!link) return std::unexpected(link.error());
  return Link{link->spec, link->first, only_if(link->seed.has_value(), Seed{link->seed.value_or(0)})};
}

inline std::string write_link_call(const Link& link) {
  return write_link(
      {link.spec, link.first, only_if(link.seed.has_value(), link.seed.value_or(Seed{}).value)});
}

}  // namespace sapper::api
