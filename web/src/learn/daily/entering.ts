// A first try's way into the day's table on the server. It is sent from the history whenever the table lacks it, so
// neither an outage nor a name that was taken afterwards keeps it out, and nothing waits in a store of its own.

import { useCallback, useRef, useState } from "preact/hooks";
import { account, asPlayer } from "../../account/account";
import { reach } from "../../account/connection";
import { study } from "../../engine/study";
import type { Bytes } from "../../engine/types";
import { sameBoard } from "../../game/wish";
import { listGames, readPacked, revision } from "../../replay/database";
import { unpack } from "../../replay/packing";
import { ask, ServerError } from "../../server/client";
import type { DailyStandings } from "../../server/generated/protocol";
import { useAnswer } from "../../ui/use-answer";
import type { FactOf } from "../facts";

type Result = FactOf<"daily">;

export interface DayTable extends DailyStandings {
  date: string;
  /** Of the try that `rank` is for. */
  won: boolean;
  /** Why the player's try is not in it, if the server has said. */
  refusal?: ServerError;
  /** Enters a try that was played without the present name, and so may be someone else's. */
  claim?: () => void;
}

/** The `.sapper` file of a first try, if the history has it. */
export async function replayOf({ id: date, won, time_ms }: Result): Promise<Bytes | undefined> {
  const board = await study.call("daily", { date });
  const game = (await listGames()).find(
    (other) => other.mine && other.won === won && other.timeMs === time_ms && sameBoard(other.spec, board),
  );
  const packed = game && (await readPacked(game.id));
  return packed && unpack(packed);
}

/** Enters the player's result first, if it should be there and is not. With no `claim` to offer, it is theirs. */
async function dayTable(date: string, result: Result | undefined, claim?: () => void): Promise<DayTable> {
  const { token, name, ranked } = account.value;
  const own = result && (result.won ? { time_ms: result.time_ms } : { lost: true });
  const read = async (): Promise<DayTable> => {
    const standings = await ask("show_daily", { date, ...own }, { token });
    return { ...standings, date, won: (standings.own ?? result)?.won ?? false };
  };
  const table = await read();
  const replay = !table.own && result && token && ranked && (await replayOf(result).catch(() => undefined));
  if (!replay) return table;
  const file = new TextDecoder().decode(replay);
  // An entry stands for good, and a browser may be shared.
  if (claim && JSON.parse(file).player !== name) return { ...table, claim };
  try {
    await asPlayer((signed) => ask("enter_daily", { date, file }, { token: signed }));
  } catch (error) {
    return { ...table, refusal: error instanceof ServerError ? error : undefined };
  }
  return read();
}

/** Undefined while there is no server, and for a date that has no table. */
export function useDayTable(date: string | undefined, result: Result | undefined): DayTable | undefined {
  const { token, ranked } = account.value;
  const isAway = reach.value === "absent" || reach.value === "down";
  // The game reaches the history a moment after its ending.
  const stored = revision.value;
  const [claimed, setClaimed] = useState<string>();
  const claim = claimed === date ? undefined : () => setClaimed(date);
  const { value } = useAnswer(
    useCallback(
      async () => (!isAway && date ? dayTable(date, result, claim) : undefined),
      [date, result?.time_ms, token, ranked, isAway, stored, claimed],
    ),
  );
  const latest = useRef<DayTable>(undefined);
  // Asking again must not take the table from under a finger.
  if (value || latest.current?.date !== date) latest.current = value?.date === date ? value : undefined;
  return latest.current;
}
