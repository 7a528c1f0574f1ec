#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/terminal.hpp"
#include "sapper/board/position.hpp"

namespace sapper::cli {

/// Where a command's positions come from.
struct PositionFiles {
  /// Declares `FILE...` and `--mines`. A template, so that this header does not need the option parser.
  template <class App>
  void add_to(App& app) {
    app.add_option("FILE", files,
                   "Positions as text or JSON, a screenshot, a board or a replay; - for standard input")
        ->required();
    app.add_option("--mines", mines, "The number of mines, if the file does not say");
  }

  /// `-` is standard input, whose JSON positions, one a line, are handed over as they arrive.
  std::vector<std::string> files;
  std::optional<std::int64_t> mines;
  /// The position is to be written: a board or a replay needs no remark, and a picture needs a count.
  bool converts = false;
};

/// Calls `use` with each position and the name of its file. A bad one is reported with its file and line,
/// the rest are still read, and the result is then `Exit::refused`.
Exit for_each_position(const PositionFiles& input,
                       const std::function<void(const Position&, std::string_view file)>& use);

}  // namespace sapper::cli
