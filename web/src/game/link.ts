// Links to boards, which the engine reads and writes.

import { loadedPlay, type Play } from "../engine/play";
import type { Link } from "../engine/types";
import type { Sitting } from "./sitting";

/** Null if the address names no board. Throws for a bad value, and for a game that cannot be dealt. */
export function readLink(url: URL, play: Play): Link | null {
  if (!url.searchParams.has("board") && !url.searchParams.has("level")) return null;
  return play.readLink(url);
}

/**
 * A random board goes by its seed. Any other carries its mines, so that it outlives changes to the generator.
 * Before the deal, and while the mines are on the server, it is a link to the level.
 */
export function writeLink({ game, kind, first, known }: Sitting, page: string): string {
  if (known) return new URL(`?${loadedPlay().writeLink({ spec: kind.spec })}`, page).href;
  const { origin } = game.header();
  const seed = origin && !origin.no_guess ? origin.seed : undefined;
  const rows: string[] | undefined = seed
    ? undefined
    : JSON.parse(new TextDecoder().decode(game.save())).layout;
  // Comforts are each player's own.
  const spec = { ...kind.spec, rules: { ...kind.spec.rules, auto_flag: false, auto_chord: false } };
  return new URL(`?${loadedPlay().writeLink({ spec, seed, first: first ?? undefined, rows })}`, page).href;
}
