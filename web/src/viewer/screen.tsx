import "./viewer.css";
import { useCallback } from "preact/hooks";
import { words } from "#words/viewer";
import { names } from "../i18n/names";
import type { Source } from "../replay/source";
import { Problem } from "../ui/problem";
import { hrefOf, type ScreenProps } from "../ui/route";
import { useAnswer } from "../ui/use-answer";
import { BoardFile } from "./board-file";
import type { ViewerNeeds } from "./needs";
import { loadPlayback } from "./playback";
import { Watch } from "./watch";

async function load(finding: Promise<Source | null>, signal: AbortSignal) {
  const source = await finding;
  if (source) {
    const playback = await loadPlayback(source.replay, signal);
    signal.throwIfAborted();
    // Before the board is shown, so that it is drawn once. The last position would give the board away to someone who
    // may want to race on it.
    playback.seekEvent(source.fromElsewhere && !source.file ? 0 : playback.timeline.events);
    return { source, playback };
  }
  // With no replay named, the player's own games are the ones to choose from.
  if (!signal.aborted) location.replace(hrefOf("history"));
  return null;
}

function Failure({ error }: { error: unknown }) {
  const text = words();
  return (
    <div class="screen viewer-failure">
      <h1>{text.title}</h1>
      <Problem error={error} />
      <a href={hrefOf("history")}>{text.ownGames}</a>
    </div>
  );
}

export default function ViewerScreen({ params, findSource, ...needs }: ScreenProps & ViewerNeeds) {
  const address = String(params);
  const { value, error, pending } = useAnswer(
    useCallback((signal) => load(findSource(params), signal), [address]),
  );
  if (!pending && error !== undefined) return <Failure error={error} />;
  if (pending || !value) {
    return (
      <p class="screen muted viewer-loading" role="status">
        {names().loading}
      </p>
    );
  }
  const { source, playback } = value;
  if (playback.timeline.events === 0)
    return <BoardFile key={address} source={source} game={playback.game} {...needs} />;
  return <Watch key={address} source={source} playback={playback} {...needs} />;
}
