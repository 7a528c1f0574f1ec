import "./viewer.css";
import { useCallback, useEffect } from "preact/hooks";
import { loadPlay } from "../engine/play";
import { study } from "../engine/study";
import { describeError } from "../i18n/errors";
import { names } from "../i18n/names";
import { trace } from "../replay/calls";
import type { Source } from "../replay/source";
import { Button } from "../ui/button";
import { pickFiles } from "../ui/files";
import { Icon, icons } from "../ui/icon";
import { hrefOf, type ScreenProps } from "../ui/route";
import { useAnswer } from "../ui/use-answer";
import { BoardFile } from "./board-file";
import type { ViewerNeeds } from "./needs";
import { Playback } from "./playback";
import { Watch } from "./watch";
import { words } from "./words";

async function load(finding: Promise<Source | null>, signal: AbortSignal) {
  const source = await finding;
  if (!source) return null;
  const [game, timeline] = await Promise.all([
    loadPlay().then((play) => play.loadGame(source.replay)),
    trace(source.replay, signal),
  ]);
  return { source, playback: new Playback(game, timeline) };
}

function Welcome({ error, openFiles }: { error: unknown; openFiles: ViewerNeeds["openFiles"] }) {
  const text = words();
  // The worker starts while a file is being chosen. If it cannot, opening the file says so.
  useEffect(() => void study.warmUp().catch(() => {}), []);
  return (
    <div class="screen viewer-welcome">
      <h1>{text.title}</h1>
      {error !== undefined && (
        <p class="problem" role="alert">
          {describeError(error)}
        </p>
      )}
      <div class="card stack empty-card">
        <Icon path={icons.open} />
        <h2>{text.drop}</h2>
        <p class="muted">{text.readable}</p>
        <Button kind="primary" onClick={() => pickFiles({ multiple: true }).then(openFiles)}>
          {text.choose}
        </Button>
        <a href={hrefOf("history")}>{text.ownGames}</a>
      </div>
    </div>
  );
}

export default function ViewerScreen({ params, findSource, ...needs }: ScreenProps & ViewerNeeds) {
  const address = String(params);
  const { value, error, pending } = useAnswer(
    useCallback((signal) => load(findSource(params), signal), [address]),
  );
  if (pending) {
    return (
      <p class="screen muted viewer-loading" role="status">
        {names().loading}
      </p>
    );
  }
  if (!value) return <Welcome error={error} openFiles={needs.openFiles} />;
  const { source, playback } = value;
  if (playback.timeline.events === 0)
    return <BoardFile key={address} source={source} game={playback.game} {...needs} />;
  return <Watch key={address} source={source} playback={playback} {...needs} />;
}
