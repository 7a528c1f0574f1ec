import { addition, type Facts, type Sentences, sumOf } from "../proof-facts";

const words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** Small counts are spelled out, so that a lone digit always means a number on the board. */
const count = (n: number): string => words[n] ?? n.toLocaleString("en");
const some = (n: number, noun: string): string => `${count(n)} ${noun}${n === 1 ? "" : "s"}`;

const needs = ({ a, supposed }: Facts): string =>
  `${supposed ? "would need" : "needs"} ${some(a.need, a.need < a.number ? "more mine" : "mine")}`;
const allows = ({ b }: Facts): string =>
  b.need === 0 ? "allows none" : `allows only ${count(b.need)}${b.need < b.number ? " more" : ""}`;
const dashed = ({ cells }: Facts): string => (cells === 1 ? "the dashed cell" : "the dashed cells");

function be(n: number, { supposed }: Facts): string {
  if (supposed) return "would be";
  return n === 1 ? "is" : "are";
}

const areMines = (f: Facts): string => `${be(f.mined, f)} ${f.mined === 1 ? "a mine" : "mines"}`;
const others = (n: number): string => `its other ${n === 1 ? "neighbour" : "neighbours"}`;
const othersSafe = (f: Facts): string => `${others(f.safe)} ${be(f.safe, f)} safe`;
const fills = (f: Facts): string =>
  `That ${be(1, f)} all the {b} ${f.b.need < f.b.number ? "still " : ""}needs, so ${othersSafe(f)}.`;
const restSafe = (f: Facts): string => `every other covered cell ${be(1, f)} safe`;

function full(f: Facts): string {
  if (f.a.number === 0) return "This {a} touches no mines, so every cell around it is safe.";
  const mines = some(f.a.number, "mine");
  if (!f.supposed) return `This {a} already touches ${mines}, so ${othersSafe(f)}.`;
  return `Then this {a} would have its ${f.a.number === 1 ? "mine" : mines}, so ${othersSafe(f)}.`;
}

function crowded(f: Facts): string {
  const room = `only ${some(f.mined, "cell")} left for ${f.mined === 1 ? "it" : "them"}`;
  const which = ["that cell", "both"][f.mined - 1] ?? `all ${count(f.mined)}`;
  return `This {a} ${needs(f)} and ${f.supposed ? "have" : "has"} ${room}, so ${which} ${areMines(f)}.`;
}

function bound(f: Facts, verb: "need" | "allow", limit: string): string {
  if (f.clues === 1) return `This {a} ${needs(f)} in ${dashed(f)}.`;
  const mines = f.mines === 0 ? "no mines" : `${limit} ${some(f.mines, "mine")}`;
  return `Together, these ${count(f.clues)} numbers ${f.supposed ? "would " : ""}${verb} ${mines} in ${dashed(f)}.`;
}

/** Where the figure for the mines left comes from, since the counter goes by flags. */
function minesLeft(f: Facts, only = ""): string {
  if (f.known === 0) return `the board has ${only}${some(f.left, "mine")}`;
  const left = f.left === 0 ? "none" : only + count(f.left);
  return `${left} of the board’s ${count(f.left + f.known)} mines ${be(f.left, f)} left`;
}

const added = (terms: number[]): string =>
  terms.length > 1 ? `${addition(terms)} mines` : some(sumOf(terms), "mine");

function countFull(f: Facts): string {
  if (f.left === 0) return `No mines ${be(0, f)} left, so ${restSafe(f)}.`;
  return `That takes ${added(f.terms)} in ${dashed(f)}, and ${minesLeft(f, "only ")}. So ${restSafe(f)}.`;
}

function countShort(f: Facts): string {
  const others = f.mines - sumOf(f.terms);
  if (f.terms.length === 0) return `But ${minesLeft(f)}, with only ${some(others, "cell")} to go in.`;
  const rest = `there ${others === 1 ? "is" : "are"} ${others > 0 ? "only " : ""}${some(others, "other cell")}`;
  return `So ${dashed(f)} could hold only ${added(f.terms)}, and ${rest}. But ${minesLeft(f)}.`;
}

function everyCase(f: Facts): string {
  const numbers = f.clues === 1 ? "this {a}" : `these ${count(f.clues)} numbers`;
  const total = f.counted ? " and the count of mines" : "";
  const found = f.safe === 1 ? "this cell" : "these cells";
  return `There are too many cases to walk through, but every way to meet ${numbers}${total} leaves ${found} safe.`;
}

export default {
  full,
  crowded,
  "all-found": (f) =>
    f.mines === 0
      ? "This board has no mines, so every cell is safe."
      : `${["The only mine", "Both mines"][f.mines - 1] ?? `All ${count(f.mines)} mines`} ${be(f.mines, f)} found, so ${restSafe(f)}.`,
  subset: (f) => `This {a} ${needs(f)} in ${dashed(f)}, which the {b} touches too. ${fills(f)}`,
  overlap: (f) =>
    `This {a} ${needs(f)}, but the {b} ${allows(f)} in ${dashed(f)} that they share. ` +
    `So the {a}’s other ${f.mined === 1 ? "neighbour" : "neighbours"} ${areMines(f)}.`,
  "overlap-rest": (f) =>
    `The {a} ${f.supposed ? "would need" : "needs"} ${count(f.b.need)} more, which must be in ${dashed(f)}. ${fills(f)}`,
  "suppose-mine": () => "Suppose this cell were a mine.",
  "suppose-safe": () => "Suppose this cell were safe.",
  "too-many": (f) => `But then this {a} would touch ${some(f.cells, "mine")}, which is too many.`,
  "too-few": (f) =>
    `But then this {a} ${needs(f)} and have ${f.cells === 0 ? "no cell" : `only ${some(f.cells, "cell")}`} left for ${f.a.need === 1 ? "it" : "them"}.`,
  clash: (f) =>
    `But then this {a} would need at least ${some(f.mines, "mine")} in ${dashed(f)}, where the {b} ${allows(f)}.`,
  "so-safe": (f) => `That cannot be, so this cell ${be(1, f)} safe.`,
  "so-mine": (f) => `That cannot be, so this cell ${be(1, f)} a mine.`,
  "at-least": (f) => bound(f, "need", "at least"),
  "at-most": (f) => bound(f, "allow", "at most"),
  "count-full": countFull,
  "count-over": (f) =>
    f.left < 0
      ? "But that would be more mines than the board has."
      : `That would take ${added(f.terms)} in ${dashed(f)}, but ${minesLeft(f, "only ")}.`,
  "count-short": countShort,
  "every-case": everyCase,
} satisfies Sentences;
