// What a player could have known when they lost.

import { sizeOf } from "../../board/rect";
import { findOdds } from "../../explain/calls";
import { sceneNear } from "../../explain/scene";
import { fatalCell } from "../../game/fatal";
import type { GameHost } from "../../game/hooks";
import { around, type Finding, findSafeMove } from "./search";

export type Loss =
  | { kind: "lost-at-once" }
  /** Where no move was safe, `risk` is the chance of a mine that the fatal cell had; NaN if that is not known. */
  | ({ kind: "missed"; risk: number } & Finding);

export async function reviewLoss(host: GameHost, signal: AbortSignal): Promise<Loss> {
  const fatal = fatalCell(host.game);
  const before = await host.beforeLoss();
  if (before.status().openedCells === 0) return { kind: "lost-at-once" };
  const finding = await findSafeMove(before, around(fatal), fatal, signal);
  if (finding.hint.status === "safe") return { kind: "missed", risk: Number.NaN, ...finding };
  const scene = sceneNear(around(fatal), before);
  const { probabilities } = await findOdds(scene, signal);
  const { left, top } = scene.window;
  const risk = probabilities[(fatal[1] - top) * sizeOf(scene.window).width + fatal[0] - left] ?? Number.NaN;
  return { kind: "missed", risk, ...finding };
}
