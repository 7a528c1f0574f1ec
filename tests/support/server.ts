import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program, rejectSanitizerReport } from "./program";

export async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/**
 * Runs `sapper serve` on a free port, with a data folder of its own that `stop` removes.
 * `launcher` is a command that runs the program, such as `prlimit` with its options.
 */
export async function startServer(args: string[] = [], launcher: string[] = [], executable = program) {
  const dataHome = mkdtempSync(join(tmpdir(), "sapper-data-"));
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const [command = executable, ...rest] = [...launcher, executable, "serve", ...port, ...args];
  const child = spawn(command, rest, {
    env: { ...process.env, XDG_DATA_HOME: dataHome, SAPPER_DB: undefined },
  });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const exited = once(child, "close").then(([status]) => {
    rmSync(dataHome, { recursive: true, force: true });
    return status as number | null;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => {
      log += text;
      const printed = /http:\/\/\S+\/(?=\n)/.exec(log);
      if (printed) resolve(printed[0]);
    });
    exited.then((status) => reject(new Error(`sapper serve exited with ${status}: ${log}`)), reject);
  });
  return {
    /** Ends in a slash. */
    url,
    port: Number(new URL(url).port),
    pid: child.pid as number,
    dataHome,
    log: () => log,
    /** Resolves to the exit status, whatever ends the server. */
    exited,
    /** Resolves to the exit status. Rejects if a sanitizer has spoken, or if SIGTERM does not end it cleanly. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      const polite = signal === "SIGTERM" && !child.killed && child.exitCode === null;
      // A second SIGTERM would end it at once.
      if (polite || signal !== "SIGTERM") child.kill(signal);
      const status = await exited;
      rejectSanitizerReport(log);
      const crashed = child.signalCode !== null && child.signalCode !== "SIGKILL";
      if (crashed || (polite && status !== 0))
        throw new Error(`sapper serve ended with ${status ?? child.signalCode}: ${log}`);
      return status;
    },
  };
}
