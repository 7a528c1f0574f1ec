#include <fmt/core.h>

#include "cli/option_facts.hpp"

namespace sapper::cli {
namespace {

constexpr std::string_view manual_opening = R"(.TH SAPPER 1 "" "Sapper )" SAPPER_VERSION R"(" "User Commands"
.SH NAME
sapper \- play, solve, study and rank Minesweeper
.SH SYNOPSIS
.B sapper
.I COMMAND
.RI [ OPTION ...]
.RI [ FILE ...]
.SH DESCRIPTION
.B sapper play
is the game in a terminal, where
.B ?\&
lists the keys.
.B sapper serve
prints an address at which a browser plays it, with a leaderboard and rooms.
The other commands deal boards, solve positions and read replays.
.PP
Output is for people unless
.B \-\-json
asks for one JSON object a line.
Progress and messages go to standard error.
A cell is a column and a row, counted from 0.
In a position, a digit is an open cell, a dot is a covered one, and F is a flag.
.SH COMMANDS
)";

constexpr std::string_view manual_closing = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The input was refused; the message names the cause.
.TP
.B 2
Wrong usage.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B SAPPER_DB
Stands in for
.BR \-\-db ,
which keeps a password out of the process list.
.TP
.B SAPPER_METRICS_TOKEN
A bearer token with which
.I /metrics
may be read.
.TP
.B TERM
The kind of terminal, which tells
.B play
how many colours it has.
.TP
.B XDG_DATA_HOME
The folder that holds the games and the default database, in place of
.IR ~/.local/share .
.SH FILES
.TP
.I ~/.local/share/sapper/games
The games that were finished in a terminal. Those that were not are beside it, in
.I unfinished
and
.IR set\-aside .
.TP
.I ~/.local/share/sapper/sapper.db
The default database.
.TP
.I /usr/share/sapper/web
The page.
.TP
.I /usr/lib/systemd/system/sapper.service
A service, off until you run
.BR "systemctl enable \-\-now sapper" .
.TP
.I /etc/default/sapper
Sets
.B SAPPER_DB
and
.B SAPPER_OPTIONS
for the service.
.SH EXAMPLES
.nf
sapper play \-\-level intermediate \-\-no\-guess
sapper generate \-\-level expert \-\-no\-guess \-\-grade chain
sapper simulate \-\-level beginner \-\-games 10000
sapper inspect \-\-csv *.avf > games.csv
.fi
.SH SEE ALSO
.IR terminal.md ,
.I command\-line.md
and
.I hosting.md
in
.IR /usr/share/doc/sapper .)";

std::string as_roff(const std::string& text) {
  return CLI::detail::find_and_replace(CLI::detail::find_and_replace(text, "\\", "\\e"), "-", "\\-");
}

std::string manual_entry(const OptionFacts& option) {
  std::string entry = ".TP\n";
  if (!option.flag.empty()) entry += fmt::format("\\fB{}\\fR ", as_roff(option.flag));
  if (!option.value.empty()) entry += fmt::format("\\fI{}\\fR", as_roff(option.value));
  entry +=
      "\n\\&" + as_roff(option.help) + (option.help.empty() || option.help.ends_with('.') ? "\n" : ".\n");
  if (!option.choices.empty()) entry += "One of: " + as_roff(CLI::detail::join(option.choices, ", ")) + ".\n";
  return entry;
}

std::string manual_section(const CommandFacts& command) {
  std::string usage = command.path;
  std::string entries;
  for (const OptionFacts& option : command.options) {
    if (option.flag == "--help") continue;
    entries += manual_entry(option);
    const std::string argument = option.value + (option.repeated ? "..." : "");
    if (option.flag.empty()) usage += option.required ? " " + argument : " [" + argument + "]";
  }
  return fmt::format(".SS \"{}\"\n\\&{}.\n{}", as_roff(usage), as_roff(command.summary), entries);
}

const Command manual_command("manual", "Print the manual page, for `man -l -`",
                             [](CLI::App& app) -> Command::Run {
                               return [&app] {
                                 const std::vector<CommandFacts> commands = all_commands(*app.get_parent());
                                 std::string page(manual_opening);
                                 for (std::size_t i = 1; i < commands.size(); ++i)
                                   page += manual_section(commands[i]);
                                 print_line(page.append(manual_closing));
                                 return Exit::done;
                               };
                             });

}  // namespace
}  // namespace sapper::cli
