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
  /// Declares `FILE...`, `--mines` and `--cut`. A template, so that this header does not need the option
  /// parser.
  template <class App>
  void add_to(App& app) {
    app.add_option("FILE", files,
                   "Positions as text or JSON, a screenshot, a board or a replay; - for standard input")
        ->required();
    add_facts_to(app);
  }
  template <class App>
  void add_facts_to(App& app) {
    app.add_option("--mines", mines, "The number of mines, if the file does not say");
    app.add_option("--cut", cut,
                   "The sides beyond which the board goes on, such as left,top; or all, or none")
        ->type_name("SIDES")
        ->check(complaint_about_cut, "");
  }
  /// Empty if the text names sides.
  static std::string complaint_about_cut(const std::string& text);

  /// `-` is standard input, whose JSON positions, one a line, are handed over as they arrive.
  std::vector<std::string> files;
  std::optional<std::int64_t> mines;
  std::optional<std::string> cut;
  /// The position is to be written, so a board or a replay needs no remark.
  bool converts = false;
  /// Refuses a position with no count, a cut side or a doubtful cell.
  bool whole_only = false;
};

struct PositionSource {
  std::string_view file;
  bool is_picture = false;
};

/// Calls `use` with each position and where it came from. A bad one is reported with its file and line,
/// the rest are still read, and the result is then `Exit::refused`.
Exit for_each_position(const PositionFiles& input,
                       const std::function<void(const Position&, const PositionSource&)>& use);

}  // namespace sapper::cli
