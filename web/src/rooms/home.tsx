import { useState } from "preact/hooks";
import { words as challengeWords } from "#words/challenge";
import { words } from "#words/rooms";
import { isSignedIn, rememberName } from "../account/account";
import { ask } from "../server/client";
import { Button } from "../ui/button";
import { Field, Segmented } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { Problem } from "../ui/problem";
import { hrefOf, navigate } from "../ui/route";
import { codeIn, spellCode } from "./api";
import type { Brought } from "./challenge/bring";
import { settingsOf, TermsForm, usualTerms } from "./challenge/terms";
import { NameField, usualName } from "./name-field";
import { browserSeat, keepSeat, newToken, visited } from "./seats";
import { asKind, DealingForm, firstSettings, MoreOptions } from "./settings-form";

const kinds = ["race", "together", "challenge"] as const;
const sources = ["dealt", "brought"] as const;

const OwnBoards = lazy(() => import("./challenge/own-boards"));

/** A form's request: one at a time, and its refusal until the next. */
function useSubmit(request: () => Promise<void>) {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const submit = (event: Event): void => {
    event.preventDefault();
    if (state.busy) return;
    setState({ busy: true });
    request().catch((error: unknown) => setState({ error }));
  };
  return { ...state, submit };
}

function NewRoom() {
  const text = words();
  const [settings, setSettings] = useState(firstSettings);
  const [name, setName] = useState(usualName);
  const [terms, setTerms] = useState(usualTerms);
  const [source, setSource] = useState<(typeof sources)[number]>("dealt");
  const [brought, setBrought] = useState<Brought[]>([]);
  const { kind, mine, penalty_seconds, round_seconds } = settings;
  const challenge = kind === "challenge";
  const brings = challenge && source === "brought";
  const { busy, error, submit } = useSubmit(async () => {
    if (brings && brought.length === 0) throw new Error(challengeWords().noBoardsYet);
    const boards = brought.map(({ board }) => board);
    const { code, host_token } = await ask("create_room", {
      ...(brings ? { kind, mine, penalty_seconds, round_seconds, boards } : settings),
      ...(challenge && settingsOf(terms)),
    });
    rememberName(name);
    keepSeat({ code, kind, name, token: newToken(), hostToken: host_token });
    navigate("rooms", { code });
  });
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{text.newRoom}</h2>
      <Segmented
        label={text.newRoom}
        value={kind}
        options={kinds.map((each) => [each, text.kinds[each]])}
        onChange={(chosen) => setSettings(asKind(settings, chosen))}
      />
      <p class="muted party-pitch">{text.pitches[kind]}</p>
      {!(challenge && isSignedIn()) && <NameField name={name} onInput={setName} />}
      {challenge && (
        <Segmented
          label={challengeWords().boards}
          value={source}
          options={sources.map((each) => [each, challengeWords().sources[each]])}
          onChange={setSource}
        />
      )}
      {brings ? (
        <OwnBoards boards={brought} onChange={setBrought} refusal={error} />
      ) : (
        <DealingForm settings={settings} onChange={setSettings} />
      )}
      {challenge && <TermsForm terms={terms} onChange={setTerms} />}
      <MoreOptions settings={settings} onChange={setSettings} />
      <Problem error={error} />
      <Button kind="primary" submit disabled={busy}>
        {challenge ? challengeWords().create : text.create}
      </Button>
    </form>
  );
}

function JoinByCode() {
  const text = words();
  const [typed, setTyped] = useState("");
  const { busy, error, submit } = useSubmit(async () => {
    navigate("rooms", { code: (await ask("show_room", { code: codeIn(typed) })).code });
  });
  return (
    <form class="card stack party-by-code" onSubmit={submit}>
      <div class="row">
        <Field label={text.haveCode}>
          <input
            type="text"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            placeholder="ABCD-1234"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        <Button submit disabled={busy}>
          {text.join}
        </Button>
      </div>
      <Problem error={error} />
    </form>
  );
}

function Recent() {
  const text = words();
  const seats = visited.value.seats.filter(
    ({ code, kind }, index) => browserSeat(code) && (index < 8 || kind === "challenge"),
  );
  return seats.length === 0 ? null : (
    <section class="card stack party-recent">
      <h2>{text.yourRooms}</h2>
      <ul class="party-list">
        {seats.map(({ code, kind, name }) => (
          <li key={code}>
            <a href={hrefOf("rooms", { code })}>{spellCode(code)}</a>
            <span class="muted">
              {text.kinds[kind]} · <bdi>{name}</bdi>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home() {
  return (
    <div class="screen party party-home">
      <header>
        <h1>{words().title}</h1>
        <p class="muted">{words().invitation}</p>
      </header>
      <Recent />
      <JoinByCode />
      <NewRoom />
    </div>
  );
}
