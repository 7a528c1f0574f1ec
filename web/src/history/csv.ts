import { type CodePage, decodeName } from "../replay/player-name";
import type { Summary } from "../replay/summary";

/** What a spreadsheet would read as a formula, a number, a truth value or a date. */
const notTakenAsText =
  /^(\P{L}|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d[\d\W]*$)/iu;

function text(value: string): string {
  const plain = value.replace(/\p{Cc}/gu, " ");
  return `"${notTakenAsText.test(plain) ? "'" : ""}${plain.replaceAll('"', '""')}"`;
}

const rounded = (value: number | null): number | null => value && Number(value.toFixed(4));

function fieldsOf(game: Summary, codePage: CodePage) {
  const { width, height, mines, rules, grade } = game.spec;
  const { start, flag_all, cascade, max_number } = rules;
  return {
    played_at: new Date(game.playedAtMs).toJSON(),
    player: text(decodeName(game.player, codePage)),
    ...{ width, height, mines, start, flag_all, cascade, max_number, grade },
    mode: text(rules.guesses ?? game.mode),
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
    kind: text(game.kind),
  };
}

/** The byte-order mark makes spreadsheets read it as UTF-8. */
export function writeCsv(games: readonly Summary[], codePage: CodePage): string {
  const records = games.map((game) => fieldsOf(game, codePage));
  const rows = [Object.keys(records[0] ?? {}), ...records.map(Object.values)];
  return `\uFEFF${rows.map((row) => `${row.join(",")}\r\n`).join("")}`;
}
