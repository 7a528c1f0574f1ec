import playUrl from "../../../build/wasm/play.wasm?url";
import umpireUrl from "../../../build/wasm/umpire.wasm?url";
import { Game } from "./game";
import { compiledOnce, compileFrom, type EngineError, errorFrom, Module } from "./module";
import type {
  GameKind,
  GameSpecInput,
  GuessRule,
  Link,
  LinkInput,
  NewGame,
  PlayCalls,
  Preset,
  Rankability,
  RankingRequest,
} from "./types";

const refusals = ["no_guess_refusal", "guesses_refusal", "difficulty_refusal", "practice_refusal"] as const;
type Refusals = Record<(typeof refusals)[number], EngineError | null>;

/** A kind of game, and what else its board allows. See `GameKind` in src/sapper/game/kind.hpp. */
export type Kind = Omit<GameKind, keyof Refusals> & Refusals;

/** The engine on the main thread. */
export interface Play {
  presets: Preset[];
  /**
   * The kind that a player's wish comes to: what the board cannot grant is dropped. Throws if no first cell could
   * be dealt or, with `any_first`, unless every one could.
   */
  kindOf(wish: GameSpecInput, options?: { any_first?: boolean }): Kind;
  /** Whether a leaderboard ranks such a game. */
  ranking(request: RankingRequest): Rankability;
  readLink(url: URL): Link;
  /** What follows the question mark. */
  writeLink(link: LinkInput): string;
  newGame(request: NewGame): Promise<Game>;
  loadGame(replay: Uint8Array | string): Promise<Game>;
}

const hasGuessRule = (rules?: { guesses?: GuessRule }): boolean =>
  (rules?.guesses ?? "classic") !== "classic";

/** `umpire` gives the larger module that games under a guess rule need. */
export async function playFrom(
  code: WebAssembly.Module,
  umpire: () => Promise<WebAssembly.Module>,
): Promise<Play> {
  const module = await Module.create<PlayCalls>(code);
  return {
    presets: module.call("presets", {}),
    kindOf({ rules, ...wish }, options) {
      const kind = module.call("kind", { ...wish, ...rules, ...options, wishes: true });
      const errors = refusals.map((name) => [name, kind[name] ? errorFrom(kind[name]) : null]);
      return { ...kind, ...(Object.fromEntries(errors) as Refusals) };
    },
    ranking: (request) => module.call("ranking", request),
    readLink: ({ searchParams, hash }) =>
      module.call("read_link", {
        parameters: Array.from(searchParams, ([name, value]) => ({ name, value })),
        layout: new URLSearchParams(hash.slice(1)).get("layout") ?? undefined,
      }),
    writeLink: (link) => module.call("write_link", link),
    newGame: async (request) => Game.create(hasGuessRule(request.rules) ? await umpire() : code, request),
    async loadGame(replay) {
      const game = await Game.load(code, replay);
      return hasGuessRule(game.header().rules) ? Game.load(await umpire(), replay) : game;
    },
  };
}

let loading: Promise<Play> | undefined;
let loaded: Play | undefined;

export function loadPlay(): Promise<Play> {
  loading ??= compileFrom(playUrl).then(async (code) => {
    loaded = await playFrom(code, compiledOnce(umpireUrl));
    return loaded;
  });
  return loading;
}

/** For code that runs only after `loadPlay` has resolved. */
export function loadedPlay(): Play {
  if (!loaded) throw new Error("The engine is not loaded yet.");
  return loaded;
}
