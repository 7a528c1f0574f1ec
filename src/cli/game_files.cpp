#include "cli/game_files.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>

#include "cli/files.hpp"
#include "cli/pictures.hpp"
#include "cli/terminal.hpp"
#include "sapper/formats/limits.hpp"

namespace sapper::cli {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

Converter converter_from(const std::string& code_page) {
  iconv_t opened = iconv_open("UTF-8", code_page.c_str());
  return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

}  // namespace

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
  return converter_from(code_page) ? "" : "no such encoding; \"iconv --list\" names those that there are";
}

std::string NameEncoding::decode(const RawText& text) const {
  if (!text.code_page) return text.bytes;
  const Converter converter = converter_from(code_page.value_or("GB18030"));
  if (!converter) throw std::runtime_error("iconv cannot decode GB18030 here: name another with --encoding");
  constexpr std::string_view replacement = "\uFFFD";
  constexpr std::size_t most_growth = 16;
  std::string input = text.bytes;
  std::string output(most_growth * input.size(), '\0');
  char* from = input.data();
  char* to = output.data();
  std::size_t unread = input.size();
  std::size_t room = output.size();
  while (iconv(converter.get(), &from, &unread, &to, &room) == static_cast<std::size_t>(-1) && unread > 0) {
    to += replacement.copy(to, replacement.size());
    room -= replacement.size();
    ++from;
    --unread;
  }
  // Some code pages hold a letter back in case an accent follows.
  iconv(converter.get(), nullptr, nullptr, &to, &room);
  output.resize(to - output.data());
  return output;
}

}  // namespace sapper::cli
