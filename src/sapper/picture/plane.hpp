#pragma once

#include <vector>

#include "sapper/board/geometry.hpp"

namespace sapper::picture {

/// A value for each place in a rectangle.
template <class Value>
struct Plane {
  Plane() = default;
  explicit Plane(Size size, Value value = {}) : size(size), values(size.area(), value) {}

  Value& operator[](Cell at) { return values[size.index(at)]; }
  const Value& operator[](Cell at) const { return values[size.index(at)]; }

  Size size;
  std::vector<Value> values;
};

template <class Holds>
float share_where(Rect cells, Holds&& holds) {
  int count = 0;
  for_each_cell(cells, [&](Cell cell) { count += holds(cell) ? 1 : 0; });
  return cells.empty() ? 0 : 1.F * count / cells.area();
}

/// The first few are spread over all rows and columns, since the stride is a prime.
constexpr Cell sample_of(Rect cells, int number) {
  const int index = number * 7919 % cells.area();
  return {cells.left + index % cells.width(), cells.top + index / cells.width()};
}

struct Heap {
  Rect rect;
  float sum = 0;
};

/// The rectangle with the greatest sum; empty if no value is positive.
inline Heap greatest_heap(const Plane<float>& plane) {
  const auto [width, height] = plane.size;
  Heap best;
  for (int top = 0; top < height; ++top) {
    std::vector<float> columns(width);
    for (int bottom = top; bottom < height; ++bottom) {
      float sum = 0;
      for (int col = 0, left = 0; col < width; ++col) {
        if (sum <= 0) {
          sum = 0;
          left = col;
        }
        sum += columns[col] += plane[{col, bottom}];
        if (sum > best.sum) best = {{left, top, col + 1, bottom + 1}, sum};
      }
    }
  }
  return best;
}

}  // namespace sapper::picture
