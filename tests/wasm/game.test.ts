import { expect, test } from "vitest";
import { Game } from "../../web/src/engine/game";
import { Tile } from "../../web/src/engine/types";
import { compiled, studyModule } from "../support/wasm";

const code = compiled("play");

test("a game is dealt at its first click, saved, resumed, lost, undone and retried", async () => {
  const first = await Game.create(code, { width: 5, height: 1, mines: 2, player: "踩地雷" });
  first.pointer("left-down", 0.5, 0.5, 10);
  first.work();
  expect(first.pressed()).toEqual({ left: 0, top: 0, right: 1, bottom: 1 });
  first.pointer("left-up", 0.5, 0.5, 20);
  first.work();
  expect(first.status().awaitedCell).toEqual([0, 0]);
  first.setLayout(".*.*.", null, 100);
  first.setDetails({ aids: { pause: true } });

  const game = await Game.load(code, first.save());
  game.act("dig", [1, 0], 350);
  game.work();
  expect(game.status()).toMatchObject({ phase: "lost", timeMs: 250, clicks: { left: 2 } });
  expect([...game.tiles()]).toEqual([1, Tile.exploded, Tile.covered, Tile.mine, Tile.covered]);
  expect(game.undo()).toBe(true);
  game.work();
  expect(game.status().phase).toBe("playing");
  expect(game.header()).toMatchObject({ player: "踩地雷", aids: { pause: true, undo: true, hint: false } });
  game.retry();
  expect(game.status()).toMatchObject({ phase: "ready", events: 0 });
  expect(game.header().aids).toEqual({ pause: false, undo: false, hint: false, retry: true });
});

test("a refusal carries a code and the figures for its translation", async () => {
  await expect(Game.create(code, { width: 9, height: 9, mines: 81 })).rejects.toMatchObject({
    code: "bad-mine-count",
    figures: { max: 80 },
  });
  await expect(Game.load(code, "{")).rejects.toMatchObject({ code: "bad-json" });
});

test("running out of memory is a refusal, not a crash", async () => {
  const module = await studyModule();
  expect(() => module.exports.add_buffer(2 ** 31 - 2 ** 20)).toThrow("not enough memory");
});

test("the largest board plays in 200 MB, and its save is small", async () => {
  const game = await Game.create(code, { width: 10_000, height: 10_000, mines: 20_000_000 });
  game.deal("1", [9999, 9999], 0);
  game.act("dig", [9999, 9999], 0);
  game.work();
  expect(game.tiles().at(-1)).toBeLessThan(Tile.covered);
  expect(game.bbbv()).toBeGreaterThan(10_000_000);
  expect(game.module.memory.byteLength).toBeLessThan(200e6);
  expect(game.save().length).toBeLessThan(1000);
});

test("the play module's small C library reads fractions and writes escapes", async () => {
  const player = "a\u0001\u007f\u{1f4a3}";
  const game = await Game.create(compiled("play"), { width: 9, height: 9, mines: 10, player });
  expect(game.header().player).toBe(player);
  const file = new TextDecoder().decode(game.save());
  const loadWith = (field) => Game.load(compiled("play"), file.replace(/}\s*$/, `,${field}}`));
  expect((await loadWith('"unknown":[-1.5,2E-3,0.25e+2]')).header().player).toBe(player);
  await expect(loadWith('"cell_px":1.5')).rejects.toMatchObject({ code: "bad-field" });
  await expect(loadWith('"unknown":1e999')).rejects.toMatchObject({ code: "bad-json" });
});

test.each([
  "7",
  "-7",
  "9223372036854775807",
  "-9223372036854775808",
  "-9223372036854775809",
  "18446744073709551615",
  "18446744073709551623",
])("the small C library reads %s as the whole one does", async (number) => {
  const replay = `{"format":"sapper","version":1,"width":${number},"height":1,"mines":0,"events":"","layout":["......."]}`;
  const outcome = async (work) =>
    (async () => work())().then(
      () => "read",
      ({ message }) => message,
    );
  const study = await studyModule();
  expect(await outcome(() => Game.load(compiled("play"), replay))).toBe(
    await outcome(() => study.call("measure", { replay })),
  );
});
