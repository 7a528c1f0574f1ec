// The same suite on both databases.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { call, lenient, namesIn, Player, winningReplay } from "../support/client";
import { createRoom, Guest } from "../support/guest";
import { cellsWith } from "../support/logic";
import { sql, startPostgres } from "../support/postgres";
import { root, sapper, sapperJson } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { seeded } from "../support/seeded";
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
  });

  test("a public replay is labelled as the server dealt it, whatever its player says", async () => {
    const { url, ann } = await club();
    const published = async ({ id }) => (await call(url, "GET", `games/${id}/replay`)).body;
    const origin = { seed: "0", first: [4, 4], no_guess: true };
    expect((await published(await ann.win(9000, { mode: "no-guess" }))).origin).toEqual(origin);
    const boast = await published(
      await ann.win(9000, {}, (replay) => ({ ...replay, origin, mode: "no-guess" })),
    );
    expect([boast.width, boast.origin, boast.mode]).toEqual([9, undefined, undefined]);
  });

  test("each order ranks by its own measure", async () => {
    const { url, ann } = await club();
    const wasteful = (replay) => ({ ...replay, events: "0 mc 0 0;0 mr 0 0;".repeat(5000) + replay.events });
    const wins = [{ name: "Ann", ...(await ann.win(9000, {}, wasteful)) }];
    // Until a slower game has the better rate.
    while (wins.length < 2 || wins.at(-1).bbbv <= wins.at(-2).bbbv) {
      const name = `Player ${wins.length}`;
      wins.push({ name, ...(await (await Player.join(url, name)).win(9000 + wins.length)) });
    }
    const measures = {
      time: (win) => -win.time_ms,
      bbbv_s: (win) => win.bbbv / win.time_ms,
      efficiency: (win) => win.bbbv / win.clicks,
    };
    const tables: Record<string, string[]> = {};
    for (const [order, measure] of Object.entries(measures)) {
      tables[order] = await namesIn(url, `level=beginner&order=${order}`);
      expect(tables[order], order).toEqual(
        wins.toSorted((a, b) => measure(b) - measure(a)).map(({ name }) => name),
      );
      if (order !== "time") expect(tables[order]).not.toEqual(tables.time);
    }
  });

  test("a series counts every deal, and follows the operator's rulings", async () => {
    const { db, url, ann, bob } = await club();
    const request = { mode: "no-guess" };
    const table = async (query = "") =>
      (await call(url, "GET", `streaks?level=beginner&mode=no-guess${query}`)).body.entries.map(
        ({ rank, name, streak, last_hundred, games }) => [rank, name, streak, last_hundred, games],
      );
    const wins = [await ann.win(9000, request), await ann.win(9000, request)];
    const left = await ann.deal(request);
    wins.push(await ann.win(9000, request));
    expect(wins.map(({ streak }) => streak)).toEqual([1, 2, 1]);
    await bob.win(9000, request);
    await bob.win(9000, request);
    expect(await table()).toEqual([
      [1, "Ann", 2, 3, 4],
      [1, "Bob", 2, 2, 2],
    ]);
    expect(await table("&offset=1")).toEqual([[1, "Bob", 2, 2, 2]]);
    const own = await bob.call("GET", "streaks/me?level=beginner&mode=no-guess&order=last_hundred");
    expect([own.body.entry.rank, (await bob.call("GET", "streaks/me?level=beginner")).body.entry]).toEqual([
      2,
      null,
    ]);

    // A win that arrives late joins the runs on either side of it.
    await ann.finish(left, left.replay(9000));
    expect((await table())[0]).toEqual([1, "Ann", 4, 4, 4]);
    sapper(["admin", "--db", db, "hide", wins[1].id]);
    sql(db, "UPDATE series SET games = 102 WHERE games = 4");
    await ann.deal(request);
    expect(await table("&order=last_hundred")).toEqual([
      [1, "Bob", 2, 2, 2],
      [2, "Ann", 2, 1, 103],
    ]);
    expect((await call(url, "GET", "profile?name=Ann")).body.series).toMatchObject([{ streak: 2 }]);
    sapper(["admin", "--db", db, "ban", "Bob"]);
    sapper(["admin", "--db", db, "purge", "Ann"]);
    expect(await table()).toEqual([]);
  });

  test("runs of wins are counted alike in whatever order wins arrive, are hidden and come back", async () => {
    const { db, url, ann } = await club();
    const random = seeded(3);
    const games = [];
    for (let index = 0; index < 120; index++) games.push(await ann.deal({ mode: "no-guess" }));
    const marks = games.map(() => " ");
    const runsUpTo = (end) => marks.slice(0, end).join("").split(/[^w]/);
    const finished = [];
    // Around the edge of the last hundred.
    const waiting = Array.from({ length: 30 }, (_, index) => index + 5);
    while (waiting.length > 0) {
      const [index] = waiting.splice(Math.floor(random(0, waiting.length)), 1);
      const { body } = await ann.finish(games[index], games[index].replay(9000));
      marks[index] = "w";
      finished.push(index);
      expect(body.streak).toBe(runsUpTo(index + 1).at(-1).length);
      if (finished.length % 4 === 0) {
        const ruled = marks.includes("h")
          ? marks.indexOf("h")
          : finished[Math.floor(random(0, finished.length))];
        sapper(["admin", "--db", db, marks[ruled] === "w" ? "hide" : "approve", games[ruled].id]);
        marks[ruled] = marks[ruled] === "w" ? "h" : "w";
      }
      expect((await call(url, "GET", "profile?name=Ann")).body.series).toMatchObject([
        {
          streak: Math.max(...runsUpTo(120).map((run) => run.length)),
          last_hundred: marks.slice(-100).filter((mark) => mark === "w").length,
        },
      ]);
    }
  });

  test("a guess outlasts a kill, and a mine ends the game on every server", async () => {
    const { db, ann, server } = await club();
    let game = await ann.play({ level: "expert" }, (known) => cellsWith(known, ".")[0]);
    while (!game.lost) game = await ann.play({ level: "expert" }, (known) => cellsWith(known, ".")[0]);
    await server.stop("SIGKILL");
    ann.url = (await serve(db)).url;
    for (const [index, cell] of game.guesses.entries()) {
      expect((await ann.guess(game, cell)).body).toEqual(game.answers[index + 1]);
    }
    const other = cellsWith(game.answers.at(-1).known, ".")[0];
    expect(await ann.guess(game, other)).toMatchObject({ status: 409, body: { error: "game-lost" } });
    const boast = winningReplay(game.layout, [4, 4], 90_000, {}, game.guesses.slice(0, -1));
    expect((await ann.finish(game, boast)).body).toMatchObject({ ranked: false, reason: "wrong-guesses" });
  });

  test("a player's page has their bests and latest wins", async () => {
    const { db, url, ann, bob } = await club();
    await bob.win(7000);
    const wins = [
      await ann.win(8000),
      await ann.win(9000),
      await ann.win(60_000, { level: "expert", mode: "no-guess" }),
    ];
    await ann.win(1000, { level: "intermediate" });
    const profile = (name) => call(url, "GET", `profile?name=${name}`);
    expect((await profile("ANN")).body).toMatchObject({
      name: "Ann",
      wins: 3,
      bests: [
        { level: "beginner", mode: "classic", rank: 2, time_ms: 8000 },
        { level: "expert", mode: "no-guess", rank: 1 },
      ],
      recent: wins.reverse().map(({ id }) => ({ game: id })),
    });
    sapper(["admin", "--db", db, "ban", "Bob"]);
    for (const name of ["Bob", "Nobody", "", "%00"])
      expect((await profile(name)).body.error).toBe("no-player");
  });

  test("--unranked-days deletes old unranked results, and no others", async () => {
    const { db, ann } = await club([...lenient, "--unranked-days", "2"]);
    const assisted = (replay) => ({ ...replay, aids: { hint: true } });
    const [old, young, ranked] = [
      await ann.win(9000, {}, assisted),
      await ann.win(9000, {}, assisted),
      await ann.win(9000),
    ];
    for (const [{ id }, hours] of [
      [young, 47],
      [ranked, 49],
      [old, 49],
    ]) {
      sql(db, `UPDATE results SET finished_at = finished_at - ${hours * 3_600_000} WHERE game = '${id}'`);
    }
    // The server prunes as it writes.
    const statusAfterWrite = async ({ id }) =>
      (await ann.deal()) && (await ann.call("GET", `games/${id}/replay`)).status;
    await expect.poll(() => statusAfterWrite(old), { timeout: 30_000 }).toBe(404);
    expect([await statusAfterWrite(young), await statusAfterWrite(ranked)]).toEqual([200, 200]);
  });

  test("an unranked game says why", async () => {
    const { url, ann } = await club([]);
    const reason = async (change) => {
      const game = await ann.deal({ level: "expert", mode: "no-guess" });
      return (await ann.finish(game, change(game))).body.reason;
    };
    expect(await reason((game) => game.replay(0, { events: "0 lc 64 64;0 lr 0 0;" }))).toBe("not-won");
    for (const aid of ["hint", "undo", "pause", "retry"]) {
      expect(await reason((game) => game.replay(0, { aids: { [aid]: true } }))).toBe("assisted");
    }
    expect(await reason((game) => game.replay(0, { version: 2, rules: { auto_chord: true } }))).toBe(
      "assisted",
    );
    expect(await reason((game) => game.replay(60_000))).toBe("time-mismatch");
    const lastSafe = ({ layout }) => [layout[15].lastIndexOf("."), 15];
    expect(await reason((game) => winningReplay(game.layout, lastSafe(game), 0))).toBe("wrong-start");
    // Under Cascade rules a single click would clear most of the board.
    const cascade = { rules: { cascade: true }, events: "0 lc 64 64;0 lr 0 0;" };
    expect(await reason((game) => game.replay(0, cascade))).toBe("not-won");
    expect(await namesIn(url, "level=expert&mode=no-guess")).toEqual([]);
  });

  test("a result is taken once, from its own player, for its own board", async () => {
    const { url, ann, bob } = await club();
    const [game, other] = [await ann.deal({ level: "expert" }), await ann.deal({ level: "expert" })];
    expect((await call(url, "GET", `games/${game.id}/replay`)).status).toBe(404);
    expect((await ann.finish(game, other.replay(90_000))).status).toBe(422);
    expect((await bob.finish(game, game.replay(90_000))).status).toBe(403);
    expect((await ann.finish(game, "{")).status).toBe(400);
    // That these are not 400 shows that the body was never parsed.
    expect((await bob.finish(game, "{")).status).toBe(403);
    expect((await ann.finish({ id: "abc" }, "{")).status).toBe(404);
    const answers = await Promise.all([1, 2, 3].map(() => ann.finish(game, game.replay(90_000))));
    for (const { status, body } of answers) expect([status, body]).toEqual([200, answers[0].body]);
    expect((await ann.finish(game, game.replay(80_000))).status).toBe(409);
    expect((await bob.finish(game, "{")).status).toBe(403);
    expect((await ann.finish({ id: "abc" }, game.replay(1))).status).toBe(404);
    expect((await new Player(url, "nonsense").call("POST", "games", {})).status).toBe(401);
  });

  test("names are text, unique however they are spelled, and can be deleted", async () => {
    const { url, ann } = await club();
    const status = async (name) => (await call(url, "POST", "players", { body: { name } })).status;
    for (const name of ["ANN", " Ann ", "Ａnn", "A\u200dnn"]) expect(await status(name), name).toBe(409);
    // Cyrillic, Greek, both with a change of case, and Latin letters that pass for others.
    for (const name of ["\u0410nn", "\u0391nn", "\u0430NN", "\u0412OB", "B0b"]) {
      expect((await call(url, "POST", "players", { body: { name } })).body.error, name).toBe(
        "name-confusable",
      );
    }
    for (const name of ["Ian", "Lan", "Änn", "Анна", "🙂"]) expect(await status(name), name).toBe(201);
    const invisible = [
      "\u3164",
      "\u200d\u200c",
      "\u2800",
      "\ufe0f",
      "\u0301",
      "\ufffc",
      "\u{1d159}",
      "\ue000",
    ];
    for (const name of [...invisible, "", " ", "a\nb", "a\0", "\u001b[2J", "a\u202eb", "x".repeat(33), 7]) {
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

  test("a ban outlasts the deletion of the name", async () => {
    const { db, url, ann } = await club();
    const { id } = await ann.win(9000);
    const register = async (name) => (await call(url, "POST", "players", { body: { name } })).status;
    sapperJson(["admin", "--db", db, "--json", "ban", "Ann"]);
    expect((await ann.call("DELETE", "players/me")).status).toBe(204);
    expect([await register("Ann"), await register("\u0410NN")]).toEqual([409, 409]);
    expect((await ann.call("GET", "players/me")).status).toBe(401);
    sapperJson(["admin", "--db", db, "--json", "unban", "Ann"]);
    expect([await register("Ann"), (await call(url, "GET", `games/${id}/replay`)).status]).toEqual([
      201, 404,
    ]);
  });

  test("registration can be closed, or need an invitation", async () => {
    const db = newDatabase();
    const { url } = await serve(db, ["--registration", "closed"]);
    const admin = (...args) => sapperJson(["admin", "--db", db, "--json", ...args])[0];
    const register = async (name, invitation = undefined) =>
      (await call(url, "POST", "players", { body: { name, invitation } })).body.error ?? "joined";
    expect(await register("Ann")).toBe("registration-closed");
    admin("registration", "invite");
    expect((await call(url, "GET", "about")).body.registration).toBe("invite");
    const [{ code }, withdrawn] = [admin("invite", "--uses", "2"), admin("invite")];
    admin("revoke", withdrawn.code);
    const tries = [
      ["Ann"],
      ["Ann", withdrawn.code],
      ["Ann", ` ${code.toLowerCase()} `],
      ["Ann", code],
      ["Bob", code],
      ["Cy", code],
    ];
    const answers = [];
    for (const [name, invitation] of tries) answers.push(await register(name, invitation));
    expect(answers).toEqual([
      "invitation-needed",
      "bad-invitation",
      "joined",
      "name-taken",
      "joined",
      "bad-invitation",
    ]);
  });

  test("a player's storage has a quota, and the operator can list and purge it", async () => {
    const { db, url, ann, bob } = await club([...lenient, "--daily-megabytes", "1"]);
    const admin = (...args) => sapperJson(["admin", "--db", db, "--json", ...args]);
    const swollen = (replay) => ({
      ...replay,
      events: "0 mv 1000000 1000000;0 mv -1000000 -1000000;".repeat(14_000) + replay.events,
    });
    const first = await ann.deal({ level: "expert" });
    const { id } = first;
    expect((await ann.finish(first, swollen(first.replay(60_000)))).status).toBe(200);
    const game = await ann.deal();
    const { status, body } = await ann.finish(game, swollen(game.replay(9000)));
    expect([status, body.error, body.figures.megabytes]).toEqual([429, "quota", 1]);
    await bob.win(9000);
    expect(admin("players")).toMatchObject([{ name: "Ann", results: 1 }, { name: "Bob" }]);
    expect(admin("players")[0].bytes).toBeGreaterThan(600_000);
    expect(admin("results", "ann")).toMatchObject([{ game: id, level: "expert", time_ms: 60_000 }]);
    admin("purge", "Ann");
    expect([admin("results", "Ann"), await namesIn(url, "level=expert"), await namesIn(url)]).toEqual([
      [],
      [],
      ["Bob"],
    ]);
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
    const { db, ann } = await club(["--game-seconds", "600"]);
    const game = await ann.deal();
    sql(db, "UPDATE games SET dealt_at = dealt_at - 601000");
    expect((await ann.finish(game, game.replay(601_000))).body.error).toBe("no-game");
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
    const statuses = ["healthz", "livez", "api/v1/about"].map(
      async (path) => (await fetch(url + path)).status,
    );
    expect(await Promise.all(statuses)).toEqual([503, 200, 200]);
  } finally {
    postgres.start();
  }
  expect(await ann.win(8000)).toMatchObject({ ranked: true, personal_best: true });
  expect((await fetch(`${url}healthz`)).status).toBe(200);
});

test("a PostgreSQL database that cannot hold every name is refused at the start", () => {
  const db = postgres.create("LATIN1");
  const { status, stderr } = sapper(["serve", "--port", "0", "--db", db]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/LATIN1.*UTF8/)]);
  expect(sql(db, "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'")).toBe("0");
});

