/** What a part of the page adds to the history's backup. `app/backup-parts.ts` lists them. */
export interface BackupPart {
  /** Any JSON, with a version of its own; undefined if there is nothing to keep. */
  save(): unknown;
  /** `data` comes from a file: check it, and throw an `EngineError` to refuse it. Merge, and lose nothing. */
  restore(data: unknown): void | Promise<void>;
}

/** By the name that each has in the file. */
export type BackupParts = Record<string, BackupPart>;
