#pragma once

#include <functional>

#include "cli/runs/simulation.hpp"

namespace sapper::cli {

using KeepSimulation = std::function<Result<void>(const Simulation&)>;

/// Plays the games that a run still wants, unless it is interrupted or `keep` fails. That is called every few
/// seconds, and at the end. Boards of its settings must be possible. One call a process: threads keep their
/// player.
Result<void> play_on(Simulation& simulation, int threads, const KeepSimulation& keep);

}  // namespace sapper::cli
