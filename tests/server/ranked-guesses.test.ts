// The mines stay on the server: what a player is told, and what their guesses bind them to.

import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { call, namesIn, Player, winningReplay } from "../support/client";
import { cellsWith, knowable } from "../support/logic";
import { sql } from "../support/postgres";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const db = join(scratchFolder(), "guesses.db");
const toleranceMs = 100_000;
const { url, stop } = await startServer([
  "--db",
  db,
  "--token-rate",
  "0",
  "--clock-tolerance-ms",
  `${toleranceMs}`,
]);
afterAll(() => stop());
const [ann, bob] = [await Player.join(url, "Ann"), await Player.join(url, "Bob")];
const first = [4, 4];

async function until<T>(attempt: () => Promise<T>, suits: (value: T) => boolean): Promise<T> {
  for (;;) {
    const value = await attempt();
    if (suits(value)) return value;
  }
}

/** One with two guesses or more, all safe. */
const luckyGame = () =>
  until(
    () => ann.deal({ level: "intermediate" }),
    ({ guesses }) => guesses.length >= 2,
  );
const openGame = async () =>
  (
    await until(
      () => ann.call("POST", "games", { level: "expert", first }),
      ({ body }) => !body.layout,
    )
  ).body;

test.each([
  ["beginner", "classic", 15],
  ["intermediate", "opening", 4],
  ["expert", "classic", 3],
  ["expert", "opening", 2],
  ["intermediate", "no-guess", 1],
])(
  "on %s, %s, every answer holds exactly what an independent solver can know",
  async (level, mode, games) => {
    for (let played = 0; played < games; played++) {
      const { id, layout, guesses, answers } = await ann.play({ level, mode, first });
      for (const [index, { asked_ms, ...answer }] of answers.entries()) {
        expect(asked_ms >= 0).toBe(index > 0);
        if (answer.mine) {
          const [col, row] = guesses.at(-1);
          const before = answers[index - 1].known;
          const known = before.with(row, [...before[row]].with(col, "*").join(""));
          expect([layout[row][col], answer]).toEqual(["*", { mine: true, known, layout }]);
        } else {
          const known = knowable(layout, [first, ...guesses.slice(0, index)]);
          const whole = known.join("").includes(".") ? {} : { layout };
          expect(answer).toEqual({ ...(index === 0 ? { id } : { mine: false }), known, ...whole });
        }
      }
    }
  },
);

test("a result must have the guesses that were asked about, in their order", async () => {
  const reason = async (change) => {
    const game = await luckyGame();
    const replay = winningReplay(game.layout, first, 60_000, {}, change(game));
    return (await ann.finish(game, replay)).body.reason;
  };
  expect(await reason(({ guesses }) => guesses)).toBeUndefined();
  expect(await reason(({ guesses }) => guesses.toReversed())).toBe("wrong-guesses");
  // Asking first, and then playing what the answers told.
  expect(await reason(({ guesses }) => guesses.slice(1))).toBe("wrong-guesses");
});

test("a result must have each guess at the time at which it was asked about", async () => {
  const late = await luckyGame();
  sql(
    db,
    `UPDATE guesses SET asked_at = asked_at + ${2 * toleranceMs} WHERE game = '${late.id}' AND number > 2`,
  );
  expect((await ann.finish(late, late.replay(60_000))).body).toMatchObject({
    reason: "time-mismatch",
    message: expect.stringContaining("A guess"),
  });

  const early = await luckyGame();
  sql(db, `UPDATE games SET dealt_at = dealt_at - ${2 * toleranceMs} WHERE id = '${early.id}'`);
  const replay = early.replay(60_000);
  const events = replay.events.replace(/;\d+ lc/, `;${2 * toleranceMs} lc`);
  expect((await ann.finish(early, { ...replay, events })).body.message).toContain("A guess");
});

test("a refused result says nothing of the mines that were not told", async () => {
  const game = await until(openGame, ({ known }) => known.join("").replaceAll(".", "").length === 1);
  const [around, beyond] = [true, false].map((near) =>
    cellsWith(game.known, ".").filter(
      ([col, row]) => (Math.abs(col - 4) <= 1 && Math.abs(row - 4) <= 1) === near,
    ),
  );
  const claim = (count: number) => {
    const mines = [...around.slice(0, count), ...beyond.slice(0, 99 - count)].map(String);
    const layout = game.known.map((line, row) =>
      Array.from(line, (_, col) => (mines.includes(`${col},${row}`) ? "*" : ".")).join(""),
    );
    return ann.finish(game, winningReplay(layout, first, 60_000));
  };
  const number = Number(game.known[4][4]);
  expect((await claim(number + 1)).body.error).toBe("wrong-board");
  // As wrong, but only the server knows that. So it is judged on the true board, and the game is over.
  expect((await claim(number)).body).toMatchObject({ ranked: false, reason: "not-won" });
  expect((await ann.guess(game, beyond[0])).body.error).toBe("no-game");
});

test("a guess is for its own player and board, and a cell that was told is none", async () => {
  const game = await openGame();
  expect((await bob.guess(game, [0, 0])).status).toBe(403);
  expect((await call(url, "POST", `games/${game.id}/guesses`, { body: { cell: [0, 0] } })).status).toBe(401);
  expect((await ann.guess({ id: "abc" }, [0, 0])).status).toBe(404);
  for (const cell of [[30, 0], [0, -1], [1], undefined])
    expect((await ann.guess(game, cell)).status).toBe(400);
  const told = cellsWith(game.known, "012345678").at(-1);
  // Where the first click tells nothing else, it is this cell, and was asked for at the deal.
  const { asked_ms = 0, ...answer } = (await ann.guess(game, told)).body;
  expect([asked_ms, answer]).toEqual([0, { mine: false, known: game.known }]);
  expect(sql(db, `SELECT COUNT(*) FROM guesses WHERE game = '${game.id}'`)).toBe("1");
});

test("of guesses that arrive at once, none is answered after a mine", async () => {
  const game = await openGame();
  const cells = cellsWith(game.known, ".").slice(-100);
  const answers = await Promise.all(cells.map((cell) => ann.guess(game, cell)));
  const mines = answers.filter(({ body }) => body.mine);
  expect(mines).toHaveLength(1);
  const last = sql(db, `SELECT known FROM guesses WHERE game = '${game.id}' ORDER BY number DESC LIMIT 1`);
  expect(last).toBe(mines[0].body.known.join(""));
});

test("games that start with an opening have tables of their own", async () => {
  const { id, replay } = await bob.win(9000, { mode: "opening" });
  expect(knowable(replay.layout, [first])[4][4]).toBe("0");
  expect((await call(url, "GET", `games/${id}/replay`)).body.rules.start).toBe("opening");
  expect([await namesIn(url, "level=beginner&mode=opening"), await namesIn(url)]).toEqual([["Bob"], []]);
});
