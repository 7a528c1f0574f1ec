#include "cli/play/shelf.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cctype>
#include <cstdlib>
#include <random>
#include <utility>

#include "cli/files.hpp"
#include "cli/local_time.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/game/playback.hpp"
#include "server/storage/data_folder.hpp"

namespace sapper::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t random_letters = 8;
constexpr std::size_t stamp_letters = std::string_view("2027-03-01_18-05-09").size();

std::optional<Win> win_in(const fs::path& file) {
  if (file.stem().string().ends_with("_lost")) return std::nullopt;
  const Result<Replay> replay = Shelf::read(file);
  if (!replay || replay->aids.any() || !replay->mode.empty()) return std::nullopt;
  const Playback played = play(*replay);
  // A board that the first click clears is no feat.
  if (played.game().phase() != Phase::won || played.effective_clicks().total() <= 1) return std::nullopt;
  return Win{spec_of(*replay), played.time_ms(), file};
}

}  // namespace

Shelf::Shelf() : root_(data_folder()) {}

Shelf::~Shelf() {
  if (locks_ >= 0) close(locks_);
}

std::string Shelf::new_name(std::string label) {
  for (char& letter : label)
    letter = std::isalnum(letter) != 0 ? static_cast<char>(std::tolower(letter)) : '-';
  label.erase(std::unique(label.begin(), label.end(), [](char a, char b) { return a == '-' && b == '-'; }),
              label.end());
  return fmt::format("{}_{}_{:0{}x}", local_time("%Y-%m-%d_%H-%M-%S"), label, std::random_device()(),
                     random_letters);
}

std::string Shelf::caption_of(const fs::path& file) {
  std::string name = file.stem().string();
  const std::size_t random = name.find('_', stamp_letters + 1);
  if (random == std::string::npos) return name;
  name.erase(random, 1 + random_letters);
  name[stamp_letters - 3] = name[stamp_letters - 6] = ':';
  std::ranges::replace(name, '_', ' ');
  return name;
}

fs::path Shelf::folder_of(Place place) const {
  constexpr std::array names{"unfinished", "set-aside", "games"};
  return root_ / names[std::to_underlying(place)];
}

Result<void> Shelf::prepare(Place place) {
  if (root_.empty())
    return refuse("cannot-write", "Games are not kept, since neither HOME nor XDG_DATA_HOME is set.");
  std::error_code error;
  fs::create_directories(folder_of(place), error);
  if (error)
    return refuse("cannot-write",
                  fmt::format("Cannot keep games in {}: {}.", root_.string(), error.message()));
  if (locks_ < 0) locks_ = ::open((root_ / "games.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  return {};
}

/// A name stands for one byte of an empty file. The system lets go of it however the program ends.
bool Shelf::set_lock(const std::string& name, bool locked) const {
  struct flock range{};
  range.l_type = locked ? F_WRLCK : F_UNLCK;
  range.l_whence = SEEK_SET;
  range.l_start = static_cast<off_t>(std::hash<std::string>()(name) >> 2);
  range.l_len = 1;
  return fcntl(locks_, F_SETLK, &range) == 0;
}

Result<void> Shelf::put(const std::string& name, const Replay& replay, Place place, std::string_view ending) {
  if (auto ready = prepare(place); !ready) return ready;
  set_lock(name, true);
  const fs::path file = folder_of(place) / fmt::format("{}{}.sapper", name, ending);
  if (auto written = write_file(file, write_replay_file(replay), true); !written) {
    return refuse(written.error().code, file.string() + ": " + written.error().message);
  }
  if (place != Place::unfinished) discard(name);
  return {};
}

void Shelf::discard(const std::string& name) {
  std::error_code absent;
  if (!root_.empty()) fs::remove(folder_of(Place::unfinished) / (name + ".sapper"), absent);
  release(name);
}

std::vector<fs::path> Shelf::files(Place place) const {
  if (root_.empty()) return {};
  std::multimap<fs::file_time_type, fs::path, std::greater<>> by_age;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_of(place), error)) {
    if (entry.path().extension() != ".sapper" || !entry.is_regular_file(error)) continue;
    by_age.emplace(entry.last_write_time(error), entry.path());
  }
  std::vector<fs::path> found;
  found.reserve(by_age.size());
  for (const auto& [age, file] : by_age) found.push_back(file);
  return found;
}

Result<Replay> Shelf::read(const fs::path& file, ReplayLimits limits) {
  const auto text = read_file(file, max_file_bytes);
  if (!text) return std::unexpected(text.error());
  return read_replay_file(*text, limits);
}

Result<Replay> Shelf::take(const fs::path& file, ReplayLimits limits) {
  const std::string name = file.stem().string();
  if (auto ready = prepare(Place::unfinished); !ready) return std::unexpected(ready.error());
  if (!set_lock(name, true)) return refuse("in-play", "That game is being played in another terminal.");
  Result<Replay> replay = read(file, limits);
  if (replay && (!replay->layout || replay->events.empty())) replay = refuse_undealt();
  std::error_code stays;
  if (replay) fs::rename(file, folder_of(Place::unfinished) / file.filename(), stays);
  if (!replay) release(name);
  return replay;
}

std::vector<Win> Shelf::wins() {
  std::vector<Win> found;
  for (const fs::path& file : files(Place::finished)) {
    const auto [known, is_new] = read_wins_.try_emplace(file);
    if (is_new) known->second = win_in(file);
    if (known->second) found.push_back(*known->second);
  }
  std::ranges::sort(found, {}, &Win::time_ms);
  return found;
}

}  // namespace sapper::cli
