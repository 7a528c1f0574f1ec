// Databases that release 0.2.0 wrote. database-v3.json holds what that release itself answered from each.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { call, Player, winningReplay } from "../support/client";
import { Guest } from "../support/guest";
import { sql, startPostgres } from "../support/postgres";
import { root, sapperJson } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const scratch = scratchFolder();
const postgres = await startPostgres();
afterAll(postgres.remove);

const fixture = (ending) => readFileSync(join(root, `tests/fixtures/database-v3.${ending}`));
const restored = {
  sqlite() {
    const db = join(scratch, "v3.db");
    writeFileSync(db, gunzipSync(fixture("db.gz")));
    return db;
  },
  postgresql() {
    const db = postgres.create();
    sql(db, gunzipSync(fixture("sql.gz")).toString());
    return db;
  },
};
const nothingExpires = ["--game-seconds", "--room-seconds", "--unranked-days"].flatMap((flag) => [
  flag,
  "1000000000",
]);

test.each(Object.keys(restored))("a database of schema version 3 opens whole, on %s", async (kind) => {
  const { tokens, invitation, open_game, room, answers, admin } = JSON.parse(String(fixture("json")))[kind];
  const db = restored[kind]();
  expect(sql(db, "SELECT MAX(version) FROM schema_versions")).toBe("3");
  const { url, stop } = await startServer(["--db", db, ...nothingExpires]);
  onTestFinished(() => stop());

  for (const [path, answer] of Object.entries<object>(answers)) {
    expect((await call(url, "GET", path)).body, path).toMatchObject(answer);
  }
  for (const [command, lines] of Object.entries<object>(admin)) {
    expect(sapperJson(["admin", "--db", db, "--json", ...command.split(" ")]), command).toMatchObject(lines);
  }
  expect((await new Player(url, tokens.banned).call("GET", "players/me")).body.error).toBe("banned");
  const replay = winningReplay(open_game.layout, [4, 4], 90_000);
  expect((await new Player(url, tokens.ann).finish(open_game, replay)).body.time_ms).toBe(90_000);
  const register = async (body) => (await call(url, "POST", "players", { body })).status;
  expect([await register({ name: "Di" }), await register({ name: "Di", invitation })]).toEqual([403, 201]);

  const results = await (await fetch(`${url}api/v1/rooms/${room.code}/results.csv`)).text();
  expect(results).toMatch(/Ann,won,1,.*Bob,won,2,/s);
  const bob = await Guest.join(url, room.code, "Bob", { host_token: room.host_token });
  expect(bob.messages[0]).toMatchObject({ type: "welcome", seat: 1, host: true });
});
