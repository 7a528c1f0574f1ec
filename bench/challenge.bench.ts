// A challenge of 1,000 players and ten boards, whose server is killed and whose database is restored meanwhile.

import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { call } from "../tests/support/client";
import { cellsOf, cellsToOpen, createRoom, Guest } from "../tests/support/guest";
import { startPostgres } from "../tests/support/postgres";
import { root, sapper } from "../tests/support/program";
import { type Server, startServer } from "../tests/support/server";
import { report } from "./figures";
import { cpuSecondsOf, peakMegabytesOf } from "./processes";

const players = Number(process.env.SAPPER_BENCH_PLAYERS ?? 1000);
const boards = 10;
const kills = 9;

// Beside the build, since /tmp may be in memory.
const folder = mkdtempSync(join(root, "build/challenge-bench-"));
test.afterAll(() => rmSync(folder, { recursive: true }));
test.setTimeout(1_200_000);

const addressOf = (player: number) => ({ "X-Forwarded-For": `10.0.${player >> 8}.${player & 255}` });
const resultText = (fate, timeMs, cleared, mistakes) =>
  `${fate} ${Math.round(timeMs)} ${cleared} ${mistakes}`;

class Field extends EventEmitter {
  /** Each result as its player was first told it, by "ROUND NAME". */
  readonly told = new Map<string, string>();
  readonly seats: number[] = [];
  /** Results that a player had been told, and was later told differently or not at all. */
  changed = 0;
  /** Visits that ended though their server had not been killed. */
  cutOff = 0;
  /** Waits while no server runs. */
  serving: Promise<Server>;

  constructor(readonly code: string) {
    super();
  }

  async play(player: number): Promise<void> {
    for (;;) {
      const server = await this.serving;
      const options = { headers: addressOf(player) };
      try {
        return await this.visit(
          player,
          await Guest.join(server.url, this.code, `Player ${player}`, {}, options),
        );
      } catch (error) {
        // As a page does, it connects again whatever the cause. But a fault must not keep it going for ever.
        if (server === (await this.serving) && ++this.cutOff > players) throw error;
      }
    }
  }

  private async visit(player: number, guest: Guest): Promise<void> {
    this.seats[player] = guest.seat;
    for (;;) {
      if (guest.room.stage !== "playing") {
        const unplayed = this.note(player, guest.room.results);
        if (unplayed.length === 0) return guest.socket.close();
        guest.send({ type: "begin", round: unplayed[player % unplayed.length] });
      }
      await guest.until(
        () => guest.room.stage === "playing" && guest.board?.round === guest.room.round.number,
      );
      const { image, round } = guest.board;
      const cells = cellsToOpen(image);
      if ((player + round) % 5 === 0) guest.move("open", cellsOf(image, image.mines)[0]);
      const givesUp = (player + round) % 7 === 0;
      for (const cell of givesUp ? cells.slice(0, 3) : cells) guest.move("open", cell);
      if (givesUp) guest.send({ type: "resign", round });
      await guest.until(() => guest.room.stage !== "playing");
    }
  }

  /** Returns the rounds that are still to play. */
  private note(player: number, results): number[] {
    for (const { round, parts } of results) {
      const key = `${round} Player ${player}`;
      const text =
        parts[0] && resultText(parts[0].fate, parts[0].time_ms, parts[0].cleared, parts[0].mistakes);
      if (this.told.has(key)) this.changed += this.told.get(key) === text ? 0 : 1;
      else if (text) this.told.set(key, text);
    }
    this.emit("told");
    return results.filter(({ parts }) => parts.length === 0).map(({ round }) => round);
  }
}

async function storedResults(url: string, code: string): Promise<Map<string, string>> {
  const lines = (await (await fetch(`${url}api/v1/rooms/${code}/results.csv`)).text()).trim().split("\r\n");
  return new Map(
    lines.slice(1).map((line) => {
      const [, round, , , name, fate, , , seconds, cleared, , mistakes] = line.split(",");
      return [`${round} ${name}`, resultText(fate, 1000 * Number(seconds), cleared, mistakes)];
    }),
  );
}

