import { useMemo } from "preact/hooks";
import { words } from "../i18n/en/history";
import { formatNumber } from "../i18n/format";
import { formatDate, formatMeasure } from "../replay/labels";
import { Plot, type PlotData } from "../replay/plot";
import { movingAverage } from "../replay/statistics";
import type { Summary } from "../replay/summary";
import { navigate } from "../ui/route";

const measures = [
  { name: "timeMs", scale: 0.001, decimals: 3 },
  { name: "bbbvPerSecond", scale: 1, decimals: 2 },
  { name: "efficiency", scale: 100, decimals: 0 },
] as const;

/** The mean is of about a twentieth of the wins, and of a round number. */
const spanFor = (wins: number): number => [500, 100, 50, 10].find((span) => wins >= 20 * span) ?? 5;

function Trend({
  wins,
  measure: { name, scale, decimals },
}: {
  wins: Summary[];
  measure: (typeof measures)[number];
}) {
  const text = words();
  const { values, means, data } = useMemo(() => {
    const values = wins.map((game) => game[name] && game[name] * scale);
    const means = movingAverage(values, spanFor(wins.length));
    const series: PlotData["series"] = [
      { look: "dots", values },
      { look: "line", values: means },
    ];
    return { values, means, data: { xs: wins.map((_, index) => index + 1), series } };
  }, [wins]);
  return (
    <section>
      <h2>{text.plots[name]}</h2>
      <Plot
        label={text.plotSummary(text.plots[name], formatMeasure(means.at(-1), decimals))}
        data={data}
        height={170}
        describe={(index) =>
          `${formatMeasure(values[index], decimals)} · ${formatDate(wins[index]?.playedAtMs ?? 0)}`
        }
        onPick={(index) => navigate("review", { game: wins[index]?.id ?? "" })}
      />
    </section>
  );
}

/** `wins` is oldest first. */
export function Trends({ wins }: { wins: Summary[] }) {
  return (
    <div class="card history-trends">
      {measures.map((measure) => (
        <Trend key={measure.name} wins={wins} measure={measure} />
      ))}
      <p class="muted">{words().plotsNote(formatNumber(spanFor(wins.length)))}</p>
    </div>
  );
}
