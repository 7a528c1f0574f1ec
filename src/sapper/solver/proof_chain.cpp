#include "sapper/solver/proof_chain.hpp"

#include <cstdint>
#include <utility>

#include "sapper/solver/proof_count.hpp"

namespace sapper::proofs {
namespace {

constexpr int max_case_splits = 4;
constexpr std::size_t max_walk_lines = 80;
constexpr std::size_t max_walk_targets = 8;
/// In readings of a number.
constexpr std::int64_t walk_effort = 150'000;

/// Lines that follow one another, and the earlier marks that they rest on.
struct Passage {
  std::vector<ProofLine> lines;
  Cells premises;

  void add(const Passage& more) {
    lines.insert(lines.end(), more.lines.begin(), more.lines.end());
    append(premises, more.premises);
  }
};

/// Looks for a short contradiction. Whatever it marks on the way, it rubs out.
class Refuter {
 public:
  Refuter(Sketch& sketch, const Cells& clues, bool counting)
      : sketch_(sketch), clues_(clues), counting_(counting) {}

  /// "Suppose that it were so. … That cannot be, so it is not."
  std::optional<Passage> rule_out(Cell cell, bool mine, int splits) {
    const Sketch::Draft draft(sketch_);
    sketch_.mark(cell, mine);
    const auto body = refute(splits);
    if (!body) return std::nullopt;
    const Cells only{cell};
    Passage passage{{mine ? ProofLine{.reason = Reason::suppose_mine, .mined = only}
                          : ProofLine{.reason = Reason::suppose_safe, .safe = only}}};
    passage.add(*body);
    for (ProofLine& line : passage.lines) ++line.depth;
    passage.lines.push_back(mine ? ProofLine{.reason = Reason::so_safe, .safe = only}
                                 : ProofLine{.reason = Reason::so_mine, .mined = only});
    std::erase(passage.premises, cell);
    return passage;
  }

  std::vector<ProofLine> count_out() { return proofs::count_out(sketch_, clues_, effort_); }

 private:
  /// Follows the numbers until they fail, and keeps the lines that the failure rests on.
  std::optional<Passage> refute(int splits) {
    const Sketch::Draft draft(sketch_);
    std::vector<Passage> said;
    std::optional<Passage> ending = next_passage();
    for (; ending && !is_contradiction(ending->lines.back()); ending = next_passage()) {
      for (const ProofLine& line : ending->lines) sketch_.mark(line);
      said.push_back(*std::move(ending));
    }
    if (!ending && splits > 0) ending = split(splits);
    if (!ending) return std::nullopt;
    for (; !said.empty(); said.pop_back()) ending = after(std::move(said.back()), *std::move(ending));
    return ending;
  }

  /// `rest`, preceded by as much of `earlier` as it needs.
  static Passage after(Passage earlier, Passage rest) {
    const auto is_used = [&](Cell cell) { return has(rest.premises, cell); };
    for (; !earlier.lines.empty(); earlier.lines.pop_back()) {
      const ProofLine& last = earlier.lines.back();
      if (std::ranges::any_of(last.safe, is_used) || std::ranges::any_of(last.mined, is_used)) break;
    }
    if (earlier.lines.empty()) return rest;
    earlier.add(rest);
    return earlier;
  }

  /// Refutes one case of a cell and then the other, choosing the cell that makes this shortest.
  std::optional<Passage> split(int splits) {
    std::optional<Passage> best;
    const Cells cells = sketch_.undecided_around(clues_);
    for (int inner = 0; inner < splits && !best; ++inner) {
      for (const Cell cell : cells) {
        for (const bool mine : {true, false}) {
          auto both = effort_ > 0 ? rule_out(cell, mine, inner) : std::nullopt;
          if (!both || (best && both->lines.size() >= best->lines.size())) continue;
          const Sketch::Draft draft(sketch_);
          sketch_.mark(cell, !mine);
          const auto rest = refute(splits - 1);
          if (!rest) continue;
          both->add(*rest);
          if (!best || both->lines.size() < best->lines.size()) best = std::move(both);
        }
      }
    }
    return best;
  }

