// Games as records: one with the figures, which is all that History needs, and one with the replay.

import { loadPlay } from "../engine/play";
import type { GameSpec } from "../engine/types";
import {
  findGame,
  heldReplayIds,
  listEntries,
  mergeGames,
  mergeReplays,
  readHeld,
  removeGames,
  revision,
} from "../replay/database";
import { kindOf } from "../replay/kind";
import { type Entry, editionOf, isDeleted, rankOf } from "../replay/merge";
import { replayKind, replayRecord, replayState, replaysIn } from "../replay/replay-record";
import { fairnesses, type Summary } from "../replay/summary";
import { oneOf } from "../storage/preferences";
import {
  type BulkPart,
  type Check,
  fits,
  isFlag,
  isText,
  type Offer,
  type SharedPart,
} from "../storage/shared-part";

const isFigure: Check = (value) => value === null || Number.isFinite(value);
const isVersion: Check = (value) => value === undefined || Number.isSafeInteger(value);

const entryChecks = {
  id: isText,
  edition: isVersion,
  playedAtMs: (value: unknown) => typeof value === "number" && !Number.isNaN(new Date(value).getTime()),
};
const summaryChecks: Record<Exclude<keyof Summary, "kind">, Check> = {
  ...entryChecks,
  claimedAtMs: isVersion,
  imported: isFlag,
  mine: isFlag,
  mode: isText,
  spec: (value) => typeof value === "object",
  standing: oneOf(fairnesses),
  player: (value) => isText(value) || Array.isArray(value),
  won: isFlag,
  flagless: isFlag,
  timeMs: Number.isFinite,
  bbbv: isFigure,
  clicks: isFigure,
  fingerprint: (value) => value === null || isText(value),
  solvedBbbv: isFigure,
  bbbvPerSecond: isFigure,
  efficiency: isFigure,
};

/** The engine spells each kind once, and so checks its spec. Null if it refuses. */
function kindSpeller(): (spec: GameSpec, mode: string) => string | null {
  const spelt = new Map<string, string | null>();
  return (spec, mode) => {
    const key = JSON.stringify([spec, mode]);
    try {
      if (!spelt.has(key)) spelt.set(key, kindOf(spec, mode));
    } catch {
      spelt.set(key, null);
    }
    return spelt.get(key) ?? null;
  };
}

/** A game from a file was not played here. */
const playedHereAt = (entry: Entry): number => (!isDeleted(entry) && entry.imported ? 0 : entry.playedAtMs);

export const sharedGames: SharedPart = {
  kind: "game",
  revision: () => revision.value,
  list: async () =>
    (await listEntries()).map((entry) => ({
      key: entry.id,
      rank: rankOf(entry),
      atMs: playedHereAt(entry),
      frees: isDeleted(entry) || undefined,
      data: () => ({ ...entry, kind: undefined }),
    })),
  async merge(items) {
    await loadPlay();
    const spell = kindSpeller();
    const entries = items.flatMap((item): Entry[] => {
      if (fits<Entry>(item, { ...entryChecks, deleted: (value) => value === true })) return [item];
      if (!fits<Summary>(item, summaryChecks)) return [];
      const kind = spell(item.spec, item.mode);
      return kind === null ? [] : [{ ...item, kind }];
    });
    await mergeGames(entries);
  },
  remove: (sinceMs) => removeGames((entry) => sinceMs === 0 || playedHereAt(entry) >= sinceMs),
};

function offerReplay(entry: Entry): Offer {
  const offer = { ...replayState(entry), atMs: playedHereAt(entry) };
  if (isDeleted(entry)) return { ...offer, rank: [...offer.rank, 1], frees: "only", data: () => null };
  const listed = revision.value;
  const data = async (): Promise<unknown> => {
    const packed = await readHeld(entry.id);
    // The game may have ended again since, and this would be the replay of another edition.
    const now = revision.value === listed ? entry : await findGame(entry.id);
    return packed && now && editionOf(now) === editionOf(entry) ? replayRecord(entry, packed) : undefined;
  };
  return { ...offer, data };
}

/** The latest first, as those are the likeliest to be watched. */
async function entriesBy(wanted: (entry: Entry, isHeld: boolean) => boolean): Promise<Entry[]> {
  const [entries, held] = await Promise.all([listEntries(), heldReplayIds()]);
  return entries
    .filter((entry) => wanted(entry, held.has(entry.id)))
    .sort((a, b) => b.playedAtMs - a.playedAtMs);
}

export const sharedReplays: BulkPart = {
  kind: replayKind,
  revision: () => revision.value,
  list: async () => (await entriesBy((entry, isHeld) => isHeld || isDeleted(entry))).map(offerReplay),
  missing: async () => (await entriesBy((entry, isHeld) => !isHeld && !isDeleted(entry))).map(offerReplay),
  merge: (items) => mergeReplays(replaysIn(items)),
};
