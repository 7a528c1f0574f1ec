// Links to boards. Whatever a link has once meant, it must go on meaning.

import { EngineError } from "../engine/module";
import type { Play } from "../engine/play";
import type { Board, Cell, Start } from "../engine/types";
import { starts } from "../storage/settings";
import { firstLevel, grades, isNoGuess, type Level, noCap, shapeOf } from "./level";
import type { Round } from "./round";
import { words } from "./words";

export interface Link {
  level: Level;
  start: Start;
  first: Cell | null;
  seed: string | null;
  /** Rows of `*` and `.`, joined by line feeds. */
  rows: string | null;
}

/** One bit a cell, row by row, six to a letter, highest bit first. */
const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const bitsPerLetter = 6;

function packLayout(rows: string[]): string {
  const bits = rows.join("").replaceAll("*", "1").replaceAll(".", "0");
  return bits.replace(/.{1,6}/g, (six) =>
    alphabet.charAt(Number.parseInt(six.padEnd(bitsPerLetter, "0"), 2)),
  );
}

function unpackLayout(letters: string, { width, height, mines }: Board): string {
  const cells = letters
    .replace(/./g, (letter) => alphabet.indexOf(letter).toString(2).padStart(bitsPerLetter, "0"))
    .slice(0, width * height)
    .replaceAll("1", "*")
    .replaceAll("0", ".");
  const whole = /^[\w-]*$/.test(letters) && letters.length === Math.ceil((width * height) / bitsPerLetter);
  if (!whole || cells.replaceAll(".", "").length !== mines) {
    throw new Error(words().linkLayout);
  }
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)).join("\n");
}

function readFirst(text: string, { width, height }: Board): Cell {
  const [, col, row] = /^(\d+)\s*,\s*(\d+)$/.exec(text) ?? [];
  if (Number(col) < width && Number(row) < height) return [Number(col), Number(row)];
  const message = `The first cell must be COLUMN,ROW, from 0,0 to ${width - 1},${height - 1}.`;
  throw new EngineError("bad-first-cell", message, { col: width - 1, row: height - 1 });
}

/** Null if the address names no board. Unknown parameters are ignored; a bad value throws. */
export function readLink(url: URL, play: Pick<Play, "parseBoard" | "presets">): Link | null {
  const text = (name: string): string | null => url.searchParams.get(name)?.trim() ?? null;
  const choice = <T extends string>(name: string, allowed: readonly T[]): T | null => {
    const given = text(name)?.toLowerCase();
    const found = allowed.find((value) => value === given);
    if (given === undefined || found) return found ?? null;
    throw new Error(words().linkOption(name, allowed.join(", ")));
  };
  const flag = (name: string): boolean =>
    text(name) === "" || /1|true/.test(choice(name, ["0", "1", "false", "true"]) ?? "");

  const presetName = choice(
    "level",
    play.presets.map(({ name }) => name),
  );
  const preset = play.presets.find(({ name }) => name === presetName);
  const board = text("board");
  if (board === null && !preset) return null;
  const shape = {
    ...firstLevel,
    ...(preset && shapeOf(preset)),
    ...(board !== null && play.parseBoard(board)),
  };
  const level: Level = {
    ...shape,
    flag_all: shape.flag_all || flag("flag-all"),
    cascade: shape.cascade || flag("cascade"),
    max_number: Number(choice("max-number", [..."012345678"]) ?? shape.max_number),
    noGuess: flag("no-guess"),
    grade: choice("grade", grades),
  };
  const first = text("first");
  const layout = new URLSearchParams(url.hash.slice(1)).get("layout");
  return {
    level,
    start: choice("start", starts) ?? "safe",
    first: first === null ? null : readFirst(first, level),
    seed: text("seed"),
    rows: layout === null ? null : unpackLayout(layout, level),
  };
}

/**
 * A random board goes by its seed. Any other carries its mines, so that it outlives changes to the generator;
 * they go in the fragment, which no server limits. Before the deal, it is a link to the level.
 */
export function writeLink(
  { game, level, first }: Pick<Round, "game" | "level" | "first">,
  page: string,
): string {
  const { rules, origin } = game.header();
  const noGuess = isNoGuess(level);
  const seed = origin && !origin.no_guess ? origin.seed : null;
  const rows: string[] | undefined = seed
    ? undefined
    : JSON.parse(new TextDecoder().decode(game.save())).layout;
  const parameters = {
    board: `${level.width}x${level.height}/${level.mines}`,
    seed,
    first: first?.join(","),
    start: rules.start !== "safe" && !noGuess && rules.start,
    "flag-all": rules.flag_all && "1",
    cascade: rules.cascade && "1",
    "max-number": rules.max_number !== noCap && String(rules.max_number),
    "no-guess": noGuess && "1",
    grade: noGuess && level.grade,
  };
  const query = Object.entries(parameters).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
  return new URL(`?${query.join("&")}${rows ? `#layout=${packLayout(rows)}` : ""}`, page).href;
}
