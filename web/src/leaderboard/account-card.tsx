import { useState } from "preact/hooks";
import { describeError } from "../i18n/errors";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Field, Switch } from "../ui/fields";
import { account, join, leave, signIn, signOut } from "./account";
import { words } from "./words";

/** Runs one request at a time, and gives its failure as an element to show. */
function useRequest() {
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const run = (request: () => Promise<void>): void => {
    setState({ busy: true });
    request().then(
      () => setState({}),
      (failure: unknown) => setState({ error: failure }),
    );
  };
  const problem = error !== undefined && (
    <p class="problem" role="alert">
      {describeError(error)}
    </p>
  );
  return { run, busy, problem };
}

function JoinForm() {
  const text = words();
  const [byToken, setByToken] = useState(false);
  const [typed, setTyped] = useState("");
  const { run, busy, problem } = useRequest();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => (byToken ? signIn(typed) : join(typed)));
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <p>{text.invitation}</p>
      <div class="row ranking-join">
        <Field label={byToken ? text.token : text.name}>
          <input
            type="text"
            required
            autocomplete="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        <Button kind="primary" submit disabled={busy}>
          {byToken ? text.signIn : text.join}
        </Button>
        <Button kind="quiet" onClick={() => setByToken(!byToken)}>
          {byToken ? text.wantName : text.haveToken}
        </Button>
      </div>
      {problem}
    </form>
  );
}

function AccountDialog({ onClose }: { onClose: () => void }) {
  const text = words();
  const [leaving, setLeaving] = useState(false);
  const { run, busy, problem } = useRequest();
  return (
    <Dialog title={text.account} onClose={onClose}>
      <Field label={text.token}>
        <input
          class="ranking-token"
          type="text"
          readOnly
          value={account.get().token}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      <p class="muted">{text.tokenHelp}</p>
      <div class="row">
        <Button onClick={signOut}>{text.signOut}</Button>
        <Button kind="danger" disabled={busy} onClick={() => (leaving ? run(leave) : setLeaving(true))}>
          {leaving ? text.leaveForGood : text.leave}
        </Button>
      </div>
      {leaving && <p role="status">{text.leaveWarning}</p>}
      {problem}
    </Dialog>
  );
}

function SignedIn() {
  const text = words();
  const { name, ranked } = account.get();
  const [managing, setManaging] = useState(false);
  return (
    <section class="card row ranking-account">
      <p>
        <span class="muted">{text.playingAs}</span> <bdi>{name}</bdi>
      </p>
      <Switch label={text.rankGames} checked={ranked} onChange={(on) => account.update({ ranked: on })} />
      <Button onClick={() => setManaging(true)}>{text.account}</Button>
      {managing && <AccountDialog onClose={() => setManaging(false)} />}
    </section>
  );
}

export function AccountCard() {
  return useStore(account).token ? <SignedIn /> : <JoinForm />;
}
