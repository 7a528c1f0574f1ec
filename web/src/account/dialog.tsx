import "./account.css";
import { useState } from "preact/hooks";
import { words } from "#words/account";
import { names } from "../i18n/names";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/fields";
import { notify } from "../ui/notices";
import { Problem } from "../ui/problem";
import { account, isSignedIn } from "./account";
import { offersSync } from "./connection";
import { Devices, fetchDevices } from "./devices";
import { leave, newSecretToken, signOut } from "./entrance";
import { JoinForm } from "./join-form";
import { asksToSync, chooseSync, SyncLine } from "./sync-line";
import { syncer } from "./sync-state";
import { NewToken, Token } from "./token";
import { useRequest } from "./use-request";

const syncsHere = (): boolean => offersSync.value && ["on", "guest"].includes(account.value.sync);

function Sync() {
  const text = words();
  // Turning it on asks first whose the browser's games are.
  const turn = (on: boolean): void => chooseSync(on ? "ask" : "off");
  return (
    <div class="stack">
      {offersSync.value && !asksToSync() && (
        <Switch label={text.syncHere} checked={syncsHere()} onChange={turn} />
      )}
      <SyncLine />
    </div>
  );
}

/** The secret token, and the ways out. */
function Exits() {
  const text = words();
  const { token, paired, sync } = account.value;
  const [asking, setAsking] = useState<"token" | "sign-out" | "leave" | null>(null);
  const [secret, setSecret] = useState(paired ? "" : token);
  const [removing, setRemoving] = useState(sync === "guest");
  const { run, busy, error } = useRequest();
  const showToken = async (): Promise<void> => {
    setSecret(secret || (await newSecretToken()));
    setAsking("token");
  };
  const askToSignOut = async (): Promise<void> => {
    // The name's last device must leave the player a way back in.
    const devices = secret ? [] : await fetchDevices().catch(() => []);
    if (devices.length === 1) setSecret(await newSecretToken());
    setAsking("sign-out");
  };
  const signOutHere = async (): Promise<void> => {
    if (removing && syncsHere() && syncer.value) await syncer.value.signOutAndRemove();
    else signOut();
    notify(text.signedOut);
  };
  const warning = { token: null, "sign-out": secret && text.signOutWarning, leave: text.leaveWarning };
  const confirming = asking === "sign-out" || asking === "leave";
  return (
    <section class="stack account-part">
      {asking === "token" && <p class="muted">{text.tokenHelp}</p>}
      {asking && asking !== "leave" && secret && <Token token={secret} />}
      {asking && warning[asking] && (
        <p class="caution" role="alert">
          {warning[asking]}
        </p>
      )}
      {asking === "sign-out" && syncsHere() && syncer.value && (
        <Switch label={text.takeAway} checked={removing} onChange={setRemoving} />
      )}
      {confirming ? (
        <div class="row" key={asking}>
          <Button once onClick={() => setAsking(null)}>
            {names().cancel}
          </Button>
          <ConfirmButton disabled={busy} onClick={() => run(asking === "leave" ? leave : signOutHere)}>
            {asking === "leave" ? text.leaveForGood : secret ? text.signOutForGood : text.signOut}
          </ConfirmButton>
        </div>
      ) : (
        <div class="row">
          {asking !== "token" && (
            <Button disabled={busy} onClick={() => run(showToken)}>
              {secret ? text.token : text.makeToken}
            </Button>
          )}
          <Button disabled={busy} onClick={() => run(askToSignOut)}>
            {text.signOut}
          </Button>
          <Button kind="danger" onClick={() => setAsking("leave")}>
            {text.leave}
          </Button>
        </div>
      )}
      <Problem error={error} />
    </section>
  );
}

/** Takes a name if there is none, and otherwise looks after it. */
export function AccountDialog({ code, onClose }: { code?: string; onClose: () => void }) {
  const text = words();
  const { token, name, tokenUnkept } = account.value;
  return (
    <Dialog title={isSignedIn() ? name : text.yourName} onClose={onClose}>
      {isSignedIn() ? (
        <div class="stack" key={token}>
          <Sync />
          {tokenUnkept ? (
            <NewToken />
          ) : (
            <>
              <Devices />
              <Exits />
            </>
          )}
        </div>
      ) : (
        <JoinForm code={code} focused />
      )}
    </Dialog>
  );
}
