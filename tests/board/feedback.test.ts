import { expect, test } from "vitest";
import { type Cue, cueOf, mineDelays } from "../../web/src/board/feedback/cues";
import { scoreOf } from "../../web/src/board/feedback/score";
import { Sight } from "../../web/src/board/feedback/sight";
import classic from "../../web/src/board/skins/classic";
import contrast from "../../web/src/board/skins/contrast";
import modern from "../../web/src/board/skins/modern";

const letters = "012345678#F?*X!";
const tilesOf = (rows: string) => [...rows.replaceAll("/", "")].map((letter) => letters.indexOf(letter));

/** Of a board 3 by 2, whose first column is out of sight. */
function changesBetween(before: string, now: string) {
  const tiles = Uint8Array.from(tilesOf(before));
  const source = { board: { width: 3, height: 2 }, tiles: () => tiles };
  const sight = new Sight(source, { left: 1, top: 0, right: 3, bottom: 2 });
  tiles.set(tilesOf(now));
  return sight.changes();
}

test.each([
  ["###/###", "803/1#1", null, { kind: "open", cells: 3, highest: 3 }],
  ["###/###", "1##/F##", null, null],
  ["#1#/###", "#1F/###", null, { kind: "flag" }],
  ["#1F/###", "#1?/###", null, { kind: "unflag" }],
  ["#1#/###", "#1X/#**", "lost", { kind: "loss", delays: mineDelays(2) }],
  ["#1X/#*!", "#1#/##F", "playing", null],
  ["#11/###", "###/###", "ready", null],
  ["11#/###", "11F/111", "won", { kind: "win" }],
])("from %s to %s, the cue is what happened in sight", (before, now, entered, cue) => {
  expect(cueOf(changesBetween(before, now), entered)).toEqual(cue);
});

test("mines go off in turn, and soon however many there are", () => {
  for (const count of [2, 98, 5000]) {
    const delays = mineDelays(count);
    expect(delays.every((delay, place) => place === 0 || delay > delays[place - 1])).toBe(true);
    expect(delays.at(-1)).toBeLessThan(1400);
  }
});

test("every cue has a short, audible tune of few notes", () => {
  const cues: Cue[] = [
    ...[1, 9, 1e8].map((cells) => ({ kind: "open", cells, highest: cells === 1 ? 8 : 0 })),
    ...[0, 9, 5000].map((mines) => ({ kind: "loss", delays: mineDelays(mines) })),
    ...["flag", "unflag", "win", "best"].map((kind) => ({ kind })),
  ];
  for (const cue of cues) {
    const notes = scoreOf(cue);
    expect(notes.length, cue.kind).toBeGreaterThan(0);
    expect(notes.length, cue.kind).toBeLessThanOrEqual(20);
    for (const { pitch, at, length } of notes) {
      expect(at + length).toBeLessThan(2.5);
      expect(Math.min(...pitch)).toBeGreaterThan(20);
      expect(Math.max(...pitch)).toBeLessThan(8000);
    }
  }
});

/** As WCAG defines it. */
function contrastOf(...colours: [string, string]): number {
  const [darker, lighter] = colours
    .map((colour) => {
      const [red, green, blue] = [1, 3, 5]
        .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
        .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    })
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test.each([
  ["modern", modern, 4.5],
  ["classic", classic, 3],
  ["contrast", contrast, 6.5],
])("the %s skin's numbers and odds can be read", (_, skin, least) => {
  for (const { colours } of [skin.light, skin.dark]) {
    for (const number of colours.numbers)
      expect(contrastOf(number, colours.open), number).toBeGreaterThan(least);
    for (const ground of [colours.covered, colours.safe, colours.risk])
      expect(contrastOf(colours.coveredInk, ground), ground).toBeGreaterThan(4.5);
  }
});

test("in the contrast skin, covered cells, open cells and flags differ in brightness alone", () => {
  for (const { colours } of [contrast.light, contrast.dark]) {
    expect(contrastOf(colours.covered, colours.open)).toBeGreaterThan(3);
    expect(contrastOf(colours.covered, colours.flag)).toBeGreaterThan(3);
  }
});
