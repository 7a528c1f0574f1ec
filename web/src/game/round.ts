import type { Game } from "../engine/game";
import type { Play } from "../engine/play";
import type { Cell, Controls, Start } from "../engine/types";
import { settings } from "../storage/settings";
import { Clock } from "./clock";
import { type Level, levelOf, specOf } from "./level";
import { catchUp } from "./slices";

/** What the page knows of a game beyond its replay. It is saved beside the replay. */
export interface RoundNotes {
  id: string;
  level: Level;
  /** The cell that the board was dealt for; null before that, and for most imported boards. */
  first: Cell | null;
  ticket: string | null;
  /** Its ending is in the history, or waits for it among the saves. */
  recorded: boolean;
}

/** One game at the table. */
export interface Round extends RoundNotes {
  game: Game;
  clock: Clock;
  /** The camera, as the board view last gave it. */
  view: unknown;
  paused: boolean;
}

export const randomSeed = (): string => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function roundOf(game: Game, level: Level, first: Cell | null = null): Round {
  const clock = new Clock(game.status().lastEventMs);
  return {
    id: randomId(),
    game,
    level,
    first,
    clock,
    ticket: null,
    recorded: false,
    view: null,
    paused: false,
  };
}

export function chosenControls(): Controls {
  const { questionMarks, chord } = settings.value;
  return { question_marks: questionMarks, chord };
}

export async function newRound(
  play: Play,
  level: Level,
  start: Start = settings.value.start,
): Promise<Round> {
  const game = await play.newGame({ ...specOf(level, start), controls: chosenControls() });
  return roundOf(game, level);
}

export async function handedRound(play: Play, replay: Uint8Array, events: number): Promise<Round> {
  const game = await play.loadGame(replay);
  if (events === 0) {
    game.retry(chosenControls());
  } else {
    game.seek(events);
    await catchUp(game);
    game.branch();
    // The releases of any buttons that were held at that moment.
    await catchUp(game);
  }
  return roundOf(game, levelOf(game.spec()), game.header().origin?.first);
}
