// The page's `Study` with its real worker and module, on a thread of Node's.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker as Thread } from "node:worker_threads";
import { build } from "vite";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Study } from "../../web/src/engine/study";
import { root } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { positionOf } from "../support/wasm";

const script = join(scratchFolder(), "worker.mjs");
const threads: Thread[] = [];

const asInBrowser = `import { parentPort } from "node:worker_threads";
  const self = { postMessage: (data, { transfer }) => parentPort.postMessage(data, transfer) };
  parentPort.on("message", (data) => self.onmessage({ data }));`;

class WebWorker extends Thread {
  onmessage;
  constructor() {
    super(script);
    threads.push(this);
    this.on("message", (data) => this.onmessage({ data }));
  }
}

beforeAll(async () => {
  const lib = { entry: join(root, "web/src/engine/worker.ts"), formats: ["es"] };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { lib, write: false } });
  writeFileSync(script, asInBrowser + output[0].code);
  vi.stubGlobal("Worker", WebWorker);
  vi.stubGlobal("fetch", async () => new Response(readFileSync(join(root, "build/wasm/study.wasm"))));
});
afterAll(() => Promise.all(threads.map((thread) => thread.terminate())));

const study = new Study();
const position = positionOf({ mines: 1, rows: ["1.", ".."] });

test("aborting a long call ends its worker, and the call behind it is answered by a new one", async () => {
  await study.warmUp();
  const ended = once(threads[0], "exit");
  const cancel = new AbortController();
  const onProgress = vi.fn(() => cancel.abort(new Error("Cancelled")));
  const spec = { width: 1000, height: 1000, mines: 300_000, no_guess: true };
  const long = study.call(
    "generate",
    { spec, seed: "1", first: [500, 500] },
    { signal: cancel.signal, onProgress },
  );
  const next = study.call("analyze", { position });

  await expect(long).rejects.toThrow("Cancelled");
  await ended;
  expect((await next).status).toBe("exact");
  expect(threads).toHaveLength(2);
  expect(onProgress).toHaveBeenCalledOnce();
});

test("a call that is aborted while it waits, or is refused, costs no worker", async () => {
  await study.warmUp();
  const before = threads.length;
  const cancel = new AbortController();
  const refused = study.call("analyze", { position: { ...position, width: 3 } });
  const waiting = study.call("analyze", { position }, { signal: cancel.signal });
  cancel.abort(new Error("Cancelled"));

  await expect(waiting).rejects.toThrow("Cancelled");
  await expect(refused).rejects.toMatchObject({ code: "bad-field" });
  expect((await study.call("analyze", { position })).status).toBe("exact");
  expect(threads).toHaveLength(before);
});
