#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "server/ranking/table.hpp"

namespace sapper::server {

struct Place {
  /// From 1. Of equal scores the faster game leads, and then the earlier.
  std::int64_t rank = 0;
  std::int64_t result = 0;
};

/// The order of every table, in memory: SQL finds a rank only by counting the rows above it.
/// A table holds each player's best result. It is sorted when first asked for, and then kept in order.
class Standings {
 public:
  void add(const RankedResult& result);
  /// These become all of the player's results.
  void replace(std::int64_t player, const std::vector<RankedResult>& results);
  /// Frees the tables of other weeks and days than those that start at these times.
  void keep_periods(std::int64_t week_ms, std::int64_t day_ms);

  std::int64_t size(const TableKey& key) { return std::ssize(table(key)); }
  std::vector<Place> page(const TableKey& key, std::int64_t offset, std::int64_t limit);
  std::optional<Place> place_of(const TableKey& key, std::int64_t player);
  /// The player's place in the main table, were this result added.
  Place place_with(const RankedResult& result);

 private:
  using Index = std::uint32_t;
  using Table = std::vector<Index>;
  /// Less is better.
  using Merit = std::tuple<double, std::uint32_t, std::int64_t>;

  static constexpr Index none = -1;

  /// A `RankedResult` in 32 bytes.
  struct Entry {
    explicit Entry(const RankedResult& result);

    bool counts_for(const TableKey& key) const;
    Merit merit(Order order) const;

    std::int64_t id;
    std::uint32_t player;
    /// The same player's entry before this one.
    Index previous = none;
    std::uint32_t finished_at_s;
    std::uint32_t time_ms;
    std::uint32_t clicks;
    std::uint16_t bbbv;
    std::uint8_t level : 4, mode : 4;
    std::uint8_t device : 4, flagless : 1, removed : 1 = 0;
  };

  void append(const RankedResult& result);
  Table& table(const TableKey& key);
  Index latest_of(std::int64_t player) const;
  Index best_of(const TableKey& key, std::int64_t player) const;
  /// How many of a table's rows are better than the entry.
  std::int64_t rows_above(const Table& rows, Order order, const Entry& entry) const;

  std::deque<Entry> entries_;
  /// By player; their ids are dense.
  std::vector<Index> latest_;
  std::map<TableKey, Table> tables_;
};

}  // namespace sapper::server
