import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "#words/learn";
import { study } from "../../engine/study";
import { gap } from "../../i18n/join";
import { stepName } from "../../i18n/names";
import { Segmented, Select } from "../../ui/fields";
import { hrefOf, navigate, type ScreenProps } from "../../ui/route";
import { findPuzzle, ratingHistory } from "../calls";
import type { Outcome } from "../exercise/attempt";
import { Exercise } from "../exercise/exercise";
import { seriesStart, useSeries } from "../exercise/series";
import { Heading } from "../frame";
import { note, ofKind, readJournal } from "../journal";
import { usePlace } from "../place";
import { CopyButton } from "../share";
import { codeOf, readCode } from "./code";
import { useRatings } from "./rating";

const difficulties = [1, 2, 3, 4, 5];

async function currentRating(): Promise<number | undefined> {
  return (await ratingHistory(ofKind(await readJournal(), "puzzle"))).at(-1);
}

function Rating({ showChange }: { showChange: boolean }) {
  const [before, now = before] = useRatings()?.slice(-2) ?? [];
  if (before === undefined || now === undefined) return null;
  const change = now - before;
  return (
    <span class="gauge lab-rating" title={words().rating}>
      <span class="visually-hidden">{words().rating}</span>
      {showChange && (
        <small class={change < 0 ? "down" : "up"}>{`${change < 0 ? "−" : "+"}${Math.abs(change)}`}</small>
      )}
      <b>{now}</b>
    </span>
  );
}

export function Puzzles({ params }: ScreenProps) {
  const text = words();
  const difficulty = difficulties.find((each) => String(each) === params.get("difficulty"));
  const best = params.get("find") === "best";
  const asked = { ...(best && { find: "best" }) };
  const linked = params.get("puzzle");
  const place = usePlace(null, seriesStart);
  const { attempt } = place.value;
  const puzzle = attempt?.puzzle;
  const { error, next } = useSeries(place, async (index) => {
    if (index === 0 && linked !== null) {
      return study.call("pose_puzzle", { ...readCode(linked), goal: best ? "best" : "safe" });
    }
    if (best) return findPuzzle({ best_guess: true });
    return findPuzzle(difficulty ? { difficulty } : { rating: await currentRating() });
  });
  const code = puzzle ? codeOf(puzzle) : "";
  const addressOf = (chosen: number | undefined) => ({
    view: "puzzles",
    ...asked,
    ...(chosen && { difficulty: String(chosen) }),
  });
  useLayoutEffect(() => {
    // So that Reload, and Back from a lesson, come to the same puzzle. The address changes before the screen does,
    // so the player may have left already.
    if (code && location.hash.includes("puzzle"))
      history.replaceState(null, "", hrefOf("learn", { ...addressOf(difficulty), puzzle: code }));
  }, [code]);

  const [rated, setRated] = useState("");
  const rate = async ({ solved, hinted }: Outcome): Promise<void> => {
    const known = (await readJournal()).filter(({ id }) => id === code);
    const helped = hinted || known.some(({ kind }) => kind === "hint");
    if (!puzzle || best || (solved && helped) || known.some(({ kind }) => kind === "puzzle")) return;
    note("puzzle", { id: code, rating: puzzle.rating, solved });
    setRated(code);
  };
  const heading = (
    <Heading title={text.puzzles} back={hrefOf("learn")}>
      {!best && <Rating showChange={rated === code} />}
      {code && (
        <CopyButton
          label={text.copyPuzzle}
          text={new URL(hrefOf("learn", { ...asked, puzzle: code }), location.href).href}
        />
      )}
    </Heading>
  );
  return (
    <Exercise
      heading={heading}
      attempt={attempt}
      onChange={(changed) => place.update({ attempt: changed })}
      onHint={() => best || note("hint", { id: code })}
      error={error}
      onOutcome={rate}
      onNext={next}
      after={
        puzzle && (
          <p class="muted lab-aside">
            {best
              ? text.bestUnrated
              : text.aboutPuzzle({
                  difficulty: stepName(puzzle.difficulty),
                  rating: puzzle.rating,
                })}
            {!best && rated !== code && gap() + text.unrated}
          </p>
        )
      }
    >
      <div class="lab-options">
        <Segmented
          label={text.asking}
          value={best}
          options={[
            [false, text.asks.safe],
            [true, text.asks.best],
          ]}
          onChange={(chosen) => navigate("learn", { view: "puzzles", ...(chosen && { find: "best" }) })}
        />
        {!best && (
          <Select
            label={text.difficulty}
            value={difficulty}
            options={[
              [undefined, text.myLevel],
              ...difficulties.map((each) => [each, stepName(each)] as const),
            ]}
            onChange={(chosen) => navigate("learn", addressOf(chosen))}
          />
        )}
        <p class="muted lab-aside">
          {matchMedia("(pointer: coarse)").matches ? text.pencilByTouch : text.pencilByMouse}
        </p>
      </div>
    </Exercise>
  );
}