test("a PostgreSQL database of schema version 1 opens whole", async () => {
  const db = postgres.create();
  sql(db, gunzipSync(readFileSync(join(root, "tests/fixtures/database-v1.sql.gz"))).toString());
  const { url } = await serve(db);
  const { entries } = (await call(url, "GET", "leaderboard?level=beginner")).body;
  expect(entries).toMatchObject([{ name: "王 Ann", time_ms: 9000 }]);
  expect((await call(url, "GET", `games/${entries[0].game}/replay`)).body.layout).toHaveLength(9);
  expect((await call(url, "POST", "players", { body: { name: "王 \u0410nn" } })).body.error).toBe(
    "name-confusable",
  );
  expect(await (await Player.join(url, "Bob")).win(8000)).toMatchObject({ rank: 1 });
});

async function pooled(mode: string) {
  const pooler = await postgres.pool(postgres.create(), mode);
  onTestFinished(async () => void (await pooler.stop()));
  return pooler.db;
}

test("behind PgBouncer in transaction mode, two servers rank games and share a room", async () => {
  const db = await pooled("transaction");
  const [one, two] = [await serve(db), await serve(db)];
  const names = ["王", "Ann", "Bob", "Cy", "Di", "Ed"];
  await Promise.all(
    names.map(async (name, index) => (await Player.join([one, two][index % 2].url, name)).win(9000 + index)),
  );
  expect([await namesIn(one.url), await namesIn(two.url)]).toEqual([names, names]);

  const { code, host_token } = await createRoom(one.url, { kind: "together", level: "expert" });
  const ann = await Guest.join(one.url, code, "Ann", { host_token });
  const bob = await Guest.join(two.url, code, "Bob");
  await ann.start();
  await bob.until(() => bob.board);
  expect(sapperJson(["admin", "--db", db, "--json", "players"])).toHaveLength(names.length);
  expect(one.log() + two.log()).not.toContain("failed");
  // The pool's sessions go on to other programs.
  const leftovers = `SELECT current_setting('lock_timeout'), (SELECT COUNT(*) FROM pg_prepared_statements),
    (SELECT COUNT(*) FROM pg_listening_channels())`;
  expect([sql(db, leftovers), sql(db, leftovers)]).toEqual(["0|0|0", "0|0|0"]);
});

