#pragma once

#include <cstdint>
#include <optional>

#include "sapper/board/layout.hpp"
#include "sapper/board/random.hpp"
#include "sapper/solver/knowledge.hpp"

namespace sapper::umpire {

struct SoughtLayout {
  std::optional<Layout> layout;
  /// Without a layout: the steps ran out, so that there may be one after all.
  bool undecided = false;
};

/// Any one layout that `knowledge` allows, with a frontier much like that of `near`. That is far cheaper than
/// counting them all. `knowledge` must have been propagated.
SoughtLayout find_any_layout(const counting::Knowledge& knowledge, const Layout& near, std::int64_t steps,
                             Random& random);

}  // namespace sapper::umpire
