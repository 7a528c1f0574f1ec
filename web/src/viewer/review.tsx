import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { words } from "#words/viewer";
import { type Hesitation, type Review, type ReviewedMove, verdictNames } from "../engine/types";
import { topicName } from "../explain/lesson-link";
import { formatRisk } from "../explain/words";
import { describeError } from "../i18n/errors";
import { formatNumber, formatSeconds } from "../i18n/format";
import { joinSentences, labelled } from "../i18n/join";
import { describeSeconds } from "../i18n/names";
import { Figures } from "../replay/labels";
import { Plot, type PlotData } from "../replay/plot";
import { Button } from "../ui/button";
import type { Answer } from "../ui/use-answer";
import type { Playback } from "./playback";
import { describeMove, isKeyMove, signOf, VerdictSign } from "./verdicts";

const listedAtOnce = 12;

const seconds = (timeMs: number): string => describeSeconds(timeMs, 2);

export function ProgressPlot({ playback, bbbv }: { playback: Playback; bbbv?: number | null }) {
  const { timeline } = playback;
  const text = words();
  const moments = useMemo(() => [...timeline.moves, timeline.events], [timeline]);
  const solvedAt = (played: number): number => timeline.at(played, "solved_bbbv");
  const solved = solvedAt(timeline.events);
  const data = useMemo(
    (): PlotData => ({
      xs: moments.map((played) => timeline.timeAt(played) / 1000),
      series: [{ look: "steps", values: moments.map(solvedAt) }],
      extent: { x: timeline.endMs / 1000, y: bbbv ?? solved },
    }),
    [moments, bbbv],
  );
  const { timeMs } = playback.moment.value;
  if (Number.isNaN(solved)) return <p class="muted">{text.plotLeftOut}</p>;
  return (
    <section>
      <h2>{text.plot}</h2>
      <Plot
        label={text.plotSummary({ solved, time: formatSeconds(timeline.endMs) })}
        data={data}
        height={130}
        marker={timeMs / (timeline.endMs || 1)}
        describe={(index) =>
          labelled(seconds(timeline.timeAt(moments[index] ?? 0)), formatNumber(solvedAt(moments[index] ?? 0)))
        }
        onPick={(_, x) => playback.seekTime(x * 1000)}
      />
    </section>
  );
}

export function Jump({
  timeMs,
  current,
  onClick,
  children,
}: {
  timeMs: number;
  /** The viewer stands there. */
  current?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}) {
  return (
    <li>
      <button type="button" aria-current={current} onClick={onClick}>
        <span class="muted">{words().at({ time: seconds(timeMs) })}</span> <span>{children}</span>
      </button>
    </li>
  );
}

function describeHesitation({ duration_ms, hint }: Hesitation): string {
  const text = words();
  const waited = text.waited({ time: seconds(duration_ms) });
  if (hint?.grade) {
    const pattern = hint.topic && hint.topic !== hint.grade ? ` · ${topicName(hint.topic)}` : "";
    return `${waited} · ${text.proofs[hint.grade]}${pattern}`;
  }
  return hint?.status === "guess" ? `${waited} · ${text.noProof}` : waited;
}

interface ReviewProps {
  review: Answer<Review>;
  progress: number;
  onMove: (move: ReviewedMove) => void;
  onHesitation: (hesitation: Hesitation) => void;
}

export function ReviewReport({ review: { value, error }, progress, onMove, onHesitation }: ReviewProps) {
  const text = words();
  const [listed, setListed] = useState(listedAtOnce);
  if (error) return <p class="problem">{describeError(error)}</p>;
  if (!value) return <progress aria-label={text.reviewing} value={progress} />;
  const { luck, wasted, left_out } = value;
  const hesitations = value.hesitations.filter(({ noticeable }) => noticeable);
  const judged = !left_out.includes("verdicts");
  const keyMoves = value.moves.filter(isKeyMove);
  const ruled = value.moves.some(({ fate }) => fate && fate !== "unruled");
  const luckNotes = ruled ? text.luckUnderRule : text.luckUnruled;
  const luckNote = luck === null ? text.luckLeftOut : luckNotes[luck === 1 ? "none" : "some"];
  const survival: [string, string] = [text.luck, luck === null ? text.leftOut : formatRisk(luck)];
  // "Survival 100 %" would be true of its guesses, but absurd beside the lost game.
  const onlyBlundered = luck === 1 && value.verdicts.blunder > 0;
  return (
    <>
      {keyMoves.length > 0 && (
        <section>
          <h2>{text.keyMoves}</h2>
          <ol class="viewer-jumps" aria-label={text.keyMoves}>
            {keyMoves.slice(0, listed).map((move) => (
              <Jump key={move.event} timeMs={move.time_ms} onClick={() => onMove(move)}>
                <VerdictSign verdict={signOf(move)} /> {describeMove(move)}
              </Jump>
            ))}
          </ol>
          {keyMoves.length > listed && <Button onClick={() => setListed(listed * 4)}>{text.more}</Button>}
        </section>
      )}
      <section class="stack">
        <Figures
          figures={[...(onlyBlundered ? [] : [survival]), [text.wasted, formatNumber(wasted.total)]]}
        />
        <p class="muted viewer-note">
          {joinSentences([
            judged ? luckNote : text.cascadeNote,
            wasted.total > 0 && text.wastedKinds(wasted),
          ])}
        </p>
        <ul class="viewer-tally">
          {verdictNames
            .filter((verdict) => judged && (verdict !== "unknown" || value.verdicts.unknown > 0))
            .map((verdict) => (
              <li key={verdict} title={text.verdictMeanings[verdict]}>
                <VerdictSign verdict={verdict} /> <span>{text.verdicts[verdict]}</span>{" "}
                <b>{formatNumber(value.verdicts[verdict])}</b>
              </li>
            ))}
        </ul>
      </section>
      {hesitations.length > 0 && (
        <section>
          <h2>{text.hesitations}</h2>
          <ol class="viewer-jumps" aria-label={text.hesitations}>
            {hesitations.map((hesitation) => (
              <Jump
                key={hesitation.event}
                timeMs={hesitation.start_ms}
                onClick={() => onHesitation(hesitation)}
              >
                {describeHesitation(hesitation)}
              </Jump>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
