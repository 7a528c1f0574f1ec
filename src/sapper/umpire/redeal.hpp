#pragma once

#include "sapper/board/layout.hpp"
#include "sapper/board/random.hpp"
#include "sapper/umpire/supposition.hpp"

namespace sapper::umpire {

/// One of the layouts that a supposition allows, each as likely as any other. Its count must be exact, with
/// nothing settled since.
Layout redeal(const Supposition& counted, Random& random);

}  // namespace sapper::umpire
