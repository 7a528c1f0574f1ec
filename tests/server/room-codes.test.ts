import { expect, onTestFinished, test } from "vitest";
import { call } from "../support/client";
import { createRoom } from "../support/guest";
import { startServer } from "../support/server";

async function school() {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const statusOf = async (code) => (await call(server.url, "GET", `rooms/${code}`)).status;
  const statusesOf = async (codes) => new Set(await Promise.all(codes.map(statusOf)));
  return { newCode: async () => (await createRoom(server.url)).code, statusOf, statusesOf };
}

test("tabs that keep asking for a room that is gone shut nobody out", async () => {
  const { newCode, statusOf, statusesOf } = await school();
  for (let tries = 0; tries < 4; tries++) {
    expect(await statusesOf(Array(45).fill("GONE0000"))).toEqual(new Set([404]));
  }
  expect(await statusOf(await newCode())).toBe(200);
});

test("while someone guesses codes, their neighbours keep the answers that they have had", async () => {
  const { newCode, statusOf, statusesOf } = await school();
  const known = await newCode();
  expect([await statusOf(known), await statusOf("GONE0000")]).toEqual([200, 404]);
  const guesses = Array.from({ length: 200 }, (_, index) => String(index).padStart(8, "0"));
  expect(await statusesOf(guesses)).toEqual(new Set([404, 429]));
  expect([await statusesOf(Array(20).fill(known)), await statusesOf(Array(20).fill("GONE0000"))]).toEqual([
    new Set([200]),
    new Set([404]),
  ]);
});
