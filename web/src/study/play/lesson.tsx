import { useMemo } from "preact/hooks";
import type { BoardView } from "../../board/types";
import type { Hint } from "../../engine/study-types";
import type { Cell } from "../../engine/types";
import { Explanation, StagedHint, type Wording } from "../../explain/hint";
import { useLayer } from "../../explain/hooks";
import { marked } from "../../explain/proof/walk";
import { formatRisk, words } from "../../explain/words";
import type { GameHost } from "../../game/hooks";
import { describeError } from "../../i18n/errors";
import type { Lesson, Tutor } from "./tutor";
import { playWords } from "./words";

function Idle({ view, proven }: { view: BoardView; proven: Cell[] }) {
  const text = playWords();
  useLayer(
    view,
    "proven",
    useMemo(() => ({ marks: marked("safe", proven) }), [proven]),
  );
  return <p class="muted">{proven.length > 0 ? text.stillSafe : text.askAgain}</p>;
}

function firstClickAdvice({ game, startCell }: GameHost): string {
  const { rules, aids } = game.header();
  if (startCell) return playWords().firstClick.marked;
  return playWords().firstClick[rules.start === "any" || aids.retry ? "unprotected" : "anywhere"];
}

function inHindsight({ status, guess }: Hint, local: boolean): Wording {
  const { missed } = playWords();
  if (status === "safe") return { headline: missed.safe };
  if (status !== "guess") return {};
  if (local) return { headline: missed.nearby, detail: "" };
  return { headline: missed.guess, detail: guess ? missed.risk(formatRisk(guess.probability)) : "" };
}

export function LessonView({ host, tutor, lesson }: { host: GameHost; tutor: Tutor; lesson: Lesson }) {
  const { view } = host;
  switch (lesson.kind) {
    case "none":
      return <Idle view={view} proven={lesson.proven} />;
    case "thinking":
      return <p class="muted study-waiting">{words().thinking}</p>;
    case "first-click":
      return <p>{firstClickAdvice(host)}</p>;
    case "hint":
      return <StagedHint {...lesson} view={view} onStage={(stage) => tutor.showStage(stage)} />;
    case "missed":
      return <Explanation {...lesson} {...inHindsight(lesson.hint, lesson.local)} view={view} />;
    case "lost-at-once":
      return <p>{playWords().lostAtOnce}</p>;
    case "failed":
      return <p class="problem">{describeError(lesson.error)}</p>;
  }
}
