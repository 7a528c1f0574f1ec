#pragma once

#include <optional>
#include <string>

#include "cli/code_page.hpp"
#include "json/game_file.hpp"

namespace sapper::cli {

/// Reads a replay, a board or a position from a file, or from standard input.
Result<GameFile> load_game_file(const std::string& path);

/// The encoding of players' names, where a file does not say.
struct NameEncoding {
  /// Declares `--encoding`. A template, so that this header does not need the option parser.
  template <class App>
  void add_to(App& app) {
    app.add_option(
           "--encoding", code_page,
           std::string(
               "The encoding of the name in an AVF, MVF, old RMV or RAWVF file (shown by default as ") +
               usual_code_page + ", and in RAWVF as UTF-8)")
        ->check(complaint_about, "");
  }

  /// Empty if the system knows the code page.
  static std::string complaint_about(const std::string& code_page);
  /// The player's name. Bytes that do not decode become U+FFFD.
  std::string decode(const GameFile& file) const;

  std::optional<std::string> code_page;
};

}  // namespace sapper::cli
