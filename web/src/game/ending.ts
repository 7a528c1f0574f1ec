import type { FinishedGame } from "../replay/finished";
import { settings } from "../storage/settings";
import { loaded } from "../ui/lazy";
import { notifyError } from "../ui/notices";
import type { Ranking } from "./hooks";
import { isNoGuess } from "./level";
import type { Round } from "./round";

export function describeEnding({ id, game, level, ticket }: Round, preset: string | null): FinishedGame {
  return {
    id,
    replay: game.save(),
    header: game.header(),
    status: game.status(),
    bbbv: game.bbbv() ?? 0,
    preset,
    noGuess: isNoGuess(level),
    ticket,
  };
}

/** Signs and dates a game that has just ended, and reports it to the server. */
export function endRound(round: Round, preset: string | null, ranking: Ranking | null): FinishedGame {
  round.game.setDetails({ player: settings.get().player, program: "Sapper", played_at_ms: Date.now() });
  const finished = describeEnding(round, preset);
  ranking?.finish(finished);
  return finished;
}

/** False if the history could not take the game; it is then tried again at the next visit. */
export async function addToHistory(finished: FinishedGame): Promise<boolean> {
  try {
    await (await loaded(import("../replay/record"))).record(finished);
    return true;
  } catch (error) {
    notifyError(error);
    return false;
  }
}
