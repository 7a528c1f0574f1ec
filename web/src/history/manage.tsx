// Importing, exporting and clearing.

import { useState } from "preact/hooks";
import { describeError } from "../i18n/errors";
import { formatNumber } from "../i18n/format";
import { names } from "../i18n/names";
import { deleteGames } from "../replay/database";
import { CodePageField } from "../replay/labels";
import { preferences } from "../replay/player-name";
import type { Summary } from "../replay/summary";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { download, pickFiles } from "../ui/files";
import { icons } from "../ui/icon";
import { notifyError } from "../ui/notices";
import { backupExtension } from "./backup-file";
import { writeCsv } from "./csv";
import { type ImportReport, importFiles, importReport, progress, writeBackup } from "./transfer";
import { words } from "./words";

const mostRefusalsListed = 200;

export function startImport(files: File[]): void {
  if (files.length > 0) void importFiles(files);
}

function Report({ added, known, refused, failure }: ImportReport) {
  const text = words();
  const unlisted = refused.length - mostRefusalsListed;
  return (
    <div class="card stack history-report">
      <div class="history-transfer">
        <p role="status">
          {text.imported(formatNumber(added), formatNumber(known), formatNumber(refused.length))}
        </p>
        <Button
          kind="quiet"
          icon={icons.close}
          label={names().close}
          onClick={() => importReport.set(null)}
        />
      </div>
      {failure !== undefined && (
        <p class="problem" role="alert">
          {describeError(failure)}
        </p>
      )}
      {refused.length > 0 && (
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
      )}
    </div>
  );
}

export function Transfers() {
  const text = words();
  const running = useStore(progress);
  const report = useStore(importReport);
  if (!running) return report && <Report {...report} />;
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

export function ManageDialog({ games, onClose }: { games: Summary[]; onClose: () => void }) {
  const text = words();
  const [confirming, setConfirming] = useState(false);
  const stem = `sapper-${new Date().toISOString().slice(0, 10)}`;
  const none = games.length === 0;
  const run = (work: () => Promise<unknown>) => (): void => {
    onClose();
    work().catch((error: unknown) => notifyError(error));
  };
  const saveBackup = async (): Promise<void> => {
    const backup = await writeBackup();
    if (backup) download(stem + backupExtension, backup);
  };
  const saveCsv = async () =>
    download(`${stem}.csv`, writeCsv(games, preferences.get().codePage), "text/csv");
  if (confirming) {
    return (
      <Dialog key="confirm" title={text.deleteAll} onClose={onClose}>
        <p>{text.confirmDelete(formatNumber(games.length))}</p>
        <div class="row">
          <Button onClick={onClose}>{names().cancel}</Button>
          <Button kind="danger" icon={icons.trash} onClick={run(() => deleteGames(games))}>
            {text.delete}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={text.manage} onClose={onClose}>
      <div class="history-actions">
        <Button icon={icons.download} disabled={none} onClick={run(saveBackup)}>
          {text.backup}
        </Button>
        <p>{text.backupHelp}</p>
        <Button icon={icons.grid} disabled={none} onClick={run(saveCsv)}>
          {text.csv}
        </Button>
        <p>{text.csvHelp}</p>
        <Button icon={icons.open} onClick={run(() => pickFiles({ folder: true }).then(startImport))}>
          {text.importFolder}
        </Button>
        <p>{text.importFolderHelp}</p>
        <Button kind="danger" icon={icons.trash} disabled={none} onClick={() => setConfirming(true)}>
          {text.deleteAll}
        </Button>
        <p>{text.deleteAllHelp}</p>
      </div>
      <CodePageField />
    </Dialog>
  );
}
