#pragma once

#include <array>

#include "sapper/board/deal.hpp"

namespace sapper {

struct Rules {
  Start start = Start::safe;
  /// "Flag them all": the win also needs every mine flagged.
  bool flag_all = false;
  /// Opening a cell opens every safe cell joined to it up, down, left or right, and clears their flags.
  bool cascade = false;
  /// No safe cell shows more than this.
  int max_number = Deal::no_cap;

  bool operator==(const Rules&) const = default;
};

/// A way to chord besides both buttons and the middle one.
enum class ChordStyle { none, left_click, double_click };

constexpr auto names_of(ChordStyle /*tag*/) { return std::array{"none", "left-click", "double-click"}; }

/// The player's settings that change what an event does.
struct Controls {
  bool question_marks = false;
  ChordStyle chord = ChordStyle::none;

  bool operator==(const Controls&) const = default;
};

}  // namespace sapper
