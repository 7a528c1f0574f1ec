import { EngineError } from "../engine/module";

const maxFiles = 200_000;

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // A browser hands over a folder in batches, and an empty one ends it.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    for (const child of batch) if (!child.name.startsWith(".")) children.push(child);
  }
}

/** The files among dropped entries and anywhere below them, but for hidden ones. */
export async function filesIn(dropped: readonly FileSystemEntry[]): Promise<File[]> {
  const entries = [...dropped];
  const files: File[] = [];
  for (const entry of entries) {
    if (entries.length > maxFiles) {
      throw new EngineError("too-many-files", `At most ${maxFiles} files can be dropped at once.`, {
        max: maxFiles,
      });
    }
    if (entry.isFile) {
      files.push(
        await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      );
    } else {
      for (const child of await childrenOf(entry as FileSystemDirectoryEntry)) entries.push(child);
    }
  }
  return files;
}
