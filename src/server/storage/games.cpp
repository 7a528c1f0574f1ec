#include "server/storage/games.hpp"

#include <vector>

namespace sapper::server {
namespace {

std::string stored_layout(const Layout& layout) {
  std::string cells;
  for (const std::string& row : layout.rows()) cells += row;
  return cells;
}

Layout restored_layout(const std::string& cells, Board board) {
  std::vector<std::string> rows;
  for (std::size_t at = 0; at < cells.size(); at += board.size.width) {
    rows.push_back(cells.substr(at, board.size.width));
  }
  auto layout = Layout::from_rows(rows);
  if (!layout || layout->board() != board) throw DatabaseError("a stored layout is damaged");
  return std::move(*layout);
}

}  // namespace

void add_open_game(Database& database, const OpenGame& game) {
  database.run(
      "INSERT INTO games (id, player, level, mode, first_col, first_row, layout, dealt_at)"
      " VALUES (:id, :player, :level, :mode, :col, :row, :layout, :dealt_at)",
      {game.id, game.player, game.level, game.mode, game.first.col, game.first.row,
       stored_layout(game.layout), game.dealt_at_ms});
}

std::optional<OpenGame> find_open_game(Database& database, const std::string& id) {
  OpenGame game{id};
  std::string cells;
  if (!database.one(
          "SELECT player, level, mode, first_col, first_row, layout, dealt_at FROM games WHERE id = :id",
          {id},
          {&game.player, &game.level, &game.mode, &game.first.col, &game.first.row, &cells,
           &game.dealt_at_ms})) {
    return std::nullopt;
  }
  game.layout = restored_layout(cells, board_of(game.level));
  return game;
}

void close_game(Database& database, const std::string& id) {
  database.run("DELETE FROM games WHERE id = :id", {id});
}

void prune_open_games(Database& database, std::int64_t before_ms) {
  database.run(
      "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE dealt_at < :before ORDER BY dealt_at LIMIT "
      "1000)",
      {before_ms});
}

}  // namespace sapper::server
