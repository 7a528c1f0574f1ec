#include "sapper/formats/diagram.hpp"

#include <algorithm>
#include <utility>

#include "sapper/formats/diagram_grid.hpp"
#include "sapper/formats/diagram_heading.hpp"
#include "sapper/formats/diagram_meaning.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace diagram {
namespace {

constexpr std::int64_t max_lines = 1'000'000;

/// Rows that no sentence parts, and what is said about them.
struct Passage {
  /// From a header, which the rows must match.
  std::optional<Heading> header;
  std::int64_t header_line = 0;
  /// From sentences, which may be about something else.
  Heading remarks;
  Rows rows;
};

Result<Diagram> read_block(Rows rows, std::optional<std::int64_t> mines, const Heading& remarks = {}) {
  const bool labels = strip_margins(rows, std::nullopt);
  if (auto square = square_up(rows, std::nullopt); !square) return std::unexpected(square.error());
  const bool about_it =
      !remarks.width || (remarks.width == std::ssize(rows[0].cells) && remarks.height == std::ssize(rows));
  const bool remarked = about_it && remarks.mines && (!mines || remarks.width);
  auto diagram = interpret(rows, remarked ? remarks.mines : mines);
  if (diagram && remarked && remarks.mines_left) {
    diagram = interpret(rows, *remarks.mines + std::ranges::count(diagram->position.tiles, Tile::flag));
  }
  if (!diagram) return diagram;
  diagram->notation.labels = labels;
  if (const auto first = remarks.first;
      first && diagram->layout && diagram->layout->size().contains(*first)) {
    if (!diagram->layout->is_mine(*first)) diagram->start = first;
  }
  return diagram;
}

std::unexpected<Error> refuse_row_count(std::int64_t line, const std::string& found, std::int64_t height) {
  return std::unexpected(at_line({"bad-position-height",
                                  "the header says " + std::to_string(height) + " rows, but " + found + ".",
                                  {{"height", height}}},
                                 line));
}

/// Other programs' letters in a `.mine` file. Without a header, an O is more likely a mistyped zero.
void translate_mine_letters(Rows& rows) {
  for (Row& row : rows) {
    for (Sign& sign : row.cells) {
      if (sign == 'I' || sign == 'i' || sign == 'm') sign = 'H';
      if (sign == 'O' || sign == 'o') sign = 'F';
    }
  }
}

Result<Diagram> read_under_header(Passage passage, std::optional<std::int64_t> mines) {
  const Heading& header = *passage.header;
  if (header.mines) mines = header.mines;
  const auto board = make_board(*header.width, *header.height, 0);
  if (!board) return std::unexpected(at_line(board.error(), passage.header_line));
  const Size size = board->size;
  Rows& rows = passage.rows;
  const std::int64_t last_line = rows.empty() ? passage.header_line : rows.back().line;
  if (rows.empty()) return refuse_row_count(last_line + 1, "the text ends after 0", size.height);

  const bool labels = strip_margins(rows, size);
  translate_mine_letters(rows);
  if (std::ssize(rows) > size.height) {
    // Programs sign their files below the rows. A further row is another matter: the header may be wrong.
    if (Rows next{rows[size.height]}; square_up(next, Size{size.width, 1})) {
      return refuse_row_count(next[0].line, "more follow", size.height);
    }
    rows.resize(size.height);
  }
  if (auto square = square_up(rows, size); !square) return std::unexpected(square.error());
  if (std::ssize(rows) < size.height) {
    return refuse_row_count(last_line + 1, "the text ends after " + std::to_string(rows.size()), size.height);
  }
  auto diagram = interpret(rows, mines ? mines : passage.remarks.mines_left ? mines : passage.remarks.mines);
  if (!diagram && diagram.error().code != "ambiguous-zero") {
    return std::unexpected(at_line(diagram.error(), passage.header_line));
  }
  if (diagram) diagram->notation.labels = labels;
  return diagram;
}

/// How much a reading is to be believed: a game shows no impossible position, and no zero by a covered cell.
int credit_of(const Result<Diagram>& diagram) {
  if (!diagram || !may_be_possible(*diagram)) return 0;
  const Position& position = diagram->position;
  bool spread = true;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (position[cell] != number_tile(0)) return;
    for_each_neighbour(position.size, cell, [&](Cell other) { spread &= is_open(position[other]); });
  });
  return spread ? 2 : 1;
}

