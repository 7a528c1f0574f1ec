import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./server";

const versions = "/usr/lib/postgresql";

/** PostgreSQL refuses to run as root. */
function owner() {
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
}

/** Runs SQL on either kind of database, and returns what it prints. */
export function sql(db: string, text: string) {
  const [command, ...args] = db.includes("://")
    ? ["psql", "-XAtq", db, "-c"]
    : ["sqlite3", "-cmd", ".timeout 9000", db];
  return execFileSync(command, [...args, text], { encoding: "utf8" }).trim();
}

/** A cluster of the test's own, on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "sapper-postgres-"));
  const user = owner();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const bin = join(versions, String(Math.max(...readdirSync(versions).map(Number))), "bin");
  const run = (tool, ...args) => execFileSync(join(bin, tool), args, { ...user, cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const settings = `-c port=${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", settings);
  const stop = () => run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
  run("initdb", "-D", "data", "-U", "sapper", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  start();
  let databases = 0;
  return {
    start,
    stop,
    /** The URL of a new, empty database. */
    create(encoding = "UTF8") {
      const name = `test${++databases}`;
      run(
        "createdb",
        "-h",
        "127.0.0.1",
        "-p",
        String(port),
        "-U",
        "sapper",
        "-E",
        encoding,
        "-T",
        "template0",
        name,
      );
      return `postgresql://sapper@127.0.0.1:${port}/${name}`;
    },
    remove() {
      stop();
      rmSync(folder, { recursive: true });
    },
  };
}