test("PgBouncer in statement mode, which has no transactions, is refused at the start", async () => {
  const { status, stderr } = sapper(["serve", "--port", "0", "--db", await pooled("statement")]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("pool_mode")]);
});

test("on PostgreSQL without statistics, as after a restore, a new win reads few of the old ones", async () => {
  const db = postgres.create();
  const first = await serve(db);
  const ann = await Player.join(first.url, "Ann");
  await ann.win(9000, { mode: "no-guess" });
  await first.stop();
  sql(
    db,
    `ALTER TABLE results SET (autovacuum_enabled = false);
    INSERT INTO results SELECT i, i, player, level, mode, status, time_ms, bbbv, clicks, flagless, device, finished_at,
      i, 50000 FROM results, generate_series(2, 50000) AS i;
    UPDATE counters SET results = 50000; UPDATE series SET games = 50000`,
  );
  const rowsReadWith = async (wins) => {
    sql(db, "SELECT pg_stat_reset()");
    const server = await serve(db);
    ann.url = server.url;
    for (let won = 0; won < wins; won++) {
      expect((await ann.win(9000, { mode: "no-guess" })).streak).toBe(50_001 + won);
      await namesIn(server.url, "level=beginner&mode=no-guess");
    }
    await server.stop();
    // A session reports its counts as it ends.
    await expect
      .poll(() => sql(db, "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database()"), {
        timeout: 30_000,
      })
      .toBe("1");
    const read = `SELECT seq_tup_read + (SELECT SUM(idx_tup_read) FROM pg_stat_user_indexes WHERE relname = 'results')
      FROM pg_stat_user_tables WHERE relname = 'results'`;
    return Number(sql(db, read));
  };
  const toStart = await rowsReadWith(0);
  expect(toStart).toBeGreaterThanOrEqual(50_000);
  expect((await rowsReadWith(12)) - toStart).toBeLessThan(10_000);
});
