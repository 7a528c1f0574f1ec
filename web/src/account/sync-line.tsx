// One line on when this browser last synced, or why not. Where the player has yet to choose, it asks.

import "./account.css";
import { words } from "#words/account";
import { describeError } from "../i18n/errors";
import { language } from "../i18n/language";
import { ServerError } from "../server/client";
import { Button } from "../ui/button";
import { account, refusal, type SyncChoice } from "./account";
import { offersSync, reach } from "./connection";
import { lastSync, syncer, syncState } from "./sync-state";

export const chooseSync = (sync: SyncChoice): void => account.update({ sync, guestSinceMs: Date.now() });

function lastTime(): string {
  const date = new Date(lastSync.value.atMs);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language.value, { dateStyle: today ? undefined : "medium", timeStyle: "short" });
}

function failure(error: unknown): string {
  const text = words();
  if (error instanceof ServerError && error.code === "records-quota")
    return text.full({ megabytes: error.figures.max ?? 0 });
  if (error instanceof ServerError && error.passing && error.status !== 429)
    return lastSync.value.atMs ? text.awaySince({ time: lastTime() }) : text.away;
  return text.failed({ reason: describeError(error) });
}

function describeSync(): string {
  const text = words();
  const { token, name, sync } = account.value;
  const { busy, error, replaysToCome, tooLarge } = syncState.value;
  if (reach.value === "absent" || !offersSync.value) return text.noSync;
  if (!token) return text.noName;
  if (refusal.value === "bad-token") return text.nameGone({ name });
  if (refusal.value === "banned") return text.bannedHere;
  if (sync === "off" || sync === "ask") return text.syncIsOff;
  if (error !== undefined) return failure(error);
  if (busy || !lastSync.value.atMs) return text.syncing;
  if (replaysToCome) return text.replaysToCome({ replays: replaysToCome });
  if (tooLarge) return text.tooLarge({ time: lastTime(), count: tooLarge });
  return (sync === "guest" ? text.syncedAsGuest : text.synced)({ name, time: lastTime() });
}

/** Whether `SyncQuestion` shows. */
export function asksToSync(): boolean {
  const { token, sync } = account.value;
  const open = sync === "ask" || (sync === "told" && typeof syncer.value?.gamesInQuestion === "number");
  return token !== "" && open && offersSync.value && !refusal.value;
}

export function SyncQuestion() {
  const text = words();
  if (!asksToSync()) return null;
  const { name, sync } = account.value;
  const games = syncer.value?.gamesInQuestion ?? null;
  return (
    <div class="stack account-question">
      <p>
        <strong>{games === null ? text.askToSync({ name }) : text.askWhose({ name, games })}</strong>
      </p>
      {sync === "ask" && <p class="muted">{text.whatIsKept}</p>}
      <div class="row">
        <Button kind="primary" onClick={() => chooseSync("on")}>
          {games === null ? text.sync : text.mine}
        </Button>
        {games !== null && <Button onClick={() => chooseSync("guest")}>{text.notMine}</Button>}
        <Button kind="quiet" onClick={() => chooseSync("off")}>
          {text.notHere}
        </Button>
      </div>
    </div>
  );
}

export const SyncLine = () =>
  asksToSync() ? <SyncQuestion /> : <p class="muted account-sync">{describeSync()}</p>;
