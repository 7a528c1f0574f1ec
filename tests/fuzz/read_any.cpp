// Feeds one reader, and checks what it accepts.

#include <cstdlib>

#include "json/position_file.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/position_link.hpp"
#include "sapper/game/playback.hpp"
#include "sapper/picture/scan.hpp"

namespace sapper {
namespace {

/// A game must be measurable, and must come back unchanged from each writer that takes it.
void check_game_file(std::string_view bytes, const std::string& extension) {
  // A few bytes of a .sapper file can rightly ask for a huge board, which is only slow.
  constexpr int most_cells = 1 << 12;
  const auto file = read_game_file(bytes, extension);
  if (!file || file->recording.replay.board.size.area() > most_cells) return;
  to_text(describe(*file));
  if (file->content() != Content::replay) return;
  const Playback end = play(file->recording.replay);
  for (const Format format : {Format::sapper, Format::evf, Format::rawvf}) {
    const auto written = write_game_file(*file, format);
    if (!written) continue;
    const auto copy = read_game_file(*written, "." + std::string(name_of(format)));
    if (!copy) std::abort();
    const Playback again = play(copy->recording.replay);
    Position expected = end.game().position();
    // The others have no field for a cap, which changes no move.
    if (format != Format::sapper) expected.max_number = Deal::no_cap;
    if (again.clicks() != end.clicks() || again.game().position() != expected) std::abort();
  }
}

/// Whatever notation a position is found in, it must come back from Sapper's own.
void check_positions(std::string_view text) {
  if (text.contains("sapper")) return;
  const auto mines = text.size() % 2 == 0 ? std::nullopt : std::optional<std::int64_t>(2);
  find_positions(text, "", {mines}, [](const Result<FoundPosition>& found) {
    if (!found) return;
    how_read(*found);
    const Position& position = found->position;
    if (read_position_links("#/analysis?" + write_position_link(position)).at(0).value() != position)
      std::abort();
    read_diagrams(write_mine(position), {}, [&](const Result<Diagram>& copy) {
      // Noughts and ones alone are a layout.
      if (!copy || (copy->position != position && !copy->layout)) std::abort();
    });
  });
}

/// The first byte is the width, and each of the others a grey pixel.
void check_picture(std::string_view bytes) {
  const int width = bytes.empty() ? 0 : static_cast<unsigned char>(bytes[0]);
  const Size size{width, width == 0 ? 0 : static_cast<int>(bytes.size() - 1) / width};
  std::vector<std::uint8_t> rgba;
  for (int i = 1; i <= size.area(); ++i) rgba.insert(rgba.end(), Image::channels, bytes[i]);
  const auto scan = scan_picture({size, rgba});
  if (scan && (scan->looks.size() != scan->position.tiles.size() ||
               !Position::from_rows(scan->position.rows(), scan->position.mines)))
    std::abort();
}

}  // namespace
}  // namespace sapper

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::string format = [] {
    const char* name = std::getenv("SAPPER_FUZZED_FORMAT");
    return name == nullptr ? "" : name;
  }();
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (format == "positions") {
    sapper::check_positions(bytes);
  } else if (format == "picture") {
    sapper::check_picture(bytes);
  } else {
    sapper::check_game_file(bytes, "." + format);
  }
  return 0;
}
