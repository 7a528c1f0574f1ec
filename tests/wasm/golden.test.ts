import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Game } from "../../web/src/engine/game";
import { Tile } from "../../web/src/engine/types";
import { root, sapperJson } from "../support/program";
import { compiled, studyModule } from "../support/wasm";

// A seed's board is promised for good: these hashes must never change.
const golden = JSON.parse(readFileSync(join(root, "tests/fixtures/golden-boards.json"), "utf8"));
const hash = (cells) => createHash("sha256").update(cells).digest("hex").slice(0, 16);

test.each(golden)("$width x $height / $mines, $start, cap $max_number", async (entry) => {
  const { width, height, mines, start, first, seed, max_number } = entry;
  const [native] = sapperJson([
    ...["generate", "--json", "--board", `${width}x${height}/${mines}`, "--start", start],
    ...["--first", first.join(), "--seed", seed, "--max-number", String(max_number)],
  ]);
  const cells = native.layout.join("");
  expect(hash(cells)).toBe(entry.hash);

  // Losing on purpose is how the page gets to see the mines.
  const game = await Game.create(compiled("play"), { width, height, mines, rules: { start, max_number } });
  game.deal(seed, first, 0);
  const mine = cells.indexOf("*");
  game.act("dig", [mine % width, Math.floor(mine / width)], 0);
  game.work();
  expect(hash(game.tiles().map((tile) => (tile >= Tile.mine ? "*" : ".").charCodeAt(0)))).toBe(entry.hash);
  expect(game.bbbv()).toBe(native.bbbv);
});

const noGuess = JSON.parse(readFileSync(join(root, "tests/fixtures/golden-no-guess.json"), "utf8"));

test.each(noGuess)("no-guess $width x $height / $mines, seed $seed", async (entry) => {
  const { width, height, mines, first, seed, grade, stalls, dealt = {} } = entry;
  const [native] = sapperJson([
    ...["generate", "--json", "--no-guess", "--board", `${width}x${height}/${mines}`],
    ...["--first", first.join(), "--seed", seed, ...(grade ? ["--grade", grade] : [])],
    ...(stalls ? ["--stalls", `${stalls}`] : []),
  ]);
  expect(hash(native.layout.join(""))).toBe(entry.hash);
  expect(native).toMatchObject(dealt);
  const board = (await studyModule()).call("generate", { spec: { ...entry, no_guess: true }, seed, first });
  expect(new TextDecoder().decode(board.rows)).toBe(native.layout.join("\n"));
  expect(board).toMatchObject({ method: native.method, grade: native.grade });
});
