// An import or a backup under way, and what came of an import.

import { useState } from "preact/hooks";
import { words } from "../i18n/en/history";
import { describeError } from "../i18n/errors";
import { formatNumber } from "../i18n/format";
import { names } from "../i18n/names";
import { claimGames } from "../replay/database";
import type { Summary } from "../replay/summary";
import { Button } from "../ui/button";
import { Switch } from "../ui/fields";
import { icons } from "../ui/icon";
import { notifyError } from "../ui/notices";
import { Problem } from "../ui/problem";
import { type ImportReport, importReport, type OptionalPart, optionalParts, progress } from "./transfer";

const mostRefusalsListed = 200;

function Refusals({ refused }: Pick<ImportReport, "refused">) {
  const text = words();
  const unlisted = refused.length - mostRefusalsListed;
  return (
    <details open={refused.length <= 5}>
      <summary>{text.refusals}</summary>
      <ul>
        {refused.slice(0, mostRefusalsListed).map(({ file, error }, index) => (
          <li key={file + index}>
            <bdi>{file}</bdi>: {describeError(error)}
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p>{text.andMore(formatNumber(unlisted))}</p>}
    </details>
  );
}

function Offer({ part, restore }: { part: OptionalPart; restore: () => Promise<void> }) {
  const [done, setDone] = useState(false);
  return (
    <Button
      icon={done ? icons.check : icons.open}
      disabled={done}
      onClick={() => restore().then(() => setDone(true), notifyError)}
    >
      {words().restore[part]}
    </Button>
  );
}

/** Says whose some games are. `games` must be as they are stored now. */
export function ClaimSwitch({ label, games }: { label: string; games: readonly Summary[] }) {
  return (
    <Switch
      label={label}
      checked={games.every((game) => game.mine)}
      onChange={(mine) => claimGames(games, mine).catch(notifyError)}
    />
  );
}

function Report({ added, known, refused, offers, failure, games }: ImportReport & { games: Summary[] }) {
  const text = words();
  const ids = new Set(added.map((game) => game.id));
  const stored = games.filter((game) => ids.has(game.id));
  return (
    <div class="card stack history-report">
      <div class="history-transfer">
        <p role="status">
          {text.imported(formatNumber(added.length), formatNumber(known), formatNumber(refused.length))}
        </p>
        <Button
          kind="quiet"
          icon={icons.close}
          label={names().close}
          onClick={() => {
            importReport.value = null;
          }}
        />
      </div>
      <Problem error={failure} />
      {stored.length > 0 && (
        <div class="row">
          <ClaimSwitch label={text.addedAreMine} games={stored} />
          <span class="muted">{text.onlyMineCount}</span>
        </div>
      )}
      <div class="row">
        {optionalParts.map((part) => offers[part] && <Offer key={part} part={part} restore={offers[part]} />)}
      </div>
      {refused.length > 0 && <Refusals refused={refused} />}
    </div>
  );
}

export function Transfers({ games }: { games: Summary[] }) {
  const text = words();
  const running = progress.value;
  const report = importReport.value;
  if (!running) return report && <Report {...report} games={games} />;
  const { kind, done, total, cancel } = running;
  return (
    <div class="card history-transfer">
      <label>
        {text.working[kind]}: {formatNumber(done)} / {formatNumber(total)}
        <progress max={total || 1} value={done} />
      </label>
      <Button onClick={cancel}>{text.stop}</Button>
    </div>
  );
}
