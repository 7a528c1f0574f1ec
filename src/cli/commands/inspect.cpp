#include <fmt/format.h>

#include <array>
#include <utility>

#include "cli/command.hpp"
#include "cli/drawing.hpp"
#include "cli/files.hpp"
#include "cli/game_files.hpp"
#include "json/csv.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/text.hpp"

namespace sapper::cli {
namespace {

struct InspectOptions {
  std::vector<std::string> files;
  NameEncoding encoding;
  bool json = false;
  bool csv = false;
};

constexpr std::array ratio_keys{"bbbv_s", "ioe", "corr", "thrp", "rqp", "stnb"};
/// Scripts rely on this order: add to its end.
constexpr std::array csv_keys{"file",     "format",  "player",      "program",   "width",       "height",
                              "mines",    "mode",    "assisted",    "result",    "time_ms",     "bbbv",
                              "openings", "islands", "zini",        "hzini",     "solved_bbbv", "left",
                              "right",    "double",  "left_eff",    "right_eff", "double_eff",  "flagless",
                              "path",     "bbbv_s",  "ioe",         "corr",      "thrp",        "qg",
                              "rqp",      "stnb",    "played_at_ms"};
/// The name comes last, since its width on a terminal is unknown.
constexpr std::string_view table_row =
    "{:<{}}  {:<8}  {:>11}  {:<10}  {:>9}  {:>5}  {:>6}  {:>6}  {:>5}  {:>5}  {}";

std::string shown(const Json& facts, const char* key, int decimals = 0, double scale = 1) {
  const auto value = facts.find(key);
  if (value == facts.end() || value->is_null()) return "-";
  if (value->is_string()) return printable(value->get_ref<const std::string&>());
  return fmt::format("{:.{}f}", value->get<double>() * scale, decimals);
}

std::string board_shown(const Json& facts) {
  return shown(facts, "width") + "x" + shown(facts, "height") + "/" + shown(facts, "mines");
}

void print_inspected_json(const GameFile& file, Json facts) {
  if (file.position) {
    auto rows = file.position->rows();
    for (std::string& row : rows) std::ranges::replace(row, '.', 'H');
    facts["position"] = rows;
  } else {
    facts["layout"] = file.recording.replay.layout->rows();
  }
  if (file.content() == Content::replay) {
    for (const char* key : ratio_keys) facts["ms_toollib_ratios"][key] = facts[key];
  }
  print_line(to_text(facts));
}

void print_inspected_csv(const Json& facts) {
  Json values = Json::array();
  for (const char* key : csv_keys) values.push_back(facts.value(key, Json()));
  for (Json& value : values) {
    if (value.is_string()) value = printable(value.get_ref<const std::string&>());
  }
  print_line(csv_record(values));
}

void print_inspected_row(const Json& facts, std::size_t name_width) {
  print_line(fmt::format(table_row, shown(facts, "file"), name_width, shown(facts, "format"),
                         board_shown(facts), shown(facts, "result"), shown(facts, "time_ms", 3, 1e-3),
                         shown(facts, "bbbv"), shown(facts, "bbbv_s", 3), shown(facts, "clicks"),
                         shown(facts, "ioe", 3), shown(facts, "zini"), shown(facts, "player")));
}

void print_inspected_game(const Json& facts) {
  const auto line = [](std::string_view label, const std::string& text) {
    print_line(fmt::format("{:<11}{}", label, text));
  };
  const auto clicks = [&](const std::string& suffix) {
    return fmt::format("{} ({} left, {} right, {} double)", shown(facts, ("clicks" + suffix).c_str()),
                       shown(facts, ("left" + suffix).c_str()), shown(facts, ("right" + suffix).c_str()),
                       shown(facts, ("double" + suffix).c_str()));
  };
  line("Player", shown(facts, "player"));
  line("Program", shown(facts, "program"));
  line("Mode", shown(facts, "mode") + (facts["assisted"] == true ? ", assisted" : ""));
  line("Result", fmt::format("{} in {} s, solved 3BV {}", shown(facts, "result"),
                             shown(facts, "time_ms", 3, 1e-3), shown(facts, "solved_bbbv")));
  line("Clicks", clicks(""));
  line("Effective", clicks("_eff"));
  line("Speed", fmt::format("3BV/s {}, RQP {}, STNB {}", shown(facts, "bbbv_s", 3), shown(facts, "rqp", 3),
                            shown(facts, "stnb", 3)));
  line("Economy",
       fmt::format("efficiency {}, correctness {}, throughput {}, path {} px", shown(facts, "ioe", 3),
                   shown(facts, "corr", 3), shown(facts, "thrp", 3), shown(facts, "path")));
}

void print_inspected_alone(const GameFile& file, const Json& facts) {
  constexpr int widest_drawn = 100;
  print_line(fmt::format("{}: {}, {}", shown(facts, "file"), shown(facts, "format"), board_shown(facts)));
  if (file.position) {
    std::string notes = unknowns_text(*file.position);
    for (const std::string& row : file.position->rows()) print_line(std::exchange(notes, "") + row);
    return;
  }
  print_line(fmt::format("Board      3BV {}, openings {}, islands {}, ZiNi {}, human ZiNi {}",
                         shown(facts, "bbbv"), shown(facts, "openings"), shown(facts, "islands"),
                         shown(facts, "zini"), shown(facts, "hzini")));
  if (file.content() == Content::replay) print_inspected_game(facts);
  const Layout& layout = *file.recording.replay.layout;
  if (std::max(layout.size().width, layout.size().height) <= widest_drawn) print_line(draw_layout(layout));
}

Exit run_inspect(const InspectOptions& options) {
  const bool table = !options.json && !options.csv && options.files.size() > 1;
  std::size_t name_width = 4;
  for (const std::string& path : options.files) name_width = std::max(name_width, path.size());
  if (options.csv) print_line(csv_record(csv_keys));
  if (table) {
    print_line(styled(fmt::format(table_row, "file", name_width, "format", "board", "result", "time", "3BV",
                                  "3BV/s", "clicks", "IOE", "ZiNi", "player"),
                      "1"));
  }
  Exit exit = Exit::done;
  ProgressBar bar("Reading");
  std::int64_t done = 0;
  for (const std::string& path : options.files) {
    bar.update(done++, std::ssize(options.files));
    const auto file = load_game_file(path);
    bar.clear();
    if (!file) {
      exit = report(file.error(), shown_name(path));
      continue;
    }
    Json facts = describe(*file);
    facts["file"] = path;
    if (file->content() == Content::replay) {
      const std::string player = options.encoding.decode(*file);
      if (!is_utf8(player))
        tell("The player's name is not in UTF-8. --encoding, such as GB18030, reads it.", shown_name(path));
      facts["player"] = player;
    }
    if (options.json) {
      print_inspected_json(*file, std::move(facts));
    } else if (options.csv) {
      print_inspected_csv(facts);
    } else if (table) {
      print_inspected_row(facts, name_width);
    } else {
      print_inspected_alone(*file, facts);
    }
  }
  return exit;
}

Command::Run define_inspect(CLI::App& app) {
  auto options = std::make_shared<InspectOptions>();
  app.add_option("FILE", options->files, "Replays, boards or positions; - is standard input")->required();
  options->encoding.add_to(app);
  CLI::Option* json = app.add_flag("--json", options->json, "One JSON object a line");
  app.add_flag("--csv", options->csv, "A header, then one record a file")->excludes(json);
  return [options] { return run_inspect(*options); };
}

const Command inspect_command("inspect", "Measure replays and boards, by ms-toollib's definitions",
                              define_inspect);

}  // namespace
}  // namespace sapper::cli
