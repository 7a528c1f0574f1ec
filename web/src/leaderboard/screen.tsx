import "./leaderboard.css";
import { useCallback } from "preact/hooks";
import { loadPlay } from "../engine/play";
import { chosenLevel, presetName } from "../game/level";
import { describeError } from "../i18n/errors";
import { names } from "../i18n/names";
import { useStore } from "../storage/store";
import { Segmented, Select, Switch } from "../ui/fields";
import { Pager } from "../ui/pager";
import { navigate, type ScreenProps } from "../ui/route";
import { useAnswer } from "../ui/use-answer";
import { account } from "./account";
import { AccountCard } from "./account-card";
import { api, devices, levels, modes, orders, periods } from "./api";
import { pageSize, type Query, readQuery, writeQuery } from "./query";
import { connect } from "./ranking";
import { EntryTable } from "./table";
import { words } from "./words";

const show = (query: Query): void => navigate("leaderboard", writeQuery(query));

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
      <Select label={text.level} {...choice("level", levels, names().presets)} />
      <Select label={text.mode} {...choice("mode", modes, text.modes)} />
      <Select label={text.order} {...choice("order", orders, text.orders)} />
      <Select label={text.device} {...choice("device", ["", ...devices], text.devices)} />
      <Segmented label={text.period} {...choice("period", periods, text.periods)} />
      <Switch
        label={text.flagless}
        checked={query.flagless}
        onChange={(flagless) => show({ ...query, flagless, offset: 0 })}
      />
    </div>
  );
}

function Standings({ query }: { query: Query }) {
  const { token } = useStore(account);
  const address = String(new URLSearchParams({ ...writeQuery(query), limit: String(pageSize) }));
  const load = useCallback(async () => {
    const params = new URLSearchParams(address);
    // A token that is no longer good must not hide the table.
    const own = token
      ? api.ownEntry(token, params).catch((error: unknown) => ({ entry: null, error }))
      : null;
    return { ...(await api.table(params)), own: await own };
  }, [address, token]);
  const {
    value,
    error = value?.own && "error" in value.own ? value.own.error : undefined,
    pending,
  } = useAnswer(load);
  return (
    <section class="card stack ranking-table" aria-busy={pending}>
      {error !== undefined && (
        <p class="problem" role="alert">
          {describeError(error)}
        </p>
      )}
      {value?.total === 0 && <p class="muted">{words().empty}</p>}
      {value && value.total > 0 && (
        <>
          <EntryTable entries={value.entries} own={value.own?.entry ?? null} order={query.order} />
          <Pager
            page={Math.floor(query.offset / pageSize)}
            pages={Math.ceil(value.total / pageSize)}
            labels={[words().previous, words().next]}
            onChange={(page) => show({ ...query, offset: page * pageSize })}
          />
        </>
      )}
      {pending && !value && <p class="muted">{names().loading}</p>}
    </section>
  );
}

async function survey() {
  const [ranking] = await Promise.all([connect(), loadPlay()]);
  return { present: ranking !== null, usualLevel: presetName(chosenLevel.get()) };
}

export default function LeaderboardScreen({ params }: ScreenProps) {
  const text = words();
  const { value: site, pending } = useAnswer(survey);
  const query = readQuery(params, site?.usualLevel ?? null);
  return (
    <div class="screen ranking">
      <h1>{text.title}</h1>
      {site?.present ? (
        <>
          <AccountCard />
          <Filters query={query} />
          <Standings query={query} />
          <p class="muted ranking-note">{text.honesty}</p>
        </>
      ) : (
        <p class="muted">{pending ? names().loading : text.absent}</p>
      )}
    </div>
  );
}
