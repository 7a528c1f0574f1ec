#pragma once

#include <optional>
#include <vector>

#include "sapper/picture/image.hpp"

namespace sapper::picture {

/// A number that is written in a picture.
struct Figure {
  Rect box;
  int value = 0;
  int digits = 0;
  /// As in "4/40".
  std::optional<int> out_of;
  /// As in "01:07".
  bool is_time = false;
};

/// Those around a board whose cells are `pitch` pixels high.
std::vector<Figure> read_figures(const Image& image, Rect board, float pitch);

}  // namespace sapper::picture
