import { words } from "#words/history";
import { formatRisk } from "../explain/words";
import { formatNumber } from "../i18n/format";
import { gap } from "../i18n/join";
import { Figures, formatMeasure, formatTime } from "../replay/labels";
import { masteryGames, type Statistics } from "../replay/statistics";
import type { Fairness, Summary } from "../replay/summary";

interface RecordsProps {
  /** Oldest first. */
  games: Summary[];
  statistics: Statistics;
  fairness: Fairness;
}

/** A square for each of the last hundred games; a win is filled. */
function Mastery({ games, statistics: { recentWins, recentGames, mastery } }: RecordsProps) {
  const text = words();
  const recent = games.slice(-masteryGames);
  return (
    <div class="history-mastery">
      <p>
        <b>{text.mastery}</b> {text.winsInLast({ wins: recentWins, games: recentGames })}
        {gap()}
        {mastery > recentWins && <span class="muted">{text.bestMastery({ wins: mastery })}</span>}
      </p>
      <div class="history-squares" aria-hidden="true">
        {Array.from({ length: masteryGames }, (_, index) => (
          <span key={index} class={recent[index] && (recent[index].won ? "won" : "lost")} />
        ))}
      </div>
    </div>
  );
}

export function Records(props: RecordsProps) {
  const text = words();
  const { games, wins, streak, longestStreak, fastest } = props.statistics;
  const tally: [string, string][] = [
    [text.games, formatNumber(games)],
    [text.winRate, formatRisk(wins / games)],
  ];
  if (props.fairness !== "unassisted") {
    return (
      <>
        <Figures class="history-records" figures={tally} />
        <p class="muted">{text.apart[props.fairness]}</p>
      </>
    );
  }
  const bestSpeed = fastest.reduce((best, game) => Math.max(best, game.bbbvPerSecond ?? 0), 0);
  const records: [string, string][] = [
    [text.best, formatTime(fastest[0]?.timeMs)],
    [text.bestFlagless, formatTime(fastest.find((game) => game.flagless)?.timeMs)],
    [text.bestSpeed, formatMeasure(bestSpeed || null, 2)],
    ...tally,
    [text.streak, formatNumber(streak)],
    [text.longestStreak, formatNumber(longestStreak)],
  ];
  return (
    <>
      <Figures class="history-records" figures={records} />
      <Mastery {...props} />
    </>
  );
}