/// An empty line may part two diagrams, or be a slip within one, or a row of zeros.
void read_bare_passage(const Passage& passage, std::optional<std::int64_t> mines, const UseDiagram& use) {
  std::vector<Rows> blocks;
  const auto parts_rows = [](const Row& row) { return row.gap > 0; };
  if (std::any_of(passage.rows.begin() + 1, passage.rows.end(), parts_rows)) {
    for (const Row& row : passage.rows)
      (blocks.empty() || parts_rows(row) ? blocks.emplace_back() : blocks.back()).push_back(row);
  }
  auto whole = read_block(passage.rows, mines, passage.remarks);
  const bool has_lone_row = std::ranges::any_of(blocks, [](const Rows& rows) { return rows.size() == 1; });
  const bool measured = whole && passage.remarks.height == whole->position.size.height;
  if (blocks.empty() || has_lone_row || measured || (whole && whole->notation.zero == " ")) {
    return use(std::move(whole));
  }
  std::vector<Result<Diagram>> parts;
  int least_credit = 2;
  for (const Rows& rows : blocks) {
    parts.push_back(read_block(rows, mines, passage.remarks));
    if (whole && least_credit > 0) least_credit = std::min(least_credit, credit_of(parts.back()));
  }
  const int whole_credit = whole ? credit_of(whole) : -1;
  if (whole_credit > least_credit) return use(std::move(whole));
  if (whole_credit == least_credit) {
    return use(std::unexpected(at_line({"ambiguous-blank-line",
                                        "a blank line splits the rows into blocks. Remove it if they are one "
                                        "position, or put a header like 30x16x99 above each."},
                                       blocks[1].front().line - 1)));
  }
  for (auto& part : parts) use(std::move(part));
}

/// "5 5 3" is a header if the rows below are of that size, and it could not be one of them.
void take_plain_header(Passage& passage, std::string_view first_line) {
  auto header = parse_plain_numbers(first_line);
  Rows& rows = passage.rows;
  if (!header || rows.size() < 2) return;
  const std::int64_t width = std::ssize(rows[1].cells);
  const std::int64_t height = std::ssize(rows) - 1;
  if (header->width == height && header->height == width) std::swap(header->width, header->height);
  if (header->width != width || header->height != height) return;
  const auto as_wide = [&](const Row& row) { return std::ssize(row.cells) == width; };
  if (std::ranges::all_of(rows, as_wide) && rows[0].length == rows[1].length && numbers_have_room(rows, '0'))
    return;
  passage.header = header;
  passage.header_line = rows[0].line;
  rows.erase(rows.begin());
}

/// Sorts the lines into passages.
class PassageReader {
 public:
  Result<std::vector<Passage>> read(std::string_view text) {
    for (Lines lines(text); lines.next_even_if_blank();) {
      // A list of lists may be written on one line.
      std::string_view rest = lines.untrimmed();
      const bool nested = lines.text().starts_with("[[");
      do {
        const std::size_t end = nested ? std::min(rest.find(']'), rest.size()) : rest.size();
        if (lines_.size() == max_lines) {
          return refuse("too-many-lines", "A text may have at most " + std::to_string(max_lines) + " lines.",
                        {{"max", max_lines}});
        }
        lines_.push_back({rest.substr(0, end), split_row(rest.substr(0, end), lines.number())});
        rest.remove_prefix(std::min(rest.find('[', end), rest.size()));
      } while (!rest.empty());
    }
    note_signs();
    for (std::size_t i = 0; i < lines_.size(); ++i) take(i);
    end_passage();
    return std::move(passages_);
  }

 private:
  struct Line {
    std::string_view text;
    Row row;
  };

  void note_signs() {
    bool zero = false;
    bool covered = false;
    for (const auto& [text, row] : lines_) {
      if (row.prose || row.counts || row.rule || parse_header(text)) continue;
      crosses_ |= row.cells.find_first_of("xX*") != std::string::npos;
      zero |= row.cells.contains('0');
      covered |=
          std::ranges::any_of(row.cells, [](Sign sign) { return sign != blank && may_be_covered(sign); });
    }
    empty_fields_idle_ = zero && covered;
  }

  bool rows_lacking() const { return current_.header && std::ssize(current_.rows) < current_.header->height; }

  /// Where x is a cell, so may "1x1x2" be five of them.
  std::optional<Heading> header_at(std::size_t index) const {
    const auto header = parse_header(lines_[index].text);
    const std::string& cells = lines_[index].row.cells;
    if (!header || std::ranges::find(cells, Role::unknown, role_of) != cells.end()) return header;
    const std::int64_t below = index + 1 < lines_.size() ? std::ssize(lines_[index + 1].row.cells) : 0;
    const std::int64_t above = current_.rows.empty() ? 0 : std::ssize(current_.rows.back().cells);
    const bool among_rows = std::ssize(cells) == below || std::ssize(cells) == above;
    if (crosses_ && (rows_lacking() || (!header->mines && std::min(header->width, header->height) < 4)))
      return {};
    const bool may_be_row = crosses_ || (!header->mines && (above > 0 || header->width < below));
    return may_be_row && among_rows && header->width != below ? std::nullopt : header;
  }

