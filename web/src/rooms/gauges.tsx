// What changes while a round is played.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { words } from "#words/rooms";
import type { RoomBoard } from "../engine/room-board";
import { formatClock } from "../game/clock";
import { formatNumber, formatProgress } from "../i18n/format";
import type { LivePart } from "../server/generated/protocol";
import { Gauge } from "../ui/gauge";
import { icons } from "../ui/icon";
import { colourOf, describePart, isolated, nameOf, roomIcons, Who } from "./labels";
import type { Sight } from "./sight";
import type { VisitProps } from "./visit";

const lookAtClockMs = 100;
/** From then on the clock also shows what is left. */
const lastStretchMs = 30_000;

/** Draws the component again whenever `read` gives something else. */
export function useTicking<T>(read: () => T): T {
  const [, setShown] = useState<T>();
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), lookAtClockMs);
    return () => clearInterval(timer);
  }, [read]);
  return read();
}

export function Clock({ visit, sight: { room, parts, seat } }: VisitProps) {
  const elapsedMs = (): number => visit.nowMs() - (room.round?.starts_ms ?? 0);
  const { kind, round_seconds, closes_at_ms = Infinity } = room.settings;
  const ownMs =
    parts.get(seat ?? -1)?.time_ms ??
    (room.stage === "playing" ? undefined : [...parts.values()][0]?.time_ms);
  const shown = useTicking(() => {
    if (ownMs !== undefined || room.stage !== "playing") return formatClock(ownMs ?? 0);
    const leftMs = Math.min(round_seconds * 1000 - elapsedMs(), closes_at_ms - Date.now());
    return kind !== "together" && leftMs < lastStretchMs
      ? words().left({ time: formatClock(leftMs + 999) })
      : formatClock(elapsedMs());
  });
  return <Gauge icon={roomIcons.clock} label={words().time} value={shown} />;
}

export function BoardGauges({ board, sight: { room } }: { board: RoomBoard; sight: Sight }) {
  const text = words();
  const [, setShown] = useState("");
  useLayoutEffect(
    () =>
      board.subscribe(() => {
        const { minesLeft, openedCells } = board.status();
        setShown(`${minesLeft} ${openedCells} ${board.mistakes}`);
      }),
    [board],
  );
  const { kind, lives, mine, penalty_seconds } = room.settings;
  const { minesLeft, openedCells } = board.status();
  const { width, height, mines } = board.board;
  const { mistakes } = board;
  return (
    <>
      <Gauge icon={icons.flag} label={text.minesLeft} value={formatNumber(minesLeft)} />
      {kind === "together" && (
        <>
          <Gauge
            icon={icons.check}
            label={text.cleared}
            value={formatProgress(openedCells / (width * height - mines))}
          />
          <Gauge
            icon={roomIcons.heart}
            label={text.lives}
            value={lives > 0 ? formatNumber(lives - mistakes) : "∞"}
            alarm={mistakes > 0 && lives - mistakes === 1}
          />
        </>
      )}
      {kind !== "together" && mine === "penalty" && mistakes > 0 && (
        <Gauge
          icon={icons.warning}
          label={text.penalty}
          value={`+${formatClock(mistakes * penalty_seconds * 1000)}`}
          alarm
        />
      )}
    </>
  );
}

export function Countdown({ visit, sight }: VisitProps) {
  const seconds = useTicking(() => Math.ceil(((sight.room.round?.starts_ms ?? 0) - visit.nowMs()) / 1000));
  return (
    <div class="party-countdown" role="timer" aria-live="assertive">
      <strong>{Math.max(seconds, 1)}</strong>
      <p class="muted">{words().getReady}</p>
    </div>
  );
}

/** Says why a race goes on, once only those who have lost their connection are left in it. */
export function Awaited({ visit, sight: { room, parts, members } }: VisitProps) {
  const racers = [...parts.values()]
    .flatMap(({ seat, fate }) => (fate === "playing" && members.get(seat)) || [])
    .filter(({ rival }) => !rival);
  const untilMs = Math.max(0, ...racers.map(({ awaited_until_ms = 0 }) => awaited_until_ms));
  const endMs = Math.min(untilMs, (room.round?.starts_ms ?? 0) + room.settings.round_seconds * 1000);
  const left = useTicking(() => formatClock(endMs - visit.nowMs() + 999));
  if (racers.length === 0 || racers.some(({ away }) => !away)) return null;
  const who = racers.length === 1 ? isolated(nameOf(racers[0])) : words().here({ count: racers.length });
  return <p class="party-caution">{words().awaited({ who, time: left })}</p>;
}

const lanesInSight = 3;

interface LanesProps {
  sight: Sight;
  /** By default, these two are of the room's round. */
  parts?: LivePart[];
  cells?: number;
}

/** Every racer's progress. The player's own comes first where it might otherwise be out of sight. */
export function Lanes({
  sight,
  parts: racers = [...sight.parts.values()],
  cells = sight.room.round?.cells ?? 1,
}: LanesProps) {
  const parts = [...racers].sort((a, b) => a.merit - b.merit || a.seat - b.seat);
  const lanes = parts.map((part) => ({
    part,
    place: parts.findIndex(({ merit }) => merit === part.merit) + 1,
  }));
  if (lanes.length > lanesInSight)
    lanes.sort((a, b) => Number(b.part.seat === sight.seat) - Number(a.part.seat === sight.seat));
  return (
    <ol class="party-lanes" aria-label={words().progress}>
      {lanes.map(({ part, place }) => (
        <li
          key={part.seat}
          value={place}
          data-fate={part.fate}
          style={{ "--colour": colourOf(part.seat), "--share": part.cleared / cells }}
        >
          <span class="muted">{place}</span>
          <Who sight={sight} seat={part.seat} />
          <span>{describePart(part, cells)}</span>
        </li>
      ))}
    </ol>
  );
}
