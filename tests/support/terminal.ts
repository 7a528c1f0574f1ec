// A real pseudo-terminal, with tmux as the terminal that shows it.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { program, rejectSanitizerReport } from "./program";

// Unlike bash, this shell does not mend the terminal's settings after a program.
const script = `cd "$(dirname "$0")"
ulimit -c 0
trap : INT
set -m
read go
stty -g >settings-before
sh -c 'echo $$ >pid; exec "$@" 2>errors' sh "$@"
while status=$?; stty -g >settings-after; echo "status $status"; read go; do fg; done`;

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

/** Runs the program with `data` as its data folder, until the test ends. */
export function openTerminal(data: string, args: string[], env: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sapper-tty-"));
  const file = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "");
  const server = ["-u", "-f", "/dev/null", "-S", join(folder, "socket")];
  const tmux = (...words) => execFileSync("tmux", [...server, ...words], { encoding: "utf8" });
  const hangUp = () => spawnSync("tmux", [...server, "kill-server"]);
  const state = (format) => tmux("display-message", "-p", format).trim();

  writeFileSync(join(folder, "script"), script);
  const variables = { TERM: "xterm-256color", LC_ALL: "C.UTF-8", NO_COLOR: "", XDG_DATA_HOME: data, ...env };
  const settings = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  tmux(
    "new-session",
    "-d",
    "-x",
    "80",
    "-y",
    "24",
    "env",
    ...settings,
    "sh",
    join(folder, "script"),
    program,
    ...args,
  );
  onTestFinished(() => {
    const errors = file("errors");
    hangUp();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    rejectSanitizerReport(errors);
  });
  tmux("pipe-pane", `cat >'${join(folder, "sent")}'`);
  tmux("send-keys", "Enter");

  const text = () => tmux("capture-pane", "-p");
  return {
    text,
    tmux,
    hangUp,
    errors: () => file("errors"),
    /** Every byte that the terminal has received. */
    sent: () => file("sent"),
    shows: (pattern: string | RegExp) => eventually(text).toMatch(pattern),
    keys: (...names: string[]) => tmux("send-keys", "--", ...names),
    /** A button is 0, 1 or 2 for left, middle and right; 32 more is a drag, and 65 the wheel. */
    mouse: (button: number, [x, y]: number[], pressed: boolean) =>
      tmux("send-keys", "-l", `\x1b[<${button};${x + 1};${y + 1}${pressed ? "M" : "m"}`),
    cursor: () => state("#{cursor_x} #{cursor_y}").split(" ").map(Number),
    signal: (name: string) => process.kill(Number(file("pid")), name),
    modes: () => ({
      settingsKept: file("settings-before") === file("settings-after"),
      flags: state(
        "screen #{alternate_on} mouse #{mouse_any_flag} cursor #{cursor_flag} keys #{keypad_cursor_flag}",
      ),
    }),
  };
}
