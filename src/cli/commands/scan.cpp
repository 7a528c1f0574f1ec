#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/pictures.hpp"
#include "json/scan_json.hpp"
#include "sapper/formats/limits.hpp"
#include "sapper/formats/mine.hpp"

namespace sapper::cli {
namespace {

struct ScanOptions {
  std::vector<std::string> pictures;
  bool json = false;
};

/// In a form that `analyze` reads again, after any corrections.
std::string draw_scan(const Scan& scan, std::string_view file) {
  std::string text = fmt::format("Picture {}\n{}", printable(file), position_heading(scan.position));
  const std::vector<Cell>& doubtful = scan.position.unknown.doubtful;
  const std::vector<std::string> rows = scan.rows();
  for_each_cell(scan.position.size.bounds(), [&](Cell cell) {
    const std::string letter(1, rows[cell.row][cell.col]);
    text += std::ranges::find(doubtful, cell) == doubtful.end() ? letter : styled(letter, "1;7");
    if (cell.col + 1 == scan.position.size.width) text += '\n';
  });
  return text;
}

Exit run_scan(const ScanOptions& options) {
  Exit exit = Exit::done;
  for (const std::string& path : options.pictures) {
    const auto bytes = read_file(path, max_file_bytes);
    const auto scan = bytes ? scan_picture_file(*bytes) : std::unexpected(bytes.error());
    if (!scan) {
      exit = report(scan.error(), shown_name(path));
    } else if (options.json) {
      Json json = json_of(*scan);
      json["file"] = path;
      print_line(to_text(json));
    } else {
      print_line(draw_scan(*scan, shown_name(path)));
      tell_remarks(*scan, shown_name(path));
    }
  }
  return exit;
}

Command::Run define_scan(CLI::App& app) {
  auto options = std::make_shared<ScanOptions>();
  app.add_option("PICTURE", options->pictures,
                 "A screenshot of any Minesweeper, in PNG, JPEG or WebP; - for standard input")
      ->required();
  app.add_flag("--json", options->json, "One JSON object a line");
  return [options] { return run_scan(*options); };
}

const Command scan_command("scan", "Read the position in a screenshot", define_scan);

}  // namespace
}  // namespace sapper::cli
