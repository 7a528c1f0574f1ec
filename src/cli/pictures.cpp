#include "cli/pictures.hpp"

#include <fmt/core.h>

#include "cli/picture_file.hpp"
#include "cli/terminal.hpp"

namespace sapper::cli {

bool looks_like_picture(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("GIF8") ||
         is_webp(bytes) || (bytes.size() > 4 && bytes.substr(4).starts_with("ftyp"));
}

Result<Scan> scan_picture_file(std::string_view bytes) {
  const auto picture = decode_picture(bytes);
  return picture ? scan_picture(picture->image()) : std::unexpected(picture.error());
}

void tell_remarks(const Scan& scan, std::string_view where) {
  constexpr std::size_t most_named = 8;
  if (scan.lost) tell("This game is lost: the picture shows its mines. They count as covered cells.", where);
  const std::vector<Cell>& doubtful = scan.position.unknown.doubtful;
  if (doubtful.empty()) return;
  std::string cells;
  for (const Cell cell : std::span(doubtful).first(std::min(doubtful.size(), most_named))) {
    cells += fmt::format(" ({},{})", cell.col, cell.row);
  }
  if (doubtful.size() > most_named) cells += fmt::format(" and {} more", doubtful.size() - most_named);
  tell("Check the reading, which is unsure of (column,row)" + cells + ".", where);
}

Result<Position> position_in_picture(std::string_view bytes, std::string_view where) {
  auto scan = scan_picture_file(bytes);
  if (!scan) return std::unexpected(scan.error());
  tell_remarks(*scan, where);
  return std::move(scan->position);
}

}  // namespace sapper::cli
