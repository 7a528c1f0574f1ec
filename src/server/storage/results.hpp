#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/ranking/table.hpp"
#include "server/storage/database.hpp"

namespace sapper::server {

enum class Status { ranked, unranked, held, hidden };

constexpr auto names_of(Status /*tag*/) { return std::array{"ranked", "unranked", "held", "hidden"}; }

struct StoredResult : RankedResult {
  std::string game;
  Status status = Status::unranked;
  /// The player's, filled in when reading.
  std::string name;
  /// The game's place in the player's series, or 0 if it is older than that. Only for writing.
  std::int64_t number = 0;
  /// The length of the run of wins that it is in; see series.hpp. Only for writing.
  int run = 1;
};

/// What lets a repeated submission get the same answer.
struct Receipt {
  std::int64_t player = 0;
  /// Of the replay.
  std::string digest;
  std::string answer;
};

void add_result(Database& database, const StoredResult& result, const Receipt& receipt,
                const std::string& replay);
void set_status(Database& database, const StoredResult& result, Status status);
/// Deletes a bounded number of unranked results from before this time.
void prune_unranked_results(Database& database, std::int64_t before_ms);

std::optional<Receipt> find_receipt(Database& database, const std::string& game);
/// Not that of a hidden result or a banned player.
std::optional<std::string> find_public_replay(Database& database, const std::string& game);
std::optional<StoredResult> find_result(Database& database, const std::string& game);

/// These come oldest first.
std::vector<StoredResult> results_by_id(Database& database, const std::vector<std::int64_t>& ids);
std::vector<StoredResult> held_results(Database& database);
std::vector<StoredResult> results_of(Database& database, std::int64_t player);
/// The latest `count` of the player's ranked results.
std::vector<StoredResult> latest_wins(Database& database, std::int64_t player, int count);
std::int64_t count_wins(Database& database, std::int64_t player);

}  // namespace sapper::server
