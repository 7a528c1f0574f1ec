// One player on one board, among the ghosts: their try, or a race for practice after it.

import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { words } from "#words/challenge";
import { words as roomWords } from "#words/rooms";
import type { BoardInput } from "../../board/types";
import type { RoomBoard } from "../../engine/room-board";
import type { MatchMove } from "../../engine/types";
import { formatClock } from "../../game/clock";
import { TapSwitch } from "../../game/screen/tools";
import { ask } from "../../server/client";
import type { GhostView, Part } from "../../server/generated/protocol";
import { settings } from "../../storage/settings";
import { Button } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm-button";
import { Dialog } from "../../ui/dialog";
import { Gauge } from "../../ui/gauge";
import { icons } from "../../ui/icon";
import { Problem } from "../../ui/problem";
import { useAnswer } from "../../ui/use-answer";
import { Waiting } from "../../ui/waiting";
import { BoardPane } from "../board-pane";
import { BoardGauges, Clock, useTicking } from "../gauges";
import { describePart, roomIcons } from "../labels";
import { newRoomBoard } from "../module";
import { ownPart, type Sight } from "../sight";
import type { VisitProps } from "../visit";
import { GhostLanes } from "./ghosts";

function describeEnding(own: Part): string {
  if (own.fate === "won") return roomWords().clearedIn({ time: describePart(own, 0) });
  if (own.fate === "stopped") return own.gave_up ? words().youGaveUp : words().timeUp;
  return own.fate === "lost" ? roomWords().youAreOut : "";
}

interface TrackProps {
  sight: Sight;
  round: number;
  board: RoomBoard | null;
  input: BoardInput;
  own: Part | undefined;
  /** The clock, and a button. */
  head: ComponentChildren;
  /** The buttons for when it has ended. */
  next: ComponentChildren;
  children: ComponentChildren;
}

function Track({ sight, round, board, input, own, head, next, children }: TrackProps) {
  const { rounds } = sight.room.settings;
  const playing = !own || own.fate === "playing";
  return (
    <div class="party party-play party-try" data-stage={playing ? "playing" : "waiting"}>
      <header>
        <h1>{rounds > 1 ? words().boardOf({ round, rounds }) : roomWords().kinds.challenge}</h1>
        {board && <BoardGauges board={board} sight={sight} />}
        {head}
      </header>
      {board ? (
        <BoardPane board={board} input={input} />
      ) : (
        <div class="party-countdown">
          <Waiting what={roomWords().loadingBoard} />
        </div>
      )}
      <aside class="card">
        <p role="status">{own && describeEnding(own)}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it. */}
        <div class="party-scroll" tabIndex={0}>
          {children}
        </div>
        {playing ? <TapSwitch /> : <div class="row">{next}</div>}
      </aside>
    </div>
  );
}

interface TryProps extends VisitProps {
  onReplays: (round: number) => void;
  onBack: () => void;
}

export function Try({ visit, sight, onReplays, onBack }: TryProps) {
  const text = words();
  const { stage, next_round, settings, ghosts = [] } = sight.room;
  const { number: round = 0, starts_ms = 0, cells = 1 } = sight.room.round ?? {};
  const own = ownPart(sight);
  const [asking, setAsking] = useState(0);
  const head = (
    <>
      <Clock visit={visit} sight={sight} />
      {stage === "playing" ? (
        <Button kind="quiet" icon={icons.close} label={text.giveUp} onClick={() => setAsking(round)} />
      ) : (
        <Button kind="quiet" icon={icons.back} label={text.back} onClick={onBack} />
      )}
      {asking === round && stage === "playing" && (
        <Dialog title={text.giveUpTitle} onClose={() => setAsking(0)}>
          <p>{text.giveUpMeaning}</p>
          <div class="row">
            <Button onClick={() => setAsking(0)}>{text.playOn}</Button>
            <ConfirmButton onClick={() => visit.command({ type: "resign", round })}>
              {text.giveUp}
            </ConfirmButton>
          </div>
        </Dialog>
      )}
    </>
  );
  const next = (
    <>
      <Button kind="primary" onClick={onBack}>
        {stage === "waiting" && next_round <= settings.rounds ? text.nextBoard : roomWords().standings}
      </Button>
      <Button onClick={() => onReplays(round)}>{text.replays}</Button>
    </>
  );
  const elapsedMs = (): number => visit.nowMs() - starts_ms;
  return (
    <Track {...{ sight, round, own, head, next }} board={visit.board.value} input={visit.input}>
      {own && <GhostLanes {...{ sight, own, ghosts, cells, elapsedMs }} />}
    </Track>
  );
}

