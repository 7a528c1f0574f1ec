// A position with all that is known, and not known, about it.

import { bounds, grown } from "../../board/rect";
import { study } from "../../engine/study";
import type { Cell, Position } from "../../engine/types";
import { type Scene, sceneOf } from "../../explain/scene";
import type { Reading } from "./reading";

/** Where `position.mines` comes from. "usual": it was guessed from the size. "unknown": it means nothing. */
export const countKinds = ["stated", "usual", "unknown"] as const;

export interface Question {
  position: Position;
  count: (typeof countKinds)[number];
  /** The board goes on beyond the position. */
  cropped: boolean;
  /** The picture that it was read from. */
  reading?: Reading;
  /** Cells that were hard to read. They outlast the picture, in storage and in a link. */
  doubtful?: Cell[];
}

/** `mines` is what the source tells, and `usual` what boards of its size mostly have. */
export function questionOf(position: Position, mines: number | null, usual: number | null): Question {
  const count = mines !== null ? "stated" : usual !== null ? "usual" : "unknown";
  return { position: { ...position, mines: mines ?? usual ?? 0 }, count, cropped: false };
}

export const isCounted = ({ count, cropped }: Question): boolean => count !== "unknown" && !cropped;

/** What the solver is given. Without a count, that is a position in which the count proves nothing. */
export async function sceneFor(question: Question, signal: AbortSignal): Promise<Scene> {
  const { position, cropped } = question;
  if (isCounted(question)) return sceneOf(position);
  return {
    position: await study.call("uncounted", { position, cropped }, { signal }),
    window: grown(bounds(position), cropped ? 1 : 0),
  };
}
