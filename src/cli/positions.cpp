#include "cli/positions.hpp"

#include <cstdio>
#include <utility>

#include "cli/files.hpp"
#include "json/position_text.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/text.hpp"

namespace sapper::cli {
namespace {

using UsePosition = std::function<void(Result<Position>)>;

/// Keeps the line feed. Stops early at a line beyond the size limit, which may never end.
bool read_input_line(std::string& line) {
  line.clear();
  while (!line.ends_with('\n') && line.size() <= max_file_bytes) {
    const int letter = getchar_unlocked();
    if (letter == EOF) break;
    line += static_cast<char>(letter);
  }
  return !line.empty();
}

/// Whether this first line belongs to a position that goes on below it.
bool opens_longer_text(std::string_view line, std::optional<std::int64_t> mines) {
  if (trimmed(line) == "{" || trimmed(line) == "[" || has_mine_header(line) || !check_not_utf16(line))
    return true;
  const auto row = read_mine(line, mines);
  return row || row.error().code != "bad-position-character";
}

void read_input_positions(std::optional<std::int64_t> mines, const UsePosition& use) {
  bool first = true;
  std::string line;
  for (std::int64_t number = 1; read_input_line(line); ++number) {
    if (line.size() > max_file_bytes) return use(refuse_file_size(max_file_bytes));
    if (trimmed(line).empty()) continue;
    if (std::exchange(first, false) && opens_longer_text(line, mines)) {
      const auto rest = read_file(std::string(standard_input), max_file_bytes);
      if (!rest) return use(std::unexpected(rest.error()));
      return read_positions(std::string(number - 1, '\n') + line + *rest, mines, use);
    }
    auto position = read_json_position(line, mines);
    if (!position) position = std::unexpected(at_line(position.error(), number));
    use(std::move(position));
  }
}

}  // namespace

Exit for_each_position(const PositionFiles& input,
                       const std::function<void(const Position&, std::string_view file)>& use) {
  Exit exit = Exit::done;
  for (const std::string& path : input.files) {
    const UsePosition use_or_report = [&](Result<Position> position) {
      if (position) return use(*position, shown_name(path));
      if (position.error().code == "missing-mine-count") position.error().message += " (Use --mines.)";
      exit = report(position.error(), shown_name(path));
    };
    if (path == standard_input) {
      read_input_positions(input.mines, use_or_report);
    } else if (const auto text = read_file(path, max_file_bytes)) {
      read_positions(*text, input.mines, use_or_report);
    } else {
      exit = report(text.error(), path);
    }
  }
  return exit;
}

}  // namespace sapper::cli
