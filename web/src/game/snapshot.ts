import type { Play } from "../engine/play";
import { guessRuleNames } from "../engine/types";
import { Clock } from "./clock";
import { allowsNoGuess, grades, guessRuleOf, type Level, shapeOf } from "./level";
import type { Round, RoundNotes } from "./round";
import { catchUp } from "./slices";

const version = 1;

/** The part of a save that changes with moves. */
export interface SavedGame extends RoundNotes {
  version: number;
  /** A `.sapper` file. */
  replay: Uint8Array<ArrayBuffer>;
}

/** The small part that changes between moves. */
export interface SavedPlace {
  savedAtMs: number;
  clockMs: number;
  view: unknown;
  paused: boolean;
  /** The way back may lead to it. */
  unfinished: boolean;
}

export interface Snapshot {
  game: SavedGame;
  place: SavedPlace;
}

export function placeOf({ game, clock, view, paused }: Round): SavedPlace {
  return {
    savedAtMs: Date.now(),
    clockMs: clock.at(),
    view,
    paused,
    unfinished: game.status().phase === "playing",
  };
}

export function snapshotOf(round: Round): Snapshot {
  const { id, level, first, ticket, recorded } = round;
  const game = { version, id, level, first, ticket, recorded, replay: round.game.save() };
  return { game, place: placeOf(round) };
}

/** Throws if the snapshot is damaged, or from a later version. The clock stands until the next click. */
export async function restoreRound(play: Play, { game: saved, place }: Snapshot): Promise<Round> {
  if (saved.version !== version || typeof saved.id !== "string")
    throw new Error("Not a save of this version.");
  const game = await play.loadGame(saved.replay);
  await catchUp(game);
  game.cancelFirstClick();
  const clock = new Clock(Math.max(game.status().lastEventMs, Number(place.clockMs) || 0));
  game.releaseButtons(clock.at());
  await catchUp(game);
  const playing = game.status().phase === "playing";
  if (playing) game.setDetails({ aids: { pause: true } });
  const header = game.header();
  const level: Level = {
    ...shapeOf(header),
    noGuess: saved.level.noGuess === true,
    grade: grades.find((known) => known === saved.level.grade) ?? null,
    stalls: Number(saved.level.stalls) || 0,
    guesses:
      header.rules.guesses ?? guessRuleNames.find((known) => known === saved.level.guesses) ?? "classic",
  };
  // A wish that could not be granted when the board was dealt must not relabel it now.
  if (header.origin?.no_guess === false && level.noGuess && allowsNoGuess(level)) level.noGuess = false;
  if (guessRuleOf(level) !== (header.rules.guesses ?? "classic")) level.guesses = "classic";
  return {
    id: saved.id,
    game,
    level,
    first: saved.first && [saved.first[0], saved.first[1]],
    ticket: saved.ticket,
    recorded: saved.recorded,
    clock,
    view: place.view,
    paused: place.paused && playing,
  };
}