interface PracticeProps {
  sight: Sight;
  round: number;
  board: RoomBoard;
  ghosts: GhostView[];
  onAgain: () => void;
  onBack: () => void;
}

function PracticeRace({ sight, round, board, ghosts, onAgain, onBack }: PracticeProps) {
  const { mine, penalty_seconds } = sight.room.settings;
  const cells = sight.room.results[round - 1]?.cells ?? 1;
  const [start] = useState(() => ({ atMs: performance.now(), opened: board.status().openedCells }));
  const [own, setOwn] = useState<Part>({
    seat: sight.seat ?? -1,
    fate: "playing",
    taken: 0,
    cleared: 0,
    mistakes: 0,
  });
  const elapsedMs = (): number => Math.round(performance.now() - start.atMs);
  const input = useMemo((): BoardInput => {
    const take = ([move]: MatchMove[]): void => {
      if (!move) return;
      board.acknowledge(move.number);
      const { phase, openedCells } = board.status();
      const { mistakes } = board;
      const fate = phase === "won" || phase === "lost" ? phase : "playing";
      const time_ms = elapsedMs() + (mine === "penalty" ? mistakes * penalty_seconds * 1000 : 0);
      setOwn({ ...own, fate, mistakes, cleared: openedCells - start.opened, time_ms });
    };
    return {
      pointer: (kind, x, y, stamp) => take(board.pointer(kind, [Math.floor(x), Math.floor(y)], stamp)),
      act: (action, cell) => take(board.act(action, cell)),
      releaseButtons: () => board.releaseButtons(),
    };
  }, [board]);
  const time = useTicking(() => formatClock(own.fate === "playing" ? elapsedMs() : (own.time_ms ?? 0)));
  const head = (
    <>
      <Gauge icon={roomIcons.clock} label={roomWords().time} value={time} />
      <Button kind="quiet" icon={icons.back} label={words().back} onClick={onBack} />
    </>
  );
  const next = <Button onClick={onAgain}>{roomWords().playAgain}</Button>;
  return (
    <Track {...{ sight, round, board, input, own, head, next }}>
      <GhostLanes {...{ sight, own, ghosts, cells, elapsedMs }} />
      <p class="muted party-note">{words().practice}</p>
    </Track>
  );
}

export function Practice({
  visit,
  sight,
  round,
  onBack,
}: VisitProps & Pick<PracticeProps, "round" | "onBack">) {
  const [races, setRaces] = useState(0);
  const setUp = useCallback(async () => {
    const [{ code, token }, seat] = [visit, sight.seat ?? -1];
    const [{ image }, { ghosts = [] }] = await Promise.all([
      ask("show_replays", { code, round, seat }, { token }),
      ask("show_standings", { code, round }, { token }),
    ]);
    const board = await newRoomBoard(image.board);
    board.load({ image, seat: 0, taken: 0, chord: settings.value.chord });
    return { board, ghosts };
  }, [round, races]);
  const { value, error, pending } = useAnswer(setUp);
  if (value && !pending) {
    return <PracticeRace {...{ sight, round, onBack }} {...value} onAgain={() => setRaces(races + 1)} />;
  }
  return (
    <div class="screen party party-narrow">
      {pending ? <Waiting what={roomWords().loadingBoard} /> : <Problem error={error} />}
      <Button onClick={onBack}>{words().back}</Button>
    </div>
  );
}
