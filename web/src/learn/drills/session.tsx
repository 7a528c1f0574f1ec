import { words } from "#words/learn";
import { study } from "../../engine/study";
import { gap } from "../../i18n/join";
import { hrefOf } from "../../ui/route";
import type { Attempt } from "../exercise/attempt";
import { Exercise } from "../exercise/exercise";
import { type InSeries, seriesStart, useSeries } from "../exercise/series";
import { formatDay } from "../format";
import { Heading } from "../frame";
import { note } from "../journal";
import type { Place } from "../place";
import type { Card } from "./deck";

/** Each try takes the next of these, so none of the eight orientations comes twice before all have. */
const turnStep = 5;

export interface InSession extends InSeries {
  /** None between runs. */
  cards: Card[];
}

export const noSession: InSession = { ...seriesStart, cards: [] };

function paceOf({ outcome, puzzle }: Attempt): "quick" | "slow" | "missed" {
  if (!outcome?.solved || outcome.hinted) return "missed";
  return outcome.durationMs <= puzzle.quick_ms ? "quick" : "slow";
}

export function Session({ place }: { place: Place<InSession> }) {
  const text = words();
  const { cards, attempt, index } = place.value;
  const { error, next } = useSeries(place, (at) => {
    const { drill, tries } = cards[at % cards.length] as Card;
    const { mines, rows, goal, target } = drill;
    return study.call("pose_puzzle", { mines, rows, goal, target, orientation: (tries + 1) * turnStep });
  });
  const { drill, tries } = cards[index] ?? {};
  const record = (solved: boolean, duration_ms: number): void => {
    if (drill) note("try", { id: `${drill.id} ${tries}`, drill: drill.id, solved, duration_ms });
  };
  const last = index + 1 >= cards.length;
  const heading = (
    <Heading title={text.drills} back={hrefOf("learn")}>
      <span class="gauge">{`${Math.max(index, 0) + 1} / ${cards.length}`}</span>
    </Heading>
  );
  return (
    <Exercise
      heading={heading}
      attempt={attempt}
      error={error}
      onChange={(changed) => place.update({ attempt: changed })}
      onOutcome={({ solved, hinted, durationMs }) => record(solved && !hinted, durationMs)}
      onHint={() => record(false, 0)}
      nextLabel={last ? text.finish : undefined}
      onNext={last ? () => place.update(noSession) : next}
      after={
        drill &&
        attempt && (
          <p class="muted lab-aside">
            {text.missedCell[drill.goal === "mine" || drill.goal === "best" ? drill.goal : "safe"]}
            {gap()}
            {text.pace[paceOf(attempt)]}
            {gap()}
            <a href={hrefOf("review", { game: drill.game })}>{text.watchGame}</a>
          </p>
        )
      }
    >
      {drill && <p class="lab-teaching">{text.origins[drill.mistake]({ day: formatDay(drill.at_ms) })}</p>}
    </Exercise>
  );
}
