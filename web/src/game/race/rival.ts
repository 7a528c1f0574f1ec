// Someone to race at once: a ranked win near the player's pace, or else the strong player at that pace.

import { account } from "../../account/account";
import { reach } from "../../account/connection";
import { EngineError } from "../../engine/module";
import type { Play } from "../../engine/play";
import { study } from "../../engine/study";
import type { Bytes, GameSpec } from "../../engine/types";
import { listGames } from "../../replay/database";
import type { Summary } from "../../replay/summary";
import { ask } from "../../server/client";
import { randomSeed } from "../../storage/random";
import { sameBoard } from "../wish";
import { paceOn } from "./pace";
import { isBoardAmong, noteSeen, wasSeen } from "./seen";

/** For all that is asked of the server. After that the strong player is the better rival. */
const patienceMs = 2500;
/** Each rival is up to this much faster or slower than the player, so that races differ. */
const paceSpread = 0.1;

const variedPace = (spec: GameSpec, history: Summary[]): number =>
  Math.round(paceOn(spec, history) * (1 + paceSpread * (2 * Math.random() - 1)));

async function rankedGhost(play: Play, spec: GameSpec, history: Summary[]): Promise<Bytes | undefined> {
  const { level, mode } = play.ranking({ spec, aids: {} });
  // No ranked game has a set difficulty.
  if (!level || spec.grade || spec.stalls || reach.value === "absent" || reach.value === "down") return;
  const asking = { token: account.value.token, signal: AbortSignal.timeout(patienceMs) };
  const { ghosts } = await ask("find_ghosts", { level, mode, pace_ms: variedPace(spec, history) }, asking);
  for (const { game, bbbv } of ghosts.filter((ghost) => !wasSeen(ghost.game))) {
    const replay = await ask("show_replay", { id: game }, asking);
    noteSeen(game);
    // A board that was dealt to the player is nobody else's.
    const handed = history.filter(
      (other) =>
        (other.standing === "retried" || other.imported) &&
        other.bbbv === bbbv &&
        sameBoard(other.spec, spec),
    );
    if (!(await isBoardAmong(replay, handed))) return replay;
  }
}

/** A won game as a `.sapper` file. For a kind that is too large or too dense to race, it is an Intermediate one. */
export async function findRival(play: Play, spec: GameSpec, signal: AbortSignal): Promise<Bytes> {
  // A failure shows when it is called.
  study.warmUp().catch(() => {});
  const history = await listGames().catch(() => []);
  const ghost = await rankedGhost(play, spec, history).catch(() => undefined);
  if (ghost) return ghost;
  const pacer = (kind: GameSpec): Promise<Bytes> =>
    study.call(
      "pacer_game",
      { spec: kind, seed: randomSeed(), pace_ms: variedPace(kind, history) },
      { signal },
    );
  return pacer(spec).catch((error: unknown) => {
    const usual = play.presets.find(({ name }) => name === "intermediate");
    if (!(error instanceof EngineError) || !usual) throw error;
    return pacer({ ...spec, width: usual.width, height: usual.height, mines: usual.mines, stalls: 0 });
  });
}
