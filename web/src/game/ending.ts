import type { FinishedGame } from "../replay/finished";
import { noteBlocked } from "../storage/preferences";
import { settings } from "../storage/settings";
import { loaded } from "../ui/lazy";
import { notifyError } from "../ui/notices";
import type { RankingServer } from "./board-supply";
import type { Saves } from "./saves";
import type { Sitting } from "./sitting";

export function describeEnding({ id, game, kind, ticket }: Sitting): FinishedGame {
  return {
    id,
    replay: game.save(),
    header: game.header(),
    status: game.status(),
    bbbv: game.bbbv() ?? 0,
    preset: kind.preset ?? null,
    noGuess: kind.spec.no_guess,
    ticket,
  };
}

/** Signs and dates a game that has just ended, and reports it to the server. */
export function endGame(sitting: Sitting, server: RankingServer | null): FinishedGame {
  sitting.game.setDetails({ player: settings.value.player, program: "Sapper", played_at_ms: Date.now() });
  const finished = describeEnding(sitting);
  server?.finish(finished);
  return finished;
}

const firstRetryMs = 2000;
const longestRetryMs = 60_000;

/** Takes finished games to the history. Each waits among the saves until it is there, across visits too. */
export class Endings {
  private readonly saves: Saves;

  constructor(saves: Saves) {
    this.saves = saves;
    saves.listEndings().then((games) => games.map((game) => this.deliver(game)), noteBlocked);
  }

  /** True once the game would outlive this page. */
  async keep(game: FinishedGame): Promise<boolean> {
    const waits = await this.saves.addEnding(game);
    const delivery = this.deliver(game);
    return waits || delivery;
  }

  private async deliver(game: FinishedGame, waitedMs = 0): Promise<boolean> {
    // The player hears of a failure once.
    const quietly = waitedMs > 0;
    const recorded = await loaded(import("../replay/record"))
      .then(({ record }) => record(game, quietly))
      .catch((error: unknown) => void (quietly || notifyError(error)));
    if (recorded) {
      await this.saves.dropEnding(game).catch(noteBlocked);
      return true;
    }
    const waitMs = Math.min(longestRetryMs, 2 * waitedMs || firstRetryMs);
    setTimeout(() => this.deliver(game, waitMs), waitMs);
    return false;
  }
}
