import { words } from "../i18n/en/rooms";
import { formatNumber, formatSeconds } from "../i18n/format";
import { names } from "../i18n/names";
import type { Member, Part, RoomSettings } from "./protocol";
import type { Sight } from "./visit";

export const roomIcons = {
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  heart: "M12 20C6 16 3.5 12.5 3.5 9a4.5 4.5 0 018.5-2 4.5 4.5 0 018.5 2c0 3.5-2.5 7-8.5 11z",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
};

/** Neighbouring seats get hues far apart, and all are dark enough for white text. */
export const colourOf = (seat: number): string => `oklch(0.53 0.17 ${(260 + seat * 137.5) % 360})`;

export const nameOf = (member: Member | undefined): string =>
  member?.rival ? words().rival : (member?.name ?? "");

export function Who({ sight, seat }: { sight: Sight; seat: number }) {
  const member = sight.members.get(seat);
  return (
    <span class={`party-who ${member?.away ? "away" : ""}`} style={{ "--colour": colourOf(seat) }}>
      <bdi>{nameOf(member)}</bdi>
      {seat === sight.seat && <small>{words().you}</small>}
    </span>
  );
}

/** "1:05", or "26:01:05". */
export function formatClock(timeMs: number): string {
  const seconds = Math.max(0, Math.floor(timeMs / 1000));
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return hours > 0
    ? `${hours}:${two(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 60)}:${two(seconds)}`;
}

export const formatPercent = (part: number, whole: number): string =>
  `${formatNumber(Math.floor((100 * part) / Math.max(whole, 1)))}%`;

/** A racer's time, or else how far they are. */
export function describePart({ fate, time_ms = 0, cleared }: Part, cells: number): string {
  if (fate === "won") return `${formatSeconds(time_ms)} ${names().seconds}`;
  return (fate === "lost" ? `${words().out} · ` : "") + formatPercent(cleared, cells);
}

export function describeSettings(settings: RoomSettings): string {
  const text = words();
  const { kind, level = "", board = "", mode, rounds, mine, penalty_seconds, lives } = settings;
  const [size = ""] = board.split("/");
  const rules =
    kind === "race"
      ? [text.roundCount(rounds), mine === "round" ? text.mineEndsRound : text.mineAdds(penalty_seconds)]
      : [text.lifeCount(lives)];
  const name = `${names().presets[level] ?? names().custom} ${size.replace("x", "×")}`;
  return [name, mode === "no-guess" && names().noGuess, ...rules].filter(Boolean).join(" · ");
}

/** "Round 2 of 3": the one that is under way or, between rounds, the next. */
export function describeRound({ room }: Sight): string {
  const { kind, rounds } = room.settings;
  return rounds > 1
    ? words().roundOf(Math.min(room.results.length + 1, rounds), rounds)
    : words().kinds[kind];
}

/** Those who are done by their time, and then by how far they are. */
export function byProgress(parts: Iterable<Part>): Part[] {
  const timeOf = ({ fate, time_ms = 0 }: Part): number =>
    fate === "won" ? time_ms : Number.MAX_SAFE_INTEGER;
  return [...parts].sort(
    (a, b) =>
      (a.place ?? 0) - (b.place ?? 0) || timeOf(a) - timeOf(b) || b.cleared - a.cleared || a.seat - b.seat,
  );
}
