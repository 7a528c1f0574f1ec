import { useState } from "preact/hooks";
import { words } from "#words/account";
import { account, isSignedIn, refusal } from "../account/account";
import { AccountDialog } from "../account/dialog";
import { JoinForm } from "../account/join-form";
import { SyncQuestion } from "../account/sync-line";
import { NewToken } from "../account/token";
import { Button } from "../ui/button";
import { Switch } from "../ui/fields";
import { playerHref } from "./query";

function SignedIn() {
  const text = words();
  const { name, ranked } = account.value;
  const [managing, setManaging] = useState(false);
  return (
    <>
      <div class="row">
        <p>
          <span class="muted">{text.playingAs}</span>{" "}
          <a href={playerHref(name)}>
            <bdi>{name}</bdi>
          </a>
        </p>
        <Switch label={text.rankGames} checked={ranked} onChange={(on) => account.update({ ranked: on })} />
        <Button onClick={() => setManaging(true)}>{text.account}</Button>
      </div>
      {refusal.value === "banned" && <p class="caution">{text.bannedHere}</p>}
      {managing ? (
        <AccountDialog onClose={() => setManaging(false)} />
      ) : (
        <>
          <SyncQuestion />
          <NewToken />
        </>
      )}
    </>
  );
}

export const AccountCard = () => (
  <section class="card stack account-card">{isSignedIn() ? <SignedIn /> : <JoinForm />}</section>
);
