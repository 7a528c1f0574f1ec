// Games whose board a link names.

import { type Cell, seedlessOrigin } from "../engine/types";
import { levelOf, presetName, specOf } from "./level";
import type { BoardLink } from "./link";
import { replaceRound } from "./new-game";
import { newRound, type Round, randomSeed } from "./round";
import type { Table } from "./table";

async function linkedRound({ play, dealer }: Table, { spec, first, seed, rows }: BoardLink): Promise<Round> {
  const round = await newRound(play, levelOf(spec), spec.rules.start);
  const { game, level } = round;
  const centre: Cell = [spec.width >> 1, spec.height >> 1];
  if (rows !== null) {
    game.setLayout(
      rows,
      first && spec.no_guess ? { ...seedlessOrigin(first, spec.grade), stalls: spec.stalls } : null,
      0,
    );
    round.first = first ?? null;
  } else if (seed === undefined) {
    // The presets are known to work. A corner leaves the most room for mines.
    if (presetName(level) === null || spec.grade) await dealer.tryOut(spec, [0, 0]);
    return round;
  } else if (spec.no_guess) {
    await dealer.dealNoGuess(round, seed, first ?? centre, {});
  } else {
    round.first = first ?? centre;
    game.deal(seed, round.first, 0);
  }
  game.setDetails({ aids: { retry: true } });
  return round;
}

export const playLink = (table: Table, link: BoardLink): Promise<void> =>
  replaceRound(table, linkedRound(table, link));

/** A board is dealt at the first click, so before it there is none to link to. This deals it ahead. */
export function dealAhead(table: Table): Promise<void> | null {
  const { aids, rules } = table.game.header();
  if (table.phase.value !== "ready" || aids.retry) return null;
  return playLink(table, {
    spec: specOf(table.round.value.level, rules.start),
    seed: randomSeed(),
    rows: null,
  });
}