  /// The easiest thing that follows from the marks.
  std::optional<Passage> next_passage() {
    if (auto line = read_singles()) return passage_of({*std::move(line)});
    if (auto lines = read_pairs(); !lines.empty()) return passage_of(std::move(lines));
    if (!counting_) return std::nullopt;
    Passage counted{count_against(sketch_, clues_, effort_), sketch_.marked()};
    return counted.lines.empty() ? std::nullopt : std::optional(std::move(counted));
  }

  std::optional<ProofLine> read_singles() {
    effort_ -= std::ssize(clues_);
    std::optional<Cell> decisive;
    for (const Cell clue : clues_) {
      const int need = sketch_.need(clue);
      const int room = sketch_.room(clue);
      if (need < 0 || need > room) return sketch_.read(clue);
      if (!decisive && room > 0 && (need == 0 || need == room)) decisive = clue;
    }
    return decisive ? sketch_.read(*decisive) : std::nullopt;
  }

  std::vector<ProofLine> read_pairs() {
    std::vector<ProofLine> first;
    for (const Cell heavy : clues_) {
      for (const Cell light : clues_) {
        if (heavy == light || !Rect::of(heavy).grown(2).contains(light)) continue;
        --effort_;
        std::vector<ProofLine> lines = sketch_.read(heavy, light);
        if (!lines.empty() && is_contradiction(lines.back())) return lines;
        if (first.empty()) first = std::move(lines);
      }
    }
    return first;
  }

  Passage passage_of(std::vector<ProofLine> lines) const {
    Passage passage{std::move(lines)};
    const ProofLine& last = passage.lines.back();
    for (const ProofClue& clue : last.clues) {
      append(passage.premises, sketch_.mines_around(clue.cell));
      if (last.reason == Reason::full || last.reason == Reason::too_many) continue;
      append(passage.premises, sketch_.safe_around(clue.cell));
    }
    return passage;
  }

  Sketch& sketch_;
  const Cells& clues_;
  bool counting_;
  std::int64_t effort_ = walk_effort;
};

std::vector<ProofLine> shortest_walk(Sketch& sketch, const Cells& clues, const Cells& safe, bool counting) {
  Refuter refuter(sketch, clues, counting);
  std::vector<ProofLine> best = counting ? refuter.count_out() : std::vector<ProofLine>{};
  for (int splits = 0; splits <= max_case_splits && best.empty(); ++splits) {
    for (std::size_t i = 0; i < std::min(safe.size(), max_walk_targets); ++i) {
      auto walk = refuter.rule_out(safe[i], true, splits);
      if (walk && (best.empty() || walk->lines.size() < best.size())) best = std::move(walk->lines);
    }
  }
  return best;
}

}  // namespace

ProofStep walk_through(Sketch& sketch, const Cells& clues, const Cells& safe, Grade grade) {
  const bool counting = grade == Grade::count;
  ProofStep step{.grade = grade, .clues = tidied(clues)};
  if (clues.size() <= max_walk_lines) step.lines = shortest_walk(sketch, clues, safe, counting);
  if (step.lines.empty() || step.lines.size() > max_walk_lines) {
    ProofLine line{.reason = Reason::every_case, .cells = sketch.undecided_around(clues), .safe = safe};
    for (const Cell clue : step.clues) line.clues.push_back(sketch.quote(clue));
    if (counting) line.left = sketch.mines_left();
    step.lines = {std::move(line)};
  }
  step.safe = step.lines.back().safe;
  if (counting) step.given = sketch.marked_mines();
  for (const Cell clue : clues) append(step.given, sketch.mines_around(clue));
  step.given = tidied(std::move(step.given));
  return step;
}

}  // namespace sapper::proofs
