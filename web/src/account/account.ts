// The player's one name, and this browser's token for it.

import { signal } from "@preact/signals";
import { ask, ServerError } from "../server/client";
import { onChange } from "../storage/on-change";
import { oneOf, Preferences } from "../storage/preferences";
import { settings } from "../storage/settings";
import { site } from "../storage/site";

/**
 * Whether this browser's games follow the name.
 * - "ask": the player has not been told what would be kept.
 * - "told": they have, but whatever the browser holds may be someone else's.
 * - "guest": it is. Only what is played from `guestSinceMs` on is sent, and nothing is fetched.
 */
const syncChoices = ["ask", "told", "on", "guest", "off"] as const;
export type SyncChoice = (typeof syncChoices)[number];

export interface Account {
  /** Empty until a name is chosen. */
  token: string;
  name: string;
  ranked: boolean;
  /** The token is this browser's alone. Otherwise it is the secret token, of which the player keeps a copy. */
  paired: boolean;
  /** The name is new, and the player has yet to say that they have kept its token. */
  tokenUnkept: boolean;
  sync: SyncChoice;
  guestSinceMs: number;
  /** The player has signed out, and the server has yet to take its cookie back. */
  leaving: boolean;
}

export const account = new Preferences<Account>(
  `account${site}`,
  {
    token: "",
    name: "",
    ranked: true,
    paired: false,
    tokenUnkept: false,
    sync: "ask",
    guestSinceMs: 0,
    leaving: false,
  },
  { sync: oneOf(syncChoices) },
);

/** Why the server turns the token down, if it does. The token is kept, since a restored database may know it again. */
export const refusal = signal<"bad-token" | "banned" | null>(null);

export const isSignedIn = (): boolean => account.value.token !== "" && refusal.value !== "bad-token";

/** This browser's games are those of all the name's devices. */
export const sharesGames = (): boolean => account.value.token !== "" && account.value.sync === "on";

let tokenInUse = account.value.token;
onChange(account, ({ token }) => {
  if (token !== tokenInUse) refusal.value = null;
  tokenInUse = token;
});

// Replays are signed with the setting, which is at hand before this module is.
account.subscribe(({ token, name }) => {
  if (token && name !== settings.peek().player) settings.update({ player: name });
});

/** For tables, rooms and replays alike. Empty until the player has given one anywhere. */
export const playerName = (): string => (account.value.token && account.value.name) || settings.value.player;

/** For a name that was typed into a form. A name on the server stays as it is. */
export function rememberName(typed: string): void {
  if (!account.value.token) settings.update({ player: typed.trim().toWellFormed() });
}

/** Makes a request under the player's name, and learns from it whether the name still stands. */
export async function asPlayer<T>(request: (token: string) => Promise<T>): Promise<T> {
  const { token } = account.value;
  return request(token).catch((error: unknown) => {
    const code = error instanceof ServerError && token && token === account.value.token && error.code;
    if (code === "bad-token" || code === "banned") refusal.value = code;
    throw error;
  });
}

/** Never rejects. */
export async function checkName(): Promise<void> {
  if (!account.value.token) return;
  await asPlayer(async (token) => {
    const { name } = await ask("show_player", {}, { token });
    if (token !== account.value.token) return;
    refusal.value = null;
    // The operator may have renamed the player.
    if (name !== account.value.name) account.update({ name });
  }).catch(() => {});
}
