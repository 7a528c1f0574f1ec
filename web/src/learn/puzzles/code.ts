// A puzzle's link holds its position, so it outlives any change to the search. "12-xx1-xf2" has 12 mines and two
// rows. Covered cells are not dots, since chats cut a link's last dots off.

import { EngineError } from "../../engine/module";
import type { Puzzle } from "../../engine/types";

type Posed = Pick<Puzzle, "mines" | "rows">;

export const codeOf = ({ mines, rows }: Posed): string =>
  [mines, ...rows].join("-").replaceAll(".", "x").replaceAll("F", "f");

export function readCode(code: string): Posed {
  const [mines, ...rows] = code.trim().toUpperCase().replaceAll("X", ".").split("-");
  const whole =
    rows.length > 0 && rows.every((row) => /^[0-8.F]+$/.test(row) && row.length === rows[0]?.length);
  if (!whole || !/^\d{1,4}$/.test(mines ?? "")) {
    throw new EngineError("bad-puzzle-link", "This puzzle's link is damaged or cut short.");
  }
  return { mines: Number(mines), rows };
}
