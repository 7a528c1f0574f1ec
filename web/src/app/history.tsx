import HistoryScreen, { type HistoryNeeds } from "../history/screen";
import { backupParts } from "./backup-parts";

/** Apart from the table of screens, since the parts of a backup are no business of the first click. */
export default function History({ openFiles }: Pick<HistoryNeeds, "openFiles">) {
  return <HistoryScreen openFiles={openFiles} backupParts={backupParts} />;
}
