import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { call, lenient, namesIn, Player } from "../support/client";
import { root, sapper } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const scratch = scratchFolder();

async function serve(...args: string[]) {
  const server = await startServer([...lenient, ...args]);
  onTestFinished(() => server.stop());
  return server;
}

test("the default database is in the user's data folder, and holds no token", async () => {
  const { url, dataHome } = await serve();
  const { token } = await Player.join(url, "Annabel");
  const file = join(dataHome, "sapper/sapper.db");
  const stored = [file, `${file}-wal`]
    .filter(existsSync)
    .map((path) => readFileSync(path, "latin1"))
    .join();
  expect(stored).toContain("Annabel");
  expect(stored).not.toContain(token);
});

test("a live database is backed up, never over a file", async () => {
  const [db, copy] = [join(scratch, "live.db"), join(scratch, "copy.db")];
  await (await Player.join((await serve("--db", db)).url, "Ann")).win(9000);
  expect(sapper(["admin", "--db", db, "backup", copy]).status).toBe(0);
  expect(sapper(["admin", "--db", db, "backup", copy]).stderr).toContain("exists");
  expect(await namesIn((await serve("--db", copy)).url)).toEqual(["Ann"]);
});

test("a full disk gives 503, and the same result is taken once there is room", async () => {
  const { url, pid } = await serve();
  const ann = await Player.join(url, "Ann");
  const game = await ann.deal({ level: "expert" });
  const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", String(pid), `--fsize=${bytes}:`]);
  limitFiles(1);
  expect((await ann.finish(game, game.replay(90_000))).status).toBe(503);
  limitFiles("unlimited");
  expect((await ann.finish(game, game.replay(90_000))).status).toBe(200);
});

test("a file that is no database is refused, and left alone", () => {
  const file = join(scratch, "letter.txt");
  writeFileSync(file, "Dear Ann,\n".repeat(100));
  const { status, stderr } = sapper(["serve", "--port", "0", "--db", file]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("not a database")]);
  expect(readFileSync(file, "utf8")).toBe("Dear Ann,\n".repeat(100));
});

test("a database of schema version 1 opens whole", async () => {
  const db = join(scratch, "v1.db");
  writeFileSync(db, gunzipSync(readFileSync(join(root, "tests/fixtures/database-v1.db.gz"))));
  const { url } = await serve("--db", db);
  const { entries } = (await call(url, "GET", "leaderboard?level=beginner")).body;
  expect(entries).toMatchObject([{ name: "王 Ann", time_ms: 9000 }]);
  expect((await call(url, "GET", `games/${entries[0].game}/replay`)).body.layout).toHaveLength(9);
  expect(
    (await new Player(url, "5bd6bf44a55c7248438dfc672f5373da").call("GET", "players/me")).body.name,
  ).toBe("王 Ann");
  expect(sapper(["admin", "--db", db, "held"]).stdout).toContain("intermediate");
});
