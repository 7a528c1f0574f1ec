import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Game } from "../../web/src/engine/game";
import { root } from "../support/program";
import { compiled } from "../support/wasm";

// Written by `sapper referee --guesses fair`, so the mines must move alike natively and here.
const file = readFileSync(join(root, "tests/fixtures/replay-v1-fair.sapper"), "utf8");
const stored = JSON.parse(file);

test("a stored game under a guess rule plays without an umpire", async () => {
  const game = await Game.load(compiled("play"), file);
  game.work();
  expect(game.status().phase).toBe("won");
  expect(JSON.parse(new TextDecoder().decode(game.save()))).toEqual(stored);
  game.retry();
  expect(game.header().forgiven).toBeUndefined();
});

test("its moves on the board as it was dealt lead to the same rulings and mines", async () => {
  const { width, height, mines, rules, origin } = stored;
  const game = await Game.create(compiled("umpire"), { width, height, mines, rules });
  game.deal(origin.seed, origin.first, 0);
  const saved = () => JSON.parse(new TextDecoder().decode(game.save()));
  expect(saved().layout).not.toEqual(stored.layout);
  let [x, y] = [0, 0];
  for (const [, kind, right, down] of stored.events
    .split(";")
    .filter(Boolean)
    .map((event) => event.split(" "))) {
    [x, y] = [x + Number(right), y + Number(down)];
    if (kind === "lr") game.act("dig", [x >> 4, y >> 4], 0);
    game.work();
  }
  expect(saved()).toMatchObject({ layout: stored.layout, forgiven: stored.forgiven });
});
