import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { sapper } from "../support/program";

test.each([
  [["paly"], 'no command "paly". Did you mean "play"?'],
  [["analyse", "--json", "file"], 'no command "analyse". Did you mean "analyze"?'],
  [["gen", "--help"], 'Did you mean "generate"?'],
  [["xylophone\x1b"], 'no command "xylophone\ufffd". `sapper --help` lists them.'],
  [["admin", "restroe"], 'Did you mean "restore"?'],
  [[], "play"],
  [["play", "--daily", "--seed", "1"], "--daily excludes --seed"],
  [["play", "--puzzle", "--no-guess"], "--puzzle excludes --no-guess"],
])("%j is wrong usage, and says why", (args, message) => {
  expect(sapper(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("the manual page has every option of every command", () => {
  const sections = sapper(["manual"])
    .stdout.replaceAll("\\-", "-")
    .split(/^\.S[SH] /m);
  const commands = sapper(["--help"])
    .stdout.split("Subcommands:")[1]
    .match(/(?<=^ {2})[a-z]+/gm);
  expect(commands).toContain("play");
  for (const command of commands) {
    const section = sections.find((text) => text.startsWith(`"sapper ${command}`));
    const options = sapper([command, "--help"]).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
    expect(section.match(/(?<=^\\fB)--[a-z-]+/gm) ?? [], command).toEqual(options);
  }
});

test.each([
  ["pl", "play"],
  ["play --no-", "--no-guess --no-mouse"],
  ["play --no-guess --level beg", "beginner beginner8"],
  ["play --seed ", ""],
  ["play --save ", "files"],
  ["review ", "files"],
  ["admin rest", "restore"],
  ["completions z", "zsh"],
])("bash completes `sapper %s`", (line, offered) => {
  const script = `${sapper(["completions", "bash"]).stdout}
    compopt() { COMPREPLY=(files); }
    COMP_WORDS=(sapper "$@") COMP_CWORD=$#
    _sapper sapper "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"
    echo "\${COMPREPLY[*]}"`;
  const { stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...line.split(" ")], {
    encoding: "utf8",
  });
  expect([stdout.trim(), stderr]).toEqual([offered, ""]);
});
