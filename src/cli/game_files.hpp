#pragma once

#include <optional>
#include <string>

#include "cli/code_page.hpp"
#include "json/game_file.hpp"

namespace sapper::cli {

/// Reads a replay, a board or a position from a file, or from standard input.
Result<GameFile> load_game_file(const std::string& path);

/// The code page of the names that files do not hold in UTF-8.
struct NameEncoding {
  /// Declares `--encoding`. A template, so that this header does not need the option parser.
  template <class App>
  void add_to(App& app) {
    app.add_option(
           "--encoding", code_page,
           std::string("The code page of names that are not in UTF-8 (default: ") + usual_code_page + ")")
        ->check(complaint_about, "");
  }

  /// Empty if the system knows the code page.
  static std::string complaint_about(const std::string& code_page);
  /// Bytes that do not decode become U+FFFD.
  std::string decode(const RawText& text) const;

  std::optional<std::string> code_page;
};

}  // namespace sapper::cli
