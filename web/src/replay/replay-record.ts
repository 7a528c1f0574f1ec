// A replay as a record on the server.

import { account, asPlayer } from "../account/account";
import type { Bytes } from "../engine/types";
import { ask } from "../server/client";
import { fromText, isBase64, toText } from "../storage/base64";
import { fits, isText, recordId, type State } from "../storage/shared-part";
import { type Entry, editionOf } from "./merge";

export const replayKind = "replay";

export interface SentReplay {
  id: string;
  edition: number;
  packed: Bytes;
}

type ReplayRecord = Omit<SentReplay, "packed"> & { replay: string };

const checks = { id: isText, edition: Number.isSafeInteger, replay: isBase64 };

export const replayState = (game: Entry): State => ({ key: game.id, rank: [editionOf(game)] });

export const replayRecord = (game: Entry, packed: Bytes): ReplayRecord => ({
  id: game.id,
  edition: editionOf(game),
  replay: toText(packed),
});

/** Passes over what is damaged. */
export const replaysIn = (items: unknown[]): SentReplay[] =>
  items
    .filter((item) => fits<ReplayRecord>(item, checks))
    .map(({ id, edition, replay }) => ({ id, edition, packed: fromText(replay) }));

/** Ahead of its turn. None if the server has none. */
export async function fetchReplay(game: Entry): Promise<SentReplay[]> {
  if (!account.value.token) return [];
  const ids = [recordId(replayKind, replayState(game))];
  const { records } = await asPlayer((token) => ask("find_records", { ids }, { token }));
  return replaysIn(records.map(({ data }) => JSON.parse(data)));
}
