import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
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

/** A cluster of the test's own, on loopback. A benchmark needs `fsync`, to time what a host gets. */
export async function startPostgres({ fsync = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sapper-postgres-"));
  const user = owner();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const bin = join(versions, String(Math.max(...readdirSync(versions).map(Number))), "bin");
  const run = (tool, ...args) => execFileSync(join(bin, tool), args, { ...user, cwd: folder, stdio: "pipe" });
  const port = await freePort();
  // Only processes are killed, which loses nothing without fsync. With it, each recovery syncs the whole cluster.
  const settings = `-c port=${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=${fsync}`;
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
    /** Puts PgBouncer before a database, with two sessions that its clients get in turn. */
    async pool(db: string, mode = "transaction") {
      const poolPort = await freePort();
      writeFileSync(join(folder, "users"), '"sapper" ""\n');
      writeFileSync(
        join(folder, "pool.ini"),
        [
          `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]`,
          `listen_addr = 127.0.0.1\nlisten_port = ${poolPort}\nunix_socket_dir =`,
          "auth_type = trust\nauth_file = users",
          `pool_mode = ${mode}\ndefault_pool_size = 2\nserver_round_robin = 1\n`,
        ].join("\n"),
      );
      const pooler = spawn("/usr/sbin/pgbouncer", ["pool.ini"], { ...user, cwd: folder });
      const closed = once(pooler, "close");
      let log = "";
      await new Promise<void>((up, failed) => {
        pooler.stderr.on("data", (text) => {
          log += text;
          if (log.includes("process up")) up();
        });
        closed.then(() => failed(new Error(`PgBouncer ended: ${log}`)), failed);
      });
      return { db: db.replace(`:${port}/`, `:${poolPort}/`), stop: () => pooler.kill("SIGKILL") && closed };
    },
    remove() {
      stop();
      rmSync(folder, { recursive: true });
    },
  };
}
