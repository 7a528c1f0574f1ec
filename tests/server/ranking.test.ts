// The same suite on both databases.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { call, lenient, namesIn, Player, winningReplay } from "../support/client";
import { startPostgres } from "../support/postgres";
import { sapper, sapperJson } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const scratch = scratchFolder();
const postgres = await startPostgres();
afterAll(postgres.remove);
let files = 0;

async function serve(db: string, options = lenient) {
  const server = await startServer(["--db", db, ...options]);
  onTestFinished(() => server.stop());
  return server;
}

describe.each([
  ["SQLite", () => join(scratch, `${++files}.db`)],
  ["PostgreSQL", postgres.create],
])("on %s", (_name, newDatabase) => {
  async function club(options = lenient) {
    const db = newDatabase();
    const server = await serve(db, options);
    const [ann, bob] = [await Player.join(server.url, "Ann"), await Player.join(server.url, "Bob")];
    return { db, server, url: server.url, ann, bob };
  }

  test("a table has each player's best, and its replays are public and check out", async () => {
    const { url, ann, bob, server } = await club();
    expect(await ann.win(9000)).toMatchObject({ ranked: true, rank: 1, time_ms: 9000, personal_best: true });
    const best = await bob.win(8000, {}, (replay) => ({ ...replay, player: "Ann", stated_time_ms: 1 }));
    expect(await ann.win(9500)).toMatchObject({ ranked: true, rank: 2, personal_best: false });
    expect((await call(url, "GET", "leaderboard?level=beginner&mode=classic")).body.entries).toMatchObject([
      { rank: 1, name: "Bob", time_ms: 8000, bbbv: best.bbbv, game: best.id },
      { rank: 2, name: "Ann", time_ms: 9000 },
    ]);
    // The second table has not been asked for, and so is not sorted yet.
    for (const filter of ["", "&device=mouse"]) {
      expect((await ann.call("GET", `leaderboard/me?level=beginner${filter}`)).body.entry.rank).toBe(2);
    }
    const replay = JSON.stringify((await call(url, "GET", `games/${best.id}/replay`)).body);
    expect(sapperJson(["verify", "--json", "-"], replay)).toMatchObject([{ valid: true, time_ms: 8000 }]);
    expect(sapperJson(["inspect", "--json", "-"], replay)).toMatchObject([
      { player: "Bob", bbbv: best.bbbv },
    ]);
    expect(server.log()).not.toContain(ann.token);
  });

  test("tables are filtered, ordered and paged", async () => {
    const { url, ann, bob } = await club();
    const flagging = (replay) => ({
      ...replay,
      events: `0 rc 0 0;0 rr 0 0;0 rc 0 0;0 rr 0 0;${replay.events}`,
    });
    await ann.win(5000, {}, flagging);
    await bob.win(900_000, {}, (replay) => ({ ...replay, device: "touch" }));
    await bob.win(40_000, { level: "expert", mode: "no-guess" });
    const names = (query) => namesIn(url, `level=beginner&${query}`);
    expect(await names("period=today&order=bbbv_s")).toEqual(["Ann", "Bob"]);
    expect(await names("period=week&flagless=true")).toEqual(["Bob"]);
    expect(await names("device=mouse")).toEqual(["Ann"]);
    expect(await names("limit=1&offset=1")).toEqual(["Bob"]);
    expect(await names("mode=no-guess")).toEqual([]);
    expect(await namesIn(url, "level=expert&mode=no-guess")).toEqual(["Bob"]);
    const { entries } = (await call(url, "GET", "leaderboard?level=beginner&order=efficiency")).body;
    expect(entries[0].efficiency).toBeGreaterThanOrEqual(entries[1].efficiency);
  });

  test("an unranked game says why", async () => {
    const { url, ann } = await club([]);
    const reason = async (change) => {
      const game = await ann.deal({ level: "expert" });
      return (await ann.finish(game, change(game))).body.reason;
    };
    expect(await reason((game) => game.replay(0, { events: "0 lc 64 64;0 lr 0 0;" }))).toBe("not-won");
    for (const aid of ["hint", "undo", "pause", "retry"]) {
      expect(await reason((game) => game.replay(0, { aids: { [aid]: true } }))).toBe("assisted");
    }
    expect(await reason((game) => game.replay(60_000))).toBe("time-mismatch");
    const lastSafe = ({ layout }) => [layout[15].lastIndexOf("."), 15];
    expect(await reason((game) => winningReplay(game.layout, lastSafe(game), 0))).toBe("wrong-start");
    // Under Cascade rules a single click would clear most of the board.
    const cascade = { rules: { cascade: true }, events: "0 lc 64 64;0 lr 0 0;" };
    expect(await reason((game) => game.replay(0, cascade))).toBe("not-won");
    expect(await namesIn(url, "level=expert")).toEqual([]);
  });

  test("a result is taken once, from its own player, for its own board", async () => {
    const { url, ann, bob } = await club();
    const [game, other] = [await ann.deal({ level: "expert" }), await ann.deal({ level: "expert" })];
    expect((await call(url, "GET", `games/${game.id}/replay`)).status).toBe(404);
    expect((await ann.finish(game, other.replay(90_000))).status).toBe(422);
    expect((await bob.finish(game, game.replay(90_000))).status).toBe(403);
    expect((await ann.finish(game, "{")).status).toBe(400);
    const answers = await Promise.all([1, 2, 3].map(() => ann.finish(game, game.replay(90_000))));
    for (const { status, body } of answers) expect([status, body]).toEqual([200, answers[0].body]);
    expect((await ann.finish(game, game.replay(80_000))).status).toBe(409);
    expect((await ann.finish({ id: "abc" }, game.replay(1))).status).toBe(404);
    expect((await new Player(url, "nonsense").call("POST", "games", {})).status).toBe(401);
  });

  test("names are text, unique however they are spelled, and can be deleted", async () => {
    const { url, ann } = await club();
    const status = async (name) => (await call(url, "POST", "players", { body: { name } })).status;
    for (const name of ["ANN", " Ann ", "Ａnn", "A\u200dnn"]) expect(await status(name), name).toBe(409);
    for (const name of ["", " ", "a\nb", "a\0", "\u001b[2J", "a\u202eb", "x".repeat(33), 7]) {
      expect(await status(name), JSON.stringify(name)).toBe(400);
    }
    const odd = ["王嘉宁", "O'Neil; --", '<b>"x"</b>', ":name", "007"];
    for (const [index, name] of odd.entries()) await (await Player.join(url, name)).win(10_000 + index);
    const { id } = await ann.win(20_000);
    expect(await namesIn(url)).toEqual([...odd, "Ann"]);
    expect((await ann.call("DELETE", "players/me")).status).toBe(204);
    expect(await namesIn(url)).toEqual(odd);
    expect((await call(url, "GET", `games/${id}/replay`)).status).toBe(404);
    expect(await status("Ann")).toBe(201);
  });

  test("the operator approves, hides and bans while the server runs", async () => {
    const { db, url, ann } = await club();
    const admin = (...args) => sapperJson(["admin", "--db", db, "--json", ...args]);
    const names = () => namesIn(url, "level=intermediate");
    const { id, reason } = await ann.win(1000, { level: "intermediate" });
    expect([reason, await names()]).toEqual(["held", []]);
    expect(admin("held")).toMatchObject([{ game: id, name: "Ann" }]);
    admin("approve", id);
    expect(await names()).toEqual(["Ann"]);
    admin("ban", "ann");
    expect([await names(), (await ann.call("GET", "players/me")).status]).toEqual([[], 403]);
    admin("unban", "Ann");
    expect(await names()).toEqual(["Ann"]);
    admin("hide", id);
    expect([await names(), (await call(url, "GET", `games/${id}/replay`)).status]).toEqual([[], 404]);
    expect(sapper(["admin", "--db", db, "hide", "nothing"]).status).toBe(1);
  });

  test("a game dealt by one server is finished on another", async () => {
    const { db, url, ann } = await club();
    const elsewhere = new Player((await serve(db)).url, ann.token);
    const game = await ann.deal({ level: "intermediate" });
    const { body } = await elsewhere.finish(game, game.replay(50_000));
    expect((await ann.finish(game, game.replay(50_000))).body).toEqual(body);
    await elsewhere.win(7000);
    expect(await namesIn(url)).toEqual(["Ann"]);
  });

  test("acknowledged results survive kill -9 under load", async () => {
    const { db, ann, server: first } = await club();
    const acknowledged = [];
    let server = first;
    for (let kills = 0; kills < 3; kills++) {
      const enough = acknowledged.length + 20;
      const writers = Array.from({ length: 6 }, async () => {
        for (;;) {
          acknowledged.push((await ann.win(9000)).id);
          if (acknowledged.length >= enough) server.stop("SIGKILL");
        }
      });
      await Promise.allSettled(writers);
      server = await serve(db);
      ann.url = server.url;
    }
    expect(acknowledged.length).toBeGreaterThanOrEqual(60);
    for (const id of acknowledged) expect((await ann.call("GET", `games/${id}/replay`)).status).toBe(200);
  });

  test("an abandoned game expires", async () => {
    const { ann } = await club(["--game-seconds", "1"]);
    const game = await ann.deal();
    await sleep(1100);
    expect((await ann.finish(game, game.replay(1100))).body.error).toBe("no-game");
  });
});

test("a lost PostgreSQL gives 503, and the server recovers", async () => {
  const { url } = await serve(postgres.create());
  const ann = await Player.join(url, "Ann");
  await ann.win(9000);
  postgres.stop();
  try {
    expect((await call(url, "GET", "leaderboard?level=beginner")).status).toBe(503);
    expect((await ann.call("POST", "games", { level: "expert", first: [0, 0] })).status).toBe(503);
  } finally {
    postgres.start();
  }
  expect(await ann.win(8000)).toMatchObject({ ranked: true, personal_best: true });
});
