import "./explain.css";
import { useCallback, useMemo } from "preact/hooks";
import { words } from "#words/explain";
import type { BoardView, Decorations } from "../board/types";
import type { Odds } from "../engine/types";
import { describeError } from "../i18n/errors";
import { joinSentences } from "../i18n/join";
import { type Answer, useAnswer } from "../ui/use-answer";
import { findOdds } from "./calls";
import { useLayer } from "./hooks";
import { marked } from "./proof/walk";
import { flaggedAmong, isWhole, type Scene } from "./scene";

export interface SceneOdds {
  scene: Scene;
  odds: Odds;
}

export function useOdds(scene: Scene): Answer<SceneOdds> {
  return useAnswer(useCallback(async (signal) => ({ scene, odds: await findOdds(scene, signal) }), [scene]));
}

function decorationsOf({ scene, odds }: SceneOdds): Decorations {
  if (odds.status === "impossible") return { marks: marked("conflict", odds.conflict) };
  return {
    odds: { window: scene.window, probabilities: odds.probabilities },
    marks: marked("wrong-flag", flaggedAmong(odds.safe, scene)),
  };
}

export function useOddsLayer(view: BoardView, found: SceneOdds | undefined): void {
  useLayer(
    view,
    "odds",
    useMemo(() => (found ? decorationsOf(found) : null), [found]),
  );
}

/** Says what the figures on the cells are, and how far they can be trusted. */
export function OddsNote({ answer: { value, error } }: { answer: Answer<SceneOdds> }) {
  const text = words().oddsNotes;
  if (error) return <p class="problem">{describeError(error)}</p>;
  const status = value?.odds.status ?? "working";
  const estimated = value && !isWhole(value.scene);
  const capped = status === "partial" && value?.scene.position.max_number !== undefined;
  return (
    <p class="muted study-aside study-odds" data-status={status}>
      {joinSentences([
        text[capped ? "capped" : status === "exact" && estimated ? "estimated" : status],
        status === "partial" && estimated && !capped && text.estimated,
      ])}
    </p>
  );
}

/** Draws each covered cell's chance of a mine for as long as it is mounted. Keep `scene` steady. */
export function OddsOverlay({ view, scene }: { view: BoardView; scene: Scene }) {
  const answer = useOdds(scene);
  useOddsLayer(view, answer.value);
  return <OddsNote answer={answer} />;
}
