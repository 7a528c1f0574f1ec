// A challenge between tries: its boards, its standings and its people.

import { useState } from "preact/hooks";
import { words } from "#words/challenge";
import { words as roomWords } from "#words/rooms";
import { publicPage } from "../../server/client";
import type { RoundResult } from "../../server/generated/protocol";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Dialog } from "../../ui/dialog";
import { icons } from "../../ui/icon";
import { notifyError } from "../../ui/notices";
import { Invitation } from "../invitation";
import { describePart, describeSettings } from "../labels";
import { CsvLink } from "../lobby";
import { roomCode } from "../module";
import { HostControls, PeopleList } from "../people";
import { headline } from "../results";
import { seatLink } from "../seats";
import type { RoomProps, VisitProps } from "../visit";
import { describeClosing } from "./dates";
import { sightWith, Tables, useTables } from "./tables";
import { ManageDialog } from "./terms";

interface Ways {
  onReplays: (round: number) => void;
  onPractice: (round: number) => void;
}

function BoardLine({
  visit,
  sight,
  result,
  onReplays,
  onPractice,
}: VisitProps & Ways & { result: RoundResult }) {
  const text = words();
  const {
    round,
    board,
    cells,
    parts: [own],
  } = result;
  const { stage, next_round, settings } = sight.room;
  const open = stage !== "finished" && !own;
  return (
    <li>
      <span>
        <b>{text.board({ round })}</b>{" "}
        {settings.brought && <span class="muted">{board.replace("x", "×").replace("/", " / ")} </span>}
        {!open && sight.seat !== null && `· ${own ? describePart(own, cells) : text.notPlayed}`}
      </span>
      {open ? (
        <Button
          kind={round === next_round ? "primary" : "plain"}
          icon={icons.play}
          label={text.playBoard({ round })}
          disabled={sight.seat === null}
          once
          // The clock must not run while the board's code is still on its way.
          onClick={() => roomCode().then(() => visit.command({ type: "begin", round }), notifyError)}
        >
          {text.play}
        </Button>
      ) : (
        <div class="row">
          <Button kind="quiet" label={text.replaysOf({ round })} onClick={() => onReplays(round)}>
            {text.replays}
          </Button>
          <Button kind="quiet" onClick={() => onPractice(round)}>
            {text.raceAgain}
          </Button>
        </div>
      )}
    </li>
  );
}

function SeatDialog({ sight, summary, onClose }: RoomProps & { onClose: () => void }) {
  const text = words();
  return (
    <Dialog title={text.otherDevice} class="party" onClose={onClose}>
      {sight.members.get(sight.seat ?? -1)?.named ? (
        <p>{text.seatByName}</p>
      ) : (
        <>
          <p>{text.seatLinkMeaning}</p>
          <CopyField
            label={text.seatLink}
            value={publicPage(summary).page + seatLink(summary.code)}
            actions={text}
          />
        </>
      )}
    </Dialog>
  );
}

export function Overview({ onReplays, onPractice, ...props }: RoomProps & Ways) {
  const text = words();
  const { visit, summary } = props;
  const { stage, settings, results, played, locked, kept_until_ms } = props.sight.room;
  const [round, setRound] = useState(props.sight.room.round?.number ?? 1);
  const [dialog, setDialog] = useState<"seat" | "manage">();
  const tables = useTables(visit, round);
  const sight = sightWith(props.sight, tables);
  const closed = stage === "finished";
  const mayPlay = !closed && played < results.length;
  const close = (): void => setDialog(undefined);
  // A host who has nothing to play, and nobody to play against, has come to pass the link on.
  const [inviting] = useState(sight.host && played === results.length && summary.players.length <= 1);
  return (
    <div class={`screen party party-lobby ${inviting ? "inviting" : ""}`} data-stage={stage}>
      <section class="card stack">
        <h1>{headline(sight)}</h1>
        <p class="muted">
          {describeSettings(settings, { toHost: sight.host })}
          <br />
          {describeClosing(settings, closed, kept_until_ms)}
        </p>
        {mayPlay && sight.host && settings.brought && <p>{text.notYourTry}</p>}
        {mayPlay && <p>{text.oneTry}</p>}
        <ol class="party-list party-boards" aria-label={text.boards}>
          {results.map((result) => (
            <BoardLine key={result.round} {...{ visit, sight, result, onReplays, onPractice }} />
          ))}
        </ol>
        {tables && <Tables sight={sight} tables={tables} onRound={setRound} />}
        <div class="row">{sight.room.standings.length > 0 && <CsvLink code={visit.code} />}</div>
      </section>
      <div class="card stack">
        <Invitation summary={summary} locked={locked} />
        <section class="stack">
          <h2>{roomWords().players}</h2>
          <PeopleList visit={visit} sight={sight} />
          <div class="party-controls">
            {sight.host && <HostControls visit={visit} sight={sight} />}
            {sight.host && !closed && (
              <Button icon={icons.settings} onClick={() => setDialog("manage")}>
                {text.manage}
              </Button>
            )}
            {sight.seat !== null && <Button onClick={() => setDialog("seat")}>{text.otherDevice}</Button>}
          </div>
        </section>
      </div>
      {dialog === "seat" && <SeatDialog {...props} onClose={close} />}
      {dialog === "manage" && <ManageDialog visit={visit} sight={sight} onClose={close} />}
    </div>
  );
}
