#include "sapper/formats/diagram_passage.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sapper/formats/diagram_grid.hpp"
#include "sapper/formats/text.hpp"

namespace sapper::diagram {
namespace {

constexpr std::int64_t max_lines = 1'000'000;

struct Line {
  std::string_view text;
  Row row;
  bool note = false;
  /// Whether it has cells, and is nothing else that can be told from the line alone.
  bool may_be_row = false;
  bool lone_number = false;
};

Result<std::vector<Line>> split_lines(std::string_view text) {
  std::vector<Line> all;
  for (Lines lines(text); lines.next_even_if_blank();) {
    const bool note = is_note(lines.text());
    for (const std::string_view part : note ? std::vector{lines.text()} : rows_on_line(lines.untrimmed())) {
      if (all.size() == max_lines) {
        return refuse("too-many-lines", "A text may have at most " + std::to_string(max_lines) + " lines.",
                      {{"max", max_lines}});
      }
      Line& line = all.emplace_back(Line{part, split_row(part, lines.number()), note});
      line.may_be_row = !note && !line.row.prose && !line.row.rule && !line.row.counts &&
                        !line.row.all(blank) && !parse_header(part);
    }
  }
  return all;
}

/// "Hi," and "#2" are too short to be told from rows by their letters. A grid is a run of lines of one width,
/// so a line of another width, largely of signs that no grid uses, is words. A row with a slip in it stays a
/// row, to be refused.
void mark_short_words(std::vector<Line>& lines) {
  std::vector<Line*> filled;
  for (Line& line : lines) {
    if (!line.row.all(blank)) filled.push_back(&line);
  }
  const auto row_at = [&](std::size_t i) {
    return i < filled.size() && filled[i]->may_be_row ? &filled[i]->row : nullptr;
  };
  const auto is_known = [](Sign sign) { return role_of(sign) != Role::unknown; };
  std::vector<bool> in_run(filled.size());
  std::array<bool, 256> used{};
  std::size_t widest = 0;
  for (std::size_t i = 0; i < filled.size(); ++i) {
    const Row* row = row_at(i);
    if (row == nullptr) continue;
    const auto is_as_wide = [&](const Row* other) {
      return other != nullptr && other->cells.size() == row->cells.size();
    };
    in_run[i] = is_as_wide(row_at(i - 1)) || is_as_wide(row_at(i + 1));
    // A grid may have one row, or holes for its zeros.
    if (!in_run[i] && (row->cells.size() < 4 || !std::ranges::all_of(row->cells, is_known))) continue;
    widest = std::max(widest, row->cells.size());
    for (const Sign sign : row->cells) used[static_cast<unsigned char>(sign)] = true;
  }
  for (std::size_t i = 0; i < filled.size() && widest > 0; ++i) {
    if (row_at(i) == nullptr || in_run[i]) continue;
    Row& row = filled[i]->row;
    const auto touches = [&](const Row* other) {
      return other != nullptr && std::abs(other->line - row.line) <= 1;
    };
    const int neighbours = (touches(row_at(i - 1)) ? 1 : 0) + (touches(row_at(i + 1)) ? 1 : 0);
    const auto strange = static_cast<std::size_t>(std::ranges::count_if(row.cells, [&](Sign sign) {
      return sign != blank && role_of(sign) != Role::number && !used[static_cast<unsigned char>(sign)];
    }));
    const bool short_line = row.cells.size() < widest;
    filled[i]->lone_number =
        neighbours == 0 && short_line && row.cells.size() < 4 && whole_number_of(trimmed(filled[i]->text));
    const bool like_cells = whole_number_of(row.cells.substr(0, 1)) || row.cells.size() - strange >= 3 ||
                            std::ranges::all_of(row.cells, is_known);
    const int most_neighbours = like_cells ? 0 : 1;
    row.prose = filled[i]->lone_number || (3 * strange >= row.cells.size() && neighbours <= most_neighbours);
  }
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
  explicit PassageReader(std::vector<Line> lines) : lines_(std::move(lines)) {}

  Result<std::vector<Passage>> read() {
    note_signs();
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (!lines_[i].note) {
        take(i);
      } else if (const auto read = take_note(lines_[i].text); !read) {
        return std::unexpected(at_line(read.error(), lines_[i].row.line));
      }
    }
    end_passage();
    if (passages_.size() > 1) passages_.front().lone_number.reset();
    return std::move(passages_);
  }

