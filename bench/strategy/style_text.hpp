#pragma once

#include <map>
#include <sstream>
#include <string>

#include "sapper/strategy/style.hpp"

namespace sapper::bench {

/// Reads an effort with changes, such as `strong,candidates=6`. Throws at a fault.
inline strategy::Style parse_style(const std::string& text, Board board) {
  using strategy::Style;
  const std::map<std::string, int Style::*> fields{{"coin_flips", &Style::coin_flips},
                                                   {"endgame_layouts", &Style::endgame_layouts},
                                                   {"endgame_kilosteps", &Style::endgame_kilosteps},
                                                   {"endgame_root_width", &Style::endgame_root_width},
                                                   {"endgame_width", &Style::endgame_width},
                                                   {"candidates", &Style::candidates},
                                                   {"candidate_margin", &Style::candidate_margin},
                                                   {"finalists", &Style::finalists},
                                                   {"finalist_margin", &Style::finalist_margin},
                                                   {"replies", &Style::replies},
                                                   {"leaders", &Style::leaders},
                                                   {"leader_margin", &Style::leader_margin},
                                                   {"safety_margin", &Style::safety_margin},
                                                   {"patterns", &Style::patterns}};
  std::istringstream words(text);
  std::string word;
  std::getline(words, word, ',');
  Style style = strategy::style_of(from_name<Effort>(word).value(), board);
  for (std::string value; std::getline(words, word, '=') && std::getline(words, value, ',');) {
    style.*fields.at(word) = std::stoi(value);
  }
  return style;
}

}  // namespace sapper::bench
