import { onChange } from "../storage/on-change";
import "./panel.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { words as playWords } from "#words/tutor";
import { study } from "../engine/study";
import { useScene } from "../explain/hooks";
import { OddsOverlay } from "../explain/odds";
import type { GameHost, PanelProps } from "../game/hooks";
import { helpWanted, wantHelp } from "../game/screen/help";
import { CloseSheet } from "../game/screen/sheet";
import { loaded } from "../ui/lazy";
import { Autoplay } from "./play/autoplay";
import { AutoplayControls } from "./play/controls";
import { describeLoss, LessonView, StillSafe } from "./play/lesson";
import { Tutor } from "./play/tutor";

const closeAutoplay = (): void => wantHelp({ autoplay: false });

/** `revision` is any value that changes with the tiles. */
function LiveOdds({ host, revision }: { host: GameHost; revision: number }) {
  return <OddsOverlay view={host.view} scene={useScene(host.view, host.game, revision)} />;
}

/** Tells the result card what the tutor makes of a loss. */
function useVerdict(tutor: Tutor, onVerdict: PanelProps["onVerdict"]): void {
  const loss = tutor.loss.value;
  useLayoutEffect(() => {
    const show = loss?.kind === "lost-at-once" ? undefined : () => tutor.ask();
    const found = loss?.kind === "missed" && loss.hint.status === "safe";
    onVerdict({ describe: () => (loss ? describeLoss(loss) : undefined), show, found });
    return () => onVerdict(null);
  }, [tutor, loss]);
}

/** Hints, odds and autoplay for the game on screen. */
export default function StudyPanel(props: PanelProps) {
  const { host } = props;
  const [revision, setRevision] = useState(0);
  useLayoutEffect(() => host.subscribe(() => setRevision((count) => count + 1)), [host]);
  const text = playWords();
  const tutor = useMemo(() => new Tutor(host, props.hasRoom), [host]);
  const autoplay = useMemo(() => new Autoplay(host), [host]);
  const lesson = tutor.value;
  const { hint, odds, autoplay: automatic } = helpWanted.value;
  useLayoutEffect(() => {
    if (!automatic) return;
    tutor.dismiss();
    return () => autoplay.stop();
  }, [automatic]);
  useLayoutEffect(() => onChange(tutor, ({ kind }) => kind !== "none" && closeAutoplay()), [tutor]);
  useLayoutEffect(() => tutor.attach(), [tutor]);
  useLayoutEffect(() => autoplay.attach(), [autoplay]);
  useVerdict(tutor, props.onVerdict);
  useLayoutEffect(() => {
    if (!hint) return;
    wantHelp({ hint: false });
    tutor.ask();
  }, [hint]);

  const { paused } = host;
  const { phase } = host.game.status();
  const over = phase === "won" || phase === "lost";
  // The result needs the card's place.
  useLayoutEffect(() => {
    if (over && !props.hasRoom()) closeAutoplay();
  }, [over]);
  useLayoutEffect(() => {
    if (odds && phase === "playing") host.markAssisted();
  }, [odds, phase, host.game]);
  // A failure here shows when a hint is asked for.
  useEffect(() => {
    Promise.all([study.warmUp(), loaded(import("../explain/hint"))]).catch(() => {});
  }, []);
  const card = automatic ? "autoplay" : lesson.kind !== "none" && !paused && "hint";
  return (
    <>
      {odds && !over && (
        <div key={phase} class="passing-note timed">
          {phase === "playing" ? <LiveOdds host={host} revision={revision} /> : text.oddsWillAssist}
        </div>
      )}
      {lesson.kind === "none" && lesson.proven.length > 0 && (
        <StillSafe view={host.view} proven={lesson.proven} />
      )}
      <div class="shelf" aria-live={automatic ? undefined : "polite"}>
        {card && (
          <section class="card sheet covers-board study-card" aria-label={text[card]}>
            {automatic ? (
              <AutoplayControls host={host} autoplay={autoplay} over={paused || over} />
            ) : (
              <LessonView host={host} tutor={tutor} lesson={lesson} />
            )}
            <CloseSheet onClose={() => (automatic ? closeAutoplay() : tutor.close())} />
          </section>
        )}
      </div>
    </>
  );
}
