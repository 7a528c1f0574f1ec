// How the rest of the page opens a replay or a file.

import { isBackup } from "../history/backup-file";
import { importFiles } from "../history/transfer";
import { describeError } from "../i18n/errors";
import { openPosition } from "../study/analysis/draft";
import { notify } from "../ui/notices";
import { navigate } from "../ui/route";
import { importFile } from "./calls";
import { errors } from "./errors";
import { show } from "./source";
import { words } from "./words";

/** Shows a `.sapper` file in the viewer. */
export function review(replay: Uint8Array): void {
  show({ replay: replay.slice() });
}

async function openFile(file: File): Promise<void> {
  const { value, bytes } = await importFile(file);
  const { width, height, mines } = value;
  if (value.kind === "position") return openPosition({ width, height, mines, cells_beyond: 0, tiles: bytes });
  show({
    replay: bytes,
    file: { name: file.name, modifiedMs: file.lastModified },
    startCell: value.start_col_row,
  });
}

/** One file is shown; several, or a backup, go into the history. Never rejects. */
export async function openFiles(files: File[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  const dismiss = notify(words().opening(first.name));
  try {
    if (files.length === 1 && !(await isBackup(first))) return await openFile(first);
    navigate("history");
    void importFiles(files);
  } catch (error) {
    notify(`${first.name}: ${describeError(error, errors)}`, { problem: true });
  } finally {
    dismiss();
  }
}
