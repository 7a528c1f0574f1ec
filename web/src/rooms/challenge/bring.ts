// The boards that a host brings: from files, links and their own history.

import { words } from "#words/challenge";
import { loadPlay } from "../../engine/play";
import { study } from "../../engine/study";
import type { Board, Bytes, Cell } from "../../engine/types";
import { readLink as readBoardLink } from "../../game/link";
import { gameIn, importFile, inspect } from "../../replay/calls";
import { slimReplay } from "../../replay/challenge";
import { readPacked } from "../../replay/database";
import { readLink as readReplayLink } from "../../replay/link";
import { unpack } from "../../replay/packing";
import type { Summary } from "../../replay/summary";
import { ask } from "../../server/client";
import type { BroughtBoard } from "../../server/generated/protocol";

export interface Brought {
  size: Board;
  board: BroughtBoard;
}

async function fromReplay(replay: Bytes, own = false): Promise<Brought> {
  return { size: await inspect(replay, study), board: { replay: await slimReplay(replay), own } };
}

export async function fromFile(file: File): Promise<Brought> {
  const game = gameIn(await importFile(file));
  return { size: game, board: { replay: await slimReplay(game.replay), first: game.start_col_row } };
}

export async function fromHistory({ id, mine, standing }: Summary): Promise<Brought> {
  const packed = await readPacked(id);
  if (!packed) throw new Error(words().gameGone);
  return fromReplay(await unpack(packed), mine && standing === "unassisted");
}

export async function fromLink(typed: string): Promise<Brought> {
  const url = new URL(typed.trim(), location.href);
  const viewed = new URLSearchParams(url.hash.startsWith("#/review?") ? url.hash.split("?")[1] : "");
  const [packed, id] = [viewed.get("replay"), viewed.get("ranked")];
  if (packed) return fromReplay(await readReplayLink(packed));
  if (id) return fromReplay(await ask("show_replay", { id }));
  const link = readBoardLink(url, await loadPlay());
  // The engine reads other programs' links as it does their files.
  if (!link) return fromFile(new File([typed], "link"));
  const { spec, seed, rows } = link;
  if (rows) return { size: spec, board: { layout: rows, first: link.first } };
  if (seed === undefined) throw new Error(words().linkHasNoBoard);
  const first: Cell = link.first ?? [spec.width >> 1, spec.height >> 1];
  const dealt = await study.call("generate", { spec, seed, first });
  return { size: spec, board: { layout: new TextDecoder().decode(dealt.rows).split("\n"), first } };
}
