import { EngineError } from "../engine/module";
import type { BackupPart } from "../storage/backup-part";
import { Preferences } from "../storage/preferences";
import { api } from "./api";

/** Two servers under one host name each know their own players. */
const site = location.pathname.replace(/[^/]*$/, "");

/** `token` is empty until a name is chosen. */
export const account = new Preferences(`account${site}`, { token: "", name: "", ranked: true });

/** Anything else could not even be sent in a header. */
const isToken = (text: unknown): text is string => typeof text === "string" && /^[\da-f]+$/.test(text);

export async function join(name: string): Promise<void> {
  const player = await api.join(name);
  account.update({ token: player.token, name: player.name, ranked: true });
}

export async function signIn(typed: string): Promise<void> {
  const token = typed.replace(/\s/g, "").toLowerCase();
  if (!isToken(token)) throw new EngineError("bad-token", "No player has this token.");
  account.update({ token, name: (await api.whoIs(token)).name });
}

export function signOut(): void {
  account.update({ token: "", name: "" });
}

export async function leave(): Promise<void> {
  await api.leave(account.get().token);
  signOut();
}

export const identityBackup: BackupPart = {
  save() {
    const { token, name } = account.get();
    return token ? { version: 1, token, name } : undefined;
  },
  restore(data) {
    const { token, name } = { ...(data as { token?: unknown; name?: unknown }) };
    if (!isToken(token) || typeof name !== "string")
      throw new EngineError("bad-token", "No player has this token.");
    // The token in use may be the only copy.
    if (![token, ""].includes(account.get().token)) {
      throw new EngineError(
        "other-name-in-use",
        "Another name is in use here. Sign out on the leaderboard first.",
      );
    }
    account.update({ token, name });
  },
};
