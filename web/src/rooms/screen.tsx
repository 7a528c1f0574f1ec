import { onChange } from "../storage/on-change";
import "./rooms.css";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { words } from "../i18n/en/rooms";
import { names } from "../i18n/names";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { hrefOf, type ScreenProps } from "../ui/route";
import { useAnswer } from "../ui/use-answer";
import { Waiting } from "../ui/waiting";
import { api, codeIn, hasCode } from "./api";
import { Door } from "./door";
import { Home } from "./home";
import { Inside } from "./inside";
import { Projector } from "./projector";
import type { Hello, RoomSummary } from "./protocol";
import { browserSeat, forgetSeat, keepSeat, newToken, type Seat, seatIn } from "./seats";
import { Visit } from "./visit";

const retryMs = 3000;

function Closed({ error, children }: { error: unknown; children?: ComponentChildren }) {
  const text = words();
  const isStatic = hasCode(error, "rooms-need-a-server");
  return (
    <div class="screen party party-narrow">
      <section class="card stack">
        <h1>{text.title}</h1>
        <Problem error={error} />
        {isStatic && (
          <p>
            {text.howToServe} <code>sapper serve --host 0.0.0.0</code>
          </p>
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
  summary: RoomSummary;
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
  const View = projector ? Projector : Inside;
  return (
    <>
      {sight ? <View visit={visit} sight={sight} summary={summary} /> : <Waiting what={names().loading} />}
      <div class="party-connection" role="status">
        {connection !== "up" && <p>{words().connection[connection]}</p>}
      </div>
    </>
  );
}

function Watching({ summary }: { summary: RoomSummary }) {
  const [refusal, setRefusal] = useState<unknown>();
  if (refusal) return <Closed error={refusal} />;
  const hello = { host_token: browserSeat(summary.code)?.hostToken };
  return <Stay summary={summary} hello={hello} projector onRefusal={setRefusal} />;
}

function Entering({ summary }: { summary: RoomSummary }) {
  const text = words();
  const { code, kind } = summary;
  const [seat, setSeat] = useState(() => seatIn(code));
  const [refusal, setRefusal] = useState<unknown>();
  const [second, setSecond] = useState(false);
  const enter = (next: Seat | undefined): void => {
    setSeat(next);
    setRefusal(undefined);
  };
  const knock = (name: string): void => {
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
  if (!seat || hasCode(refusal, "room-name-taken", "bad-name", "name-too-long", "room-locked", "room-full")) {
    return (
      <Door
        summary={summary}
        name={seat?.name ?? (second ? "" : undefined)}
        error={refusal}
        onKnock={knock}
      />
    );
  }
  if (refusal) return <Closed error={refusal} />;
  const hello = { token: seat.token, name: seat.name, host_token: seat.hostToken };
  return <Stay summary={summary} hello={hello} onRefusal={setRefusal} />;
}

/** Without a code, it only finds out whether there is a server. */
function Place({ code, projector }: { code: string; projector: boolean }) {
  const [tries, setTries] = useState(0);
  const [lastError, setLastError] = useState<unknown>();
  const ask = useCallback(() => (code ? api.look(code) : api.about().then(() => null)), [tries]);
  const { value, error } = useAnswer(ask);
  useEffect(() => {
    if (!error) return;
    setLastError(error);
    if (hasCode(error, "no-room")) forgetSeat(code);
    if (hasCode(error, "no-room", "rooms-need-a-server")) return;
    const timer = setTimeout(setTries, retryMs, tries + 1);
    return () => clearTimeout(timer);
  }, [error]);
  if (value === null) return <Home />;
  if (value) return projector ? <Watching summary={value} /> : <Entering summary={value} />;
  return (error ?? lastError) ? <Closed error={error ?? lastError} /> : <Waiting what={names().loading} />;
}

export default function Rooms({ params }: ScreenProps) {
  const code = codeIn(params.get("code") ?? "");
  const projector = params.get("view") === "projector";
  return <Place key={`${code} ${projector}`} code={code} projector={projector} />;
}
