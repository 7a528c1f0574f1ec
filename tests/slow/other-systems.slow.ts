// The cross-built programs, under qemu and wine.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "../support/program";
import { scratchFolder } from "../support/scratch";

const scratch = scratchFolder();
const env = { ...process.env, LC_ALL: "C.UTF-8", WINEPREFIX: join(root, "build/wine"), WINEDEBUG: "-all" };
const systems = {
  arm64: ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", join(root, "build/arm64/sapper")],
  windows: ["wine", join(root, "build/windows/sapper.exe")],
};
afterAll(() => spawnSync("wineserver", ["--wait"], { env }));

const fixture = (name) => join(root, "tests/fixtures", name);
const pinned = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));
const hash = ({ layout }) => createHash("sha256").update(layout.join("")).digest("hex").slice(0, 16);

function run(system, command: string, input?: Uint8Array) {
  const [emulator, ...program] = systems[system];
  const options = { cwd: scratch, env, input, encoding: "utf8", maxBuffer: 1 << 30 } as const;
  return spawnSync(emulator, [...program, ...command.split(" ")], options);
}

function answers(system, command: string, input?: Uint8Array) {
  const { status, stdout, stderr } = run(system, command, input);
  expect(status, stderr).toBe(0);
  expect(stdout).not.toContain("\r");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

describe.each(Object.keys(systems))("%s", (system) => {
  const generate = ({ width, height, mines, first, seed }, more) =>
    answers(
      system,
      `generate --json --board ${width}x${height}/${mines} --first ${first} --seed ${seed} ${more}`,
    )[0];

  test("deals the golden boards", () => {
    for (const board of pinned("golden-boards.json")) {
      expect(hash(generate(board, `--start ${board.start} --max-number ${board.max_number}`))).toBe(
        board.hash,
      );
    }
    for (const board of pinned("golden-no-guess.json")) {
      const more = `${board.grade ? `--grade ${board.grade}` : "--no-guess"}${board.stalls ? ` --stalls ${board.stalls}` : ""}`;
      expect(hash(generate(board, more))).toBe(board.hash);
    }
  });

  test("has the strategy's signature", () => {
    expect(answers(system, "bench --json")[0]).toMatchObject(pinned("signature.json"));
  });

  test("writes and reads files with any name, and replaces one only if told to", () => {
    const classic = { ...pinned("replay-v1.sapper"), rules: undefined };
    writeFileSync(join(scratch, "扫雷.sapper"), JSON.stringify(classic));
    const convert = `convert 扫雷.sapper 录像-${system}.evf`;
    expect([convert, convert, `${convert} --force`].map((command) => run(system, command).status)).toEqual([
      0, 1, 0,
    ]);
    expect(readdirSync(scratch).filter((name) => name.startsWith("."))).toEqual([]);
    const [byName] = answers(system, `inspect --json 录像-${system}.evf`);
    expect(byName).toMatchObject({ file: `录像-${system}.evf`, player: "扫雷" });
    const [piped] = answers(system, "inspect --json -", readFileSync(join(scratch, `录像-${system}.evf`)));
    expect(piped.fingerprint).toBe(byName.fingerprint);
  });
});

test("on Windows the program expands wildcards, which its shells do not", () => {
  for (const name of ["一.replay", "二.replay"])
    copyFileSync(fixture("replay-v1.sapper"), join(scratch, name));
  const files = answers("windows", "inspect --json .\\*.replay").map(({ file }) => file);
  expect(files.sort()).toEqual([".\\一.replay", ".\\二.replay"]);
});

// Not on arm64, whose C library for cross-building lacks the code pages.
test("on Windows a name is decoded from its code page", () => {
  const replay = {
    ...pinned("replay-v1.sapper"),
    player: undefined,
    player_bytes: [0xc9, 0xa8, 0xc0, 0xd7],
  };
  const nameBy = (options) =>
    answers("windows", `inspect --json${options} -`, Buffer.from(JSON.stringify(replay)))[0].player;
  expect([nameBy(""), nameBy(" --encoding CP1251")]).toEqual(["扫雷", "ЙЁАЧ"]);
});
