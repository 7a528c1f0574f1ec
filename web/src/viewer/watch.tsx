import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { words } from "#words/viewer";
import { isLarge } from "../board/fit";
import { rectOf } from "../board/rect";
import type { BoardView } from "../board/types";
import type { Bytes, Cell, CostlyClick, Hesitation, ReviewedMove } from "../engine/types";
import { names } from "../i18n/names";
import { grade, judge, measure } from "../replay/calls";
import { CodePageField } from "../replay/labels";
import { preferences } from "../replay/player-name";
import type { Source } from "../replay/source";
import { onChange } from "../storage/on-change";
import { Button } from "../ui/button";
import { Segmented, Switch } from "../ui/fields";
import { icons } from "../ui/icon";
import { useAnswer } from "../ui/use-answer";
import { Board } from "./board";
import { Chances, ComingGuess } from "./chances";
import { CostlyList, CostlyMarks, useCostlyClicks } from "./costly";
import { Heading } from "./heading";
import { Insight } from "./insight";
import { Measures } from "./measures";
import type { PlayFrom, ViewerNeeds } from "./needs";
import type { Playback } from "./playback";
import { ProgressPlot, ReviewReport } from "./review";
import { Counters, Transport } from "./transport";
import { isKeyMove } from "./verdicts";
import { useWay, WayReport } from "./way";

const tabs = ["review", "measures", "way"] as const;

/** On a phone the lists are below the board. */
const showStage = (): void => document.querySelector(".viewer-stage")?.scrollIntoView({ block: "nearest" });

/** Keeps the view on the moment: its tiles, the pointer, and the latest move within sight. */
function useDrawing(view: BoardView | undefined, playback: Playback, trail: boolean): void {
  useLayoutEffect(() => {
    if (!view) return;
    const { timeline, moment } = playback;
    let followed = -1;
    const draw = (): void => {
      const { played, timeMs } = moment.value;
      const points = trail ? timeline.trail(played, timeMs) : [timeline.pointerAt(played)];
      const pressed = timeline.at(played, "button_held") !== 0;
      view.decorate("pointer", played > 0 ? { trail: { points, pressed } } : null);
      const latest = timeline.moves[Math.max(timeline.movesBy(played) - 1, 0)] ?? followed;
      if (latest !== followed) view.reveal(rectOf(timeline.cellAt(latest)));
      followed = latest;
    };
    draw();
    return onChange(moment, draw);
  }, [view, playback, trail]);
}

interface PlayOnProps extends WatchProps {
  /** The file that `playback` plays, which is not the source's while the fewest clicks are on show. */
  shown: Bytes;
  won: boolean;
}

function PlayOn({ source, playback, shown, playFrom, race, won }: PlayOnProps) {
  const { played } = playback.moment.value;
  const { phase } = playback.game.status();
  const text = words();
  // From a lost board, the only way on is to take the fatal click back.
  const from = phase === "lost" ? playback.timeline.previousMove(played) : played;
  return (
    <div class="row viewer-play">
      {won && (
        <Button kind="primary" class="viewer-race" icon={icons.flag} onClick={() => race(source.replay)}>
          {text.race.start}
        </Button>
      )}
      <Button disabled={phase === "won"} onClick={() => playFrom(shown, from)}>
        {text.playOn}
      </Button>
      <Button onClick={() => playFrom(source.replay, 0)}>{text.playBoard}</Button>
    </div>
  );
}

interface WatchProps {
  source: Source;
  playback: Playback;
  playFrom: PlayFrom;
  race: ViewerNeeds["race"];
}

