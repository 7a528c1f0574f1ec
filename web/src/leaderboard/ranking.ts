// The game screen's side of the leaderboard.

import type { Signal } from "@preact/signals";
import { account } from "../account/account";
import { lookForServer, reach } from "../account/connection";
import type { DealRequest, Dealt } from "../game/board-supply";
import type { Ranking } from "../game/hooks";
import type { FinishedGame } from "../replay/finished";
import { onChange } from "../storage/on-change";
import { loaded } from "../ui/lazy";
import { obstacleBefore, tableOf, ticketToSend } from "./obstacles";
import { resumeSending, sendWin } from "./outbox";
import { Prospect } from "./prospect";
import { ResultLine } from "./result-line";

/** Only a player who has joined loads it. */
const rankedGame = () => loaded(import("./ranked-game"));

function deal(request: DealRequest, signal: AbortSignal): Promise<Dealt> | null {
  const { spec, aids } = request;
  const table = obstacleBefore(spec, aids) === null && tableOf(spec, aids);
  if (!table) return null;
  const late = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
  return Promise.race([rankedGame().then(({ deal }) => deal(table, request, signal)), late]);
}

const guess: Ranking["guess"] = async (...question) => (await rankedGame()).guess(...question);

function finish(game: FinishedGame): void {
  const ticket = ticketToSend(game);
  if (ticket) sendWin(ticket, game.replay);
}

const ranking: Ranking = { deal, guess, finish, Prospect, ResultLine };

/** Fills `offered` wherever there is a server, or has been one, whether or not it answers at present. */
export function connect(offered: Signal<Ranking | null>): void {
  const offer = (): void => {
    if (reach.value === "absent") offered.value = null;
    else if (reach.value === "up" || account.value.token) offered.value = ranking;
    if (account.value.token)
      rankedGame().then(
        ({ prepare }) => prepare(),
        () => {},
      );
  };
  onChange(reach, offer);
  onChange(account, offer);
  offer();
  void lookForServer();
  resumeSending();
}
