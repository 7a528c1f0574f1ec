// Games from elsewhere, on their way into the history.

import { EngineError } from "../engine/module";
import type { Bytes, Imported } from "../engine/types";
import { listGames, type StoredGame } from "./database";
import { pack } from "./packing";
import { decodeName, isDefaultName, preferences, type RawName, rawName } from "./player-name";
import { type Identity, summarize } from "./summary";

export function storedGameOf(game: Imported, identity: Identity, packed: Bytes): StoredGame {
  if (game.kind !== "replay") throw new EngineError("not-a-game", "This holds a board, not a game.");
  if (game.result === "unfinished") throw new EngineError("unfinished-game", "This game was not finished.");
  return { summary: summarize(game, identity), packed };
}

/** `undatedMs` stands in for a date that the replay lacks. */
export type Admit = (game: Imported, replay: Bytes, undatedMs: number) => Promise<StoredGame>;

/** A game is taken as the player's own only under a name whose games they have claimed before. */
export async function admission(): Promise<Admit> {
  const spelt = (name: RawName): string => decodeName(name, preferences.value.codePage);
  const claimed = (await listGames()).filter(
    (game) => game.imported && game.mine && !isDefaultName(game.player),
  );
  const ownNames = new Set(claimed.map((game) => spelt(game.player)));
  return async (game, replay, undatedMs) => {
    const identity = {
      id: game.fingerprint,
      playedAtMs: game.header?.played_at_ms ?? undatedMs,
      imported: true,
      mine: game.kind === "replay" && ownNames.has(spelt(rawName(game.header))),
      mode: game.mode,
    };
    return storedGameOf(game, identity, await pack(replay));
  };
}
