import type { ReadonlySignal } from "@preact/signals";
import { words } from "#words/game";
import { EngineError } from "../engine/module";
import type { Kind } from "../engine/play";
import { Study } from "../engine/study";
import type { Aids, Cell, GameSpec, Origin } from "../engine/types";
import type { FinishedGame } from "../replay/finished";
import { randomSeed } from "../storage/random";
import { notify } from "../ui/notices";
import type { Sitting } from "./sitting";

/** A deal that is given up counts as a loss, but one that takes longer would fail the server's check of the time. */
const rankedDealMs = 2000;
/** After a reload, a guess may come before the code that asks about it. */
const connectingMs = 5000;

const needsSearch = (spec: GameSpec): boolean => spec.no_guess || spec.practice !== undefined;

export interface Waiting {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

export interface DealRequest {
  spec: GameSpec;
  aids: Aids;
  first: Cell;
}

export interface Told {
  /** Rows of `*` and `.`, joined by line feeds. */
  rows: string;
  /** See `Sitting`. Null if `rows` are the true ones. */
  known: string | null;
}

export interface Guessed extends Told {
  /** The guess is played no earlier, on the game's clock. Only an outage makes this later than its click. */
  timeMs: number;
}

export interface Dealt extends Told {
  origin: Origin | null;
  /** Saved with the game, and handed back in `FinishedGame`. */
  ticket: string;
}

export interface RankingServer {
  /**
   * Null, at once, for a game that is not to be ranked. `signal` aborts if that takes long; then, or on a rejection,
   * the page deals for itself and says that the game is unranked.
   */
  deal(request: DealRequest, signal: AbortSignal): Promise<Dealt> | null;
  /** Plays a cell that was not told to be safe. On a rejection the game goes on unranked, on its stand-in. */
  guess(sitting: Sitting, cell: Cell, signal: AbortSignal): Promise<Guessed>;
  /** Called once at each ending, whether or not the result is on screen. */
  finish(game: FinishedGame): void;
}

/** Where a board comes from at the first click: the server, the no-guess generator or the game's own module. */
export class BoardSupply {
  /** Null until the server has answered, and on a static host. */
  readonly server: ReadonlySignal<RankingServer | null>;
  /** A worker of its own, so that a first click never queues behind a hint or an import. */
  private readonly generator = new Study();

  constructor(server: ReadonlySignal<RankingServer | null>) {
    this.server = server;
  }

  /** Starts the generator ahead of the click that needs it; a failure shows at that click. */
  prepareFor({ spec }: Kind): void {
    if (needsSearch(spec)) this.generator.warmUp().catch(() => {});
  }

  /** Null if the board was dealt at once, which lets the click be drawn in its own frame. */
  deal(sitting: Sitting, first: Cell, waiting: Waiting): Promise<void> | null {
    const request = { spec: sitting.kind.spec, aids: sitting.game.header().aids, first };
    const asked = this.server.value?.deal(request, AbortSignal.timeout(rankedDealMs));
    return asked
      ? this.takeRanked(sitting, first, asked, waiting)
      : this.dealHere(sitting, randomSeed(), first, waiting);
  }

  /** A waiting click is moved to `timeMs` if it is earlier, so that waiting costs the player nothing. */
  dealHere(
    sitting: Sitting,
    seed: string,
    first: Cell,
    waiting: Waiting = {},
    timeMs = 0,
  ): Promise<void> | null {
    const { game, clock, kind } = sitting;
    if (!needsSearch(kind.spec)) {
      game.deal(seed, first, timeMs);
      sitting.first = first;
      return null;
    }
    return this.generator
      .call("generate", { spec: kind.spec, seed, first }, waiting)
      .then(({ rows, origin }) => {
        game.setLayout(rows, origin, clock.at());
        sitting.first = first;
      });
  }

  /** Lets the click that waits for this cell be played, unless `signal` aborts first. Never rejects. */
  async guess(sitting: Sitting, cell: Cell, signal: AbortSignal): Promise<void> {
    const server = this.server.value ?? (await this.connected());
    const told = await server?.guess(sitting, cell, signal).catch(() => null);
    if (signal.aborted) return;
    sitting.known = told?.known ?? null;
    sitting.game.setStandIn(sitting.known, told?.rows, told?.timeMs);
    if (told) return;
    sitting.ticket = null;
    notify(words().goesOnUnranked, { problem: true, passing: true });
  }

  /** Rejects if the kind of game is too dense for logic or for its cap, which only dealing it can show. */
  async tryOut({ spec, needs_trial }: Kind, waiting?: Waiting): Promise<void> {
    if (needs_trial) await this.generator.call("try_dealing", spec, waiting);
  }

  private connected(): Promise<RankingServer | null> {
    return new Promise((resolve) => {
      const unsubscribe = this.server.subscribe((server) => server && resolve(server));
      setTimeout(() => {
        unsubscribe();
        resolve(null);
      }, connectingMs);
    });
  }

  private async takeRanked(
    sitting: Sitting,
    first: Cell,
    asked: Promise<Dealt>,
    waiting: Waiting,
  ): Promise<void> {
    try {
      const { rows, known, origin, ticket } = await asked;
      waiting.signal?.throwIfAborted();
      sitting.game.setLayout(rows, origin, sitting.clock.at());
      sitting.game.setStandIn(known);
      Object.assign(sitting, { first, ticket, known });
    } catch (error) {
      waiting.signal?.throwIfAborted();
      const signedOut = error instanceof EngineError && error.code === "bad-token";
      notify(signedOut ? words().signedOut : words().unranked, { problem: true, passing: true });
      await this.dealHere(sitting, randomSeed(), first, waiting, sitting.clock.at());
    }
  }
}
