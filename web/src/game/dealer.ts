import type { Signal } from "@preact/signals";
import { Study } from "../engine/study";
import type { Cell, GameSpec } from "../engine/types";
import { words } from "../i18n/en/game";
import { notify } from "../ui/notices";
import type { Dealt, Ranking } from "./hooks";
import { isNoGuess, noCap, specOf } from "./level";
import { type Round, randomSeed } from "./round";

const rankedDealMs = 1000;
/** A larger board takes too long to deal twice. */
const maxTriedCells = 10_000;

export interface Waiting {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Where a board comes from at the first click: the server, the no-guess generator or the engine's own dealer. */
export class Dealer {
  /** Null until the server has answered, and on a static host. */
  readonly ranking: Signal<Ranking | null>;
  /** A worker of its own, so that a first click never queues behind a hint or an import. */
  private readonly generator = new Study();

  constructor(ranking: Signal<Ranking | null>) {
    this.ranking = ranking;
  }

  /** Starts the generator ahead of the click that needs it; a failure shows at that click. */
  prepareFor({ level }: Round): void {
    if (isNoGuess(level)) this.generator.warmUp().catch(() => {});
  }

  /** Null if the board was dealt at once, which lets the click be drawn in its own frame. */
  deal(round: Round, first: Cell, waiting: Waiting): Promise<void> | null {
    const { rules, aids } = round.game.header();
    const request = { spec: specOf(round.level, rules.start), aids, first };
    const asked = this.ranking.value?.deal(request, AbortSignal.timeout(rankedDealMs));
    return asked ? this.takeRanked(round, first, asked, waiting) : this.dealHere(round, first, 0, waiting);
  }

  async dealNoGuess(round: Round, seed: string, first: Cell, waiting: Waiting): Promise<void> {
    const { game, clock, level } = round;
    const { rows, origin } = await this.generator.call(
      "generate",
      { spec: specOf(level), seed, first },
      waiting,
    );
    game.setLayout(rows, origin, clock.at());
    round.first = first;
  }

  /** Rejects if the kind of game is too dense for logic or for its cap, which only dealing it can show. */
  async tryOut(spec: GameSpec, first: Cell): Promise<void> {
    // Stalls can take seconds, which the first click spends with a progress bar.
    if (
      spec.width * spec.height > maxTriedCells ||
      spec.stalls ||
      (!spec.no_guess && spec.rules.max_number === noCap)
    )
      return;
    await this.generator.call("generate", { spec, seed: randomSeed(), first });
  }

  /** The click is moved to `timeMs` if it is earlier, so that waiting costs the player nothing. */
  private dealHere(round: Round, first: Cell, timeMs: number, waiting: Waiting): Promise<void> | null {
    if (isNoGuess(round.level)) return this.dealNoGuess(round, randomSeed(), first, waiting);
    round.game.deal(randomSeed(), first, timeMs);
    round.first = first;
    return null;
  }

  private async takeRanked(
    round: Round,
    first: Cell,
    asked: Promise<Dealt>,
    waiting: Waiting,
  ): Promise<void> {
    try {
      const { rows, origin, ticket } = await asked;
      waiting.signal?.throwIfAborted();
      round.game.setLayout(rows, origin, round.clock.at());
      Object.assign(round, { first, ticket });
    } catch {
      waiting.signal?.throwIfAborted();
      notify(words().unranked);
      await this.dealHere(round, first, round.clock.at(), waiting);
    }
  }
}
