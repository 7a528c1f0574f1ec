#include "python/batch.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

#include "json/spec_json.hpp"
#include "python/episodes.hpp"

namespace sapper::python {
namespace {

struct Batch {
  static constexpr const char* handle_name = "sapper.Batch";

  std::vector<Episodes> games;
  std::size_t cells = 0;
  /// Only taken without the GIL.
  std::mutex turn;
};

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

  /// Calls `work(game, its index in the slice)` without the GIL, until one is refused. Returns None.
  template <class Work>
  Object for_each(Work&& work) const {
    const Result<void> done = without_gil([&]() -> Result<void> {
      const std::scoped_lock lock(batch_->turn);
      for (std::size_t i = 0; i < games_.size(); ++i) {
        if constexpr (std::is_void_v<decltype(work(games_[i], i))>) {
          work(games_[i], i);
        } else if (auto result = work(games_[i], i); !result) {
          return result;
        }
      }
      return {};
    });
    if (!done) raise_error(done.error());
    return owned(Py_NewRef(Py_None));
  }

 private:
  Batch* batch_ = nullptr;
  std::span<Episodes> games_;
};

template <class Value, class Get>
Object write_one_each(PyObject* arguments, Get get) {
  PyObject* array = nullptr;
  const Slice slice(arguments, "O", array);
  const Buffer buffer(array, Buffer::Access::write);
  const auto values = buffer.as<Value>(slice.count());
  return slice.for_each([&](Episodes& game, std::size_t i) { values[i] = std::invoke(get, game); });
}

Object write_each_cell(PyObject* arguments, void (Episodes::*write)(std::span<float>) const) {
  PyObject* array = nullptr;
  const Slice slice(arguments, "O", array);
  const Buffer buffer(array, Buffer::Access::write);
  const std::size_t cells = slice.cells();
  const auto figures = buffer.as<float>(slice.count() * cells);
  return slice.for_each(
      [&](const Episodes& game, std::size_t i) { (game.*write)(figures.subspan(i * cells, cells)); });
}

}  // namespace

Object new_batch(PyObject* arguments) {
  PyObject* given = nullptr;
  Py_ssize_t count = 0;
  int max_moves = 0;
  Rewards rewards;
  read_arguments(arguments, "Oni(ffff)", given, count, max_moves, rewards.win, rewards.loss, rewards.progress,
                 rewards.wasted);
  const Json json = json_from(given);
  Fields fields(json);
  GameSpec spec;
  read_fields(fields, spec);
  spec = value_or_raise(fields.result(spec));
  if (auto dealable = check(spec); !dealable) raise_error(dealable.error());

  auto batch = std::make_unique<Batch>();
  batch->cells = spec.board.size.area();
  batch->games.assign(count, Episodes(spec, rewards, max_moves));
  return handle_to(std::move(batch));
}

Object copy_batch(PyObject* arguments) {
  const Slice slice(arguments, "");
  auto copy = std::make_unique<Batch>();
  copy->cells = slice.cells();
  slice.for_each([&](const Episodes& game, std::size_t /*index*/) { copy->games.push_back(game); });
  return handle_to(std::move(copy));
}

Object save_games(PyObject* arguments) {
  Json saved = Json::array();
  Slice(arguments, "").for_each([&](const Episodes& game, std::size_t /*index*/) {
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
  return slice.for_each([&](Episodes& game, std::size_t i) {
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
  return slice.for_each(
      [&](Episodes& game, std::size_t i) { seed ? game.restart(*seed + i) : game.restart(); });
}

Object step_games(PyObject* arguments) {
  std::array<PyObject*, 4> arrays{};
  const Slice slice(arguments, "OOOO", arrays[0], arrays[1], arrays[2], arrays[3]);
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
  return slice.for_each([&](Episodes& game, std::size_t i) -> Result<void> {
    const auto result = game.step(actions[i]);
    if (!result) return std::unexpected(result.error());
    rewards[i] = result->reward;
    terminated[i] = result->terminated;
    truncated[i] = result->truncated;
    return {};
  });
}

Object observe_games(PyObject* arguments) {
  std::array<PyObject*, 3> arrays{};
  const Slice slice(arguments, "OOO", arrays[0], arrays[1], arrays[2]);
  const std::array<Buffer, 3> buffers{{{arrays[0], Buffer::Access::write},
                                       {arrays[1], Buffer::Access::write},
                                       {arrays[2], Buffer::Access::write}}};
  const std::size_t cells = slice.cells();
  const auto tiles = buffers[0].as<Tile>(slice.count() * cells);
  const auto masks = buffers[1].as<bool>(slice.count() * cells);
  const auto won = buffers[2].as<bool>(slice.count());
  return slice.for_each([&](const Episodes& game, std::size_t i) {
    const std::span<const Tile> shown = game.game().tiles();
    std::ranges::copy(shown, &tiles[i * cells]);
    std::ranges::transform(shown, &masks[i * cells], [](Tile tile) { return tile == Tile::covered; });
    won[i] = game.game().phase() == Phase::won;
  });
}

Object write_odds(PyObject* arguments) { return write_each_cell(arguments, &Episodes::write_odds); }

Object write_values(PyObject* arguments) { return write_each_cell(arguments, &Episodes::write_values); }

Object write_best_actions(PyObject* arguments) {
  return write_one_each<std::int64_t>(arguments, &Episodes::best_action);
}

Object write_random_actions(PyObject* arguments) {
  return write_one_each<std::int64_t>(arguments, &Episodes::random_action);
}

Object write_seeds(PyObject* arguments) { return write_one_each<std::uint64_t>(arguments, &Episodes::seed); }

}  // namespace sapper::python
