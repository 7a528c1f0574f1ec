import { useState } from "preact/hooks";
import { study } from "../../engine/study";
import { randomId } from "../../game/round";
import { words } from "../../i18n/en/learn";
import { hrefOf } from "../../ui/route";
import { Exercise, type Outcome } from "../exercise/exercise";
import { useSeries } from "../exercise/series";
import { formatDay } from "../format";
import { Heading } from "../frame";
import { note } from "../journal";
import type { Card } from "./deck";

/** Each try takes the next of these, so none of the eight orientations comes twice before all have. */
const turnStep = 5;

export function Session({ cards, onEnd }: { cards: Card[]; onEnd: () => void }) {
  const text = words();
  const { puzzle, index, error, next } = useSeries((at) => {
    const { drill, tries } = cards[at % cards.length] as Card;
    const { mines, rows, goal, target } = drill;
    return study.call("pose_puzzle", { mines, rows, goal, target, orientation: (tries + 1) * turnStep });
  });
  const [pace, setPace] = useState<"quick" | "slow" | "missed">("missed");
  const drill = cards[index]?.drill;
  const record = ({ solved, hinted, durationMs }: Outcome): void => {
    if (!drill || !puzzle) return;
    const unaided = solved && !hinted;
    note("try", { id: randomId(), drill: drill.id, solved: unaided, duration_ms: durationMs });
    setPace(!unaided ? "missed" : durationMs <= puzzle.quick_ms ? "quick" : "slow");
  };
  const last = index + 1 >= cards.length;
  const heading = (
    <Heading title={text.drills} back={hrefOf("learn")}>
      <span class="lab-meter">{`${Math.max(index, 0) + 1} / ${cards.length}`}</span>
    </Heading>
  );
  return (
    <Exercise
      heading={heading}
      puzzle={error === undefined ? puzzle : undefined}
      error={error}
      onOutcome={record}
      nextLabel={last ? text.finish : undefined}
      onNext={last ? onEnd : next}
      after={
        drill && (
          <p class="muted lab-aside">
            {text.pace[pace]}
            <a href={hrefOf("review", { game: drill.game })}>{text.watchGame}</a>
          </p>
        )
      }
    >
      {drill && <p class="lab-teaching">{text.origins[drill.mistake](formatDay(drill.at_ms))}</p>}
    </Exercise>
  );
}
