import "./figures.css";
import { words as progressWords } from "#words/progress";
import { formatNumber, formatPercent } from "../../../i18n/format";
import { describeSeconds, names } from "../../../i18n/names";
import type { KindStanding } from "../../../replay/standing";

export interface Speed {
  /** Solved so far; null where that is not known. */
  bbbv: number | null;
  timeMs: number;
  clicks: number;
}

export type Figure = [label: string, value: string];

const unknown = "–";

const shown = (value: number | null | undefined, write: (value: number) => string): string =>
  typeof value === "number" && Number.isFinite(value) ? write(value) : unknown;

export function standingFigures(standing: KindStanding | undefined): Figure[] {
  const text = progressWords();
  const recent = standing?.recentGames ? `${standing.recentWins} / ${standing.recentGames}` : unknown;
  return [
    [text.best, shown(standing?.bestMs, describeSeconds)],
    [text.streak, shown(standing?.streak, formatNumber)],
    [text.recentWins, recent],
  ];
}

/** `decimals` is for 3BV/s. */
export function speedFigures({ bbbv, timeMs, clicks }: Speed, decimals: number): Figure[] {
  const per = (amount: number): number | null => (bbbv === null ? null : bbbv / amount);
  return [
    [names().speed, shown(per(timeMs / 1000), (rate) => formatNumber(rate, decimals))],
    [progressWords().efficiency, shown(per(clicks), formatPercent)],
  ];
}

export const paceFigure = (ms: number | null | undefined): Figure => [
  progressWords().atThisPace,
  shown(ms, (time) => describeSeconds(time, 0)),
];

export function Figures({ figures, inline = false }: { figures: Figure[]; inline?: boolean }) {
  return (
    <dl class={inline ? "game-figures inline" : "game-figures"}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
