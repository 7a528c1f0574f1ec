#include "cli/pictures.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <memory>

#include "cli/terminal.hpp"
#include "sapper/formats/diagram.hpp"
#include "sapper/solver/uncounted.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper::cli {

bool looks_like_picture(std::string_view bytes) {
  const auto has_at = [&](std::size_t at, std::string_view signature) {
    return bytes.size() > at && bytes.substr(at).starts_with(signature);
  };
  return has_at(0, "\x89PNG") || has_at(0, "\xff\xd8\xff") || has_at(0, "GIF8") || has_at(8, "WEBPVP8") ||
         has_at(4, "ftyp");
}

Result<Scan> scan_picture_file(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int length = static_cast<int>(bytes.size());
  Size size;
  int channels = 0;
  const bool known = stbi_info_from_memory(data, length, &size.width, &size.height, &channels) != 0;
  if (const auto fits = check_picture_size(size.width, size.height); !fits)
    return std::unexpected(fits.error());
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      known ? stbi_load_from_memory(data, length, &size.width, &size.height, &channels, Image::channels)
            : nullptr,
      stbi_image_free);
  if (!pixels)
    return refuse("bad-picture", "This is not a whole PNG or JPEG picture. Save it as one of those.");
  return scan_picture({size, {pixels.get(), std::size_t{Image::channels} * size.area()}});
}

void tell_doubts(const Scan& scan, std::string_view where) {
  constexpr std::size_t most_named = 8;
  if (scan.doubtful.empty()) return;
  std::string cells;
  for (const Cell cell : std::span(scan.doubtful).first(std::min(scan.doubtful.size(), most_named))) {
    cells += fmt::format(" ({},{})", cell.col, cell.row);
  }
  if (scan.doubtful.size() > most_named)
    cells += fmt::format(" and {} more", scan.doubtful.size() - most_named);
  tell("Check the reading, which is unsure of (column,row)" + cells + ".", where);
}

Result<Position> position_in_picture(std::string_view bytes, std::optional<std::int64_t> mines,
                                     bool needs_count, std::string_view where) {
  const auto scan = scan_picture_file(bytes);
  if (!scan) return std::unexpected(scan.error());
  tell_doubts(*scan, where);
  const Position& position = scan->position;
  if (mines) return Position::from_rows(position.rows(), *mines);
  if (scan->counted) return position;
  if (const auto usual = usual_mines(position.size); usual && !scan->cropped) {
    tell(fmt::format("Guessed {} mines, as is usual for this size. --mines gives another count.", *usual),
         where);
    return Position::from_rows(position.rows(), *usual);
  }
  if (needs_count) return refuse_uncounted(position.size);
  tell(scan->cropped ? "This is a part of a board. What is proven holds anyway, and the odds are estimates."
                     : "The count of mines is not known. What is proven holds anyway, and the odds are "
                       "estimates. --mines gives it.",
       where);
  return uncounted(scan->cropped ? cropped(position) : position);
}

}  // namespace sapper::cli
