import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { winningReplay } from "../support/client";
import { hasShared, sapper, shared } from "../support/program";
import { scratchFolder } from "../support/scratch";

const scratch = scratchFolder();
const reasonFor = (replay) =>
  JSON.parse(sapper(["verify", "--json", "-"], JSON.stringify(replay)).stdout).reason;

/** Beginner boards of 3BV 3, and of 3BV 15. */
const easy = [...Array(7).fill("........."), ".*......*", ".********"];
const hard = [...Array(6).fill("........."), "*.*.*.*.*", ".........", "*.*.*.*.*"];

function withEarlyFlags(cells: number[][]) {
  const replay = winningReplay(hard, [0, 0], 9000);
  const flag = ([col, row]) => `0 rc ${16 * col} ${16 * row};0 rr 0 0;0 mv ${-16 * col} ${-16 * row};`;
  return { ...replay, events: cells.map(flag).join("") + replay.events };
}

test("flags before the first click may be lucky, but not knowing", () => {
  const mines = [6, 8].flatMap((row) => [0, 2, 4, 6, 8].map((col) => [col, row]));
  expect(reasonFor(withEarlyFlags(mines.slice(0, 2)))).toBeUndefined();
  expect(reasonFor(withEarlyFlags(mines.slice(0, 6)))).toBe("flagged-early");
  expect(reasonFor(withEarlyFlags(mines))).toBe("flagged-early");
});

test("a win that no hand could play is held", () => {
  expect(reasonFor(winningReplay(easy, [0, 0], 134))).toBe("held");
  expect(reasonFor(winningReplay(easy, [0, 0], 450))).toBeUndefined();
  // A script that waits for a while, and then clicks everything at once.
  const burst = winningReplay(hard, [0, 0], 0);
  expect(reasonFor({ ...burst, events: burst.events.replace(";0 lc", ";9000 lc") })).toBe("held");
  expect(reasonFor(winningReplay(hard, [0, 0], 2000))).toBeUndefined();
});

test.skipIf(!hasShared)("no public sample is held, and no played one is refused for its flags", () => {
  const samples = join(shared, "formats/samples");
  const converted = ["avf", "evf", "mvf", "rawvf", "rmv"].flatMap((format) =>
    readdirSync(join(samples, format)).map((name) => {
      sapper(["convert", join(samples, format, name), join(scratch, `${name}.sapper`)]);
      return join(scratch, `${name}.sapper`);
    }),
  );
  const lines = sapper(["verify", "--json", ...converted])
    .stdout.trim()
    .split("\n");
  const verdicts = lines.map((line) => JSON.parse(line));
  expect(verdicts.filter(({ valid }) => valid).length).toBeGreaterThan(35);
  // One file was typed, not played, and does flag its mines before it starts.
  expect(verdicts.filter(({ reason }) => reason === "held" || reason === "flagged-early")).toMatchObject([
    { file: expect.stringContaining("handwritten_question_marks"), reason: "flagged-early" },
  ]);
});
