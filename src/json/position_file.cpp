#include "json/position_file.hpp"

#include "json/position_text.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

bool holds_mines(std::string_view bytes, std::string_view name) {
  const auto format = format_of_bytes(bytes);
  if (format == Format::sapper) return bytes.contains("\"sapper\"") && bytes.contains("\"events\"");
  // Binary formats have no signature, and rows of cells can resemble one.
  if (format && format != Format::mine) return format >= Format::rawvf || bytes.contains('\0');
  const auto named = format_of_name(name);
  return !format && named && named != Format::mine && named != Format::layout && !is_utf8(bytes);
}

}  // namespace

Result<FoundPosition> position_in(Result<Diagram> diagram) {
  if (!diagram) return std::unexpected(diagram.error());
  // A board with spoiler marks says itself what is open.
  const bool shows_cells =
      std::ranges::any_of(diagram->position.tiles, is_open) || diagram->notation.covered.contains('|');
  if (!diagram->layout || (shows_cells && !diagram->start)) {
    return FoundPosition{std::move(diagram->position), std::move(diagram->notation)};
  }
  return FoundPosition{last_position(game_file_of(std::move(*diagram))), {}, Content::board};
}

void find_positions(std::string_view bytes, std::string_view name, const Told& told,
                    const UseFoundPosition& use) {
  if (bytes.size() > max_file_bytes) return use(refuse_file_size(max_file_bytes));
  if (!holds_mines(bytes, name)) {
    return read_position_text(bytes, told,
                              [&](Result<Diagram> diagram) { use(position_in(std::move(diagram))); });
  }
  const auto file = read_game_file(bytes, name);
  if (!file) return use(std::unexpected(file.error()));
  auto found = position_in(as_told(Diagram{last_position(*file)}, told));
  if (found) found->source = file->content();
  use(std::move(found));
}

std::string how_read(const FoundPosition& found) {
  if (found.source == Content::position) return to_string(found.notation);
  const bool opened = std::ranges::any_of(found.position.tiles, is_open);
  return std::string(found.source == Content::replay ? "This is a replay; took its last position"
                     : opened                        ? "This is a board; took what its first click opens"
                              : "This is a board with no first click, so no cell is open") +
         ", as `sapper convert FILE x.mine` does.";
}

}  // namespace sapper
