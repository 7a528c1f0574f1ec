import { words as challengeWords } from "#words/challenge";
import { words as gameWords } from "#words/game";
import { words } from "#words/rooms";
import { formatNumber } from "../i18n/format";
import { labelled } from "../i18n/join";
import { describeSeconds, difficultyName, names, presetNames } from "../i18n/names";
import type { MemberView, Part, RoomSettings } from "../server/generated/protocol";
import { isHere, type Sight } from "./sight";

export const roomIcons = {
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  heart: "M12 20C6 16 3.5 12.5 3.5 9a4.5 4.5 0 018.5-2 4.5 4.5 0 018.5 2c0 3.5-2.5 7-8.5 11z",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
};

/** Neighbouring seats get hues far apart, and all are dark enough for white text. See `RoomBoard.owners` for 255. */
export const colourOf = (seat: number): string => `oklch(0.53 0.17 ${(260 + (seat % 255) * 137.5) % 360})`;

export const nameOf = (member: MemberView | undefined): string =>
  member?.rival ? words().rival : (member?.name ?? "");

/** For a name in a sentence, so that one in a right-to-left script cannot reorder it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function Who({ sight, seat }: { sight: Sight; seat: number }) {
  const member = sight.members.get(seat);
  return (
    <span
      class={`party-who ${member && !isHere(member) ? "away" : ""}`}
      style={{ "--colour": colourOf(seat) }}
    >
      <bdi>{nameOf(member)}</bdi>
      {seat === sight.seat && <small>{words().you}</small>}
    </span>
  );
}

export const describeTime = (timeMs: number): string => describeSeconds(timeMs).replace(" ", "\u00a0");

/** A racer's time, or else their cells: exactly, since these settle the places. */
export function describePart({ fate, time_ms = 0, cleared, gave_up }: Part, cells: number): string {
  if (fate === "won") return describeTime(time_ms);
  const share = `${formatNumber(cleared)}/${formatNumber(cells)}`;
  if (gave_up) return `${words().gaveUp} · ${share}`;
  return fate === "lost" ? `${words().out} · ${share}` : share;
}

export function describeGuessing({
  mode,
  grade,
  stalls,
}: Pick<RoomSettings, "mode" | "grade" | "stalls">): string {
  if (mode === "classic") return gameWords().mayNeedGuess;
  const difficulty = stalls || grade;
  return difficulty ? labelled(names().noGuess, difficultyName(difficulty)) : names().noGuess;
}

export function describeSettings(settings: RoomSettings, { toHost = false } = {}): string {
  const text = words();
  const { kind, level = "", board, rounds, mine, penalty_seconds, lives, rival_pace, brought } = settings;
  const [size = ""] = board.split("/");
  const boards = brought
    ? [toHost ? challengeWords().broughtByYou : challengeWords().brought]
    : [`${presetNames()[level] ?? names().custom} ${size.replace("x", "×")}`, describeGuessing(settings)];
  const rules =
    kind === "together"
      ? [text.lifeCount({ count: lives })]
      : [
          (kind === "race" ? text.roundCount : challengeWords().boardCount)({ count: rounds }),
          mine === "round" ? text.mineEndsRound : text.mineAdds({ seconds: penalty_seconds }),
        ];
  const rival = rival_pace > 0 ? [text.pace({ name: text.rival, clicks: rival_pace })] : [];
  return [...boards, ...rules, ...rival].join(" · ");
}

/** "Round 2 of 3": the one that is under way or, between rounds, the next. */
export function describeRound({ room }: Sight): string {
  const { kind, rounds } = room.settings;
  return rounds > 1
    ? words().roundOf({ round: Math.min(room.played + 1, rounds), rounds })
    : words().kinds[kind];
}

/** A finished round's parts. On a shared board there are no places. */
export const inOrder = (parts: Part[]): Part[] =>
  [...parts].sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.cleared - a.cleared || a.seat - b.seat);
