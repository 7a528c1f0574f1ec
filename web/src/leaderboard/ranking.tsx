// The game screen's side of the leaderboard: ranked deals, and the verdict on a win.

import { useCallback, useState } from "preact/hooks";
import { type Header, seedlessOrigin } from "../engine/types";
import type { DealRequest, Ranking } from "../game/hooks";
import { describeError } from "../i18n/errors";
import { formatNumber } from "../i18n/format";
import type { FinishedGame } from "../replay/finished";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { hrefOf } from "../ui/route";
import { useAnswer } from "../ui/use-answer";
import { account } from "./account";
import { api, levels, type Placing } from "./api";
import { words } from "./words";

const isLevel = (preset: string | null): preset is string => levels.some((level) => level === preset);
const isAssisted = ({ aids }: Header): boolean => Object.values(aids).includes(true);
const modeOf = (noGuess: boolean): string => (noGuess ? "no-guess" : "classic");

function deal({ header, preset, first, noGuess, grade }: DealRequest, signal: AbortSignal) {
  const { token, ranked } = account.get();
  const asServerDeals = noGuess ? grade === null : header.rules.start === "safe";
  if (!token || !ranked || !isLevel(preset) || !asServerDeals || isAssisted(header)) return null;
  return api.deal(token, { level: preset, mode: modeOf(noGuess), first }, signal).then(({ id, layout }) => ({
    rows: layout.join("\n"),
    origin: noGuess ? seedlessOrigin(first) : null,
    ticket: id,
  }));
}

let latest: { ticket: string; placing: Promise<Placing> } | undefined;

/** The server answers the same replay alike each time, so sending it again, as after a reload, is harmless. */
function submit(ticket: string, replay: FinishedGame["replay"]): Promise<Placing> {
  if (latest?.ticket !== ticket) {
    const send = () => api.finish(account.get().token, ticket, replay);
    // At once, because the server's clock runs until the replay arrives.
    latest = { ticket, placing: send().catch(send) };
  }
  return latest.placing;
}

function Checked({ game, ticket }: { game: FinishedGame; ticket: string }) {
  const text = words();
  const [tries, setTries] = useState(0);
  const { value, error } = useAnswer(useCallback(() => submit(ticket, game.replay), [ticket, tries]));
  if (error !== undefined) {
    const sendAgain = (): void => {
      latest = undefined;
      setTries(tries + 1);
    };
    return (
      <>
        {describeError(error)} <Button onClick={sendAgain}>{text.sendAgain}</Button>
      </>
    );
  }
  if (!value) return <>{text.checking}</>;
  if (!value.ranked) return <>{`${text.unranked} ${text.reasons[value.reason] ?? value.message}`}</>;
  return (
    <a href={hrefOf("leaderboard", { level: game.preset ?? "", mode: modeOf(game.noGuess) })}>
      {(value.personal_best ? text.best : text.ranked)(formatNumber(value.rank))}
    </a>
  );
}

function lineFor(game: FinishedGame) {
  const text = words();
  const { token, ranked } = account.get();
  if (game.ticket) return <Checked game={game} ticket={game.ticket} />;
  if (isAssisted(game.header)) return null;
  if (!token) return <a href={hrefOf("leaderboard")}>{text.getRanked}</a>;
  if (ranked && game.header.origin?.grade) return `${text.unranked} ${text.chosenGrade}`;
  if (ranked && !game.noGuess && game.header.rules.start !== "safe")
    return `${text.unranked} ${text.otherStart}`;
  return null;
}

function ResultLine({ game }: { game: FinishedGame }) {
  useStore(account);
  const line = game.status.phase === "won" && isLevel(game.preset) ? lineFor(game) : null;
  return line === null ? null : (
    <p class="muted" role="status">
      {line}
    </p>
  );
}

function finish({ ticket, status, replay }: FinishedGame): void {
  // A lost game is left to expire. `ResultLine` shows a failure.
  if (ticket && status.phase === "won") submit(ticket, replay).catch(() => {});
}

/** Null on a static host, and offline. */
export async function connect(): Promise<Ranking | null> {
  const about = await api.about().catch(() => null);
  return about?.leaderboard ? { deal, finish, ResultLine } : null;
}
