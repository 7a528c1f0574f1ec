import { useMemo, useState } from "preact/hooks";
import { formatSeconds } from "../i18n/format";
import { deleteGames, putGame, readPacked } from "../replay/database";
import { formatDate, formatMeasure, formatShare } from "../replay/labels";
import { decodeName, preferences } from "../replay/player-name";
import type { Summary } from "../replay/summary";
import { replayWords } from "../replay/words";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { Segmented } from "../ui/fields";
import { icons } from "../ui/icon";
import { notify, notifyError } from "../ui/notices";
import { Pager } from "../ui/pager";
import { hrefOf } from "../ui/route";
import { words } from "./words";

const orders = ["latest", "fastest", "flagless"] as const;
const pageSize = 20;

const report = (error: unknown) => notifyError(error);

async function deleteWithUndo(summary: Summary): Promise<void> {
  const packed = await readPacked(summary.id);
  await deleteGames([summary]);
  if (packed)
    notify(words().deleted, {
      action: { label: words().undo, run: () => putGame({ summary, packed }).catch(report) },
    });
}

function Row({ game, named }: { game: Summary; named: boolean }) {
  const result = game.won ? "won" : "lost";
  const { codePage } = useStore(preferences);
  const solved = game.won ? "" : `${formatMeasure(game.solvedBbbv)} / `;
  return (
    <tr>
      <td>
        <a href={hrefOf("review", { game: game.id })}>{formatDate(game.playedAtMs)}</a>
      </td>
      {named && (
        <td class="history-wide history-player">
          <bdi>{decodeName(game.player, codePage)}</bdi>
        </td>
      )}
      <td>
        <span class={`badge outcome ${result}`}>{replayWords().results[result]}</span>{" "}
        {game.won && game.flagless && <span class="badge history-wide">{words().orders.flagless}</span>}
      </td>
      <td class="number">{formatSeconds(game.timeMs)}</td>
      <td class="number history-wide">{solved + formatMeasure(game.bbbv)}</td>
      <td class="number">{formatMeasure(game.bbbvPerSecond, 2)}</td>
      <td class="number history-wide">{formatShare(game.efficiency)}</td>
      <td class="number history-delete">
        <Button
          kind="quiet"
          icon={icons.trash}
          label={words().delete}
          onClick={() => deleteWithUndo(game).catch(report)}
        />
      </td>
    </tr>
  );
}

interface GameListProps {
  /** Oldest first. */
  games: Summary[];
  fastest: Summary[];
  /** Shows the players' names. */
  named: boolean;
}

export function GameList({ games, fastest, named }: GameListProps) {
  const text = words();
  const { measures, counters } = replayWords();
  const [{ order, page: wantedPage }, choose] = useState({
    order: "latest" as (typeof orders)[number],
    page: 0,
  });
  const listed = useMemo(() => {
    if (order === "latest") return games.toReversed();
    return order === "fastest" ? fastest : fastest.filter((game) => game.flagless);
  }, [games, order]);
  const pages = Math.max(Math.ceil(listed.length / pageSize), 1);
  const page = Math.min(wantedPage, pages - 1);
  return (
    <section class="card stack history-games">
      <div class="row history-heading">
        <h2>{text.games}</h2>
        <Segmented
          label={text.order}
          value={order}
          options={orders.map((name) => [name, text.orders[name]] as const)}
          onChange={(chosen) => choose({ order: chosen, page: 0 })}
        />
      </div>
      <table class="table">
        <thead>
          <tr>
            <th>{text.played}</th>
            {named && <th class="history-wide">{text.player}</th>}
            <th>{text.result}</th>
            <th class="number">{counters.time}</th>
            <th class="number history-wide">{measures.bbbv}</th>
            <th class="number">{measures.bbbv_s}</th>
            <th class="number history-wide">{measures.ioe}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {listed.slice(page * pageSize, (page + 1) * pageSize).map((game) => (
            <Row key={game.id} game={game} named={named} />
          ))}
        </tbody>
      </table>
      {listed.length === 0 && <p class="muted">{text.noneHere}</p>}
      <Pager
        page={page}
        pages={pages}
        labels={[text.newer, text.older]}
        onChange={(chosen) => choose({ order, page: chosen })}
      />
    </section>
  );
}
