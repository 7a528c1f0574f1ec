// Where the viewer's replay comes from: `?game=` the history, `?replay=` the link itself, `?ranked=` the
// server, `?open=` the page.

import { EngineError } from "../engine/module";
import type { Cell } from "../engine/types";
import { readPacked } from "../history/database";
import { api } from "../leaderboard/api";
import { navigate } from "../ui/route";
import { readLink } from "./link";
import { unpack } from "./packing";
import type { Bytes } from "./types";

export interface Source {
  /** A `.sapper` file. */
  replay: Bytes;
  file?: { name: string; modifiedMs: number };
  /** For a board that begins with a cell open. */
  startCell?: Cell;
}

interface Shown {
  key: string;
  source: Source;
}

/** Browsers limit what an entry of their own history may hold. */
const maxKeptBytes = 4 << 20;

let latest: Shown | undefined;

export function show(source: Source): void {
  latest = { key: Math.random().toString(36).slice(2, 8), source };
  navigate("review", { open: latest.key });
  // So that Reload and Back find it again, with no use of storage.
  if (source.replay.length <= maxKeptBytes) history.replaceState(latest, "");
}

/** Null if the address names no replay, or one that this tab no longer has. */
export async function findSource(params: URLSearchParams): Promise<Source | null> {
  const link = params.get("replay");
  if (link !== null) return { replay: await readLink(link) };
  const ranked = params.get("ranked");
  if (ranked !== null) return { replay: await api.replay(ranked) };
  const id = params.get("game");
  if (id !== null) {
    const packed = await readPacked(id);
    if (packed) return { replay: await unpack(packed) };
    throw new EngineError(
      "no-such-game",
      "This game is not in this browser's history. To show a game to others, use Share.",
    );
  }
  const candidates: (Shown | undefined)[] = [latest, history.state];
  return candidates.find((shown) => shown?.key === params.get("open"))?.source ?? null;
}
