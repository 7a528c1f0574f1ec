#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/game_files.hpp"
#include "cli/positions.hpp"

namespace sapper::cli {
namespace {

struct ConvertOptions {
  std::string input;
  std::string output;
  NameEncoding encoding;
  PositionFiles position{.converts = true, .whole_only = true};
  bool force = false;
  bool json = false;
};

Exit write_converted(const ConvertOptions& options, const GameFile& file, Format format) {
  auto bytes = write_game_file(file, format);
  if (!bytes && bytes.error().code == "format-name") {
    bytes.error().message +=
        " (Or give --encoding, such as GB18030 or CP1250. `inspect` takes it too, to try one.)";
  }
  if (!bytes) return report(bytes.error(), shown_name(options.input));
  if (const auto written = write_file(options.output, *bytes, options.force); !written) {
    return report(written.error(), options.output);
  }
  if (options.json)
    print_line(to_text({{"file", options.output}, {"format", format}, {"bytes", bytes->size()}}));
  return Exit::done;
}

Exit convert_to_position(const ConvertOptions& options) {
  GameFile file{Format::mine};
  PositionFiles input = options.position;
  input.files = {options.input};
  const Exit read = for_each_position(input, [&](const Position& position, const PositionSource& source) {
    if (!file.position) {
      file.position = position;
    } else if (file.others++ == 0) {
      tell("There are several positions; took only the first.", source.file);
    }
  });
  return file.position ? write_converted(options, file, Format::mine) : read;
}

Exit run_convert(const ConvertOptions& options) {
  const auto format = format_of_name(options.output);
  if (!format || !can_write(*format)) {
    return report({"read-only-format", "The extension must be .sapper, .evf, .rawvf, .mbf or .mine."},
                  options.output);
  }
  if (format == Format::mine) return convert_to_position(options);
  auto file = load_game_file(options.input);
  if (!file) return report(file.error(), shown_name(options.input));
  // The usual code page is a guess, which will do for showing a name but not for writing it.
  if (options.encoding.code_page) file->recording.replay.player = {options.encoding.decode(*file)};
  return write_converted(options, *file, *format);
}

Command::Run define_convert(CLI::App& app) {
  auto options = std::make_shared<ConvertOptions>();
  app.add_option("IN", options->input, "A replay, a board, a position or a screenshot; - is standard input")
      ->required();
  app.add_option("OUT", options->output, "Ends in .sapper, .evf, .rawvf, .mbf or .mine")->required();
  options->encoding.add_to(app);
  options->position.add_facts_to(app);
  app.add_flag("--force", options->force, "Replace OUT if it exists");
  app.add_flag("--json", options->json, "Say what was written, as JSON");
  return [options] { return run_convert(*options); };
}

const Command convert_command("convert", "Write a replay or a board in another format", define_convert);

}  // namespace
}  // namespace sapper::cli
