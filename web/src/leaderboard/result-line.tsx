// What became of a win, on its result card.

import "./lines.css";
import type { ComponentChild } from "preact";
import { words } from "../i18n/en/leaderboard";
import { describeError } from "../i18n/errors";
import { formatNumber } from "../i18n/format";
import { isAssisted } from "../replay/aids";
import type { FinishedGame } from "../replay/finished";
import { hrefOf } from "../ui/route";
import type { Placing, ServerError, TableName } from "./api";
import { obstacleSince, specOfGame, tableOf, ticketToSend } from "./obstacles";
import { sendWin } from "./outbox";
import { offsetOf } from "./query";
import { Remedy } from "./remedy";

/** `otherwise` is for a reason that a later server has and this page has not. */
function unranked(reason: string, otherwise = ""): string {
  const { unranked, obstacles, reasons } = words();
  const known: Record<string, string> = { ...obstacles, ...reasons };
  return unranked(known[reason] ?? otherwise);
}

function describePlacing(placing: Placing, table: TableName): ComponentChild {
  const text = words();
  if (placing.ranked) {
    const href = hrefOf("leaderboard", { ...table, offset: String(offsetOf(placing.rank)) });
    return <a href={href}>{(placing.personal_best ? text.best : text.ranked)(formatNumber(placing.rank))}</a>;
  }
  if (placing.reason === "held") return text.held[placing.held_for ?? "speed"];
  return unranked(placing.reason, placing.message);
}

function Sent({ game, ticket, table }: { game: FinishedGame; ticket: string; table: TableName }) {
  const delivery = sendWin(ticket, game.replay).value;
  switch (delivery.state) {
    case "sending":
    case "waiting":
      return <>{words()[delivery.state]}</>;
    case "signed-out":
      return <>{unranked(delivery.state)}</>;
    case "refused":
      return <>{unranked((delivery.error as ServerError).code, describeError(delivery.error))}</>;
    case "answered":
      return <>{describePlacing(delivery.placing, table)}</>;
  }
}

function lineFor(game: FinishedGame): ComponentChild {
  const spec = specOfGame(game);
  const table = tableOf(spec);
  const ticket = ticketToSend(game);
  if (ticket && table) return <Sent game={game} ticket={ticket} table={table} />;
  const obstacle = obstacleSince(spec, game.header.aids, game.ticket);
  if (obstacle === "no-name") {
    // No name would have ranked an assisted win.
    return table && !isAssisted(game.header.aids) && <a href={hrefOf("leaderboard")}>{words().getRanked}</a>;
  }
  return (
    obstacle && (
      <>
        {unranked(obstacle)} <Remedy obstacle={obstacle} />
      </>
    )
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
