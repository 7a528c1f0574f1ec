#include "sapper/formats/mine.hpp"

#include "sapper/formats/diagram.hpp"
#include "sapper/formats/diagram_heading.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {

bool has_mine_header(std::string_view text) {
  Lines lines(text);
  const auto header = lines.next() ? diagram::parse_header(lines.text()) : std::nullopt;
  return header && header->mines;
}

Result<Position> read_mine(std::string_view text, std::optional<std::int64_t> mines) {
  Result<Diagram> first;
  std::int64_t count = 0;
  read_diagrams(text, mines, [&](Result<Diagram> diagram) {
    if (count++ == 0) first = std::move(diagram);
  });
  if (!first) return std::unexpected(first.error());
  if (count > 1) return refuse_several(count);
  if (!first->counted) return refuse_uncounted(first->position.size);
  return std::move(first->position);
}

std::string write_mine(const Position& position) {
  std::string text = std::to_string(position.size.width) + "x" + std::to_string(position.size.height) + "x" +
                     std::to_string(position.mines) + "\n";
  for (const std::string& row : position.rows()) {
    for (const char letter : row) text += letter == '.' || letter == '-' ? 'H' : letter;
    text += '\n';
  }
  return text;
}

}  // namespace sapper
