import { effect, signal } from "@preact/signals";
import type { Game } from "../engine/game";
import { study } from "../engine/study";
import type { Rect } from "../engine/types";
import { BoardSupply } from "../game/board-supply";
import type { Ranking } from "../game/hooks";
import { playFrom, reporting } from "../game/new-game";
import { openTable } from "../game/open";
import { raceGhost } from "../game/racing";
import { breathe } from "../game/slices";
import type { Table } from "../game/table";
import type { Source } from "../replay/source";
import { clearsAfterAWeek, unprotectedWrites } from "../storage/database";
import { onChange } from "../storage/on-change";
import { Preferences } from "../storage/preferences";
import { site } from "../storage/site";
import { loaded } from "../ui/lazy";
import { notifyError } from "../ui/notices";
import { navigate, route } from "../ui/route";

interface Watched {
  key: string;
  source: Source;
}

/** Browsers limit what an entry of their own history may hold. */
const maxKeptBytes = 4 << 20;

/** Resolves at the first press, on another screen, or on a game that has had its first click. */
const firstUse = (table: Table): Promise<void> =>
  new Promise((resolve) => {
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => resolve(), { capture: true, once: true });
    effect(() => void ((route.value.screen !== "game" || table.phase.value !== "ready") && resolve()));
  });

/** All that one screen may ask of another. Screens are handed the parts that they need, in `screens.tsx`. */
export class Wiring {
  /** Null until the server has answered, and on a static host. */
  readonly ranking = signal<Ranking | null>(null);
  readonly table: Promise<Table> = openTable(new BoardSupply(this.ranking));
  private watched: Watched | undefined;

  constructor() {
    // The screen reports a table that could not be set.
    this.table
      .then((table) => {
        // Asking for the code takes longer than a move, so it is not done within the press.
        const begun = firstUse(table).then(breathe);
        // The server deals a named player's board at the first click, so that cannot wait for it.
        const named = new Preferences(`account${site}`, { token: "" }).value.token !== "";
        (named ? Promise.resolve() : begun).then(() => this.connect(table, begun));
      })
      .catch(() => {});
    onChange(unprotectedWrites, () => {
      // A warning that cannot be given now is given after the next game.
      if (clearsAfterAWeek())
        loaded(import("./keeping"))
          .then(({ warnOfClearing }) => warnOfClearing())
          .catch(() => {});
    });
  }

  readonly watch = (source: Source): void => {
    this.watched = { key: Math.random().toString(36).slice(2, 8), source };
    navigate("review", { open: this.watched.key });
    // So that Reload and Back find it again, with no use of storage.
    if (source.replay.length <= maxKeptBytes) history.replaceState(this.watched, "");
  };

  readonly findSource = async (params: URLSearchParams): Promise<Source | null> => {
    const candidates: (Watched | undefined)[] = [this.watched, history.state];
    const watched = candidates.find((candidate) => candidate?.key === params.get("open"));
    return watched?.source ?? (await loaded(import("./replay-sources"))).findSource(params);
  };

  readonly openFiles = (files: File[]): void => {
    if (files.length === 0) return;
    // Any file needs the solver, which is the largest part to fetch. Its first use reports a failure.
    study.warmUp().catch(() => {});
    loaded(import("./files"))
      .then(({ openFiles }) => openFiles(files, this.watch))
      .catch(notifyError);
  };

  readonly openFolders = (entries: FileSystemEntry[]): void => {
    loaded(import("./files"))
      .then(({ importDropped }) => importDropped(entries))
      .catch(notifyError);
  };

  /** `seen` is the part of the board that is in view. */
  readonly analyse = (game: Game, seen: Rect): void => {
    loaded(import("./files"))
      .then(({ analyseGame }) => analyseGame(game, seen))
      .catch(notifyError);
  };

  readonly playFrom = (replay: Uint8Array, events: number): void => {
    this.table.then((table) => reporting(table, playFrom(table, replay, events)), notifyError);
    navigate("game");
  };

  readonly race = raceGhost;

  private connect(table: Table, begun: Promise<unknown>): void {
    loaded(import("./online")).then(
      ({ goOnline }) => goOnline(table, this.ranking, begun),
      () => addEventListener("online", () => this.connect(table, begun), { once: true }),
    );
  }
}
