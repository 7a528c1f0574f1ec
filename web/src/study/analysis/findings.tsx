import { useCallback, useMemo, useState } from "preact/hooks";
import type { BoardView } from "../../board/types";
import type { Position } from "../../engine/types";
import { findHint } from "../../explain/calls";
import { Explanation } from "../../explain/hint";
import { OddsNote, type SceneOdds, useOdds, useOddsLayer } from "../../explain/odds";
import { centreOf, type Scene, sceneOf } from "../../explain/scene";
import { formatRisk, words } from "../../explain/words";
import { describeError } from "../../i18n/errors";
import { useStore } from "../../storage/store";
import { Switch } from "../../ui/fields";
import { useAnswer } from "../../ui/use-answer";
import type { Painter } from "./painter";
import { analysisWords } from "./words";

interface Props {
  view: BoardView;
  painter: Painter;
}

function LiveProof({ view, painter, scene }: Props & { scene: Scene }) {
  const { value: hint, error } = useAnswer(
    useCallback((signal) => findHint(scene, painter.lastPainted ?? centreOf(scene.window), signal), [scene]),
  );
  if (error) return <p class="problem">{describeError(error)}</p>;
  if (!hint) return <p class="muted">{words().thinking}</p>;
  return hint.status === "impossible" ? null : <Explanation view={view} hint={hint} still />;
}

/** The cell pointed at to more places than fit on it, or else the totals. */
function Readout({ painter, found: { scene, odds } }: { painter: Painter; found: SceneOdds }) {
  const text = analysisWords();
  const cell = useStore(painter.pointed);
  const chance = (cell && odds.probabilities[cell[1] * scene.position.width + cell[0]]) ?? Number.NaN;
  return (
    <p class="study-aside analysis-readout">
      {cell && !Number.isNaN(chance)
        ? text.chance(words().place(cell), formatRisk(chance, 3))
        : text.proven(odds.safe.length, odds.mined.length)}
    </p>
  );
}

export function Findings({ view, painter, position }: Props & { position: Position }) {
  const text = analysisWords();
  const scene = useMemo(() => sceneOf(position), [position]);
  const [showsOdds, setShowsOdds] = useState(true);
  const [showsProof, setShowsProof] = useState(true);
  const answer = useOdds(scene);
  const found = answer.value;
  const impossible = found?.odds.status === "impossible";
  useOddsLayer(view, showsOdds || impossible ? found : undefined);
  return (
    <section class="card analysis-findings" aria-label={text.findings} aria-busy={answer.pending}>
      <div class="row analysis-switches">
        <Switch label={words().odds} checked={showsOdds} onChange={setShowsOdds} />
        <Switch label={text.proof} checked={showsProof} onChange={setShowsProof} />
      </div>
      {impossible ? (
        <div role="alert">
          <h2 class="study-verdict impossible">{words().verdicts.impossible[0]}</h2>
          <p>{text.conflict(found.odds.conflict.length, found.scene.position.mines)}</p>
        </div>
      ) : (
        <div class="analysis-notes">
          {showsOdds && <OddsNote answer={answer} />}
          {found && <Readout painter={painter} found={found} />}
        </div>
      )}
      {showsProof && <LiveProof view={view} painter={painter} scene={scene} />}
    </section>
  );
}
