#include "cli/play/keeper.hpp"

#include <unistd.h>

#include "cli/files.hpp"
#include "cli/open_file.hpp"

namespace sapper::cli {
namespace {

std::optional<Error> fault_of(const Result<void>& result) {
  return result ? std::nullopt : std::optional(result.error());
}

}  // namespace

Result<void> Keeper::check_copy(const std::string& path, bool force) {
  std::error_code absent;
  if (path.empty() || std::filesystem::is_directory(path, absent)) {
    return refuse("cannot-write", "--save takes the name of a file.");
  }
  if (access(std::filesystem::absolute(path).parent_path().c_str(), W_OK) != 0)
    return refuse_by_errno("write");
  if (force || !std::filesystem::is_regular_file(path, absent) || std::filesystem::is_empty(path, absent))
    return {};
  const Result<Replay> old = Shelf::read(path);
  if (old && old->program.starts_with(terminal_program)) return {};
  return refuse_existing_file();
}

void Keeper::write_copy(const Sitting& sitting) {
  // A game that was never begun does not take the place of one that was.
  if (!copy_ || (sitting.game().phase() == Phase::ready && (copied_ || !sitting.replay().layout))) return;
  copied_ = true;
  copy_fault_ = fault_of(write_file(*copy_, write_replay_file(sitting.replay()), true));
}

void Keeper::keep(const Sitting& sitting) {
  write_copy(sitting);
  const Phase phase = sitting.game().phase();
  if (phase == Phase::ready) return;
  shelf_fault_ =
      fault_of(phase == Phase::playing ? shelf_.put(sitting.name, sitting.replay(), Shelf::Place::unfinished)
                                       : shelf_.put(sitting.name, sitting.replay(), Shelf::Place::finished,
                                                    phase == Phase::won ? "_won" : "_lost"));
}

void Keeper::set_aside(const Sitting& sitting) {
  if (sitting.game().phase() != Phase::playing) return;
  write_copy(sitting);
  // Players start again many times in search of a good first click.
  if (sitting.session.playback().clicks().total() <= 1) return shelf_.discard(sitting.name);
  shelf_fault_ = fault_of(shelf_.put(sitting.name, sitting.replay(), Shelf::Place::set_aside));
}

}  // namespace sapper::cli
