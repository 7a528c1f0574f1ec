import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { words as dailyWords } from "#words/daily";
import { words as gameWords } from "#words/game";
import { words as progressWords } from "#words/progress";
import type { Streak } from "../../engine/types";
import { formatClock } from "../../game/clock";
import { ChallengeFriend } from "../../game/screen/progress/challenge";
import { TapSwitch } from "../../game/screen/tools";
import type { Table } from "../../game/table";
import { joinSentences } from "../../i18n/join";
import { revision } from "../../replay/database";
import { Button } from "../../ui/button";
import { Gauge } from "../../ui/gauge";
import { icons } from "../../ui/icon";
import { Problem } from "../../ui/problem";
import { hrefOf } from "../../ui/route";
import { useAnswer } from "../../ui/use-answer";
import type { FactOf } from "../facts";
import { BoardFrame, Heading } from "../frame";
import { learnIcons } from "../icons";
import { useFacts } from "../journal";
import { useSideBoard } from "../side-table";
import { formatDate, useToday } from "./dates";
import { replayOf, useDayTable } from "./entering";
import { type DailyGame, keepFirstTry, openDaily } from "./first-try";
import { describeResult, ShareResult } from "./result";
import { PlaceLine } from "./standings";
import { daysWith, useStreak } from "./streak";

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
  return <Gauge icon={learnIcons.clock} label={gameWords().time} value={read()} />;
}

/** What a won first try means for the streak. */
function describeWin(result: FactOf<"daily">, streak: Streak, today: string): string {
  const text = dailyWords();
  const days = daysWith(result, streak);
  if (result.id === today) return days > 1 ? text.inARow({ days }) : text.everyMidnight;
  return days > 0 ? text.inStreak({ days }) : text.outsideStreak;
}

function ReviewFirstTry({ result, onReview }: Pick<DailyNeeds, "onReview"> & { result: FactOf<"daily"> }) {
  const { value: replay } = useAnswer(useCallback(() => replayOf(result), [result.time_ms, revision.value]));
  return replay ? <Button onClick={() => onReview(replay)}>{progressWords().review}</Button> : null;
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
  const today = useToday();
  const streak = useStreak(today);
  const dayTable = useDayTable(date, result);
  // Once the date has its result, from this tab or another, whatever is played here is practice.
  const isOpen = counts && !result;
  useLayoutEffect(() => (isOpen ? keepFirstTry(table, date) : undefined), [isOpen]);

  const isFirstTry = counts && (!result || finished?.status.timeMs === result.time_ms);
  useEffect(() => {
    if (phase === "won" && isFirstTry) host?.view.celebrate();
  }, [phase]);

  const heading = (
    <Heading title={formatDate(date, { month: "short", day: "numeric" })} back={hrefOf("daily")}>
      <Gauge icon={icons.flag} label={gameWords().minesLeft} value={String(minesLeft)} />
      <Stopwatch table={table} />
    </Heading>
  );
  const share = <span class="lab-next">{result && <ShareResult result={result} streak={streak} />}</span>;
  const actions = finished ? (
    <>
      <Button icon={icons.retry} label={text.practise} onClick={onAgain} />
      <Button onClick={() => onReview(finished.replay)}>{progressWords().review}</Button>
      <ChallengeFriend brief replay={finished.replay} />
      {share}
    </>
  ) : phase === "ready" && result ? (
    <>
      <ReviewFirstTry result={result} onReview={onReview} />
      {share}
    </>
  ) : (
    <TapSwitch />
  );
  const outcome = phase === "won" ? progressWords().won : progressWords().lost;
  const practice = joinSentences([counts && text.endedElsewhere, text.practice]);
  const going = result
    ? practice
    : phase === "ready"
      ? joinSentences([text.startAtMark, text.firstTry])
      : text.noGuess;
  return (
    <BoardFrame kind="game" heading={heading} place={place} state={phase} actions={actions}>
      <div class="lab-question" role="status">
        {finished && <h2>{isFirstTry && result ? describeResult(result) : outcome}</h2>}
        {!finished && (phase === "ready" || counts) && result && <h2>{describeResult(result)}</h2>}
        {!finished && <p class="muted">{going}</p>}
        {finished && (
          <p class="muted">
            {!isFirstTry
              ? text.practice
              : phase === "won"
                ? result && streak && describeWin(result, streak, today)
                : text.thereWasAWay}
          </p>
        )}
      </div>
      {result && dayTable?.rank && phase !== "playing" && <PlaceLine table={dayTable} />}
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
        <Problem error={error} />
      </div>
    );
  }
  return value ? <Playing {...props} key={value} game={value} onAgain={() => setTries(tries + 1)} /> : null;
}