 private:
  void note_signs() {
    bool zero = false;
    bool covered = false;
    for (const Line& line : lines_) {
      const Row& row = line.row;
      if (!line.may_be_row || row.prose) continue;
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
    auto header = parse_header(lines_[index].text);
    const std::string& cells = lines_[index].row.cells;
    const bool noted = index + 1 < lines_.size() && lines_[index + 1].note;
    if (!header || noted || std::ranges::find(cells, Role::unknown, role_of) != cells.end()) return header;
    const std::int64_t below = index + 1 < lines_.size() ? std::ssize(lines_[index + 1].row.cells) : 0;
    const std::int64_t above = current_.rows.empty() ? 0 : std::ssize(current_.rows.back().cells);
    const bool among_rows = std::ssize(cells) == below || std::ssize(cells) == above;
    if (crosses_ && (rows_lacking() || (!header->mines && std::min(header->width, header->height) < 4)))
      return {};
    const bool may_be_row = crosses_ || (!header->mines && (above > 0 || header->width < below));
    return may_be_row && among_rows && header->width != below ? std::nullopt : header;
  }

  /// A note is about the rows below it, unless it stands right under some.
  Result<void> take_note(std::string_view text) {
    if (!current_.rows.empty() && gap_ > 0) end_passage();
    closed_ = !current_.rows.empty();
    return read_note(text, current_.remarks);
  }

  void take(std::size_t index) {
    const std::string_view text = lines_[index].text;
    Row& row = lines_[index].row;
    if (closed_) end_passage();
    if (row.cells.empty() || (row.all(blank) && empty_fields_idle_)) {
      ++gap_;
      // Words that touch the rows above, and not those below, are about the ones above.
      if (std::exchange(caption_, false)) end_passage();
    } else if (const auto header = header_at(index)) {
      if (current_.header || !current_.rows.empty()) end_passage();
      caption_ = false;
      current_.header = header;
      current_.header_line = row.line;
      gap_ = 0;
    } else if (row.prose && (!rows_lacking() || current_.rows.empty())) {
      caption_ |= !current_.rows.empty() && gap_ == 0;
      if (!current_.rows.empty()) end_passage();
      read_remark(text, current_.remarks);
      if (lines_[index].lone_number) current_.lone_number = whole_number_of(trimmed(text));
    } else if (!row.rule) {
      caption_ = false;
      if (current_.rows.empty()) first_line_ = text;
      row.gap = std::exchange(gap_, 0);
      current_.rows.push_back(std::move(row));
    }
  }

  /// Adds words to the rows above them.
  void take_caption(const Passage& words) {
    if (passages_.empty()) return;
    Heading& remarks = passages_.back().remarks;
    const Heading& below = words.remarks;
    if (passages_.size() == 1) passages_.back().lone_number = words.lone_number;
    remarks.part |= below.part;
    if (!remarks.mines && !remarks.width) {
      remarks.width = below.width;
      remarks.height = below.height;
      remarks.first = below.first;
    }
    if (!remarks.mines && (!below.width || below.width == remarks.width)) {
      remarks.mines = below.mines;
      remarks.mines_left = below.mines_left;
    }
    const auto append = [](auto& list, const auto& more) {
      list.insert(list.end(), more.begin(), more.end());
    };
    if (below.max_number) remarks.max_number = below.max_number;
    remarks.cascade |= below.cascade;
    remarks.unknown.count |= below.unknown.count;
    append(remarks.unknown.cut, below.unknown.cut);
    append(remarks.unknown.doubtful, below.unknown.doubtful);
    append(remarks.unknown.surely_open, below.unknown.surely_open);
  }

  void end_passage() {
    Passage passage = std::exchange(current_, {});
    closed_ = false;
    if (!passage.header && passage.rows.empty()) return take_caption(passage);
    passage.lone_number.reset();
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
  /// Whether a note has ended the rows of `current_`.
  bool closed_ = false;
  /// Whether `current_` has only words, which began right under some rows.
  bool caption_ = false;
  std::string_view first_line_;
  int gap_ = 0;
};

}  // namespace

Result<std::vector<Passage>> find_passages(std::string_view text) {
  auto lines = split_lines(text);
  if (!lines) return std::unexpected(lines.error());
  mark_short_words(*lines);
  return PassageReader(std::move(*lines)).read();
}

}  // namespace sapper::diagram
