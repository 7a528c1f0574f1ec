// What the page is told of the rules by which the server deals and judges.

import { expect, test } from "vitest";
import { Module } from "../../web/src/engine/module";
import type { PlayCalls } from "../../web/src/engine/types";
import { compiled } from "../support/wasm";

const play = await Module.create<PlayCalls>(compiled("play"));
const expert = { width: 30, height: 16, mines: 99 };

test.each([
  [{}, {}, undefined],
  [{ no_guess: true }, {}, undefined],
  [{ mines: 98 }, {}, "level"],
  [{}, { retry: true, hint: true }, "known-board"],
  [{}, { pause: true }, "assisted"],
  [{ rules: { start: "opening" } }, {}, undefined],
  [{ rules: { start: "any" } }, {}, "start"],
  [{ rules: { start: "opening", guesses: "fair" } }, {}, "rules"],
  [{ rules: { flag_all: true } }, {}, "rules"],
  [{ rules: { max_number: 4 } }, {}, "rules"],
  [{ no_guess: true, stalls: 2 }, {}, "rules"],
  [{ no_guess: true, grade: "chain" }, {}, "grade"],
] as const)("Expert with %j and the aids %j has the obstacle %s", (change, aids, obstacle) => {
  const level = obstacle === "level" ? undefined : "expert";
  const answer = play.call("ranking", { spec: { ...expert, ...change }, aids });
  expect([answer.level, answer.obstacle]).toEqual([level, obstacle]);
});

test.each([
  [{}, "classic"],
  [{ no_guess: true }, "no-guess"],
  [{ rules: { start: "opening" } }, "opening"],
] as const)("Expert with %j is ranked as %s", (change, mode) => {
  expect(play.call("ranking", { spec: { ...expert, ...change }, aids: {} })).toEqual({
    level: "expert",
    mode,
  });
});
