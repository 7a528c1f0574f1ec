// Whose a backup is. Its games say "mine" of whoever saved it, who may be a friend.

import { signal } from "@preact/signals";
import { type Claim, settleClaims } from "../replay/database";
import type { Identity } from "../replay/summary";
import { linesOf, readEntry } from "./backup-file";

/** The parts of a backup that are saved, and restored, only at the player's word. */
export const optionalParts = ["settings", "identity"] as const;
export type OptionalPart = (typeof optionalParts)[number];

export const isOptional = (part: string): part is OptionalPart => optionalParts.some((name) => name === part);

type Restore = () => Promise<void>;

const disowned = <T extends Claim>(game: T): T => ({ ...game, imported: true, mine: false });

/** Whether its owner played one of the games with these ids. */
export async function sharesAGame(backup: File, ids: ReadonlySet<string>): Promise<boolean> {
  if (ids.size === 0) return false;
  for await (const line of linesOf(backup)) {
    const game = readEntry(line)?.identity;
    if (game?.mine && !game.imported && ids.has(game.id)) return true;
  }
  return false;
}

export class OpenedBackup {
  readonly name: string;
  readonly mine = signal(false);
  readonly offers: { [Part in OptionalPart]?: Restore } = {};
  /** Its owner's progress. It cannot be taken out again, so it waits until the backup is the player's own. */
  private readonly progress: Restore[] = [];
  /** Its owner's games, but for those that were the player's own before it was opened, which it never touches. */
  private readonly claims: Claim[] = [];
  private readonly ownIds: ReadonlySet<string>;

  constructor(name: string, ownIds: ReadonlySet<string>, mine: boolean) {
    this.name = name;
    this.ownIds = ownIds;
    this.mine.value = mine;
  }

  /** Whether it matters whose it is. */
  get bearsOnRecords(): boolean {
    return this.claims.length + this.progress.length > 0;
  }

  addPart(part: string, restore: Restore): void {
    if (isOptional(part)) this.offers[part] = restore;
    else this.progress.push(restore);
  }

  /** Returns the game as it is to be stored. */
  addGame(game: Identity): Identity {
    if (game.mine && !this.ownIds.has(game.id)) this.claims.push(game);
    return this.mine.value ? game : disowned(game);
  }

  /** As the player's own, each of its games is whose the backup says; otherwise none is the player's. */
  async claim(mine: boolean): Promise<void> {
    await settleClaims(mine ? this.claims : this.claims.map(disowned));
    this.mine.value = mine;
    if (mine) await Promise.all(this.progress.splice(0).map((restore) => restore()));
  }
}