export function Watch({
  source,
  playback,
  playFrom,
  race,
  openFiles,
  analyse,
}: WatchProps & Pick<ViewerNeeds, "openFiles" | "analyse">) {
  const text = words();
  const { game, timeline } = playback;
  const [view, setView] = useState<BoardView>();
  const [tab, setTab] = useState<(typeof tabs)[number]>("review");
  const [odds, setOdds] = useState(false);
  const [proof, setProof] = useState(false);
  const [hesitation, setHesitation] = useState<Hesitation>();
  const [progress, setProgress] = useState(0);
  const { trail } = preferences.value;
  const inCodePage = useMemo(() => game.header().player_bytes?.some((byte) => byte > 127), [game]);
  const metrics = useAnswer(useCallback((signal) => measure(source.replay, signal), [source]));
  const judged = useAnswer(
    useCallback((signal) => judge(source.replay, game.board, signal, setProgress), [source]),
  );
  const gradable = !isLarge(game.board) && (judged.value?.moves.some(isKeyMove) ?? false);
  const graded = useAnswer(
    useCallback(async (signal) => (gradable ? grade(source.replay, signal) : undefined), [source, gradable]),
  );
  const review = graded.value ? { ...judged, value: graded.value } : judged;
  const bbbv = metrics.value?.bbbv;
  useLayoutEffect(() => () => playback.stop(), [playback]);
  const [watchesWay, setWatchesWay] = useState(false);
  const way = useWay(source.replay, tab === "way", watchesWay);
  const costly = useCostlyClicks(source.replay, tab === "way");
  const shown = (watchesWay && way.value?.playback) || playback;
  const showsWay = shown !== playback;
  useLayoutEffect(() => {
    if (!showsWay) return;
    playback.pause();
    showStage();
  }, [showsWay]);
  useDrawing(view, shown, trail);

  const standBefore = ({ event, cell }: { event: number; cell: Cell }): void => {
    playback.seekEvent(event);
    view?.reveal(rectOf(cell));
    showStage();
  };
  const showMove = (move: ReviewedMove): void => {
    standBefore(move);
    setOdds(move.verdict === "forced-guess");
    setProof(move.verdict !== "forced-guess");
  };
  const showCostly = ({ event, click }: CostlyClick): void => {
    setWatchesWay(false);
    standBefore({ event, cell: click.cell ?? timeline.cellAt(event) });
  };
  const showHesitation = (chosen: Hesitation): void => {
    standBefore(chosen);
    setHesitation(chosen);
    setProof(true);
  };

  return (
    <div class="screen fill viewer">
      <Heading openFiles={openFiles} source={source} game={game} metrics={metrics.value} />
      <div class="viewer-stage">
        <Counters playback={shown} bbbv={bbbv} untimed={showsWay} />
        <Board game={shown.game} onView={setView} />
        <Transport playback={shown} review={showsWay ? undefined : review.value} onMove={showMove} />
      </div>
      <div class="card viewer-side">
        <div class="row viewer-switches">
          <Switch label={text.trail} checked={trail} onChange={(on) => preferences.update({ trail: on })} />
          <Switch label={text.odds} checked={odds} onChange={setOdds} />
          <Switch label={text.proof} checked={proof} onChange={setProof} />
          <Button
            kind="quiet"
            icon={icons.search}
            label={names().analyse}
            onClick={() => view && analyse(shown.game, view.visibleCells())}
          />
        </div>
        {view && graded.value && !showsWay && !proof && (
          <ComingGuess moves={graded.value.moves} playback={playback} view={view} />
        )}
        {view && (odds || proof) && (
          <Insight
            key={showsWay}
            playback={shown}
            view={view}
            odds={odds}
            proof={proof}
            hesitation={showsWay ? undefined : hesitation}
          />
        )}
        <Segmented
          label={text.details}
          value={tab}
          options={tabs.map((name) => [name, text.tabs[name]] as const)}
          onChange={setTab}
        />
        {view && !showsWay && !!costly.value?.length && (
          <CostlyMarks clicks={costly.value} playback={playback} view={view} />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <section class="viewer-details" aria-label={text.tabs[tab]} tabIndex={0}>
          {tab === "measures" && <Measures metrics={metrics} />}
          {tab === "way" && (
            <>
              <CostlyList costly={costly} playback={playback} onChoose={showCostly} />
              {way.value && <Switch label={text.watchWay} checked={watchesWay} onChange={setWatchesWay} />}
              <WayReport way={way} game={metrics.value} />
            </>
          )}
          {tab === "review" && (
            <>
              {gradable && <Chances graded={graded} playback={playback} onMove={showMove} />}
              <ReviewReport
                review={review}
                progress={progress}
                onMove={showMove}
                onHesitation={showHesitation}
              />
              {!metrics.pending && <ProgressPlot playback={playback} bbbv={bbbv} />}
            </>
          )}
          {inCodePage && <CodePageField />}
        </section>
        <PlayOn
          source={source}
          playback={shown}
          shown={(showsWay && way.value?.replay) || source.replay}
          playFrom={playFrom}
          race={race}
          won={metrics.value?.result === "won"}
        />
      </div>
    </div>
  );
}
