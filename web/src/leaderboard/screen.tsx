import "./leaderboard.css";
import type { ComponentChild } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import { words } from "#words/leaderboard";
import { account, asPlayer } from "../account/account";
import { lookForServer, reach } from "../account/connection";
import { loadPlay } from "../engine/play";
import { lastChoice } from "../game/wish";
import { names } from "../i18n/names";
import { ask } from "../server/client";
import { deviceNames, levelNames, periodNames, rankedModeNames } from "../server/generated/protocol";
import { settings } from "../storage/settings";
import { Segmented, Select, Switch } from "../ui/fields";
import { Pager } from "../ui/pager";
import { hrefOf, type ScreenProps } from "../ui/route";
import { useAnswer } from "../ui/use-answer";
import { AccountCard } from "./account-card";
import { Live } from "./live";
import { PlayerPage } from "./player";
import { allOrders, isSeriesOrder, pageSize, type Query, readQuery, type Usual, writeQuery } from "./query";
import { EntryTable, SeriesTable } from "./table";

/** In place of the table on show, so that Back leaves the leaderboard and does not undo each choice in turn. */
const show = (query: Query): void => location.replace(hrefOf("leaderboard", writeQuery(query)));

function Filters({ query }: { query: Query }) {
  const text = words();
  const choice = <Key extends keyof Query>(
    key: Key,
    all: readonly Query[Key][],
    texts: Record<string, string>,
  ) => ({
    value: query[key],
    options: all.map((value) => [value, texts[String(value)] ?? ""] as const),
    onChange: (value: Query[Key]) => show({ ...query, [key]: value, offset: 0 }),
  });
  return (
    <div class="row ranking-filters">
      <Select label={text.level} {...choice("level", levelNames, names().presets)} />
      <Select label={text.mode} {...choice("mode", rankedModeNames, text.modes)} />
      <Select label={text.order} {...choice("order", allOrders, text.orders)} />
      {!isSeriesOrder(query.order) && (
        <>
          <Select label={text.device} {...choice("device", ["", ...deviceNames], text.devices)} />
          <Segmented label={text.period} {...choice("period", periodNames, text.periods)} />
          <Switch
            label={text.flagless}
            checked={query.flagless}
            onChange={(flagless) => show({ ...query, flagless, offset: 0 })}
          />
        </>
      )}
    </div>
  );
}

/** A token that is no longer good must not hide the table. */
const ownEntry = async <Entry,>(request: (token: string) => Promise<{ entry: Entry | null }>) =>
  account.value.token
    ? asPlayer(request).then(
        ({ entry }) => entry,
        () => null,
      )
    : null;

async function fetchRows({ level, mode, order, offset, device, ...filters }: Query) {
  const paging = { offset: offset || undefined, limit: pageSize };
  if (isSeriesOrder(order)) {
    const table = { level, mode, order };
    const own = ownEntry((token) => ask("show_own_streak", table, { token }));
    const { total, entries } = await ask("show_streaks", { ...table, ...paging });
    return { total, rows: <SeriesTable entries={entries} own={await own} order={order} /> };
  }
  const table = { level, mode, order, ...filters, device: device || undefined };
  const own = ownEntry((token) => ask("show_own_entry", table, { token }));
  const { total, entries } = await ask("show_table", { ...table, ...paging });
  return { total, rows: <EntryTable entries={entries} own={await own} order={order} /> };
}

interface Page {
  /** Null for an empty table. */
  rows: ComponentChild;
  /** From 0. */
  page: number;
  pages: number;
}

/** An address may name a page that the table has not, or no longer has: its last page stands in. */
async function fetchPage(query: Query): Promise<Page> {
  const { total, rows } = await fetchRows(query);
  const pages = Math.max(Math.ceil(total / pageSize), 1);
  const lastOffset = (pages - 1) * pageSize;
  if (query.offset > lastOffset) return fetchPage({ ...query, offset: lastOffset });
  return { rows: total > 0 ? rows : null, page: query.offset / pageSize, pages };
}

function Standings({ query }: { query: Query }) {
  const text = words();
  const askForPage = useCallback(() => fetchPage(query), [JSON.stringify(query), account.value.token]);
  return (
    <section class="card ranking-table">
      <Live ask={askForPage}>
        {({ page, pages, rows }) => (
          <>
            {rows ?? <p class="muted">{text.empty}</p>}
            <Pager
              page={page}
              pages={pages}
              labels={[text.previous, text.next]}
              onChange={(chosen) => show({ ...query, offset: chosen * pageSize })}
            />
          </>
        )}
      </Live>
    </section>
  );
}

let latestQuery: Query | undefined;

async function usualGame(): Promise<Usual> {
  const { width, height, mines, no_guess } = lastChoice.value.wish;
  const spec = { width, height, mines, no_guess, rules: { start: settings.value.start } };
  return (await loadPlay()).ranking({ spec, aids: {} });
}

function Tables({ params }: ScreenProps) {
  const { value: usual = { mode: "classic" } as const, pending } = useAnswer(usualGame);
  if (pending) return null;
  // A link that names no table returns to the one that was last on show.
  const query = (String(params) === "" && latestQuery) || readQuery(params, usual);
  if (String(params) !== "") latestQuery = query;
  return (
    <>
      <AccountCard />
      <Filters query={query} />
      <Standings query={query} />
      {isSeriesOrder(query.order) && <p class="muted ranking-note">{words().whatIsLost}</p>}
      <p class="muted ranking-note">{words().honesty}</p>
    </>
  );
}

export default function LeaderboardScreen({ params }: ScreenProps) {
  const text = words();
  const server = reach.value;
  const player = params.get("player");
  useEffect(() => void lookForServer(), []);
  if (player && server !== "absent") return <PlayerPage key={player} name={player} />;
  return (
    <div class="screen ranking">
      <h1>{text.title}</h1>
      {server === "absent" && <p class="muted">{text.absent}</p>}
      {server === "asking" && <p class="muted">{names().loading}</p>}
      {(server === "up" || server === "down") && <Tables params={params} />}
    </div>
  );
}