async function countReplays(url: string, field: Field): Promise<number> {
  let found = 0;
  for (const [player, seat] of field.seats.entries()) {
    const ask = (round: number) =>
      call(url, "GET", `rooms/${field.code}/replays?round=${round}&seat=${seat}`, {
        headers: addressOf(player),
      });
    const answers = await Promise.all(Array.from({ length: boards }, (_, index) => ask(index + 1)));
    found += answers.filter(
      ({ body }) => body.racers?.[0]?.seat === seat && body.racers[0].moves !== "",
    ).length;
  }
  return found;
}

function restoreSqlite(db: string): string {
  const [backup, restored] = [join(folder, "backup.db"), join(folder, "restored.db")];
  expect(sapper(["admin", "--db", db, "backup", backup]).status).toBe(0);
  expect(sapper(["admin", "--db", restored, "restore", backup]).status).toBe(0);
  return restored;
}

function restorePostgres(db: string, empty: string): string {
  execFileSync("psql", ["-Xq", empty], { input: execFileSync("pg_dump", [db], { maxBuffer: 1 << 30 }) });
  return empty;
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  test(`a challenge through kills and a restore, on ${kind}`, async () => {
    const postgres = kind === "SQLite" ? undefined : await startPostgres({ fsync: true });
    let db = postgres?.create() ?? join(folder, "first.db");
    const serve = () => startServer(["--db", db, "--proxy", "127.0.0.1", "--metrics-from", "127.0.0.1"]);
    let server = await serve();
    try {
      const settings = { kind: "challenge", rounds: boards, closes_at_ms: Date.now() + 30 * 86_400_000 };
      const { code, host_token } = await createRoom(server.url, settings);
      const field = new Field(code);
      field.serving = Promise.resolve(server);
      const played = Promise.all(Array.from({ length: players }, (_, player) => field.play(player)));
      const metrics = async () => (await fetch(`${server.url}metrics`)).text();
      let [cpuSeconds, peak] = [0, 0];
      const restart = async (restores = false) => {
        cpuSeconds += cpuSecondsOf(server.pid);
        peak = Math.max(peak, peakMegabytesOf(server.pid));
        await server.stop("SIGKILL");
        if (restores) db = postgres ? restorePostgres(db, postgres.create()) : restoreSqlite(db);
        server = await serve();
        return server;
      };
      for (let kill = 1; kill <= kills; kill++) {
        while (field.told.size < (kill * players * boards) / (kills + 1))
          await Promise.race([once(field, "told"), played]);
        field.serving = restart(kill === Math.ceil(kills / 2));
        await field.serving;
      }
      await played;
      const host = await Guest.join(server.url, code, "Host", { host_token, watching: true });
      host.send({ type: "end", round: 1 });
      await host.until(() => host.room.stage === "finished");
      await restart();

      const stored = await storedResults(server.url, code);
      const lost = [...field.told].filter(([key, text]) => stored.get(key) !== text).length + field.changed;
      const replays = await countReplays(server.url, field);
      console.log(
        `${kind}: ${field.told.size} results through ${kills + 1} kills and a restore; lost or changed: ${lost};`,
        `${replays} replays; ${field.cutOff} visits cut off otherwise; the servers took ${cpuSeconds.toFixed(1)} CPU-seconds, and at most ${peak} MB`,
      );
      expect([lost, stored.size, replays]).toEqual([0, players * boards, players * boards]);

      // Nobody is in it any longer.
      await expect.poll(metrics, { timeout: 90_000, intervals: [1000] }).toContain("\nsapper_rooms 0\n");
      const before = cpuSecondsOf(server.pid);
      await sleep(3000);
      report(
        `${kind}, a server with a challenge that nobody is in`,
        [(cpuSecondsOf(server.pid) - before) / 3],
        "cores",
      );
      const asked = performance.now();
      expect((await call(server.url, "GET", `rooms/${code}/standings`)).body.placed).toBe(players);
      report(`${kind}, the first look at it`, [performance.now() - asked]);
    } finally {
      await server.stop();
      postgres?.remove();
    }
  });
}
