// The server with a million results, and its clients, on one machine. Needs sqlite3, PostgreSQL and wrk.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { lenient, Player } from "../tests/support/client";
import { sql, startPostgres } from "../tests/support/postgres";
import { root } from "../tests/support/program";
import { startServer } from "../tests/support/server";
import { report } from "./figures";

// Beside the build, since /tmp may be in memory.
const folder = mkdtempSync(join(root, "build/server-bench-"));
test.afterAll(() => rmSync(folder, { recursive: true }));
const serve = (db: string) => startServer(["--db", db, ...lenient, "--daily-megabytes", "0"]);

const fill = (now = Date.now()) => `
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    INSERT INTO players (id, name, name_key, token_hash, banned)
      SELECT i, 'Player ' || i, 'player ' || i, 'no token ' || i, 0 FROM n;
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
    INSERT INTO results SELECT i, 'game ' || i, 1 + CAST(i AS BIGINT) * 7919 % 100000, 'expert', 'classic', 'ranked',
      40000 + CAST(i AS BIGINT) * 104729 % 200003, 100 + i % 150, 200 + i % 170, CAST(i % 5 = 0 AS INTEGER), 'mouse',
      ${now} - CAST(1000000 - i AS BIGINT) * 30000, 0, 1 FROM n;
  UPDATE counters SET players = 100000, results = 1000000;`;

/** As long as a real Expert game: some 6,000 events, most of them moves. */
function withTrail(replay) {
  return Buffer.from(
    JSON.stringify({ ...replay, events: "8 mv 3 1;8 mv -3 -1;".repeat(2600) + replay.events }),
  );
}

/** So that no game is lost to a guess. */
const toldWhole = { level: "expert", mode: "no-guess" };

const agent = new Agent({ keepAlive: true });

async function postResult({ url, token }: Player, id: string, body: Buffer) {
  const headers = { Authorization: `Bearer ${token}` };
  const [response] = await once(
    request(`${url}api/v1/games/${id}/result`, { method: "POST", agent, headers }).end(body),
    "response",
  );
  await once(response.resume(), "end");
  if (response.statusCode !== 200) throw new Error(`Status ${response.statusCode}`);
}

const inParallel = (width: number, work: () => Promise<void>) =>
  Promise.all(Array.from({ length: width }, work));

async function withMillionResults(db: string) {
  await (await serve(db)).stop();
  sql(db, fill());
  const started = performance.now();
  const server = await serve(db);
  console.log(`start: ${((performance.now() - started) / 1000).toFixed(1)} s`);
  const load = async (label: string) => {
    const table = `${server.url}api/v1/leaderboard?level=expert&mode=classic`;
    const { stdout } = await promisify(execFile)("wrk", ["-t1", "-c32", "-d5s", "--latency", table]);
    expect(stdout).not.toMatch(/Non-2xx|Socket errors/);
    console.log(
      `${label}: ${stdout
        .match(/99%.*|Requests\/sec.*/g)
        .join(", ")
        .replace(/ +/g, " ")}`,
    );
  };
  await load("first page");
  const idle = Array.from({ length: 1000 }, () => connect(server.port, "127.0.0.1").on("error", () => {}));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  await load("first page beside 1,000 idle connections");
  for (const socket of idle) socket.destroy();

  const player = await Player.join(server.url, "Bench");
  const games = [];
  await inParallel(16, async () => {
    while (games.length < 4000) {
      const game = await player.deal(toldWhole);
      games.push([game.id, withTrail(game.replay(120_000))]);
    }
  });
  const [count, before] = [games.length, performance.now()];
  await inParallel(32, async () => {
    while (games.length > 0) await postResult(player, ...games.pop());
  });
  console.log(
    `results verified and stored: ${((1000 * count) / (performance.now() - before)).toFixed(0)} a second`,
  );

  await player.win(120_000, { level: "expert" });
  const filters = ["", "&flagless=true", "&device=mouse"];
  const tables = ["all", "week", "today"].flatMap((period) =>
    ["time", "bbbv_s", "efficiency"].flatMap((order) =>
      filters.map((filter) => `period=${period}&order=${order}${filter}`),
    ),
  );
  for (const label of ["own rank, each table's first request", "own rank, later requests"]) {
    const times = [];
    for (const table of tables) {
      const asked = performance.now();
      expect((await player.call("GET", `leaderboard/me?level=expert&${table}`)).body.entry).not.toBeNull();
      times.push(performance.now() - asked);
    }
    report(label, times);
  }
  console.log(`peak memory: ${/VmHWM:\s*(.*)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1]}`);
  await server.stop();
}

async function killFiftyTimes(db: string) {
  let server = await serve(db);
  const player = await Player.join(server.url, "Bench");
  const acknowledged = [];
  for (let kills = 0; kills < 50; kills++) {
    const writing = inParallel(8, async () => {
      for (;;) acknowledged.push((await player.win(90_000, toldWhole)).id);
    }).catch(() => {});
    await sleep(100 + 3 * kills);
    await server.stop("SIGKILL");
    await writing;
    server = await serve(db);
    player.url = server.url;
  }
  let lost = 0;
  for (const id of acknowledged)
    lost += (await player.call("GET", `games/${id}/replay`)).status === 200 ? 0 : 1;
  console.log(`${acknowledged.length} results acknowledged, ${lost} lost`);
  await server.stop();
}

/** Of all of the process's threads, in milliseconds. Linux counts it in nanoseconds. */
const processorMs = (pid: number): number =>
  readdirSync(`/proc/${pid}/task`)
    .map((thread) => Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10) / 1e6)
    .reduce((sum, ms) => sum + ms);

/** One guess at a time, from the request's arrival to the answer, with the write to disk. */
async function guessOnExpert(db: string) {
  const server = await serve(db);
  const player = await Player.join(server.url, "Bench");
  const [costs, waits] = [[], []];
  const guess = player.guess.bind(player);
  player.guess = async (game, cell) => {
    const [before, asked] = [processorMs(server.pid), performance.now()];
    const answer = await guess(game, cell);
    waits.push(performance.now() - asked);
    costs.push(processorMs(server.pid) - before);
    return answer;
  };
  while (costs.length < 2000) await player.play({ level: "expert" });
  report("a guess, in the server's processor time", costs);
  report("a guess, until its answer", waits);
  await server.stop();
}

for (const [name, measure] of [
  ["a guess on Expert", guessOnExpert],
  ["with a million results", withMillionResults],
  ["fifty kills under write load", killFiftyTimes],
] as const) {
  test(`${name}, on SQLite`, () => measure(join(folder, `${measure.name}.db`)));
  test(`${name}, on PostgreSQL`, async () => {
    const postgres = await startPostgres({ fsync: true });
    await measure(postgres.create()).finally(postgres.remove);
  });
}
