import { onChange } from "../storage/on-change";
import "./rooms.css";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { words } from "#words/rooms";
import { account, checkName, isSignedIn, rememberName } from "../account/account";
import { loadPlay } from "../engine/play";
import { gap } from "../i18n/join";
import { names } from "../i18n/names";
import { ask } from "../server/client";
import type { Hello, RoomInfo } from "../server/generated/protocol";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { hrefOf, type ScreenProps } from "../ui/route";
import { useAnswer } from "../ui/use-answer";
import { Waiting } from "../ui/waiting";
import { codeIn, hasCode, isStaticHost, waitAskedBy } from "./api";
import { InsideChallenge } from "./challenge/inside";
import { Door } from "./door";
import { Home } from "./home";
import { Inside } from "./inside";
import { usualName } from "./name-field";
import { ChallengeProjector, Projector } from "./projector";
import {
  adoptSeat,
  browserSeat,
  forgetSeat,
  isTabSeat,
  keepSeat,
  newToken,
  type Seat,
  seatIn,
} from "./seats";
import { Visit } from "./visit";

const retryMs = 3000;
/** After these, another name or another try may get a guest in. */
const doorRefusals = [
  "bad-name",
  "name-too-long",
  "room-name-taken",
  "room-name-reserved",
  "room-locked",
  "room-full",
  "room-used-up",
  "name-needed",
  "not-invited",
  "name-has-seat",
];

function Closed({ error, children }: { error: unknown; children?: ComponentChildren }) {
  const text = words();
  return (
    <div class="screen party party-narrow">
      <section class="card stack">
        <h1>{text.title}</h1>
        {isStaticHost(error) ? (
          <>
            <p class="problem" role="alert">
              {text.needsServer}
            </p>
            <p>
              {text.howToServe}
              {gap()}
              <code>sapper serve --host 0.0.0.0</code>
            </p>
          </>
        ) : (
          <Problem error={error} />
        )}
        <div class="row">
          {children}
          {hasCode(error, "no-room", "removed-from-room", "seat-moved", "room-locked", "room-full") && (
            <a class="button" href={hrefOf("rooms")}>
              {text.allRooms}
            </a>
          )}
        </div>
      </section>
    </div>
  );
}

interface StayProps {
  summary: RoomInfo;
  hello: Hello;
  projector?: boolean;
  onRefusal: (error: unknown) => void;
}

function Stay({ summary, hello, projector, onRefusal }: StayProps) {
  const [visit] = useState(() => new Visit(summary.code, hello));
  useLayoutEffect(() => {
    const unsubscribe = onChange(visit.refusal, onRefusal);
    return () => {
      unsubscribe();
      visit.close();
    };
  }, [visit]);
  const sight = visit.sight.value;
  const connection = visit.connection.value;
  const [Own, Shown] =
    summary.kind === "challenge" ? [InsideChallenge, ChallengeProjector] : [Inside, Projector];
  const View = projector ? Shown : Own;
  return (
    <>
      {sight ? <View visit={visit} sight={sight} summary={summary} /> : <Waiting what={names().loading} />}
      <div class="party-connection" role="status">
        {connection !== "up" && <p>{words().connection[connection]}</p>}
      </div>
    </>
  );
}

function Watching({ summary, projector }: { summary: RoomInfo; projector?: boolean }) {
  const [refusal, setRefusal] = useState<unknown>();
  if (refusal) return <Closed error={refusal} />;
  const hello = { host_token: browserSeat(summary.code)?.hostToken };
  return <Stay summary={summary} hello={hello} projector={projector} onRefusal={setRefusal} />;
}

function Entering({ summary }: { summary: RoomInfo }) {
  const text = words();
  const { code, kind } = summary;
  const [seat, setSeat] = useState(() => seatIn(code));
  const [refusal, setRefusal] = useState<unknown>();
  const [second, setSecond] = useState(false);
  const enter = (next: Seat | undefined): void => {
    setSeat(next);
    setRefusal(undefined);
  };
  const byName = kind === "challenge" && !second && !isTabSeat(code);
  const { token, name: player } = account.value;
  const named = byName && isSignedIn();
  useEffect(() => {
    const kept = seatIn(code);
    if (kept && named && !kept.player) keepSeat({ ...kept, player });
    // The server has not known the token, and the page should learn why.
    if (hasCode(refusal, "name-needed")) void checkName();
  }, [seat, named, refusal]);
  const knock = (name: string): void => {
    if (!second) rememberName(name);
    const next = { code, kind, token: newToken(), ...seat, name };
    keepSeat(next, second || undefined);
    enter(next);
  };
  if (hasCode(refusal, "seat-moved")) {
    const asAnother = (): void => {
      setSecond(true);
      enter(undefined);
    };
    return (
      <Closed error={refusal}>
        <Button kind="primary" onClick={() => enter(seat)}>
          {text.playHere}
        </Button>
        <Button onClick={asAnother}>{text.asAnother}</Button>
      </Closed>
    );
  }
  if (!seat && summary.state === "finished" && kind === "challenge") return <Watching summary={summary} />;
  if (!seat?.name || hasCode(refusal, ...doorRefusals)) {
    return (
      <Door
        summary={summary}
        name={seat?.name ?? (second ? "" : undefined)}
        error={refusal}
        byName={byName}
        onKnock={knock}
      />
    );
  }
  if (refusal) return <Closed error={refusal} />;
  const hello = {
    token: seat.token,
    name: seat.name,
    host_token: seat.hostToken,
    ...(named && { player_token: token }),
  };
  return <Stay summary={summary} hello={hello} onRefusal={setRefusal} />;
}

const isFinal = (error: unknown): boolean => hasCode(error, "no-room") || isStaticHost(error);

/** Without a code, it only finds out whether there is a server. */
function Place({ code, projector, params }: ScreenProps & { code: string; projector: boolean }) {
  const [tries, setTries] = useState(0);
  const [lastError, setLastError] = useState<unknown>();
  const look = useCallback(async () => {
    const asking = code ? ask("show_room", { code }) : ask("about", {}).then(() => null);
    // The engine names the difficulties.
    return (await Promise.all([asking, loadPlay()]))[0];
  }, [tries]);
  const { value, error } = useAnswer(look);
  useEffect(() => {
    if (!error) return;
    setLastError(error);
    if (hasCode(error, "no-room")) forgetSeat(code);
    if (isFinal(error)) return;
    const timer = setTimeout(setTries, retryMs + waitAskedBy(error), tries + 1);
    return () => clearTimeout(timer);
  }, [error]);
  const hasSecrets = params.has("seat") || params.has("host");
  useLayoutEffect(() => {
    if (!value || !hasSecrets) return;
    adoptSeat(value.code, value.kind, params, usualName());
    // The address in the bar is the one that people pass on.
    location.replace(hrefOf("rooms", { code }));
  }, [value, hasSecrets]);
  if (value === null) return <Home />;
  if (value && !hasSecrets)
    return projector ? <Watching summary={value} projector /> : <Entering summary={value} />;
  const problem = error ?? lastError;
  if (!problem) return <Waiting what={names().loading} />;
  return (
    <Closed error={problem}>
      {!isFinal(problem) && (
        <p role="status">{seatIn(code) && !projector ? words().placeKept : words().tryingAgain}</p>
      )}
    </Closed>
  );
}

export default function Rooms({ params }: ScreenProps) {
  const code = codeIn(params.get("code") ?? "");
  const projector = params.get("view") === "projector";
  return <Place key={`${code} ${projector}`} code={code} projector={projector} params={params} />;
}
