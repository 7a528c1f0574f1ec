import type { ReviewedMove, Verdict } from "../engine/types";
import { formatRisk } from "../explain/words";
import { words } from "../i18n/en/viewer";

/** As chess players mark moves, so that colour is not the only sign. */
const signs: Record<Verdict, string> = {
  proven: "✓",
  "forced-guess": "?",
  "needless-guess": "?!",
  blunder: "??",
  unknown: "–",
};

export function VerdictSign({ verdict }: { verdict: Verdict }) {
  return <span class={`verdict-sign ${verdict}`} data-sign={signs[verdict]} aria-hidden="true" />;
}

export const isKeyMove = ({ verdict }: ReviewedMove): boolean =>
  verdict !== "proven" && verdict !== "unknown";

export function describeMove({ verdict, probability, best_probability: best, fate }: ReviewedMove): string {
  const text = words();
  if (fate && fate !== "unruled") return text.fates[fate];
  const name = text.verdicts[verdict];
  if (probability === null || best === undefined || verdict === "blunder") return name;
  const risk = text.withRisk(name, formatRisk(probability));
  const safer = verdict === "forced-guess" && formatRisk(best) !== formatRisk(probability);
  return safer ? text.withSafest(risk, formatRisk(best)) : risk;
}

/** The key moves that a timeline has room for, no two within `gapMs` of each other. The worse of two prevails. */
export function marksOf(moves: readonly ReviewedMove[], gapMs: number): ReviewedMove[] {
  const order = Object.keys(signs);
  const worstFirst = moves
    .filter(isKeyMove)
    .sort((a, b) => order.indexOf(b.verdict) - order.indexOf(a.verdict));
  const marks: ReviewedMove[] = [];
  for (const move of worstFirst) {
    if (marks.every((mark) => Math.abs(mark.time_ms - move.time_ms) >= gapMs)) marks.push(move);
  }
  return marks.sort((a, b) => a.event - b.event);
}
