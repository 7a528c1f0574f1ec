// Rooms under load, with their clients on the same machine.

import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { startPostgres } from "../tests/support/postgres";
import { root } from "../tests/support/program";
import { type Server, startServer } from "../tests/support/server";
import { report } from "./figures";
import { cpuSecondsOf, peakMegabytesOf } from "./processes";
import { BusyRoom, newTally } from "./room-load";

const movesASecond = 3;
const race = { kind: "race", level: "expert", mode: "no-guess", rounds: 20 };
const together = { kind: "together", board: "200x200/8000", mode: "classic", lives: 0 };
const unlimited = ["--room-rate", "0", "--proxy", "127.0.0.1", "--max-connections", "15000"];
const seconds = Number(process.env.SAPPER_BENCH_SECONDS ?? 20);
const crowd = Number(process.env.SAPPER_BENCH_PLAYERS ?? 10_000);

// Beside the build, since /tmp may be in memory.
const folder = mkdtempSync(join(root, "build/rooms-bench-"));
test.afterAll(() => rmSync(folder, { recursive: true }));
test.setTimeout(400_000);

const urlsOf = (servers: Server[]) => servers.map(({ url }) => url);
const total = (rooms: BusyRoom[], count: (room: BusyRoom) => number) =>
  rooms.reduce((sum, room) => sum + count(room), 0);

/** Which servers the seats of a room take in turn. */
type Spread = (urls: string[], room: number) => string[];
const mixed: Spread = (urls) => urls;
const byRoom: Spread = (urls, room) => [urls[(room >> 1) % urls.length]];

async function fill(
  servers: Server[],
  count: number,
  size: number,
  kinds: readonly object[],
  spread = mixed,
) {
  const rooms: BusyRoom[] = [];
  for (let index = 0; index < count; index++) {
    rooms.push(await BusyRoom.create(servers[0].url, size, kinds[index % kinds.length], index));
  }
  await Promise.all(rooms.map((room, index) => room.connect(spread(urlsOf(servers), index))));
  await expect.poll(() => rooms.every((room) => room.ready), { timeout: 60_000 }).toBe(true);
  return rooms;
}

/** The players take turns in a mixed order, evenly spread over time. */
async function play(rooms: BusyRoom[], forSeconds: number): Promise<void> {
  const players = rooms.flatMap((room) => Array.from({ length: room.size }, (_, seat) => ({ room, seat })));
  const start = performance.now();
  for (let made = 0; performance.now() - start < 1000 * forSeconds; await sleep(1)) {
    const due = ((performance.now() - start) / 1000) * movesASecond * players.length;
    for (; made < due; made++) {
      const { room, seat } = players[(made * 769) % players.length];
      room.move(seat);
    }
  }
}

async function measure(name: string, servers: Server[], rooms: BusyRoom[]): Promise<void> {
  await play(rooms, Math.min(seconds / 2, 3));
  for (const room of rooms) room.tally = newTally();
  const pids = [...servers.map(({ pid }) => pid), process.pid];
  const before = pids.map(cpuSecondsOf);
  const start = performance.now();
  const ownDelay = monitorEventLoopDelay({ resolution: 1 });
  ownDelay.enable();
  await play(rooms, seconds);
  ownDelay.disable();
  // Longer, if the players could not keep up.
  const took = (performance.now() - start) / 1000;
  const shares = pids.map((pid, index) => ((cpuSecondsOf(pid) - before[index]) / took).toFixed(3));
  report(
    name,
    rooms.flatMap((room) => room.tally.delays),
  );
  const peaks = servers.map(({ pid }) => peakMegabytesOf(pid));
  console.log(
    `  ${Math.round(total(rooms, (room) => room.tally.moves) / took)} moves and ${Math.round(total(rooms, (room) => room.tally.updates) / took)} updates a second, peak ${peaks.join(" and ")} MB,`,
    `cores used: ${shares.slice(0, -1).join(" and ")} by servers, ${shares.at(-1)} by the players,`,
    `whose own loop came round within ${(ownDelay.percentile(99) / 1e6).toFixed(1)} ms at p99`,
  );
  for (const room of rooms) room.close();
}

for (const kind of ["SQLite", "two servers on PostgreSQL"]) {
  test.describe(kind, () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
    let databases = 0;
    test.beforeAll(async () => {
      if (kind !== "SQLite") postgres = await startPostgres({ fsync: true });
    });
    test.afterAll(() => postgres?.remove());
    const newDatabase = () => postgres?.create() ?? join(folder, `${++databases}.db`);
    const serve = (db: string, count = postgres ? 2 : 1) =>
      Promise.all(Array.from({ length: count }, () => startServer(["--db", db, ...unlimited])));
    const stop = (servers: Server[], signal?: NodeJS.Signals) =>
      Promise.all(servers.map((server) => server.stop(signal)));

    for (const [name, count, size, kinds] of [
      ["2,000 players in 50 races and 50 shared boards", 100, 20, [race, together]],
      [
        `a crowd of ${crowd.toLocaleString("en")} in races and on shared boards`,
        crowd / 20,
        20,
        [race, together],
      ],
      ["a race of 200", 1, 200, [race]],
      ["a shared board of 200", 1, 200, [together]],
    ] as const) {
      test(name, async () => {
        const servers = await serve(newDatabase());
        await measure(`${kind}, ${name}`, servers, await fill(servers, count, size, kinds));
        await stop(servers);
      });
    }

    for (const [name, count, spread] of kind === "SQLite"
      ? []
      : ([
          ["one server alone", 1, mixed],
          ["each room on one of two servers", 2, byRoom],
          ["one room of the hundred on the second server", 2, (urls, room) => [urls[room === 0 ? 1 : 0]]],
        ] satisfies [string, number, Spread][])) {
      test(`the load divides: ${name}`, async () => {
        const servers = await serve(newDatabase(), count);
        await measure(
          `PostgreSQL, 2,000 players, ${name}`,
          servers,
          await fill(servers, 100, 20, [race, together], spread),
        );
        await stop(servers);
      });
    }

    test("twenty kills under the load of 2,000 players", async () => {
      const db = newDatabase();
      let servers = await serve(db);
      const rooms = await fill(servers, 100, 20, [{ ...race, round_seconds: 12 }, together]);
      for (let kills = 0; kills < 20; kills++) {
        await play(rooms, 1.5 + kills / 20);
        await stop(servers, "SIGKILL");
        for (const room of rooms) room.close();
        servers = await serve(db);
        await Promise.all(rooms.map((room) => room.connect(urlsOf(servers))));
      }
      await play(rooms, 1);
      const [moves, results] = [
        total(rooms, (room) => room.tally.moves),
        total(rooms, (room) => room.results.size),
      ];
      const [lostMoves, lostResults] = [
        total(rooms, (room) => room.tally.lostMoves),
        total(rooms, (room) => room.tally.lostResults),
      ];
      console.log(
        `${kind}: ${moves} moves and ${results} rounds; lost of those acknowledged: ${lostMoves} and ${lostResults}`,
      );
      for (const room of rooms) room.close();
      await stop(servers);
    });
  });
}
