import { EngineError } from "../engine/module";
import { Preferences } from "../storage/preferences";
import { api } from "./api";

/** Two servers under one host name each know their own players. */
const site = location.pathname.replace(/[^/]*$/, "");

/** `token` is empty until a name is chosen. */
export const account = new Preferences(`account${site}`, { token: "", name: "", ranked: true });

export async function join(name: string): Promise<void> {
  const player = await api.join(name);
  account.update({ token: player.token, name: player.name, ranked: true });
}

export async function signIn(typed: string): Promise<void> {
  const token = typed.replace(/\s/g, "").toLowerCase();
  // Anything else could not even be sent in a header.
  if (!/^[\da-f]+$/.test(token)) throw new EngineError("bad-token", "No player has this token.");
  account.update({ token, name: (await api.whoIs(token)).name });
}

export function signOut(): void {
  account.update({ token: "", name: "" });
}

export async function leave(): Promise<void> {
  await api.leave(account.get().token);
  signOut();
}
