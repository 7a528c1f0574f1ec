// Taking a name, and signing in and out.

import { EngineError } from "../engine/module";
import { ask, badToken } from "../server/client";
import type { BackupPart } from "../storage/backup-part";
import { askToPersist } from "../storage/database";
import { account, asPlayer, checkName, isSignedIn } from "./account";
import { deviceLabel } from "./cookie";

const tokenLength = 32;

/** Anything else could not even be sent in a header. */
const isToken = (text: unknown): text is string => typeof text === "string" && /^[\da-f]+$/.test(text);

/** `told` if the player has just read what the server will keep. */
function enter({ token, name }: { token: string; name: string }, paired: boolean, told: boolean): void {
  const before = account.value;
  // As after a restored server has forgotten this browser: what was chosen for the name still holds.
  const returns = before.token !== "" && before.name === name;
  const sync = returns ? before.sync : told ? "told" : "ask";
  askToPersist();
  account.update({ token, name, paired, sync, tokenUnkept: false, leaving: false });
}

export async function join(name: string, invitation: string, told: boolean): Promise<void> {
  const player = await ask("create_player", { name, invitation: invitation.trim() || undefined });
  // A name that is taken anew is not the one that this browser knew, even if it is spelt alike.
  account.update({ name: "", ranked: true });
  enter(player, false, told);
  account.update({ tokenUnkept: true });
}

/** The token may be broken by spaces, or stand in a longer text. In the saved file it comes after the name. */
function tokenIn(typed: string): string | undefined {
  const lastIn = (text: string) => text.match(/[\da-f]+/g)?.findLast((run) => run.length === tokenLength);
  const text = typed.toLowerCase();
  return lastIn(text) ?? lastIn(text.replace(/\s/g, ""));
}

async function anotherToken(token: string, label: string) {
  const { code } = await ask("create_pairing", {}, { token });
  return ask("pair_device", { code, label });
}

/** Takes a pairing code, its link or a secret token. The browser gets a token of its own, to be signed out alone. */
export async function signIn(typed: string, told: boolean): Promise<void> {
  const text = typed.normalize("NFKC");
  const token = tokenIn(text);
  const code = (/pair=(\w+)/.exec(text)?.[1] ?? text).replace(/[^\da-z]/gi, "");
  if (!token && code.length > tokenLength / 2) throw badToken();
  const label = deviceLabel();
  enter(await (token ? anotherToken(token, label) : ask("pair_device", { code, label })), true, told);
}

/** A token that no browser holds, for the player to keep. */
export const newSecretToken = async (): Promise<string> =>
  (await asPlayer((token) => anotherToken(token, ""))).token;

async function endToken(token: string): Promise<void> {
  const { devices } = await ask("show_devices", {}, { token });
  const own = devices.find(({ current }) => current);
  if (own) await ask("sign_out_device", { id: own.id }, { token });
}

/** Works offline too: the token is then only forgotten, and stays in the list of devices. */
export function signOut(): void {
  const { token, paired } = account.value;
  account.update({ token: "", name: "", paired: false, sync: "ask", leaving: true });
  if (paired) endToken(token).catch(() => {});
}

export async function leave(): Promise<void> {
  await asPlayer((token) => ask("remove_player", {}, { token }));
  account.update({ paired: false });
  signOut();
}

export const identityBackup: BackupPart = {
  save() {
    const { token, name, paired } = account.value;
    // A paired browser's token ends when it signs out, and would leave the backup with none.
    return token && !paired ? { version: 1, token, name } : undefined;
  },
  restore(data) {
    const { token, name } = { ...(data as { token?: unknown; name?: unknown }) };
    if (!isToken(token) || typeof name !== "string") throw badToken();
    // The token in use may be the only copy.
    if (isSignedIn()) {
      if (token === account.value.token || name === account.value.name) return;
      throw new EngineError("other-name-in-use", "Another name is in use here. Sign out first.");
    }
    enter({ token, name }, false, false);
    void checkName();
  },
};
