#include <algorithm>
#include <charconv>
#include <cmath>

#include "json/fields.hpp"
#include "server/api/routes.hpp"
#include "server/storage/admin.hpp"

namespace sapper::server {
namespace {

constexpr int default_page_size = 50;
constexpr int max_page_size = 100;
constexpr int recent_games = 20;
constexpr std::size_t max_cached_pages = 1000;

struct TableQuery {
  TableKey key;
  int offset = 0;
  int limit = 0;
};

std::int64_t start_of(Period period, const ApiOptions& options) {
  return period_start_ms(period, now_ms(), std::lround(options.utc_offset_hours * 60) * 60'000);
}

/// The query as JSON, so that it is read, and refused, like a body. An empty value counts as missing.
Json query_json(const Request& request) {
  Json json = Json::object();
  for (const auto& [name, text] : request.query) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{} && end == text.data() + text.size()) {
      json[name] = number;
    } else if (text == "true" || text == "false") {
      json[name] = text == "true";
    } else if (!text.empty()) {
      json[name] = text;
    }
  }
  return json;
}

Result<TableQuery> read_table_query(const Request& request, const ApiOptions& options) {
  const Json json = query_json(request);
  Fields fields(json);
  TableKey key{fields.name<Level>("level"), fields.name<Mode>("mode", Mode::classic),
               start_of(fields.name<Period>("period", Period::all), options),
               fields.name<Order>("order", Order::time), fields.flag("flagless")};
  if (fields.has("device")) key.device = fields.name<Device>("device");
  return fields.result(TableQuery{key, fields.integer_in("offset", 0, 1'000'000'000, 0),
                                  fields.integer_in("limit", 1, max_page_size, default_page_size)});
}

Json quotient_json(double dividend, double divisor) {
  return divisor == 0 ? Json() : Json(std::round(dividend / divisor * 1e4) / 1e4);
}

Json entry_json(const StoredResult& result) {
  const Score& score = result.score;
  Json entry;
  entry["name"] = result.name;
  entry["game"] = result.game;
  entry["time_ms"] = score.time_ms;
  entry["bbbv"] = score.bbbv;
  entry["clicks"] = score.clicks;
  entry["bbbv_s"] = quotient_json(score.bbbv * 1000.0, score.time_ms);
  entry["efficiency"] = quotient_json(score.bbbv, score.clicks);
  entry["flagless"] = score.flagless;
  entry["device"] = score.device;
  entry["finished_at_ms"] = result.finished_at_ms;
  entry["level"] = result.level;
  entry["mode"] = result.mode;
  return entry;
}

Json entries_json(Database& database, const std::vector<Place>& places) {
  std::vector<std::int64_t> ids(places.size());
  std::ranges::transform(places, ids.begin(), &Place::result);
  const std::vector<StoredResult> results = results_by_id(database, ids);
  Json entries = Json::array();
  for (const Place& place : places) {
    const auto result = std::ranges::find(results, place.result, &StoredResult::id);
    // Unless its player has left this very moment.
    if (result != results.end()) entries.emplace_back(entry_json(*result))["rank"] = place.rank;
  }
  return entries;
}

/// In the main table of each level and mode.
std::vector<Place> best_places(Standings& standings, std::int64_t player) {
  std::vector<Place> places;
  for (std::size_t level = 0; level < names_of(Level{}).size(); ++level) {
    for (const Mode mode : {Mode::classic, Mode::no_guess}) {
      if (const auto place = standings.place_of({static_cast<Level>(level), mode}, player))
        places.push_back(*place);
    }
  }
  return places;
}

}  // namespace

void refresh_tables(Context& context, Database& database) {
  const std::int64_t revision = context.standings.catch_up(database);
  if (revision == context.pages_revision && context.pages.size() < max_cached_pages) return;
  context.pages.clear();
  context.pages_revision = revision;
  context.standings.read([&](Standings& standings) {
    standings.keep_periods(start_of(Period::week, context.options), start_of(Period::today, context.options));
  });
}

Step show_table(Context& context, const Call& call, Database& database) {
  const auto query = read_table_query(call.request, context.options);
  if (!query) return error_response(400, query.error());
  const std::tuple page{query->key, query->offset, query->limit};
  if (const auto cached = context.pages.find(page); cached != context.pages.end()) return cached->second;

  const auto [total, places] = context.standings.read([&](Standings& standings) {
    return std::pair(standings.size(query->key), standings.page(query->key, query->offset, query->limit));
  });
  Json answer = {{"total", total}, {"offset", query->offset}, {"limit", query->limit}};
  answer["entries"] = entries_json(database, places);
  return context.pages[page] = json_response(200, to_text(answer));
}

Step show_own_rank(Context& context, const Call& call, Database& database) {
  const auto player = authenticate(database, call.token_hash);
  if (!player) return player.error();
  const auto query = read_table_query(call.request, context.options);
  if (!query) return error_response(400, query.error());
  const auto place = context.standings.read(
      [&](Standings& standings) { return standings.place_of(query->key, player->id); });
  const Json entries = place ? entries_json(database, {*place}) : Json::array();
  return json_response(200, to_text({{"entry", entries.empty() ? Json() : entries.front()}}));
}

Step show_profile(Context& context, const Call& call, Database& database) {
  const auto name = call.request.query.find("name");
  const auto player = named_player(database, name == call.request.query.end() ? "" : name->second);
  if (!player || player->banned)
    return error_response(404, {"no-player", "There is no player of this name."});
  const auto bests =
      context.standings.read([&](Standings& standings) { return best_places(standings, player->id); });
  Json recent = Json::array();
  for (const StoredResult& win : latest_wins(database, player->id, recent_games)) {
    recent.insert(recent.begin(), entry_json(win));
  }
  return json_response(200, to_text({{"name", player->name},
                                     {"wins", count_wins(database, player->id)},
                                     {"bests", entries_json(database, bests)},
                                     {"recent", recent}}));
}

}  // namespace sapper::server
