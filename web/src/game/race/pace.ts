import { clamp } from "../../board/rect";
import type { Board } from "../../engine/types";
import type { Summary } from "../../replay/summary";
import { sameBoard } from "../wish";

// A pace is in milliseconds for each 3BV, so that it carries over from one board to another.
const newcomersPace = 2000;
const [fastestPace, slowestPace] = [100, 30_000];
const winsCounted = 9;

/** The median of the player's latest wins on this board, or else on any. `history` is oldest first. */
export function paceOn(board: Board, history: readonly Summary[]): number {
  // Races count, though their boards are marked as known, or a player who only races would never meet faster ghosts.
  const wins = history.filter(
    ({ mine, won, standing, timeMs, bbbv }) => mine && won && standing !== "assisted" && timeMs > 0 && bbbv,
  );
  const alike = wins.filter(({ spec }) => sameBoard(spec, board));
  const paces = (alike.length > 0 ? alike : wins)
    .slice(-winsCounted)
    .map(({ timeMs, bbbv }) => timeMs / (bbbv ?? 1))
    .sort((one, other) => one - other);
  return clamp(paces[paces.length >> 1] ?? newcomersPace, fastestPace, slowestPace);
}