  void take(std::size_t index) {
    auto& [text, row] = lines_[index];
    if (row.cells.empty() || (row.all(blank) && empty_fields_idle_)) {
      ++gap_;
    } else if (const auto header = header_at(index)) {
      if (current_.header || !current_.rows.empty()) end_passage();
      current_.header = header;
      current_.header_line = row.line;
      gap_ = 0;
    } else if (row.prose && (!rows_lacking() || current_.rows.empty())) {
      if (!current_.rows.empty()) end_passage();
      read_remark(text, current_.remarks);
    } else if (!row.rule) {
      if (current_.rows.empty()) first_line_ = text;
      row.gap = std::exchange(gap_, 0);
      current_.rows.push_back(std::move(row));
    }
  }

  void end_passage() {
    Passage passage = std::exchange(current_, {});
    if (!passage.header && passage.rows.empty()) {
      // The count may stand below the last rows.
      if (!passages_.empty() && !passages_.back().remarks.mines) passages_.back().remarks = passage.remarks;
      return;
    }
    if (!passage.header) take_plain_header(passage, first_line_);
    // What follows a program's signature below a header's rows is no diagram.
    const bool signature =
        !passage.header && !passages_.empty() && passages_.back().header && passage.rows.size() == 1;
    const bool padding =
        !passage.header && std::ranges::all_of(passage.rows, [](const Row& row) { return row.all(blank); });
    if (!signature && !padding) passages_.push_back(std::move(passage));
  }

  std::vector<Line> lines_;
  bool crosses_ = false;
  /// Whether zeros and covered cells both have signs, which leaves nothing for an empty field to mean.
  bool empty_fields_idle_ = false;
  std::vector<Passage> passages_;
  Passage current_;
  std::string_view first_line_;
  int gap_ = 0;
};

std::string quoted_signs(const std::string& signs) { return signs == " " ? "a blank" : "'" + signs + "'"; }

}  // namespace
}  // namespace diagram

void read_diagrams(std::string_view text, std::optional<std::int64_t> mines, const UseDiagram& use) {
  if (const auto readable = check_not_utf16(text); !readable) return use(std::unexpected(readable.error()));
  if (trimmed(text).empty()) return use(refuse("empty-file", "The file is empty."));
  auto passages = diagram::PassageReader().read(text);
  if (!passages) return use(std::unexpected(passages.error()));
  if (passages->empty()) {
    return use(
        refuse("no-position", "There are no rows of cells here, such as 01HH, nor a header like 30x16x99."));
  }
  for (diagram::Passage& passage : *passages) {
    if (passage.header) {
      use(diagram::read_under_header(std::move(passage), mines));
    } else {
      diagram::read_bare_passage(passage, mines, use);
    }
  }
}

Result<Diagram> read_diagram_rows(std::string_view text, std::optional<std::int64_t> mines) {
  diagram::Rows rows;
  for (Lines lines(text); lines.next_even_if_blank() && std::ssize(rows) <= Size::max_side;) {
    rows.push_back(diagram::split_row(lines.untrimmed(), lines.number()));
  }
  if (rows.empty()) rows.emplace_back();
  if (auto square = diagram::square_up(rows, std::nullopt); !square) return std::unexpected(square.error());
  return diagram::interpret(rows, mines);
}

std::string to_string(const Notation& notation) {
  const bool plain_covered =
      notation.covered.size() <= 1 && std::string_view(".Hh?").contains(notation.covered);
  if (notation.zero.empty() && plain_covered && notation.mine.empty() && !notation.labels) return {};
  std::string text;
  const auto add = [&](const std::string& signs, const char* meaning) {
    if (!signs.empty())
      text += (text.empty() ? "Read " : ", ") + diagram::quoted_signs(signs) + " as " + meaning;
  };
  add(notation.zero, "an open zero");
  add(notation.covered, "covered");
  add(notation.mine, "a mine");
  if (notation.labels) text += text.empty() ? "Left out the labels" : ", and left out the labels";
  return text + (notation.labels ? " of rows or columns." : ".");
}

std::unexpected<Error> refuse_uncounted(Size size) {
  return refuse("missing-mine-count",
                "The rows do not say how many mines there are. Put a line " + std::to_string(size.width) +
                    "x" + std::to_string(size.height) + "xMINES above them, or give the number separately.",
                {{"width", size.width}, {"height", size.height}});
}

std::unexpected<Error> refuse_several(std::int64_t count) {
  return refuse("several-positions",
                "The text holds " + std::to_string(count) + " positions or boards, where one is wanted.",
                {{"count", count}});
}

}  // namespace sapper
