import { chooseStart, settings } from "../storage/settings";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { hrefOf } from "../ui/route";
import { account } from "./account";
import type { Obstacle } from "./obstacles";
import { words } from "./words";

/** One step that lets later games be ranked, if there is one. */
export function Remedy({ obstacle }: { obstacle: Obstacle }) {
  const text = words();
  const { start } = useStore(settings);
  if (obstacle === "start" && start !== "safe") {
    return <Button onClick={() => chooseStart("safe")}>{text.useRankedStart}</Button>;
  }
  if (obstacle === "switched-off") {
    return <Button onClick={() => account.update({ ranked: true })}>{text.rankGames}</Button>;
  }
  return obstacle === "bad-token" ? <a href={hrefOf("leaderboard")}>{text.wantName}</a> : null;
}
