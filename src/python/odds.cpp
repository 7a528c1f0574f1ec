#include "python/odds.hpp"

#include "api/position.hpp"
#include "sapper/solver/odds.hpp"

namespace sapper::python {
namespace {

template <class T>
Object memory_of(const std::vector<T>& values) {
  const auto bytes = std::as_bytes(std::span(values));
  return owned(PyByteArray_FromStringAndSize(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
}

}  // namespace

Object analyze_tiles(PyObject* arguments) {
  const char* tiles = nullptr;
  Py_ssize_t cells = 0;
  Position position;
  long long steps = 0;
  read_arguments(arguments, "y#iiiL", tiles, cells, position.size.width, position.size.height, position.mines,
                 steps);
  const auto* first = reinterpret_cast<const Tile*>(tiles);
  position.tiles.assign(first, first + cells);
  if (auto sound = check_tiles(position); !sound) raise_error(sound.error());

  const Odds odds = without_gil([&] { return analyze(position, {.steps = steps}); });
  const std::string_view status = name_of(odds.status);
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): "s#" takes the size too.
  return owned(Py_BuildValue("s#OOOO", status.data(), std::ssize(status), memory_of(odds.probabilities).get(),
                             memory_of(odds.safe).get(), memory_of(odds.mined).get(),
                             memory_of(odds.conflict).get()));
}

Object analyze_many(PyObject* arguments) {
  std::array<PyObject*, 6> arrays{};
  Position position;
  long long steps = 0;
  read_arguments(arguments, "OOiiiLOOOO", arrays[0], arrays[1], position.size.width, position.size.height,
                 position.max_number, steps, arrays[2], arrays[3], arrays[4], arrays[5]);
  const Size size = value_or_raise(make_board(position.size.width, position.size.height, 0)).size;
  if (position.max_number < 0 || position.max_number > Deal::no_cap) {
    raise_error({"bad-field", "\"max_number\" must be from 0 to 8."});
  }
  constexpr auto read = Buffer::Access::read;
  constexpr auto write = Buffer::Access::write;
  const std::array<Buffer, 6> buffers{{{arrays[0], read},
                                       {arrays[1], read},
                                       {arrays[2], write},
                                       {arrays[3], write},
                                       {arrays[4], write},
                                       {arrays[5], write}}};
  const std::size_t count = buffers[2].bytes();
  const std::size_t cells = size.area();
  const auto tiles = buffers[0].as<const Tile>(count * cells);
  const auto mines = buffers[1].as<const std::int64_t>(count);
  const auto statuses = buffers[2].as<std::uint8_t>(count);
  const auto chances = buffers[3].as<double>(count * cells);
  const auto safe = buffers[4].as<bool>(count * cells);
  const auto mined = buffers[5].as<bool>(count * cells);

  const Result<void> done = without_gil([&]() -> Result<void> {
    for (std::size_t i = 0; i < count; ++i) {
      const auto own = tiles.subspan(i * cells, cells);
      position.tiles.assign(own.begin(), own.end());
      position.mines = std::in_range<int>(mines[i]) ? static_cast<int>(mines[i]) : -1;
      if (auto sound = check_tiles(position); !sound) return sound;
      const Odds odds = analyze(position, {.steps = steps});
      statuses[i] = static_cast<std::uint8_t>(odds.status);
      std::ranges::copy(odds.probabilities, &chances[i * cells]);
      for (const Cell cell : odds.safe) safe[i * cells + size.index(cell)] = true;
      for (const Cell cell : odds.mined) mined[i * cells + size.index(cell)] = true;
    }
    return {};
  });
  if (!done) raise_error(done.error());
  return owned(Py_NewRef(Py_None));
}

}  // namespace sapper::python
