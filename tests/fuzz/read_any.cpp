// Whatever a reader accepts must be measurable, and must come back unchanged from each writer that takes it.

#include <cstdlib>

#include "json/game_file.hpp"
#include "sapper/game/playback.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sapper;
  // A few bytes of a .sapper file can rightly ask for a huge board, which is only slow.
  constexpr int most_cells = 1 << 12;
  static const std::string extension = [] {
    const char* format = std::getenv("SAPPER_FUZZED_FORMAT");
    return "." + std::string(format == nullptr ? "" : format);
  }();
  const auto file = read_game_file({reinterpret_cast<const char*>(data), size}, extension);
  if (!file || file->recording.replay.board.size.area() > most_cells) return 0;
  to_text(describe(*file));
  if (file->content() != Content::replay) return 0;
  const Playback end = play(file->recording.replay);
  for (const Format format : {Format::sapper, Format::evf, Format::rawvf}) {
    const auto written = write_game_file(*file, format);
    if (!written) continue;
    const auto copy = read_game_file(*written, "." + std::string(name_of(format)));
    if (!copy) std::abort();
    const Playback again = play(copy->recording.replay);
    if (again.clicks() != end.clicks() || again.game().position() != end.game().position()) std::abort();
  }
  return 0;
}
