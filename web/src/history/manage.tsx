// Exporting, importing a folder, and clearing.

import { useState } from "preact/hooks";
import { words } from "#words/history";
import { sharesGames } from "../account/account";
import { names } from "../i18n/names";
import { discardGames } from "../replay/discard";
import { CodePageField } from "../replay/labels";
import { preferences } from "../replay/player-name";
import type { Summary } from "../replay/summary";
import type { BackupParts } from "../storage/backup-part";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/fields";
import { download, pickFiles } from "../ui/files";
import { icons } from "../ui/icon";
import { notify, notifyError } from "../ui/notices";
import { backupExtension } from "./backup-file";
import { writeCsv } from "./csv";
import { optionalParts } from "./opened-backup";
import { importFiles, writeBackup } from "./transfer";

interface ManageProps {
  games: Summary[];
  backupParts: BackupParts;
  onClose: () => void;
}

const fileStem = (): string => `sapper-${new Date().toISOString().slice(0, 10)}`;

/** Closes the dialog first, so that the work's progress shows. */
const closingFor = (onClose: () => void, work: () => Promise<unknown>) => (): void => {
  onClose();
  work().catch(notifyError);
};

function Backup({ backupParts, onClose }: ManageProps) {
  const text = words();
  const [wanted, setWanted] = useState({ settings: true, identity: false });
  const save = async (): Promise<void> => {
    const backup = await writeBackup(
      backupParts,
      optionalParts.filter((part) => wanted[part]),
    );
    if (backup) download(fileStem() + (wanted.identity ? "-secret" : "") + backupExtension, backup.file);
    if (backup?.leftOut) notify(text.leftOut({ games: backup.leftOut }), { problem: true });
  };
  return (
    <section class="history-backup">
      <p class="muted">{text.backupHelp}</p>
      {optionalParts
        .filter((part) => backupParts[part]?.save() !== undefined)
        .map((part) => (
          <Switch
            key={part}
            label={text.include[part]}
            checked={wanted[part]}
            onChange={(on) => setWanted({ ...wanted, [part]: on })}
          />
        ))}
      {wanted.identity && (
        <p class="caution" role="status">
          {text.holdsSecret}
        </p>
      )}
      <Button kind="primary" icon={icons.download} onClick={closingFor(onClose, save)}>
        {text.backup}
      </Button>
    </section>
  );
}

export function ManageDialog(props: ManageProps) {
  const { games, backupParts, onClose } = props;
  const text = words();
  const [confirming, setConfirming] = useState(false);
  const none = games.length === 0;
  const saveCsv = async () =>
    download(`${fileStem()}.csv`, await writeCsv(games, preferences.value.codePage), "text/csv");
  const importFolder = async (): Promise<void> => {
    const files = await pickFiles({ folder: true });
    if (files.length > 0) await importFiles(files, backupParts);
  };
  if (confirming) {
    return (
      <Dialog key="confirm" title={text.deleteAll} onClose={onClose}>
        <p>{text.confirmDelete({ games: games.length })}</p>
        {sharesGames() && <p class="caution">{text.deleteEverywhere}</p>}
        <div class="row">
          <Button once onClick={onClose}>
            {names().cancel}
          </Button>
          <ConfirmButton icon={icons.trash} onClick={closingFor(onClose, () => discardGames(games))}>
            {text.delete}
          </ConfirmButton>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={text.manage} onClose={onClose}>
      <Backup {...props} />
      <div class="history-actions">
        <Button icon={icons.grid} disabled={none} onClick={closingFor(onClose, saveCsv)}>
          {text.csv}
        </Button>
        <p>{text.csvHelp}</p>
        <Button icon={icons.open} onClick={closingFor(onClose, importFolder)}>
          {text.importFolder}
        </Button>
        <p>{text.importFolderHelp}</p>
        <Button kind="danger" icon={icons.trash} disabled={none} onClick={() => setConfirming(true)}>
          {text.deleteAll}
        </Button>
        <p>{sharesGames() ? text.deleteEverywhere : text.deleteAllHelp}</p>
      </div>
      <CodePageField />
    </Dialog>
  );
}
