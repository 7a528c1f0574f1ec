#include "sapper/formats/mine.hpp"

#include <array>
#include <vector>

#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

struct MineHeader {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t mines = 0;
};

std::optional<std::int64_t> take_header_number(std::string_view& line) {
  const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789"));
  line = trimmed(line.substr(digits.size()));
  return whole_number_of(digits);
}

bool take_header_separator(std::string_view& line) {
  for (const std::string_view separator : {"x", "X", "×", "/"}) {
    if (!line.starts_with(separator)) continue;
    line = trimmed(line.substr(separator.size()));
    return true;
  }
  return false;
}

std::optional<MineHeader> parse_mine_header(std::string_view line) {
  std::array<std::int64_t, 3> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (i > 0 && !take_header_separator(line)) return std::nullopt;
    const auto number = take_header_number(line);
    if (!number) return std::nullopt;
    numbers[i] = *number;
  }
  if (!line.empty()) return std::nullopt;
  return MineHeader{numbers[0], numbers[1], numbers[2]};
}

/// The letter in the spelling of `Position::from_rows`, or 0 if it stands for no cell.
char plain_cell_letter(char letter, bool in_mine_file) {
  const auto among = [&](std::string_view letters) { return letters.contains(letter); };
  if (among("012345678")) return letter;
  if (among(".Hh?")) return '.';
  if (among("Ff")) return 'F';
  // Other programs' letters for known mines. In bare rows an O is more likely a mistyped zero.
  if (in_mine_file && among("Iim")) return '.';
  if (in_mine_file && among("OoM")) return 'F';
  return 0;
}

std::unexpected<Error> refuse_cell(std::string code, const std::string& what, std::int64_t line,
                                   std::int64_t column, Error::Figures figures = {}) {
  figures.insert(figures.begin(), {{"line", line}, {"column", column}});
  return refuse(std::move(code),
                "Line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + what,
                std::move(figures));
}

/// Without a width, the row may have any.
Result<std::string> read_cell_row(const Lines& line, std::optional<std::int64_t> width, bool in_mine_file) {
  std::string row;
  std::int64_t column = 0;
  // Where the row stops matching its width: at the first cell too many, or just after the last cell.
  std::int64_t mismatch = 0;
  for (std::string_view rest = line.untrimmed(); !rest.empty();) {
    ++column;
    const std::size_t space = space_at_start(rest);
    if (space == 0) {
      row += plain_cell_letter(rest.front(), in_mine_file);
      if (row.back() == 0) {
        return refuse_cell("bad-position-character",
                           "expected a digit from 0 to 8, '.' or 'H' for a covered cell, or 'F' for a flag.",
                           line.number(), column);
      }
      if (width && std::ssize(row) <= *width + 1) mismatch = column + (std::ssize(row) <= *width ? 1 : 0);
    }
    rest.remove_prefix(std::max<std::size_t>(space, 1));
  }
  if (!width || std::ssize(row) == *width) return row;
  return refuse_cell(
      "bad-position-row",
      "the row has " + std::to_string(row.size()) + " cells, not " + std::to_string(*width) + ".",
      line.number(), mismatch, {{"found", row.size()}, {"width", *width}});
}

std::unexpected<Error> refuse_row_count(std::int64_t line, const std::string& found, std::int64_t height) {
  return std::unexpected(at_line({"bad-position-height",
                                  "the header says " + std::to_string(height) + " rows, but " + found + ".",
                                  {{"height", height}}},
                                 line));
}

Result<Position> read_rows_after_header(Lines& lines, MineHeader header) {
  const std::int64_t header_line = lines.number();
  if (const auto board = make_board(header.width, header.height, 0); !board) {
    return std::unexpected(at_line(board.error(), header_line));
  }
  std::vector<std::string> rows;
  while (std::ssize(rows) < header.height) {
    if (!lines.next()) {
      return refuse_row_count(lines.number() + 1, "the file ends after " + std::to_string(rows.size()),
                              header.height);
    }
    auto row = read_cell_row(lines, header.width, true);
    if (!row) return std::unexpected(row.error());
    rows.push_back(std::move(*row));
  }
  // Programs sign their files below the rows. A further row is another matter: the header may be wrong.
  if (lines.next() && (read_cell_row(lines, header.width, true) || parse_mine_header(lines.text()))) {
    return refuse_row_count(lines.number(), "more follow", header.height);
  }
  auto position = Position::from_rows(rows, header.mines);
  if (!position) return std::unexpected(at_line(position.error(), header_line));
  return position;
}

Result<Position> read_bare_rows(Lines& lines, std::optional<std::int64_t> mines) {
  std::vector<std::string> rows;
  do {
    auto row = read_cell_row(lines, rows.empty() ? std::nullopt : std::optional(std::ssize(rows[0])), false);
    if (!row) {
      if (rows.empty()) row.error().message += " A header is written like 30x16x99.";
      return std::unexpected(row.error());
    }
    rows.push_back(std::move(*row));
  } while (std::ssize(rows) <= Size::max_side && lines.next());
  if (mines) return Position::from_rows(rows, *mines);
  return refuse("missing-mine-count",
                "The rows do not say how many mines there are. Put a line " + std::to_string(rows[0].size()) +
                    "x" + std::to_string(rows.size()) + "xMINES above them, or give the number separately.",
                {{"width", rows[0].size()}, {"height", rows.size()}});
}

}  // namespace

bool has_mine_header(std::string_view text) {
  Lines lines(text);
  return lines.next() && parse_mine_header(lines.text());
}

Result<Position> read_mine(std::string_view text, std::optional<std::int64_t> mines) {
  if (const auto readable = check_not_utf16(text); !readable) return std::unexpected(readable.error());
  Lines lines(text);
  if (!lines.next()) return refuse("empty-file", "The file is empty.");
  const auto header = parse_mine_header(lines.text());
  return header ? read_rows_after_header(lines, *header) : read_bare_rows(lines, mines);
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
