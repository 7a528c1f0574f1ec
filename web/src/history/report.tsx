// An import or a backup under way, and what came of an import.

import { useRef, useState } from "preact/hooks";
import { words } from "#words/history";
import { describeError } from "../i18n/errors";
import { formatNumber } from "../i18n/format";
import { labelled } from "../i18n/join";
import { names } from "../i18n/names";
import { claimGames } from "../replay/database";
import type { Summary } from "../replay/summary";
import { Button } from "../ui/button";
import { Switch } from "../ui/fields";
import { icons } from "../ui/icon";
import { notifyError } from "../ui/notices";
import { Problem } from "../ui/problem";
import { type OpenedBackup, type OptionalPart, optionalParts } from "./opened-backup";
import { type ImportReport, importReport, progress } from "./transfer";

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
      {unlisted > 0 && <p>{text.andMore({ count: unlisted })}</p>}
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

/** Says whose some games are. Switching it on and off again changes nothing. `games` must be as they are stored now. */
export function ClaimSwitch({ label, games }: { label: string; games: readonly Summary[] }) {
  const claimed = useRef<readonly Summary[]>(null);
  const claim = (mine: boolean): void => {
    if (mine) claimed.current = games.filter((game) => !game.mine);
    claimGames(claimed.current ?? games, mine).catch(notifyError);
  };
  return <Switch label={label} checked={games.every((game) => game.mine)} onChange={claim} />;
}

function BackupReport({ backup }: { backup: OpenedBackup }) {
  const text = words();
  const mine = backup.mine.value;
  // Once its progress is taken it may have nothing left to decide, but the switch should not vanish under the finger.
  const [asks] = useState(backup.bearsOnRecords);
  return (
    <section class="stack" aria-label={backup.name}>
      {asks && (
        <div class="row">
          <Switch
            label={text.backupIsMine}
            checked={mine}
            onChange={(on) => backup.claim(on).catch(notifyError)}
          />
          <span class={mine ? "muted" : "caution"}>
            <bdi>{backup.name}</bdi>: {mine ? text.backupCounts : text.backupWaits}
          </span>
        </div>
      )}
      <div class="row">
        {optionalParts.map((part) => {
          const restore = backup.offers[part];
          return restore && <Offer key={part} part={part} restore={restore} />;
        })}
      </div>
    </section>
  );
}

function Report({
  added,
  fileIds,
  known,
  refused,
  backups,
  failure,
  games,
}: ImportReport & { games: Summary[] }) {
  const text = words();
  const stored = games.filter((game) => fileIds.has(game.id));
  return (
    <div class="card stack history-report">
      <div class="history-transfer">
        <p role="status">{text.imported({ added, known, refused: refused.length })}</p>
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
      {backups.map((backup) => (
        <BackupReport key={backup} backup={backup} />
      ))}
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
        {labelled(text.working[kind], `${formatNumber(done)} / ${formatNumber(total)}`)}
        <progress max={total || 1} value={done} />
      </label>
      <Button onClick={cancel}>{text.stop}</Button>
    </div>
  );
}
