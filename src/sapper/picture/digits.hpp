#pragma once

#include <vector>

#include "sapper/picture/grid.hpp"

namespace sapper::picture {

/// The smallest grids that hold lone digits which stand in rows and columns, those with the most digits
/// first. They show a board that has no lines, or too few for its edges to repeat, or that is small in a busy
/// picture.
std::vector<Grid> grids_of_digits(const Image& image);

}  // namespace sapper::picture
