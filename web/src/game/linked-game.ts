// Games whose board a link names. The link's first click and guessing hold for that game alone.

import { type Cell, type Link, seedlessOrigin } from "../engine/types";
import { randomSeed } from "../storage/random";
import { replaceSitting } from "./new-game";
import { newSitting, type Sitting, withChosenComforts } from "./sitting";
import type { Table } from "./table";

async function linkedSitting(table: Table, { spec, first, seed, rows }: Link): Promise<Sitting> {
  const sitting = await newSitting(table.play, withChosenComforts(spec), table.nextWish);
  const { game, kind } = sitting;
  if (rows) {
    const origin =
      first && spec.no_guess
        ? { ...seedlessOrigin(first, spec.grade), stalls: spec.stalls, practice: spec.practice }
        : null;
    game.setLayout(rows.join("\n"), origin, 0);
    sitting.first = first ?? null;
  } else if (seed === undefined) {
    // These can take seconds, which the first click spends with a progress bar.
    if (!spec.stalls && !spec.practice) await table.boards.tryOut(kind);
    return sitting;
  } else {
    const centre: Cell = [spec.width >> 1, spec.height >> 1];
    await table.boards.dealHere(sitting, seed, first ?? centre);
  }
  game.setDetails({ aids: { retry: true } });
  return sitting;
}

export const playLink = (table: Table, link: Link): Promise<boolean> =>
  replaceSitting(table, linkedSitting(table, link));

/** A board is dealt at the first click, so before it there is none to link to. This deals it ahead. */
export function dealAhead(table: Table): Promise<boolean> | null {
  if (table.phase.value !== "ready" || table.game.header().aids.retry) return null;
  return playLink(table, { spec: table.kind.spec, seed: randomSeed() });
}
