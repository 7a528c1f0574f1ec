#include "cli/positions.hpp"

#include <cstdio>
#include <utility>

#include "cli/files.hpp"
#include "cli/pictures.hpp"
#include "json/position_file.hpp"
#include "json/position_text.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/text.hpp"

namespace sapper::cli {
namespace {

/// Keeps the line feed. Stops early at a line beyond the size limit, which may never end.
bool read_input_line(std::string& line) {
  line.clear();
  while (!line.ends_with('\n') && line.size() <= max_file_bytes) {
    const int letter = std::getchar();
    if (letter == EOF) break;
    line += static_cast<char>(letter);
  }
  return !line.empty();
}

/// Whether JSON lines can no longer be what this text is the start of.
bool is_one_document(std::string_view start) {
  const std::string_view text = trimmed(start);
  return text == "{" || (!text.starts_with('{') && !text.starts_with('"')) || !is_utf8(text) ||
         text.contains('\0') || (text.contains("\"sapper\"") && text.contains("\"events\""));
}

Told told_by(const PositionFiles& input) {
  return {input.mines, input.cut ? parse_sides(*input.cut) : std::nullopt};
}

/// How to mend it on the command line.
std::string_view remedy_for(std::string_view code) {
  if (code == "missing-mine-count") return " (Use --mines.)";
  if (code == "other-mine-count") return " (Leave out --mines.)";
  if (code == "part-of-board") return " (If it is the whole board, say --cut none.)";
  if (code == "doubtful-cells")
    return " (Check them in the text that `scan` prints, and delete its Doubtful and Surely open lines.)";
  return "";
}

void find_in_file(std::string_view bytes, const std::string& path, const PositionFiles& input,
                  const UseFoundPosition& use) {
  if (!looks_like_picture(bytes)) return find_positions(bytes, path, told_by(input), use);
  auto position = position_in_picture(bytes, shown_name(path));
  if (!position) return use(std::unexpected(position.error()));
  // The user's count overrules the one in a picture, which may be misread.
  position->unknown.count |= input.mines.has_value();
  auto found = position_in(as_told(Diagram{std::move(*position)}, told_by(input)));
  if (found) found->from_picture = true;
  use(std::move(found));
}

/// Text is read to its end, like a file. From the first JSON line on, each is answered as it comes.
void read_input_positions(const PositionFiles& input, const UseFoundPosition& use) {
  const auto use_line = [&](std::string_view line, std::int64_t number) {
    auto diagram = read_json_diagram(line, told_by(input));
    use(diagram ? position_in(std::move(diagram)) : std::unexpected(at_line(diagram.error(), number)));
  };
  std::string text;
  std::string line;
  std::int64_t number = 0;
  bool streaming = false;
  for (bool first = true, whole = false;
       !streaming && text.size() <= max_file_bytes && read_input_line(line);) {
    ++number;
    text += line;
    if (!trimmed(line).empty() && std::exchange(first, false)) whole = is_one_document(line);
    streaming = !whole && is_json_line(line);
  }
  if (!streaming) return find_in_file(text, std::string(standard_input), input, use);
  for (Lines lines(text); lines.next();) use_line(lines.text(), lines.number());
  while (read_input_line(line)) {
    ++number;
    if (line.size() > max_file_bytes) return use(refuse_file_size(max_file_bytes));
    if (!trimmed(line).empty()) use_line(line, number);
  }
}

}  // namespace

std::string PositionFiles::complaint_about_cut(const std::string& text) {
  return parse_sides(text) ? "" : "name some of left, right, top and bottom, as in left,top; or all, or none";
}

Exit for_each_position(const PositionFiles& input,
                       const std::function<void(const Position&, const PositionSource&)>& use) {
  Exit exit = Exit::done;
  for (const std::string& path : input.files) {
    std::string told;
    const UseFoundPosition use_or_report = [&](Result<FoundPosition> found) {
      if (auto whole = found && input.whole_only ? check_whole(found->position) : Result<void>{}; !whole) {
        found = std::unexpected(whole.error());
      }
      if (found) {
        if (input.converts) found->source = Content::position;
        if (const std::string how = how_read(*found); std::exchange(told, how) != how && !how.empty()) {
          tell(how, shown_name(path));
        }
        return use(found->position, {shown_name(path), found->from_picture});
      }
      found.error().message += remedy_for(found.error().code);
      exit = report(found.error(), shown_name(path));
    };
    if (path == standard_input) {
      read_input_positions(input, use_or_report);
    } else if (const auto text = read_file(path, max_file_bytes)) {
      find_in_file(*text, path, input, use_or_report);
    } else {
      exit = report(text.error(), path);
    }
  }
  return exit;
}

}  // namespace sapper::cli
