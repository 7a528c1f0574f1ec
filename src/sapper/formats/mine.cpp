#include "sapper/formats/mine.hpp"

#include "sapper/formats/diagram_heading.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {

bool has_mine_header(std::string_view text) {
  Lines lines(text);
  const auto header = lines.next() ? diagram::parse_header(lines.text()) : std::nullopt;
  return header && header->mines;
}

std::string unknowns_text(const Position& position) { return diagram::write_notes(position); }

std::string position_heading(const Position& position) {
  return std::to_string(position.size.width) + "x" + std::to_string(position.size.height) +
         (position.unknown.count ? "" : "x" + std::to_string(position.mines)) + "\n" +
         unknowns_text(position);
}

std::string write_mine(const Position& position) {
  std::string text = position_heading(position);
  for (const std::string& row : position.rows()) {
    for (const char letter : row) text += letter == '.' || letter == '-' ? 'H' : letter;
    text += '\n';
  }
  return text;
}

Result<void> check_whole(const Position& position) {
  if (!position.unknown.cut.empty()) {
    return refuse("part-of-board", "This may be only a part of a board, and a whole one is needed here.");
  }
  if (const std::int64_t count = std::ssize(position.unknown.doubtful); count > 0) {
    return refuse(
        "doubtful-cells",
        "Every cell must be certain here, and the position has " + std::to_string(count) + " in doubt.",
        {{"count", count}});
  }
  if (!position.unknown.count) return {};
  const auto [width, height] = position.size;
  return refuse("missing-mine-count",
                "The position does not say how many mines it has. Put a line " + std::to_string(width) + "x" +
                    std::to_string(height) + "xMINES above its rows, or give the number separately.",
                {{"width", width}, {"height", height}});
}

}  // namespace sapper
