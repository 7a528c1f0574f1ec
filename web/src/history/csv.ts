import type { Bytes } from "../engine/types";
import { historyWorker } from "../replay/calls";
import { type CodePage, decodeName } from "../replay/player-name";
import type { Summary } from "../replay/summary";

const rounded = (value: number | null): number | null => value && Number(value.toFixed(4));

function fieldsOf(game: Summary, codePage: CodePage) {
  const { width, height, mines, rules, grade } = game.spec;
  const { start, flag_all, cascade, max_number } = rules;
  return {
    played_at: new Date(game.playedAtMs).toJSON(),
    player: decodeName(game.player, codePage),
    ...{ width, height, mines, start, flag_all, cascade, max_number, grade },
    mode: rules.guesses ?? game.mode,
    standing: game.standing,
    imported: game.imported,
    result: game.won ? "won" : "lost",
    time_ms: game.timeMs,
    flagless: game.flagless,
    bbbv: game.bbbv,
    solved_bbbv: game.solvedBbbv,
    clicks: game.clicks,
    bbbv_s: rounded(game.bbbvPerSecond),
    ioe: rounded(game.efficiency),
    mine: game.mine,
    kind: game.kind,
  };
}

export function writeCsv(games: readonly Summary[], codePage: CodePage): Promise<Bytes> {
  const records = games.map((game) => fieldsOf(game, codePage));
  const rows = [Object.keys(records[0] ?? {}), ...records.map(Object.values)];
  return historyWorker.call("write_csv", { rows: new TextEncoder().encode(JSON.stringify(rows)) });
}
