// The games of one rule set, kind and player: their records, plots and list.

import { useMemo, useState } from "preact/hooks";
import { formatRisk } from "../explain/words";
import { formatNumber, formatSeconds } from "../i18n/format";
import { names } from "../i18n/names";
import { Figures, useLevelName } from "../replay/labels";
import { decodeName, preferences } from "../replay/player-name";
import { type Statistics, statisticsOf } from "../replay/statistics";
import { type RuleSet, readRuleSet, type Standing, type Summary, standings } from "../replay/summary";
import { useStore } from "../storage/store";
import { Segmented, Select } from "../ui/fields";
import { GameList } from "./games";
import { Trends } from "./trends";
import { words } from "./words";

interface Filter {
  ruleSet: string;
  standing: Standing;
  /** `everyone`, or what `playerOf` gives. */
  player: string;
}

const everyone = "*";
const playedHere = "here";

/** By the decoded name, since one player's files may hold it in different encodings. */
const playerOf = (game: Summary): string =>
  game.imported ? `:${decodeName(game.player, preferences.get().codePage)}` : playedHere;

/** The most played first. */
function byCount(
  games: readonly Summary[],
  keyOf: (game: Summary) => string,
): [key: string, count: number][] {
  const counts = new Map<string, number>();
  for (const game of games) {
    const key = keyOf(game);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function qualifiers({ start, mode, grade }: RuleSet): string[] {
  const text = words();
  if (mode === "no-guess")
    return [
      names().noGuess,
      grade ? names().grades[grade] : "",
      start === "opening" ? "" : text.starts[start],
    ];
  const modes = new Map(Object.entries(text.modes));
  return [mode === "classic" ? "" : (modes.get(mode) ?? mode), text.starts[start]];
}

function Records({ statistics, standing }: { statistics: Statistics; standing: Standing }) {
  const text = words();
  const { games, wins, streak, longestStreak, fastest } = statistics;
  const time = (game?: Summary): string => (game ? `${formatSeconds(game.timeMs)} ${names().seconds}` : "–");
  const tally: [string, string][] = [
    [text.games, formatNumber(games)],
    [text.winRate, formatRisk(wins / games)],
  ];
  if (standing !== "unassisted") {
    return (
      <div class="card stack">
        <Figures class="history-records" figures={tally} />
        <p class="muted">{text.apart[standing]}</p>
      </div>
    );
  }
  const records: [string, string][] = [
    [text.best, time(fastest[0])],
    [text.bestFlagless, time(fastest.find((game) => game.flagless))],
    ...tally,
    [text.streak, formatNumber(streak)],
    [text.longestStreak, formatNumber(longestStreak)],
  ];
  return <Figures class="card history-records" figures={records} />;
}

/** The choice lives in the browser's own history, so Back from a replay returns to the same list. */
function useFilter(games: readonly Summary[]): [Filter, (changes: Partial<Filter>) => void] {
  const [chosen, choose] = useState<Partial<Filter>>(history.state?.filter ?? {});
  const latest = games.findLast((game) => game.ruleSet === chosen.ruleSet) ?? (games.at(-1) as Summary);
  const { ruleSet } = latest;
  const hasRecords = games.some((game) => game.ruleSet === ruleSet && game.standing === "unassisted");
  const standing = chosen.standing ?? (hasRecords ? "unassisted" : latest.standing);
  const player =
    chosen.player && games.some((game) => playerOf(game) === chosen.player) ? chosen.player : everyone;
  const change = (changes: Partial<Filter>): void => {
    const filter = { ...chosen, ruleSet, ...changes };
    history.replaceState({ filter }, "");
    choose(filter);
  };
  return [{ ruleSet, standing, player }, change];
}

/** `games` is not empty, and oldest first. */
export function Overview({ games }: { games: Summary[] }) {
  const text = words();
  const levelName = useLevelName();
  const { codePage } = useStore(preferences);
  const [{ ruleSet, standing, player }, change] = useFilter(games);
  const ruleSets = useMemo(() => byCount(games, (game) => game.ruleSet), [games]);
  const players = useMemo(() => byCount(games, playerOf), [games, codePage]);
  const ofRuleSet = useMemo(
    () =>
      games.filter((game) => game.ruleSet === ruleSet && (player === everyone || playerOf(game) === player)),
    [games, ruleSet, player, codePage],
  );
  const shown = useMemo(() => ofRuleSet.filter((game) => game.standing === standing), [ofRuleSet, standing]);
  const statistics = useMemo(() => statisticsOf(shown), [shown]);
  const kinds = new Map(byCount(ofRuleSet, (game) => game.standing));

  const counted = (label: string, count = 0): string => `${label} (${formatNumber(count)})`;
  const ruleSetName = (key: string): string => {
    const parts = readRuleSet(key);
    return [levelName(parts), ...qualifiers(parts)].filter(Boolean).join(" · ");
  };
  const playerName = (key: string): string =>
    key === playedHere ? text.playedHere : key.slice(1) || text.nameless;
  return (
    <>
      <div class="row history-filters">
        <Select
          label={text.ruleSet}
          value={ruleSet}
          options={ruleSets.map(([key, count]) => [key, counted(ruleSetName(key), count)] as const)}
          onChange={(chosen) => change({ ruleSet: chosen, standing: undefined })}
        />
        {players.length > 1 && (
          <Select
            label={text.player}
            value={player}
            options={[
              [everyone, text.everyone],
              ...players.map(([key, count]) => [key, counted(playerName(key), count)] as const),
            ]}
            onChange={(chosen) => change({ player: chosen })}
          />
        )}
        <Segmented
          label={text.standing}
          value={standing}
          options={standings.map(
            (kind) =>
              [
                kind,
                kinds.has(kind) && kind !== "unassisted"
                  ? counted(text.standings[kind], kinds.get(kind))
                  : text.standings[kind],
              ] as const,
          )}
          onChange={(chosen) => change({ standing: chosen })}
        />
      </div>
      {shown.length === 0 ? (
        <p class="card muted">{text.noneHere}</p>
      ) : (
        <>
          <Records statistics={statistics} standing={standing} />
          {statistics.timed.length > 1 && <Trends wins={statistics.timed} />}
          <GameList
            key={ruleSet + standing + player}
            games={shown}
            fastest={statistics.fastest}
            named={players.length > 1}
          />
        </>
      )}
    </>
  );
}
