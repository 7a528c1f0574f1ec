// A backup is JSON Lines: a heading, a line for each other part of the page, then a line a game. It holds replays
// and no figures, which are measured again on import, so it outlives changes to the database and to the metrics.

import { EngineError } from "../engine/module";
import type { Bytes } from "../engine/types";
import { checkSize, unpack } from "../replay/packing";
import type { Identity } from "../replay/summary";
import { fromText, toText } from "../storage/base64";

const format = "sapper-history";
const version = 2;
const headingBytes = 200;

export const backupExtension = `.${format}`;

export function headingLine(games: number): string {
  return `${JSON.stringify({ format, version, games })}\n`;
}

export function partLine(part: string, data: unknown): string {
  return `${JSON.stringify({ part, data })}\n`;
}

export function gameLine({ id, playedAtMs, imported, mine, mode }: Identity, packed: Bytes): string {
  return `${JSON.stringify({ id, played_at_ms: playedAtMs, imported, mine, mode, replay: toText(packed) })}\n`;
}

export async function isBackup(file: File): Promise<boolean> {
  return (
    file.name.toLowerCase().endsWith(backupExtension) ||
    (await file.slice(0, headingBytes).text()).includes(`"${format}"`)
  );
}

function parsed(line: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(line) };
  } catch {
    return {};
  }
}

/** Returns the number of games that it announces. */
export function readHeading(line: string): number {
  const heading = parsed(line);
  if (heading.format !== format || typeof heading.version !== "number" || typeof heading.games !== "number") {
    throw new EngineError("not-a-backup", "This does not begin as a backup of Sapper's history does.");
  }
  if (heading.version > version) throw new EngineError("newer-backup", "This backup needs a newer Sapper.");
  return heading.games;
}

export interface SavedPart {
  part: string;
  data: unknown;
}

/** Null for any other line. */
export function readPart({ text }: Line): SavedPart | null {
  // So that the long lines of games are not parsed twice.
  const { part, data } = text.includes('"part"') ? parsed(text) : { part: null, data: null };
  return typeof part === "string" ? { part, data } : null;
}

const damagedAt = (line: number): EngineError =>
  new EngineError("damaged-backup", `Line ${line} is damaged.`, { line });

/** Null unless the line is a game's, and whole. */
export function readEntry({ text }: Line): { identity: Identity; replay: string } | null {
  // Version 1 has no `mine`.
  const { id, played_at_ms: playedAtMs, imported, mine = !imported, mode, replay } = parsed(text);
  if (typeof id !== "string" || typeof mode !== "string" || typeof replay !== "string") return null;
  if (typeof imported !== "boolean" || typeof mine !== "boolean" || typeof playedAtMs !== "number")
    return null;
  if (Number.isNaN(new Date(playedAtMs).getTime())) return null;
  return { identity: { id, playedAtMs, imported, mine, mode }, replay };
}

export async function readGame(line: Line): Promise<{ identity: Identity; packed: Bytes; replay: Bytes }> {
  const entry = readEntry(line);
  if (!entry) throw damagedAt(line.number);
  try {
    const packed = fromText(entry.replay);
    return { identity: entry.identity, packed, replay: await unpack(packed) };
  } catch {
    throw damagedAt(line.number);
  }
}

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

/** The lines that are not blank, read a little at a time: a backup may be larger than the memory. */
export async function* linesOf(file: Blob): AsyncGenerator<Line> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  let number = 1;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const [first, ...others] = next.value.split("\n");
    unfinished += first;
    checkSize(unfinished.length);
    for (const start of others) {
      if (unfinished.trim()) yield { text: unfinished, number };
      unfinished = start;
      number++;
    }
  }
  if (unfinished.trim()) yield { text: unfinished, number };
}
