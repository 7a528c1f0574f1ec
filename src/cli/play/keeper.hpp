#pragma once

#include "cli/play/sitting.hpp"

namespace sapper::cli {

/// Decides where a game is kept: on the shelf, and in the file of `--save`.
class Keeper {
 public:
  Keeper(Shelf& shelf, std::optional<std::string> copy) : shelf_(shelf), copy_(std::move(copy)) {}

  /// Refuses a file that could not be written, or that holds anything but a game played here.
  static Result<void> check_copy(const std::string& path, bool force);

  void keep(const Sitting& sitting);
  /// The player has gone on to another game.
  void set_aside(const Sitting& sitting);

  Shelf& shelf() { return shelf_; }
  /// Why the last try failed, if it did.
  const std::optional<Error>& shelf_fault() const { return shelf_fault_; }
  const std::optional<Error>& copy_fault() const { return copy_fault_; }

 private:
  void write_copy(const Sitting& sitting);

  Shelf& shelf_;
  std::optional<std::string> copy_;
  bool copied_ = false;
  std::optional<Error> shelf_fault_;
  std::optional<Error> copy_fault_;
};

}  // namespace sapper::cli
