// Takes chosen or dropped files to the screen that shows them.

import { isBackup } from "../history/backup-file";
import { filesIn } from "../history/folders";
import { importFiles } from "../history/transfer";
import { describeError } from "../i18n/errors";
import { importFile } from "../replay/calls";
import { openPosition } from "../study/analysis/draft";
import { notify } from "../ui/notices";
import { navigate } from "../ui/route";
import { backupParts } from "./backup-parts";
import type { Wiring } from "./wiring";
import { words } from "./words";

async function openFile(file: File, wiring: Wiring): Promise<void> {
  const { game, position } = await importFile(file);
  if (position) return openPosition(position);
  if (!game) return;
  wiring.watch({
    replay: game.replay,
    fromElsewhere: true,
    file: { name: file.name, modifiedMs: file.lastModified },
    startCell: game.start_col_row,
  });
}

/** All that was dropped, with the contents of its folders, goes into the history. */
export async function importDropped(entries: FileSystemEntry[]): Promise<void> {
  navigate("history");
  await importFiles(await filesIn(entries), backupParts);
}

/** One file is shown; several, or a backup, go into the history. Never rejects. */
export async function openFiles(files: File[], wiring: Wiring): Promise<void> {
  const [first] = files;
  if (!first) return;
  const dismiss = notify(words().opening(first.name));
  try {
    if (files.length === 1 && !(await isBackup(first))) return await openFile(first, wiring);
    navigate("history");
    void importFiles(files, backupParts);
  } catch (error) {
    notify(`${first.name}: ${describeError(error)}`, { problem: true });
  } finally {
    dismiss();
  }
}
