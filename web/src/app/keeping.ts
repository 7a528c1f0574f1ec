// Tells a player who has something to lose that this browser will clear it, and what to do.

import { words } from "#words/app";
import { account, sharesGames } from "../account/account";
import { hasLearnt } from "../learn/journal";
import { listGames } from "../replay/database";
import { Preferences } from "../storage/preferences";
import { notify } from "../ui/notices";
import { navigate } from "../ui/route";

const gamesWorthKeeping = 3;
const remindAfterMs = 30 * 86_400_000;

const reminder = new Preferences("keeping", { toldAtMs: 0 });
const isDue = (): boolean => Math.abs(Date.now() - reminder.value.toldAtMs) > remindAfterMs;

export async function warnOfClearing(): Promise<void> {
  if (!isDue() || sharesGames()) return;
  const [games, learnt] = await Promise.all([listGames(), hasLearnt()]);
  if (games.length < gamesWorthKeeping && !learnt && !account.value.token) return;
  reminder.update({ toldAtMs: Date.now() });
  const { keeping } = words();
  const run = (): void => {
    navigate("history");
    // Above its games, History says this itself.
    if (games.length === 0) notify(keeping.install, { problem: true });
  };
  notify(keeping.afterAWeek, { problem: true, action: { label: keeping.keep, run } });
}
