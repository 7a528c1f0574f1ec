import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words as challengeWords } from "#words/challenge";
import { words } from "#words/rooms";
import { account, isSignedIn } from "../account/account";
import { AccountDialog } from "../account/dialog";
import { gap } from "../i18n/join";
import type { RoomInfo } from "../server/generated/protocol";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { hrefOf } from "../ui/route";
import { hasCode, spellCode } from "./api";
import { describeClosing } from "./challenge/dates";
import { describeSettings, isolated } from "./labels";
import { NameField, usualName } from "./name-field";
import { seatIn } from "./seats";

interface DoorProps {
  summary: RoomInfo;
  /** By default the one that was last used. */
  name?: string;
  error: unknown;
  /** The player is to enter under their name on the server, if they have one. */
  byName: boolean;
  onKnock: (name: string) => void;
}

export function Door({ summary, name: offered, error, byName, onKnock }: DoorProps) {
  const text = words();
  const [name, setName] = useState(offered ?? usualName());
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const host = summary.players.find((member) => member.host);
  const [signingIn, setSigningIn] = useState(false);
  const named = byName && isSignedIn();
  const needsName = summary.named_only && !named && !seatIn(summary.code)?.hostToken;
  // A guest may have typed the player's name first.
  const asksName = !needsName && (!named || hasCode(error, "room-name-taken", "room-name-reserved"));
  const toHost = !!seatIn(summary.code)?.hostToken;
  const isNewHost = summary.kind === "challenge" && !host && toHost;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (needsName) setSigningIn(true);
    else onKnock(asksName ? name : account.value.name);
  };
  return (
    <div class="screen party party-narrow">
      <form class="card stack" ref={form} onSubmit={submit}>
        <div class="row spread">
          <h1>{text.kinds[summary.kind]}</h1>
          <span class="badge">{spellCode(summary.code)}</span>
        </div>
        <p>{isNewHost ? challengeWords().yours : text.pitches[summary.kind]}</p>
        <p class="muted" hidden={isNewHost}>
          {host && (
            <>
              {text.hostedBy}
              {gap()}
              <bdi>{host.name}</bdi>
              <br />
            </>
          )}
          {describeSettings(summary, { toHost })}
          {summary.kind === "challenge" && (
            <>
              <br />
              {describeClosing(summary, summary.state === "finished", summary.kept_until_ms)}
            </>
          )}
        </p>
        {asksName ? (
          <NameField name={name} onInput={setName} />
        ) : (
          <p>
            {named
              ? challengeWords().joinAs({ name: isolated(account.value.name) })
              : challengeWords().nameNeeded}
          </p>
        )}
        {!needsName && <Problem error={error} />}
        <Button kind="primary" submit>
          {needsName ? challengeWords().takeName : isNewHost ? text.invite : text.join}
        </Button>
        {!isNewHost && (
          <a class="button quiet" href={hrefOf("rooms", { code: summary.code, view: "projector" })}>
            {text.justWatch}
          </a>
        )}
      </form>
      {signingIn && <AccountDialog onClose={() => setSigningIn(false)} />}
    </div>
  );
}
