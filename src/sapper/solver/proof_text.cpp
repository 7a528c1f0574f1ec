#include <string_view>

#include "sapper/solver/proof.hpp"

namespace sapper {
namespace proofs {
namespace {

std::string spelled(int number) {
  constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
  return number >= 0 && number < std::ssize(words) ? words[number] : std::to_string(number);
}

std::string mines_text(int count, std::string_view adjective = {}) {
  return spelled(count) + " " + std::string(adjective) + (count == 1 ? "mine" : "mines");
}

/// "two mines", or "two more mines" if it already has some.
std::string need_text(const ProofClue& clue) {
  return mines_text(clue.need, clue.need < clue.number ? "more " : "");
}

std::string place_text(Cell cell) {
  return "(" + std::to_string(cell.col) + "," + std::to_string(cell.row) + ")";
}

std::string clue_text(const ProofClue& clue) {
  return "the " + std::to_string(clue.number) + " at " + place_text(clue.cell);
}

/// "a, b and c", cut short if it is long.
template <class Item, class Word>
std::string list_text(const std::vector<Item>& items, Word word, std::string_view kind) {
  constexpr std::size_t most = 8;
  const std::size_t named = items.size() > most ? most - 2 : items.size();
  std::string text;
  for (std::size_t i = 0; i < named; ++i) {
    if (i > 0) text += i + 1 == items.size() ? " and " : ", ";
    text += word(items[i]);
  }
  if (named < items.size())
    text += " and " + std::to_string(items.size() - named) + " more " + std::string(kind);
  return text;
}

std::string cells_text(const std::vector<Cell>& cells) { return list_text(cells, place_text, "cells"); }

std::string clues_text(const ProofLine& line) { return list_text(line.clues, clue_text, "numbers"); }

/// "(1,2) is safe", "(1,2) and (1,3) are mines".
std::string finding_text(const ProofLine& line) {
  if (!line.safe.empty()) return cells_text(line.safe) + (line.safe.size() == 1 ? " is safe" : " are safe");
  return cells_text(line.mined) + (line.mined.size() == 1 ? " is a mine" : " are mines");
}

std::string left_text(int left) { return left == 1 ? "one mine is left" : mines_text(left) + " are left"; }

std::string single_text(const ProofLine& line) {
  const ProofClue& clue = line.clues.front();
  const std::string subject = clue_text(clue);
  if (line.reason == Reason::too_many) {
    return "but then " + subject + " would touch " + mines_text(clue.number - clue.need);
  }
  if (line.reason == Reason::too_few) {
    return "but then " + subject + " could not get its " + mines_text(clue.number);
  }
  if (line.reason == Reason::full) {
    return subject + (clue.number == 0 ? " touches " : " already touches ") + mines_text(clue.number) +
           ", so " + finding_text(line);
  }
  return subject + " needs " + need_text(clue) + " and has only " + spelled(clue.need) +
         (clue.need == 1 ? " place for it, so " : " places for them, so ") + finding_text(line);
}

std::string pair_text(const ProofLine& line) {
  const std::string heavy = clue_text(line.clues[0]);
  const std::string light = clue_text(line.clues[1]);
  const std::string allowed = spelled(line.clues[1].need);
  if (line.reason == Reason::subset) {
    return heavy + " needs " + need_text(line.clues[0]) +
           ", which must lie in the cells that it shares with " + light +
           ". That is all that the second number needs, so " + finding_text(line);
  }
  if (line.reason == Reason::overlap) {
    return heavy + " needs " + need_text(line.clues[0]) + ", but " + light + " allows only " + allowed +
           " in the cells that they share, so " + finding_text(line);
  }
  if (line.reason == Reason::overlap_rest) {
    return "the shared cells then hold all that " + light + " needs, so " + finding_text(line);
  }
  return "but then " + heavy + " would need at least " + mines_text(line.mines) +
         " in the cells that it shares with " + light + ", which allows only " + allowed;
}

std::string bound_text(const ProofLine& line) {
  const bool least = line.reason == Reason::at_least;
  const std::string verb = line.clues.size() == 1 ? (least ? " needs " : " allows only ")
                                                  : (least ? " need at least " : " allow at most ");
  return clues_text(line) + verb + mines_text(line.mines) + " among " + cells_text(line.cells);
}

std::string sentence_of(const ProofLine& line) {
  switch (line.reason) {
    case Reason::full:
    case Reason::crowded:
    case Reason::too_many:
    case Reason::too_few:
      return single_text(line);
    case Reason::subset:
    case Reason::overlap:
    case Reason::overlap_rest:
    case Reason::clash:
      return pair_text(line);
    case Reason::at_least:
    case Reason::at_most:
      return bound_text(line);
    case Reason::all_found:
      return (line.mines == 0 ? "there are no mines, so " : "every mine is found, so ") + finding_text(line);
    case Reason::suppose_mine:
      return "suppose that " + cells_text(line.mined) + " were a mine";
    case Reason::suppose_safe:
      return "suppose that " + cells_text(line.safe) + " were safe";
    case Reason::so_safe:
    case Reason::so_mine:
      return "that cannot be, so " + finding_text(line);
    case Reason::count_full:
      return "only " + left_text(line.left) + ", and that leaves none for any other cell, so " +
             finding_text(line);
    case Reason::count_over:
      if (line.left < 0) return "but then there would be more mines than the board has";
      return "but then at least " + mines_text(line.mines, "more ") + " would be needed, and " +
             (line.left > 0 ? "only " : "") + left_text(line.left);
    case Reason::count_short:
      return "but then " + std::string(line.mines > 0 ? "at most " : "") + mines_text(line.mines, "more ") +
             " would fit on the board, and " + left_text(line.left);
    case Reason::every_case:
      break;
  }
  return "there are too many cases to walk through, but in every way of meeting " + clues_text(line) +
         (line.left > 0 ? " when " + left_text(line.left) : "") + ", " + finding_text(line);
}

}  // namespace
}  // namespace proofs

std::string to_string(const ProofLine& line) {
  std::string text = proofs::sentence_of(line) + ".";
  text.front() += 'A' - 'a';
  return text;
}

std::string to_string(const ProofStep& step) {
  std::string text = step.pattern ? "A " + std::string(name_of(*step.pattern)) + " pattern." : "";
  for (const ProofLine& line : step.lines) text.append(text.empty() ? "" : " ").append(to_string(line));
  return text;
}

}  // namespace sapper
