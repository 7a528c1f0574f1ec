#include "python/batch.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

#include "json/spec_json.hpp"
#include "python/episodes.hpp"

namespace sapper::python {
namespace {

struct Batch {
  static constexpr const char* handle_name = "sapper.Batch";

  std::vector<Episodes> games;
  std::size_t cells = 0;
  std::size_t threads = 1;
  /// Whether a move deals a no-guess board or asks an umpire.
  bool moves_are_slow = false;
  /// Only taken without the GIL.
  std::mutex turn;
};

/// The fewest games that repay starting a thread, which takes about 50 microseconds.
enum class Share : std::size_t { slow_work = 1, odds = 64, quick_work = 1024, in_order = SIZE_MAX };

/// The games that a function works on. Its arguments begin with the batch, `first` and `count`.
class Slice {
 public:
  template <class... Targets>
  Slice(PyObject* arguments, const char* format, Targets&... targets) {
    PyObject* handle = nullptr;
    Py_ssize_t first = 0;
    Py_ssize_t size = 0;
    read_arguments(arguments, ("Onn" + std::string(format)).c_str(), handle, first, size, targets...);
    batch_ = &behind<Batch>(handle);
    if (first < 0 || size < 0 || size > std::ssize(batch_->games) - first) {
      raise_error({"bad-field", "There is no such game in the batch."});
    }
    games_ = std::span(batch_->games).subspan(first, size);
  }

  std::size_t count() const { return games_.size(); }
  std::size_t cells() const { return batch_->cells; }

  const Batch& batch() const { return *batch_; }

  /// Calls `work(game, its index in the slice)` without the GIL, until one is refused. Each thread has a copy
  /// of `work`. Returns None.
  template <class Work>
  Object for_each(Share least, const Work& work) const {
    const std::size_t threads =
        std::clamp<std::size_t>(count() / std::to_underlying(least), 1, batch_->threads);
    const Result<void> done = without_gil([&] {
      const std::scoped_lock lock(batch_->turn);
      std::atomic<std::size_t> next = 0;
      // Games differ in their work, so each thread takes several short runs of them.
      const std::size_t run = threads == 1 ? count() : 1 + count() / (8 * threads);
      const auto take_runs = [&] { return work_on_runs(work, next, run); };
      std::vector<std::future<Result<void>>> others;
      while (others.size() + 1 < threads) others.push_back(std::async(std::launch::async, take_runs));
      Result<void> result = take_runs();
      for (auto& other : others) {
        if (Result<void> theirs = other.get(); result) result = std::move(theirs);
      }
      return result;
    });
    if (!done) raise_error(done.error());
    return owned(Py_NewRef(Py_None));
  }

 private:
  template <class Work>
  Result<void> work_on_runs(Work work, std::atomic<std::size_t>& next, std::size_t run) const {
    for (std::size_t first = next.fetch_add(run); first < count(); first = next.fetch_add(run)) {
      for (std::size_t i = first; i < std::min(first + run, count()); ++i) {
        if constexpr (std::is_void_v<decltype(work(games_[i], i))>) {
          work(games_[i], i);
        } else if (auto result = work(games_[i], i); !result) {
          return result;
        }
      }
    }
    return {};
  }

  Batch* batch_ = nullptr;
  std::span<Episodes> games_;
};

// A wheel must run on any x86-64, and where there is AVX2 it saves a twentieth of a plain step.
#if defined(__x86_64__) && defined(__GLIBC__)
[[gnu::target_clones("avx2", "default")]]
#endif
void mark_covered(std::span<const Tile> tiles, bool* mask) {
  for (const Tile tile : tiles) *mask++ = tile == Tile::covered;
}

/// The arrays that show a slice's games: their tiles, their action masks, and which are won.
class Observations {
 public:
  Observations(const Slice& slice, std::span<PyObject*, 3> arrays)
      : buffers_{{{arrays[0], Buffer::Access::write},
                  {arrays[1], Buffer::Access::write},
                  {arrays[2], Buffer::Access::write}}},
        tiles_(buffers_[0].as<Tile>(slice.count() * slice.cells())),
        masks_(buffers_[1].as<bool>(slice.count() * slice.cells())),
        won_(buffers_[2].as<bool>(slice.count())) {}

  void write(const Game& game, std::size_t i) const {
    const std::span<const Tile> shown = game.tiles();
    std::memcpy(&tiles_[i * shown.size()], shown.data(), shown.size());
    mark_covered(shown, &masks_[i * shown.size()]);
    won_[i] = game.phase() == Phase::won;
  }

