// Tells a player who has something to lose that this browser will clear it, and what to do.

import { words } from "../i18n/en/app";
import { account } from "../leaderboard/account";
import { ofKind, readJournal } from "../learn/journal";
import { listGames } from "../replay/database";
import { Preferences } from "../storage/preferences";
import { notify } from "../ui/notices";
import { navigate } from "../ui/route";

const gamesWorthKeeping = 3;
const remindAfterMs = 30 * 86_400_000;

const reminder = new Preferences("keeping", { toldAtMs: 0 });
const isDue = (): boolean => Math.abs(Date.now() - reminder.value.toldAtMs) > remindAfterMs;

async function hasSomethingToLose(): Promise<boolean> {
  const [games, facts] = await Promise.all([listGames(), readJournal()]);
  const ofLearn = facts.length - ofKind(facts, "searched").length;
  return games.length >= gamesWorthKeeping || ofLearn > 0 || Boolean(account.value.token);
}

export async function warnOfClearing(): Promise<void> {
  if (!isDue() || !(await hasSomethingToLose())) return;
  reminder.update({ toldAtMs: Date.now() });
  const { keeping } = words();
  notify(`${keeping.afterAWeek} ${keeping.install}`, {
    problem: true,
    action: { label: words().screens.history, run: () => navigate("history") },
  });
}
