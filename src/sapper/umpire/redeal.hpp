#pragma once

#include "sapper/board/layout.hpp"
#include "sapper/board/random.hpp"
#include "sapper/umpire/supposition.hpp"

namespace sapper::umpire {

/// One of the layouts that `knowledge` allows, each as likely as any other. Its count must be exact, with
/// nothing settled since.
Layout redeal(const counting::Knowledge& knowledge, const counting::Counter& counter, Random& random);

inline Layout redeal(const Supposition& counted, Random& random) {
  return redeal(counted.knowledge(), counted.counter(), random);
}

}  // namespace sapper::umpire