 private:
  std::array<Buffer, 3> buffers_;
  std::span<Tile> tiles_;
  std::span<bool> masks_;
  std::span<bool> won_;
};

template <class Value, class Get>
Object write_one_each(PyObject* arguments, Share least, Get get) {
  PyObject* array = nullptr;
  const Slice slice(arguments, "O", array);
  const Buffer buffer(array, Buffer::Access::write);
  const auto values = buffer.as<Value>(slice.count());
  return slice.for_each(least, [&](Episodes& game, std::size_t i) { values[i] = std::invoke(get, game); });
}

template <class Write>
Object write_each_cell(PyObject* arguments, Share least, Write write) {
  PyObject* array = nullptr;
  const Slice slice(arguments, "O", array);
  const Buffer buffer(array, Buffer::Access::write);
  const std::size_t cells = slice.cells();
  const auto figures = buffer.as<float>(slice.count() * cells);
  return slice.for_each(least, [&, write](Episodes& game, std::size_t i) mutable {
    std::invoke(write, game, figures.subspan(i * cells, cells));
  });
}

}  // namespace

Object new_batch(PyObject* arguments) {
  PyObject* given = nullptr;
  Py_ssize_t count = 0;
  int max_moves = 0;
  Rewards rewards;
  int threads = 1;
  int moves_are_slow = 0;
  read_arguments(arguments, "Oni(ffff)|ip", given, count, max_moves, rewards.win, rewards.loss,
                 rewards.progress, rewards.wasted, threads, moves_are_slow);
  const Json json = json_from(given);
  Fields fields(json);
  GameSpec spec;
  read_fields(fields, spec);
  spec = value_or_raise(fields.result(spec));
  if (auto dealable = check(spec); !dealable) raise_error(dealable.error());

  auto batch = std::make_unique<Batch>();
  batch->cells = spec.board.size.area();
  batch->threads = std::max(threads, 1);
  batch->moves_are_slow = moves_are_slow != 0;
  batch->games.assign(count, Episodes(spec, rewards, max_moves));
  return handle_to(std::move(batch));
}

Object copy_batch(PyObject* arguments) {
  const Slice slice(arguments, "");
  auto copy = std::make_unique<Batch>();
  copy->cells = slice.cells();
  copy->threads = slice.batch().threads;
  copy->moves_are_slow = slice.batch().moves_are_slow;
  slice.for_each(Share::in_order,
                 [&](const Episodes& game, std::size_t /*index*/) { copy->games.push_back(game); });
  return handle_to(std::move(copy));
}

Object save_games(PyObject* arguments) {
  Json saved = Json::array();
  Slice(arguments, "").for_each(Share::in_order, [&](const Episodes& game, std::size_t /*index*/) {
    saved.push_back(json_of(game.save()));
  });
  return object_from(saved);
}

Object load_games(PyObject* arguments) {
  PyObject* given = nullptr;
  const Slice slice(arguments, "O", given);
  const Json saved = json_from(given);
  if (!saved.is_array() || saved.size() != slice.count())
    raise_error({"bad-field", "A list is of the wrong size."});
  return slice.for_each(Share::in_order, [&](Episodes& game, std::size_t i) {
    Fields fields(saved[i]);
    SavedEpisodes one;
    read_fields(fields, one);
    const Result<void> read = fields.status();
    return read ? game.load(one) : read;
  });
}

Object restart_games(PyObject* arguments) {
  PyObject* given = nullptr;
  const Slice slice(arguments, "O", given);
  std::optional<std::uint64_t> seed;
  if (given != Py_None) seed = PyLong_AsUnsignedLongLong(given);
  if (PyErr_Occurred() != nullptr) throw Raised{};
  return slice.for_each(Share::in_order, [&](Episodes& game, std::size_t i) {
    seed ? game.restart(*seed + i) : game.restart();
  });
}

Object step_games(PyObject* arguments) {
  std::array<PyObject*, 7> arrays{};
  const Slice slice(arguments, "OOOOOOO", arrays[0], arrays[1], arrays[2], arrays[3], arrays[4], arrays[5],
                    arrays[6]);
  const Observations observations(slice, std::span(arrays).last<3>());
  const std::array<Buffer, 4> buffers{{{arrays[0], Buffer::Access::read},
                                       {arrays[1], Buffer::Access::write},
                                       {arrays[2], Buffer::Access::write},
                                       {arrays[3], Buffer::Access::write}}};
  const auto given = buffers[0].as<const std::int64_t>(slice.count());
  const auto rewards = buffers[1].as<float>(slice.count());
  const auto terminated = buffers[2].as<bool>(slice.count());
  const auto truncated = buffers[3].as<bool>(slice.count());
  // A copy, so that no other thread can change an action once it has been checked.
  const std::vector<std::int64_t> actions(given.begin(), given.end());
  const auto last = static_cast<std::int64_t>(slice.cells()) - 1;
  if (std::ranges::any_of(actions, [&](std::int64_t action) { return action < 0 || action > last; })) {
    raise_error({"bad-action", "An action must be from 0 to " + std::to_string(last) + ".", {{"max", last}}});
  }
  const Share least = slice.batch().moves_are_slow ? Share::slow_work : Share::quick_work;
  return slice.for_each(least, [&](Episodes& game, std::size_t i) -> Result<void> {
    const auto result = game.step(actions[i]);
    if (!result) return std::unexpected(result.error());
    rewards[i] = result->reward;
    terminated[i] = result->terminated;
    truncated[i] = result->truncated;
    observations.write(game.game(), i);
    return {};
  });
}

Object observe_games(PyObject* arguments) {
  std::array<PyObject*, 3> arrays{};
  const Slice slice(arguments, "OOO", arrays[0], arrays[1], arrays[2]);
  const Observations observations(slice, arrays);
  return slice.for_each(Share::quick_work,
                        [&](const Episodes& game, std::size_t i) { observations.write(game.game(), i); });
}

Object write_odds(PyObject* arguments) {
  return write_each_cell(arguments, Share::odds,
                         [scratch = RunningOdds::Scratch()](Episodes& game, std::span<float> odds) mutable {
                           game.write_odds(odds, scratch);
                         });
}

Object write_values(PyObject* arguments) {
  return write_each_cell(arguments, Share::slow_work, &Episodes::write_values);
}

Object write_best_actions(PyObject* arguments) {
  return write_one_each<std::int64_t>(arguments, Share::slow_work, &Episodes::best_action);
}

Object write_random_actions(PyObject* arguments) {
  return write_one_each<std::int64_t>(arguments, Share::in_order, &Episodes::random_action);
}

Object write_seeds(PyObject* arguments) {
  return write_one_each<std::uint64_t>(arguments, Share::in_order, &Episodes::seed);
}

}  // namespace sapper::python
