import { expect, test, vi } from "vitest";
import { lastStage, marksOf, safeCells, stages } from "../../web/src/explain/stages";
import { Tutor } from "../../web/src/study/play/tutor";
import { dealt, gameOf, hostOf, settled, until } from "./host";
import { coinToss, oneTwoOne } from "./layouts";
import { holdAnswers } from "./worker";

vi.mock("../../web/src/engine/study", () => import("./worker"));

function tutorOf(host, first = [0, 0]) {
  const tutor = new Tutor(host);
  tutor.attach();
  if (first) host.click("dig", first);
  return tutor;
}

async function opened(layout: string[]) {
  const host = hostOf(await gameOf(layout));
  return { host, tutor: tutorOf(host) };
}

function answerOf(tutor) {
  tutor.ask();
  return until(tutor, ({ kind }) => kind !== "thinking");
}

const kindsAt = (hint, stage) => marksOf(hint, stage).map(({ kind }) => kind);

test("a hint gives nothing away at first, then only the clues, and at last a safe cell", async () => {
  const { host, tutor } = await opened(oneTwoOne);
  const { hint, stage } = await answerOf(tutor);
  expect([hint.status, stage, host.assisted]).toEqual(["safe", stages.whether, true]);
  expect(kindsAt(hint, stages.whether)).toEqual([]);
  expect(new Set(kindsAt(hint, stages.where))).toEqual(new Set(["clue"]));
  expect(kindsAt(hint, lastStage(hint))).toContain("safe");
  expect((await answerOf(tutor)).stage).toBe(stages.where);
});

test("before the first click there is nothing to tell, and the game stays unassisted", async () => {
  const host = hostOf(await gameOf(oneTwoOne));
  expect((await answerOf(tutorOf(host, null))).kind).toBe("first-click");
  expect(host.assisted).toBe(false);
});

test("without a safe cell it marks the best guess at once", async () => {
  const { hint } = await answerOf((await opened(coinToss)).tutor);
  expect(hint.guess.probability).toBe(0.5);
  expect(marksOf(hint, stages.whether)).toEqual([{ kind: "guess", cell: hint.guess.cell }]);
});

test("an answer that a click has overtaken is dropped", async () => {
  const { host, tutor } = await opened(oneTwoOne);
  const release = holdAnswers();
  tutor.ask();
  host.click("dig", [2, 1]);
  release();
  await settled();
  expect(tutor.value.kind).toBe("none");
});

test("a failed call is reported, and the next one is right", async () => {
  const { tutor } = await opened(oneTwoOne);
  const release = holdAnswers();
  const failing = answerOf(tutor);
  release(new Error("no worker"));
  expect((await failing).kind).toBe("failed");
  expect((await answerOf(tutor)).hint.status).toBe("safe");
});

test("flags leave the proof up, and a wrong one is pointed out for as long as it stands", async () => {
  const { host, tutor } = await opened(oneTwoOne);
  const { hint } = await answerOf(tutor);
  tutor.showStage(stages.why);
  for (const [cell, wrong] of [
    [[2, 0], []],
    [[2, 1], [[2, 1]]],
    [[2, 1], []],
  ]) {
    host.click("flag", cell);
    await settled();
    expect(tutor.value).toMatchObject({ stage: stages.why, hint: { steps: hint.steps, wrong_flags: wrong } });
  }
});

test("the safe cells of a finished proof stay marked until they are opened", async () => {
  const { host, tutor } = await opened(["..*..", ".....", "..*.."].map((row) => `${row}.`));
  host.click("dig", [2, 1]);
  const { hint } = await answerOf(tutor);
  tutor.showStage(lastStage(hint));
  const [first, ...rest] = safeCells(hint);
  host.click("dig", first);
  expect(rest).not.toEqual([]);
  expect(tutor.value).toEqual({ kind: "none", proven: rest });
});

test("a lost no-guess game shows the safe move that was there, unasked, until the loss is undone", async () => {
  const { host, tutor } = await opened(oneTwoOne);
  host.noGuess = true;
  host.click("dig", [2, 0]);
  const { hint } = await until(tutor, ({ kind }) => kind === "missed");
  expect(safeCells(hint)).toEqual([[2, 1]]);
  host.game.undo();
  host.game.work();
  host.tell("move");
  expect(tutor.value.kind).toBe("none");
});

test("another lost game is judged at once, and explained on request", async () => {
  const { host, tutor } = await opened(coinToss);
  host.click("dig", [2, 0]);
  expect(await until(tutor.loss, Boolean)).toMatchObject({ risk: 0.5, searched: "whole" });
  expect(tutor.value.kind).toBe("none");
  expect(await answerOf(tutor)).toMatchObject({ kind: "missed", hint: { status: "guess" } });
});

test("on a huge no-guess board the missed move is found far from the fatal cell", async () => {
  const host = hostOf(await gameOf(oneTwoOne.map((row) => row.padEnd(6000, "*"))));
  host.noGuess = true;
  const tutor = tutorOf(host);
  host.click("dig", [300, 1]);
  const { hint } = await until(tutor, ({ kind }) => kind === "missed");
  expect(safeCells(hint)).toEqual([[2, 1]]);
});

test("on a huge board a hint is in the board's own coordinates, and is found out of view too", async () => {
  const game = await dealt({ width: 1000, height: 1000, mines: 200_000 }, 1, [900, 700]);
  const host = hostOf(game, { left: 885, top: 690, right: 915, bottom: 710 });
  const tutor = tutorOf(host, [900, 700]);
  const { hint, searched } = await answerOf(tutor);
  expect([hint.status, searched]).toEqual(["safe", "part"]);
  const opened = game.status().openedCells;
  for (const cell of safeCells(hint)) host.click("dig", cell);
  expect(game.status().phase).toBe("playing");
  expect(game.status().openedCells).toBeGreaterThan(opened);

  host.seen = { left: 0, top: 0, right: 30, bottom: 20 };
  const far = await answerOf(tutor);
  expect(far.hint.status).toBe("safe");
  expect(await answerOf(tutor)).toMatchObject({ hint: far.hint, stage: stages.where });
});

test("on a huge board a guess is offered only when all of the frontier has been searched", async () => {
  const host = hostOf(await gameOf(coinToss.map((row) => row.padEnd(9000, "*"))));
  expect(await answerOf(tutorOf(host))).toMatchObject({ hint: { status: "guess" }, searched: "windows" });
});

test("asking again at a proof's last line leaves it there", async () => {
  const { tutor } = await opened(oneTwoOne);
  const { hint } = await answerOf(tutor);
  tutor.showStage(lastStage(hint));
  expect((await answerOf(tutor)).stage).toBe(lastStage(hint));
});
