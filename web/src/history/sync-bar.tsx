// Where these games are kept, and the way to keep them in more places.

import { useEffect, useState } from "preact/hooks";
import { words } from "#words/account";
import { words as historyWords } from "#words/history";
import { account, isSignedIn, playerName, sharesGames } from "../account/account";
import { lookForServer, offersSync, reach } from "../account/connection";
import { AccountDialog } from "../account/dialog";
import { asksToSync, SyncLine } from "../account/sync-line";
import { Button } from "../ui/button";
import { KeepingNote } from "../ui/keeping-note";
import { notify } from "../ui/notices";
import { hrefOf, route } from "../ui/route";

export function SyncBar({ hasGames, onBackup }: { hasGames: boolean; onBackup: () => void }) {
  const text = words();
  /** With the code of a scanned link, or "". */
  const [open, setOpen] = useState<string | null>(null);
  const scanned = route.value.params.get("pair");
  const signedIn = isSignedIn();
  useEffect(() => void lookForServer(), []);
  useEffect(() => {
    if (scanned === null) return;
    if (signedIn) notify(text.alreadySignedIn({ name: playerName() }), { problem: true, passing: true });
    else setOpen(scanned);
    location.replace(hrefOf("history"));
  }, [scanned]);
  // A device that has just been paired came for its games, and a new name has a token to keep.
  useEffect(() => void (signedIn && account.value.paired && setOpen(null)), [signedIn]);
  const canSync = reach.value !== "absent" && offersSync.value;
  const atRisk = hasGames && !(canSync && signedIn && sharesGames());
  // With no name, the warning says all that the line would.
  const warnsInstead = atRisk && canSync && !account.value.token;
  const known = reach.value !== "asking";
  const action =
    canSync || signedIn ? (
      <Button kind="quiet" onClick={() => setOpen("")}>
        {signedIn ? text.account : text.sync}
      </Button>
    ) : (
      <Button kind="quiet" onClick={onBackup}>
        {historyWords().backupInstead}
      </Button>
    );
  const line = known && <SyncLine />;
  return (
    <>
      <div class={`row history-sync ${asksToSync() ? "card" : ""}`}>
        {warnsInstead ? <KeepingNote>{line}</KeepingNote> : line}
        {known && !asksToSync() && action}
      </div>
      {atRisk && !warnsInstead && <KeepingNote />}
      {open !== null && <AccountDialog code={open} onClose={() => setOpen(null)} />}
    </>
  );
}
