import { beforeEach, expect, test, vi } from "vitest";
import { contains, grown } from "../../web/src/board/rect";
import { Autoplay } from "../../web/src/study/play/autoplay";
import { autoplayPreferences } from "../../web/src/study/play/preferences";
import { dealt, gameOf, hostOf, settled, until } from "./host";
import { coinToss, oneTwoOne } from "./layouts";
import { holdAnswers } from "./worker";

vi.mock("../../web/src/engine/study", () => import("./worker"));

beforeEach(() => autoplayPreferences.update({ speed: "instant", guess: true }));

function begun(game, first = [0, 0], seen = undefined) {
  const host = hostOf(game, seen);
  const autoplay = new Autoplay(host);
  autoplay.attach();
  host.click("dig", first);
  return { host, autoplay };
}

function run(autoplay: Autoplay) {
  autoplay.run();
  return until(autoplay, ({ running }) => !running);
}

test("each step is one click, however fast the steps are asked for", async () => {
  const { host, autoplay } = begun(await gameOf(oneTwoOne));
  autoplay.step();
  autoplay.step();
  await vi.waitFor(() => expect(host.acts).toHaveLength(2), 20_000);
  await settled();
  expect(host.acts).toHaveLength(2);
});

test("it takes wrong flags and question marks off, and flags every mine where the rules ask for it", async () => {
  const game = await gameOf(oneTwoOne, { rules: { flag_all: true }, controls: { question_marks: true } });
  const { host, autoplay } = begun(game);
  for (const cell of [
    [2, 1],
    [2, 0],
    [2, 0],
  ])
    host.click("flag", cell);
  await run(autoplay);
  expect(game.status().phase).toBe("won");
});

test("told not to guess, it never loses", async () => {
  autoplayPreferences.update({ guess: false });
  const endings = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const game = await dealt({ width: 9, height: 9, mines: 15 }, seed, [3, 3]);
    const { report } = await run(begun(game, [3, 3]).autoplay);
    endings.add(`${game.status().phase} ${report.kind}`);
  }
  expect(endings).toEqual(new Set(["won none", "playing stuck"]));
});

test("a step takes the guess that it stopped at", async () => {
  autoplayPreferences.update({ guess: false });
  const { host, autoplay } = begun(await gameOf(coinToss));
  const { report } = await run(autoplay);
  expect(report).toMatchObject({ kind: "stuck", guess: { risk: 0.5 } });
  autoplay.step();
  await settled();
  expect(host.acts).toEqual([{ action: "dig", cell: report.guess.cell }]);
});

test("a guess is not played once the player has opened a cell meanwhile", async () => {
  const { host, autoplay } = begun(await gameOf(["..*.", "...."]));
  host.click("dig", [3, 0]);
  const release = holdAnswers();
  const running = run(autoplay);
  await settled();
  host.click("dig", [2, 1]);
  release();
  expect((await running).report.kind).toBe("none");
  expect(host.game.status().phase).toBe("won");
});

test.each(["game", "pause"] as const)(
  "a %s change stops it, even while it waits for an answer",
  async (change) => {
    const { host, autoplay } = begun(await gameOf(oneTwoOne));
    const release = holdAnswers();
    autoplay.run();
    await settled();
    host.tell(change);
    release();
    await settled();
    expect([autoplay.value.running, host.acts]).toEqual([false, []]);
  },
);

test("a first click whose deal is cancelled is not made again", async () => {
  const host = hostOf(await gameOf(oneTwoOne));
  host.act = (action, cell) => host.acts.push({ action, cell });
  await run(new Autoplay(host));
  expect(host.acts).toHaveLength(1);
});

test("on a huge board it goes to the safe moves out of view, and stops short of a guess", async () => {
  const rows = oneTwoOne.map((row) => row.padEnd(6000, "*"));
  rows[0] = `${rows[0].slice(0, -1)}.`;
  const { host, autoplay } = begun(await gameOf(rows), [0, 0], {
    left: 3000,
    top: 0,
    right: 3020,
    bottom: 3,
  });
  host.view.reveal = (cells) => {
    host.seen = grown(cells, 8);
  };
  const { report } = await run(autoplay);
  expect([host.game.status().phase, report.kind]).toEqual(["playing", "stuck"]);
  expect(host.acts).toContainEqual({ action: "dig", cell: [2, 1] });
  expect(contains(host.seen, 2, 1)).toBe(true);
});
