// How the page keeps a room's socket open, on a pretended network and clock.

import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";

const network = { answer: null, opens: true, requests: 0, sockets: [] };
const answers = {
  room: () => Response.json({ code: "ABCD1234" }),
  gone: () => Response.json({ error: "no-room", message: "" }, { status: 404 }),
  wait: () =>
    Response.json({ error: "too-many-requests", message: "", figures: { seconds: 60 } }, { status: 429 }),
  cut: () => Promise.reject(new TypeError("Failed to fetch")),
};

class PretendedSocket {
  static OPEN = 1;
  readyState = 0;
  onopen;
  onclose;
  onmessage;

  constructor() {
    network.sockets.push(this);
    setTimeout(() => {
      this.readyState = network.opens ? 1 : 3;
      (network.opens ? this.onopen : this.onclose)?.();
    }, 10);
  }

  send() {}
  close() {}
}

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(network, { answer: answers.room, opens: true, requests: 0, sockets: [] });
  const globals = {
    window: globalThis,
    document: new EventTarget(),
    location: new URL("http://localhost/"),
    addEventListener: () => {},
    WebSocket: PretendedSocket,
    fetch: async () => {
      network.requests++;
      return network.answer();
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function openLine() {
  const { Line } = await import("../../web/src/rooms/line");
  const heard = { hello: () => ({}), message: vi.fn(), down: vi.fn(), gone: vi.fn(() => line.close()) };
  const line = new Line("ABCD1234", heard);
  onTestFinished(() => line.close());
  await vi.advanceTimersByTimeAsync(10);
  const lose = (answer) => {
    Object.assign(network, { answer, opens: false });
    network.sockets.at(-1).onclose();
  };
  return { line, heard, lose };
}

test("a cut in the network is never called a block, not even as it ends", async () => {
  const { heard, lose } = await openLine();
  let mend = null;
  const mended = new Promise((resolve) => {
    mend = resolve;
  });
  lose(answers.cut);
  await vi.advanceTimersByTimeAsync(30_000);
  network.answer = () => mended.then(answers.room);
  await vi.advanceTimersByTimeAsync(12_000);
  network.opens = true;
  mend();
  await vi.advanceTimersByTimeAsync(1000);
  expect(network.sockets.at(-1).readyState).toBe(1);
  expect(heard.down).not.toHaveBeenCalledWith(true);
});

test("a socket that keeps failing while requests pass is called blocked", async () => {
  const { heard, lose } = await openLine();
  lose(answers.room);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(heard.down).toHaveBeenLastCalledWith(true);
});

test("a tab in a room that is gone waits as long as it is told, and uses up one wrong code", async () => {
  const { heard, lose } = await openLine();
  lose(answers.wait);
  await vi.advanceTimersByTimeAsync(1000);
  document.dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(58_000);
  expect(network.requests).toBe(1);
  network.answer = answers.gone;
  await vi.advanceTimersByTimeAsync(600_000);
  expect([network.requests, network.sockets.length, heard.gone.mock.calls.length]).toEqual([2, 1, 1]);
});

test("a huge board has time to arrive on a slow line, and silence is otherwise a loss", async () => {
  const { line, heard } = await openLine();
  line.expectBoard(1_000_000);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(heard.down).not.toHaveBeenCalled();
  network.sockets[0].onmessage({ data: '{"type":"board"}' });
  await vi.advanceTimersByTimeAsync(41_000);
  expect(heard.down).toHaveBeenCalledWith(false);
});
