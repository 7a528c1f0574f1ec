import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  gameLine,
  isBackup,
  linesOf,
  readGame,
  readHeading,
  readPart,
} from "../../web/src/history/backup-file";
import { writeCsv } from "../../web/src/history/csv";
import { pack } from "../../web/src/replay/packing";
import { standingAmong } from "../../web/src/replay/standing";
import { movingAverage, statisticsOf } from "../../web/src/replay/statistics";
import { fromVersion1, newcomerTest, summarize } from "../../web/src/replay/summary";
import { root } from "../support/program";
import { lesson, shortGame } from "../support/replays";
import { studyModule } from "../support/wasm";

vi.mock(import("../../web/src/engine/play"), async (original) => {
  const engine = await original();
  const play = await engine.playFrom((await import("../support/wasm")).compiled("play"));
  return { ...engine, loadedPlay: () => play };
});

vi.mock(import("../../web/src/replay/calls"), () => ({
  historyWorker: { call: async (...request) => study.call(...request) },
}));

const study = await studyModule();
const inspect = (replay) => study.call("import_file", { name: "a.sapper", file: replay }).game;
const identity = { id: "a", playedAtMs: Date.UTC(2026, 0, 2), imported: false, mine: true, mode: "classic" };
const summaryOf = async (replay, changes = {}) =>
  summarize(inspect(await replay), { ...identity, ...changes });
const win = await summaryOf(shortGame(4000));
let made = 0;
const game = (changes) => ({ ...win, id: `game ${made++}`, ...changes });

describe("a summary", () => {
  test("has the engine's figures", () => {
    expect(win).toMatchObject({ won: true, timeMs: 4000, bbbv: 2, bbbvPerSecond: 0.5, efficiency: 1 });
  });

  test.each([
    [{}, "unassisted"],
    [{ hint: true }, "assisted"],
    [{ undo: true }, "assisted"],
    [{ pause: true }, "assisted"],
    [{ retry: true, hint: true }, "retried"],
  ])("with aids %j is %s", async (aids, standing) => {
    expect(await summaryOf(shortGame(1, { aids }))).toMatchObject({ standing, kind: win.kind });
  });

  test("has a kind of its own for each board, rule and mode", async () => {
    const rules = [
      { start: "opening" },
      { start: "any" },
      { cascade: true },
      { flag_all: true },
      { max_number: 4 },
    ];
    const games = await Promise.all([
      win,
      summaryOf(lesson()),
      summaryOf(shortGame(1), { mode: "no-guess" }),
      summaryOf(shortGame(1), { mode: "density" }),
      ...rules.map((rule) => summaryOf(shortGame(1, { rules: rule }))),
    ]);
    expect(new Set(games.map(({ kind }) => kind)).size).toBe(games.length);
  });

  test("of version 1 joins the games of its kind, and a Cascade game is measured again", async () => {
    const old = (...parts) => {
      const { kind, spec, mine, ...kept } = win;
      return fromVersion1({ ...kept, ruleSet: JSON.stringify([5, 1, 1, ...parts]) });
    };
    expect(old("safe", false, false, 8, "classic", null)).toMatchObject({
      kind: win.kind,
      mine: true,
      bbbv: 2,
    });
    expect(old("opening", false, false, 8, "no-guess", "pair").kind).toBe(
      "board=5x1/1&no-guess=1&grade=pair",
    );
    expect(old("safe", false, true, 8, "classic", null)).toMatchObject({ bbbv: null, fingerprint: null });
  });

  test("is known by its id or its fingerprint, but games of one click are told apart", () => {
    const isNew = newcomerTest([win, game({ fingerprint: "lucky", timeMs: 0 })]);
    expect(isNew(game({ id: win.id, fingerprint: "other" }))).toBe(false);
    expect(isNew(game({ imported: true }))).toBe(false);
    expect(isNew(game({ fingerprint: "lucky", timeMs: 0 }))).toBe(true);
    expect(isNew(game({ id: "lucky", fingerprint: "lucky", timeMs: 0, imported: true }))).toBe(false);
    expect([1, 2].map(() => isNew(game({ fingerprint: "new" })))).toEqual([true, false]);
  });
});

describe("statistics", () => {
  test("count wins and streaks", () => {
    const games = [..."WWWLWLWW"].map((letter) => game({ won: letter === "W" }));
    expect(statisticsOf(games)).toMatchObject({ games: 8, wins: 6, streak: 2, longestStreak: 3 });
    expect(statisticsOf([])).toMatchObject({ games: 0, streak: 0, fastest: [] });
  });

  test("take no time from a loss or a win in 0.000 s, and give a tie to the earlier game", () => {
    const games = [{ timeMs: 9 }, { timeMs: 0 }, { timeMs: 1, won: false }, { timeMs: 5 }, { timeMs: 5 }].map(
      game,
    );
    expect(statisticsOf(games).fastest).toEqual([games[3], games[4], games[0]]);
  });

  test("keep the best hundred games in a row as the mastery", () => {
    const games = [..."L".repeat(30), ..."W".repeat(60), ..."L".repeat(70), "W"].map((letter) =>
      game({ won: letter === "W" }),
    );
    expect(statisticsOf(games)).toMatchObject({ mastery: 60, recentWins: 30, recentGames: 100 });
  });

  test("average over a window, past missing values", () => {
    expect(movingAverage([null, 2, 4, null, null, 9], 2)).toEqual([null, 2, 3, 4, null, 9]);
  });
});

