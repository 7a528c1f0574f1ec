import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lenient, namesIn, Player } from "../support/client";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const scratch = scratchFolder();
const hourMs = 3_600_000;

test("--utc-offset says when days and weeks turn", async () => {
  const db = join(scratch, "periods.db");
  const first = await startServer([...lenient, "--db", db]);
  await (await Player.join(first.url, "Ann")).win(9000);
  await first.stop();
  const now = Date.now();
  execFileSync("sqlite3", [db, `UPDATE results SET finished_at = ${now - 3 * hourMs}`]);

  /** Whether the win of three hours ago is in each table, in the zone where it is now about this hour. */
  async function tablesAt(localHour) {
    const offset = ((localHour - Math.round((now / hourMs) * 2) / 2 + 12) % 24) + 12;
    const server = await startServer([...lenient, "--db", db, `--utc-offset=${offset}`]);
    const has = async (period) => (await namesIn(server.url, `level=beginner&period=${period}`)).length === 1;
    const tables = { today: await has("today"), week: await has("week") };
    await server.stop();
    return { ...tables, monday: new Date(now + offset * hourMs).getUTCDay() === 1 };
  }
  expect(await tablesAt(4)).toMatchObject({ today: true, week: true });
  const { today, week, monday } = await tablesAt(2);
  expect([today, week]).toEqual([false, !monday]);
});
