// What became of a win, on its result card.

import "./lines.css";
import type { ComponentChild } from "preact";
import { words } from "#words/leaderboard";
import { account } from "../account/account";
import { gap } from "../i18n/join";
import type { FinishedGame } from "../replay/finished";
import { hrefOf } from "../ui/route";
import { describeDelivery, describeUnranked, rankIn } from "./delivery";
import { obstacleSince, specOfGame, type TableName, tableOf, ticketToSend } from "./obstacles";
import { sendWin } from "./outbox";
import { offsetOf } from "./query";
import { Remedy } from "./remedy";

function Sent({ game, ticket, table }: { game: FinishedGame; ticket: string; table: TableName }) {
  const delivery = sendWin(ticket, game.replay).value;
  const rank = rankIn(delivery);
  const text = describeDelivery(delivery);
  if (!rank) return text;
  const streak = (delivery.state === "answered" && delivery.placing.streak) || 0;
  return (
    <>
      <a href={hrefOf("leaderboard", { ...table, offset: String(offsetOf(rank)) })}>{text}</a>
      {streak > 1 && (
        <>
          {" · "}
          <a href={hrefOf("leaderboard", { ...table, order: "streak" })}>{words().inARow({ streak })}</a>
        </>
      )}
    </>
  );
}

function lineFor(game: FinishedGame): ComponentChild {
  const spec = specOfGame(game);
  const { aids } = game.header;
  const table = tableOf(spec, aids);
  const ticket = ticketToSend(game);
  if (ticket && table) return <Sent game={game} ticket={ticket} table={table} />;
  const obstacle = obstacleSince(spec, aids, game.ticket);
  if (obstacle === "no-name") return <a href={hrefOf("leaderboard")}>{words().getRanked}</a>;
  // Someone who has no name is not told why each game is unranked.
  if (!obstacle || !account.value.token) return null;
  return (
    <>
      {describeUnranked(obstacle)}
      {gap()}
      <Remedy obstacle={obstacle} />
    </>
  );
}

export function ResultLine({ game }: { game: FinishedGame }) {
  const line = game.status.phase === "won" && lineFor(game);
  return line ? (
    <p class="muted ranking-line" role="status">
      {line}
    </p>
  ) : null;
}
