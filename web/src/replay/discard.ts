import { sharesGames } from "../account/account";
import { lastSync } from "../account/sync-state";
import { deleteGames, removeGames } from "./database";
import type { Summary } from "./summary";

/** The player's deletion. Without sync it leaves no mark, which would delete the games elsewhere once sync is on. */
export async function discardGames(games: readonly Summary[]): Promise<void> {
  if (sharesGames()) return deleteGames(games);
  // Sync then reads the server's records afresh, and brings back those that the name has.
  lastSync.update({ terms: "" });
  const ids = new Set(games.map(({ id }) => id));
  await removeGames(({ id }) => ids.has(id));
}
