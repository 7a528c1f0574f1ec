import "./panel.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { study } from "../engine/study";
import { useScene } from "../explain/hooks";
import { studyIcons } from "../explain/icons";
import { OddsOverlay } from "../explain/odds";
import { words } from "../explain/words";
import type { GameHost, PanelProps } from "../game/hooks";
import { names } from "../i18n/names";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { icons } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { Autoplay } from "./play/autoplay";
import { AutoplayControls } from "./play/controls";
import { LessonView } from "./play/lesson";
import { Tutor } from "./play/tutor";
import { playWords } from "./play/words";

function LiveOdds({ host, revision }: { host: GameHost; revision: number }) {
  useLayoutEffect(() => host.markAssisted(), [host, host.game]);
  return <OddsOverlay view={host.view} scene={useScene(host.view, host.game, revision)} />;
}

function Tools({ host, revision }: { host: GameHost; revision: number }) {
  const text = playWords();
  const tutor = useMemo(() => new Tutor(host), [host]);
  const autoplay = useMemo(() => new Autoplay(host), [host]);
  const lesson = useStore(tutor);
  const [odds, setOdds] = useState(false);
  // The card stays between hints, so that the board does not move under the pointer.
  const [card, setCard] = useState<"hint" | "autoplay" | null>(null);
  const show = (next: typeof card): void => {
    if (next !== "hint") tutor.dismiss();
    if (next !== "autoplay") autoplay.stop();
    setCard(next);
  };
  useLayoutEffect(() => tutor.subscribe(({ kind }) => kind !== "none" && show("hint")), [tutor]);
  useLayoutEffect(() => tutor.attach(), [tutor]);
  useLayoutEffect(() => autoplay.attach(), [autoplay]);
  useLayoutEffect(
    () =>
      host.subscribe((change) => change === "game" && setCard((shown) => (shown === "hint" ? null : shown))),
    [host],
  );

  const { paused } = host;
  const { phase } = host.game.status();
  const askHint = paused || phase === "won" ? undefined : () => tutor.ask();
  useKeys({ h: askHint, o: () => setOdds(!odds) });
  return (
    <>
      <section class="study-tools" aria-label={text.tools}>
        <div class="row">
          <Button icon={phase === "lost" ? undefined : icons.hint} disabled={!askHint} onClick={askHint}>
            {phase === "lost" ? text.whatWasSafe : text.hint}
          </Button>
          <Button icon={studyIcons.odds} pressed={odds} onClick={() => setOdds(!odds)}>
            {words().odds}
          </Button>
          <Button
            icon={studyIcons.robot}
            pressed={card === "autoplay"}
            onClick={() => show(card === "autoplay" ? null : "autoplay")}
          >
            {text.autoplay}
          </Button>
        </div>
        {odds && phase === "playing" && <LiveOdds host={host} revision={revision} />}
      </section>
      {card && (
        <section
          class="study-card card"
          aria-label={text[card]}
          aria-live={card === "hint" ? "polite" : undefined}
        >
          {card === "autoplay" && (
            <AutoplayControls
              host={host}
              autoplay={autoplay}
              over={paused || phase === "won" || phase === "lost"}
            />
          )}
          {card === "hint" && !paused && <LessonView host={host} tutor={tutor} lesson={lesson} />}
          <Button
            class="study-close"
            kind="quiet"
            icon={icons.close}
            label={names().close}
            onClick={() => show(null)}
          />
        </section>
      )}
    </>
  );
}

/** Hints, odds and autoplay for the game on screen. */
export default function StudyPanel({ host }: PanelProps) {
  const [revision, setRevision] = useState(0);
  useLayoutEffect(() => host.subscribe(() => setRevision((count) => count + 1)), [host]);
  const begun = host.game.status().phase !== "ready";
  // Not sooner, so that the solver does not compete with what a first click needs. A failure here shows when
  // a hint is asked for.
  useEffect(() => {
    if (begun) study.warmUp().catch(() => {});
  }, [begun]);
  const cascade = useMemo(() => host.game.header().rules.cascade, [host.game]);
  if (!cascade) return <Tools host={host} revision={revision} />;
  return <p class="study-tools muted study-aside">{playWords().cascade}</p>;
}
