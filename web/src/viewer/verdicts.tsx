import type { JudgedMove, Verdict } from "../engine/replay-types";
import { formatRisk } from "../explain/words";
import { words } from "./words";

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

export const isKeyMove = ({ verdict }: JudgedMove): boolean => verdict !== "proven" && verdict !== "unknown";

export function describeMove({ verdict, probability, best_probability: best }: JudgedMove): string {
  const text = words();
  const name = text.verdicts[verdict];
  if (probability === null || best === undefined || verdict === "blunder") return name;
  const risk = text.withRisk(name, formatRisk(probability));
  const safer = verdict === "forced-guess" && formatRisk(best) !== formatRisk(probability);
  return safer ? text.withSafest(risk, formatRisk(best)) : risk;
}

/** The worst key move of each of `slots` stretches of the game: a timeline has room for no more. */
export function marksOf(moves: readonly JudgedMove[], endMs: number, slots: number): JudgedMove[] {
  const order = Object.keys(signs);
  const worst = new Map<number, JudgedMove>();
  for (const move of moves.filter(isKeyMove)) {
    const slot = Math.floor((move.time_ms / (endMs || 1)) * slots);
    const rival = worst.get(slot);
    if (!rival || order.indexOf(move.verdict) > order.indexOf(rival.verdict)) worst.set(slot, move);
  }
  return [...worst.values()];
}
