#include "cli/game_files.hpp"

#include <stdexcept>

#include "cli/code_page.hpp"
#include "cli/files.hpp"
#include "cli/pictures.hpp"
#include "cli/terminal.hpp"
#include "sapper/formats/limits.hpp"

namespace sapper::cli {

Result<GameFile> load_game_file(const std::string& path) {
  const auto bytes = read_file(path, max_file_bytes);
  if (!bytes) return std::unexpected(bytes.error());
  if (looks_like_picture(*bytes)) {
    return refuse(
        "no-layout",
        "A picture holds only a position. `scan`, `analyze` and `hint` read it, and it converts to .mine.");
  }
  auto file = read_game_file(*bytes, path);
  if (const std::string how = file && file->position ? to_string(file->notation) : ""; !how.empty())
    tell(how, shown_name(path));
  if (file && file->others > 0) {
    tell("Took only the first of " + std::to_string(file->others + 1) + " positions or boards.",
         shown_name(path));
  }
  return file;
}

std::string NameEncoding::complaint_about(const std::string& code_page) {
  return to_utf8("", code_page) ? "" : "no such encoding; write one as CP932 or CP1251";
}

std::string NameEncoding::decode(const GameFile& file) const {
  const RawText& text = file.recording.replay.player;
  // RAWVF should be UTF-8, but converters copy the name from an AVF or MVF file as it is.
  if (!text.code_page && (!code_page || file.format != Format::rawvf)) return text.bytes;
  const std::string name = code_page.value_or(usual_code_page);
  auto decoded = to_utf8(text.bytes, name);
  if (!decoded) throw std::runtime_error(name + " cannot be decoded here: name another with --encoding");
  return *std::move(decoded);
}

}  // namespace sapper::cli