describe("a game's standing", () => {
  const history = [
    { timeMs: 50, flagless: false },
    { timeMs: 9, won: false },
    { timeMs: 70 },
    { timeMs: 1, standing: "assisted" },
    { timeMs: 1, kind: "other" },
    { timeMs: 1, mine: false },
    { timeMs: 0 },
    { timeMs: 1, playedAtMs: win.playedAtMs + 1 },
  ].map(game);
  const standing = (changes) => standingAmong(game(changes), history);

  test("is among my own earlier, unassisted games of its kind", () => {
    expect([49, 50, 69, 70, 0].map((timeMs) => standing({ timeMs }).place)).toEqual([1, 2, 2, 3, null]);
    expect(standing({ timeMs: 49 })).toMatchObject({ bestMs: 50, streak: 3, recentWins: 4, recentGames: 5 });
    expect(standing({ won: false })).toMatchObject({ place: null, streak: 0, recentWins: 3, recentGames: 5 });
    expect([69, 70].map((timeMs) => standing({ timeMs }).flaglessBest)).toEqual([true, false]);
  });

  test("is unchanged by a game that does not count, and by the game's being stored", () => {
    expect(standing({ timeMs: 2, standing: "retried" })).toMatchObject({
      counts: false,
      place: null,
      streak: 2,
    });
    expect(standingAmong(win, [win])).toEqual(standingAmong(win, []));
    expect(standingAmong(win, [])).toMatchObject({ place: 1, bestMs: null, flaglessBest: false });
  });
});

describe("CSV", () => {
  const linesFor = async (changes) =>
    String(Buffer.from(await writeCsv([game(changes)], "gb18030"))).split("\r\n");

  test("has a heading and a row a game", async () => {
    expect(await linesFor({ player: [0xc9, 0xa8, 0xc0, 0xd7], efficiency: null })).toEqual([
      "\uFEFFplayed_at,player,width,height,mines,start,flag_all,cascade,max_number,grade,mode,standing,imported,result,time_ms,flagless,bbbv,solved_bbbv,clicks,bbbv_s,ioe,mine,kind",
      "2026-01-02T00:00:00.000Z,扫雷,5,1,1,safe,false,false,8,,classic,unassisted,false,won,4000,true,2,2,2,0.5,,true,board=5x1/1",
      "",
    ]);
  });

  test.each([
    ...["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1", "007", "1e5", "3/4", "TRUE", "March 1", "sept2"].map(
      (name) => [name, `'${name}`],
    ),
    ["Mark", "Mark"],
    ['a,"b"', '"a,""b"""'],
    ["a\r\nb", "a  b"],
    ["\t=1", "' =1"],
  ])("keeps the name %j as text", async (player, field) => {
    expect((await linesFor({ player }))[1]).toContain(`Z,${field},5,1,1,`);
  });
});

describe("a backup", () => {
  const fixture = readFileSync(join(root, "tests/fixtures/backup-v1.sapper-history"), "utf8");

  async function allLines(file) {
    const lines = [];
    for await (const line of linesOf(file)) lines.push(line);
    return lines;
  }

  async function read(text) {
    const lines = await allLines(new Blob([text]));
    const stated = readHeading(lines.shift().text);
    const games = await Promise.all(lines.map(readGame));
    return { stated, times: games.map(({ replay }) => inspect(replay).time_ms) };
  }

  test.each([
    ["as written", fixture],
    ["with a byte-order mark and CR LF", `\uFEFF${fixture.replaceAll("\n", "\r\n")}`],
    ["with blank lines and no last line feed", `\n${fixture.replaceAll("\n", "\n \n").trimEnd()}`],
  ])("of version 1 opens %s", async (_, text) => {
    expect(await isBackup(new File([text], "renamed.txt"))).toBe(true);
    expect(await read(text)).toEqual({ stated: 3, times: [4000, 2500, 7000] });
  });

  test("of version 2 opens, with its parts and its owners", async () => {
    const file = new Blob([readFileSync(join(root, "tests/fixtures/backup-v2.sapper-history"))]);
    const [heading, settings, name, ...games] = await allLines(file);
    expect(readHeading(heading.text)).toBe(3);
    expect(readPart(settings)).toMatchObject({ part: "settings", data: { theme: "dark" } });
    expect(readPart(name)).toMatchObject({ part: "identity", data: { name: "Ann" } });
    const found = await Promise.all(games.map(readGame));
    expect(found.map(({ identity, replay }) => [identity.mine, inspect(replay).time_ms])).toEqual([
      [true, 4000],
      [false, 2500],
      [true, 7000],
    ]);
  });

  test("gives back the line of a long game", async () => {
    const replay = new Uint8Array(randomBytes(200_000));
    const { value } = await linesOf(new Blob([gameLine(identity, await pack(replay))])).next();
    const found = await readGame(value);
    expect(found.identity).toEqual(identity);
    expect(Buffer.from(found.replay).equals(replay)).toBe(true);
  });

  test.each([
    ['"version":1', '"version":3', { code: "newer-backup" }],
    ['"format"', '"other"', { code: "not-a-backup" }],
    ['"replay":"', '"replay":"AAAA', { code: "damaged-backup", figures: { line: 2 } }],
    ['"played_at_ms":', '"played_at_ms":99999', { code: "damaged-backup" }],
    ['{"id"', "{id", { code: "damaged-backup" }],
  ])("with %s changed to %s is refused", async (from, to, refusal) => {
    await expect(read(fixture.replace(from, to))).rejects.toMatchObject(refusal);
  });
});
