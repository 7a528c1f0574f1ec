import { useCallback, useEffect, useState } from "preact/hooks";
import { TapSwitch } from "../../game/screen/tools";
import type { Table } from "../../game/table";
import { dailyWords } from "../../i18n/en/daily";
import { words as gameWords } from "../../i18n/en/game";
import { progressWords } from "../../i18n/en/progress";
import { describeError } from "../../i18n/errors";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icon";
import { hrefOf } from "../../ui/route";
import { useAnswer } from "../../ui/use-answer";
import { formatClock } from "../format";
import { BoardFrame, Heading, Meter } from "../frame";
import { learnIcons } from "../icons";
import { useFacts } from "../journal";
import { useSideBoard } from "../side-table";
import { formatDate, useToday } from "./dates";
import { type DailyGame, openDaily } from "./first-try";
import { describeResult, ShareResult } from "./result";
import { useStreak } from "./streak";

export interface DailyNeeds {
  main: Table;
  onReview: (replay: Uint8Array<ArrayBuffer>) => void;
}

interface PlayProps extends DailyNeeds {
  date: string;
}

function Stopwatch({ table }: { table: Table }) {
  const read = (): string => formatClock(table.elapsedMs());
  const [, setShown] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), 200);
    return () => clearInterval(timer);
  }, [table]);
  return <Meter icon={learnIcons.clock} label={gameWords().time} value={read()} />;
}

function Playing({
  date,
  game: { table, counts },
  onReview,
  onAgain,
}: PlayProps & { game: DailyGame; onAgain(): void }) {
  const text = dailyWords();
  const { place, host } = useSideBoard(table);
  const phase = table.phase.value;
  const finished = table.finished.value;
  const minesLeft = table.minesLeft.value;
  const result = useFacts("daily")?.find(({ id }) => id === date);
  const streak = useStreak(useToday())?.current ?? 0;
  useEffect(() => {
    // Unlike a hidden tab, a closed one cannot keep the clock running.
    const hold = (): void => table.hold();
    addEventListener("pagehide", hold);
    return () => removeEventListener("pagehide", hold);
  }, [table]);

  const isFirstTry = counts && (!result || finished?.status.timeMs === result.time_ms);
  useEffect(() => {
    if (phase === "won" && isFirstTry) host?.view.celebrate();
  }, [phase]);

  const heading = (
    <Heading title={formatDate(date, { month: "short", day: "numeric" })} back={hrefOf("daily")}>
      <Meter icon={icons.flag} label={gameWords().minesLeft} value={String(minesLeft)} />
      <Stopwatch table={table} />
    </Heading>
  );
  const share = <span class="lab-next">{result && <ShareResult result={result} streak={streak} />}</span>;
  const actions = finished ? (
    <>
      <Button icon={icons.retry} label={text.practise} onClick={onAgain} />
      <Button onClick={() => onReview(finished.replay)}>{progressWords().review}</Button>
      {share}
    </>
  ) : (
    <>
      <TapSwitch />
      {phase === "ready" && share}
    </>
  );
  const outcome = phase === "won" ? progressWords().won : progressWords().lost;
  const going = result ? text.practice : phase === "ready" ? text.startAtMark + text.firstTry : text.noGuess;
  return (
    <BoardFrame kind="game" heading={heading} place={place} state={phase} actions={actions}>
      <div class="lab-question" role="status">
        {finished && <h2>{isFirstTry && result ? describeResult(result) : outcome}</h2>}
        {phase === "ready" && result && <h2>{describeResult(result)}</h2>}
        {!finished && <p class="muted">{going}</p>}
        {finished && (
          <p class="muted">
            {!isFirstTry ? text.practice : phase === "won" ? text.streak(streak) : text.thereWasAWay}
          </p>
        )}
      </div>
    </BoardFrame>
  );
}

export function DailyPlay(props: PlayProps) {
  const [tries, setTries] = useState(0);
  const { value, error } = useAnswer(useCallback(() => openDaily(props.main, props.date), [tries]));
  if (error) {
    return (
      <div class="screen learn narrow">
        <Heading title={dailyWords().title} back={hrefOf("daily")} />
        <p class="problem" role="alert">
          {describeError(error)}
        </p>
      </div>
    );
  }
  return value ? <Playing {...props} key={value} game={value} onAgain={() => setTries(tries + 1)} /> : null;
}
