#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "sapper/formats/replay_file.hpp"
#include "sapper/game/spec.hpp"

namespace sapper::cli {

struct Win {
  GameSpec spec;
  std::int64_t time_ms = 0;
  std::filesystem::path file;
};

/// The games in the user's data folder. Each is a `.sapper` file of its own, and there is no index, so
/// programs that run at once have nothing to overwrite. A game that is being played is locked by its name.
class Shelf {
 public:
  enum class Place {
    unfinished,  ///< The newest is resumed.
    set_aside,   ///< Unfinished, and left for another game.
    finished,
  };

  Shelf();
  Shelf(const Shelf&) = delete;
  Shelf& operator=(const Shelf&) = delete;
  ~Shelf();

  /// Such as "2027-03-01_18-05-09_expert_3fa9c1".
  static std::string new_name(std::string label);
  /// The same for people, without its random part.
  static std::string caption_of(const std::filesystem::path& file);

  /// Writes the game, and then takes it from among the unfinished if it is going elsewhere.
  Result<void> put(const std::string& name, const Replay& replay, Place place, std::string_view ending = "");
  void discard(const std::string& name);

  /// Newest first.
  std::vector<std::filesystem::path> files(Place place) const;
  /// Locks an unfinished game and reads it. Refuses one that another program is playing.
  Result<Replay> take(const std::filesystem::path& file, ReplayLimits limits = {});
  void release(const std::string& name) const { set_lock(name, false); }
  static Result<Replay> read(const std::filesystem::path& file, ReplayLimits limits = {});

  /// The wins that had no help, fastest first.
  std::vector<Win> wins();

 private:
  std::filesystem::path folder_of(Place place) const;
  Result<void> prepare(Place place);
  bool set_lock(const std::string& name, bool locked) const;

  /// Empty if the user has no home.
  std::filesystem::path root_;
  int locks_ = -1;
  std::map<std::filesystem::path, std::optional<Win>> read_wins_;
};

}  // namespace sapper::cli
