// The chance of winning in WebAssembly, in Node, whose engine is Chromium's. Times are CPU time.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "@playwright/test";
import { hasShared, program, sapperJson, shared } from "../tests/support/program";
import { compiled, studyModule } from "../tests/support/wasm";
import { Game } from "../web/src/engine/game";
import { Tile } from "../web/src/engine/types";
import { report } from "./figures";

function cpuMillisecondsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

test("an evaluation of the strong player's Expert guesses", async () => {
  const [study, code] = [await studyModule(), compiled("play")];
  const positions = [];
  for (let seed = 0; positions.length < 200; seed++) {
    const game = await Game.create(code, { width: 30, height: 16, mines: 99 });
    game.deal(String(seed), [0, 0], 0);
    for (let open = [[0, 0]]; ; ) {
      for (const cell of open)
        if (game.tiles()[cell[1] * 30 + cell[0]] === Tile.covered) game.act("dig", cell, 0);
      game.work();
      if (game.status().phase !== "playing") break;
      const position = structuredClone(game.position());
      const move = study.call("move", { position });
      if (move.risk !== null) positions.push(position);
      open = move.open;
    }
  }
  for (const [depth, count] of [200, 40, 12].entries()) {
    const times = positions
      .slice(0, count)
      .map((position) => cpuMillisecondsOf(() => study.call("evaluate", { position, depth })));
    report(`depth ${depth}`, times);
  }
});

test("the graded review of an Expert game", async () => {
  const study = await studyModule();
  const timesIn = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(sapper|avf|evf|mvf|rmv)$/.test(name))
      .map((name) => study.call("import_file", { file: readFileSync(join(folder, name)) }).game)
      .filter((game) => game?.mines === 99)
      .map(({ replay }) => cpuMillisecondsOf(() => study.call("review", { replay })));
  const folder = mkdtempSync(join(tmpdir(), "sapper-"));
  sapperJson([
    "referee",
    "--json",
    "--seed",
    "1",
    "--games",
    "30",
    "--timeout",
    "60",
    "--replays",
    folder,
    "--bot",
    `"${program}" bot --effort fast`,
  ]);
  report("the fast player's games", timesIn(folder));
  rmSync(folder, { recursive: true });
  if (hasShared) report("people's games", timesIn(join(shared, "formats/samples")));
});
