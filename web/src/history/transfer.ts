// Long work on the history. It goes on when the player leaves the screen.

import { EngineError } from "../engine/module";
import type { Bytes, Imported } from "../engine/replay-types";
import { historyWorker, importFile, inspect } from "../replay/calls";
import { addGames, listGames, readPacked, type StoredGame } from "../replay/database";
import { pack } from "../replay/packing";
import { type Identity, summarize } from "../replay/summary";
import { Store } from "../storage/store";
import { gameLine, headingLine, isBackup, linesOf, readGame, readHeading } from "./backup-file";

export interface Progress {
  kind: "import" | "backup";
  done: number;
  total: number;
  cancel(): void;
}

export interface ImportReport {
  added: number;
  known: number;
  refused: { file: string; error: unknown }[];
  /** Why it ended early, unless the player stopped it. */
  failure?: unknown;
}

export const progress = new Store<Progress | null>(null);
export const importReport = new Store<ImportReport | null>(null);

/** Enough to keep the disk, the worker and the compressor all busy. */
const readAtOnce = 8;
const batch = { games: 500, bytes: 16 << 20 };

interface Meter {
  signal: AbortSignal;
  add(counts: { done?: number; total?: number }): void;
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs when the work before it has ended. */
function inTurn<T>(kind: Progress["kind"], work: (meter: Meter) => Promise<T>): Promise<T> {
  const turn = queue.then(async () => {
    const stop = new AbortController();
    let state: Progress = { kind, done: 0, total: 0, cancel: () => stop.abort() };
    const add: Meter["add"] = ({ done = 0, total = 0 }) => {
      state = { ...state, done: state.done + done, total: state.total + total };
      progress.set(state);
    };
    add({});
    return work({ signal: stop.signal, add }).finally(() => progress.set(null));
  });
  queue = turn.catch(() => {});
  return turn;
}

function finished(game: Imported, identity: Identity, packed: Bytes): StoredGame {
  if (game.kind !== "replay") throw new EngineError("not-a-game", "This holds a board, not a game.");
  if (game.result === "unfinished") throw new EngineError("unfinished-game", "This game was not finished.");
  return { summary: summarize(game, identity), packed };
}

async function fromFile(file: File): Promise<StoredGame> {
  const { value: game, bytes } = await importFile(file, historyWorker);
  const playedAtMs = game.header?.played_at_ms ?? file.lastModified;
  return finished(
    game,
    { id: game.fingerprint, playedAtMs, imported: true, mode: game.mode },
    await pack(bytes),
  );
}

type Reading = () => Promise<StoredGame>;

async function* fromBackup(file: File, meter: Meter): AsyncGenerator<Reading> {
  const lines = linesOf(file);
  const stated = readHeading((await lines.next()).value?.text ?? "");
  meter.add({ total: stated - 1 });
  let found = 0;
  for await (const line of lines) {
    found++;
    yield async () => {
      const { identity, packed, replay } = await readGame(line);
      return finished(await inspect(replay, historyWorker), identity, packed);
    };
  }
  if (found >= stated) return;
  throw new EngineError("short-backup", `The backup is cut short: it has ${found} of its ${stated} games.`, {
    found,
    stated,
  });
}

async function* readings(files: File[], meter: Meter): AsyncGenerator<{ file: File; read: Reading }> {
  for (const file of files) {
    try {
      if (await isBackup(file)) for await (const read of fromBackup(file, meter)) yield { file, read };
      else yield { file, read: () => fromFile(file) };
    } catch (error) {
      yield { file, read: () => Promise.reject(error) };
    }
  }
}

async function importAll(files: File[], meter: Meter, report: ImportReport): Promise<void> {
  const running: Promise<void>[] = [];
  const waiting: StoredGame[] = [];
  let waitingBytes = 0;
  const store = async (): Promise<void> => {
    const games = waiting.splice(0);
    waitingBytes = 0;
    const added = await addGames(games);
    report.added += added;
    report.known += games.length - added;
  };
  for await (const { file, read } of readings(files, meter)) {
    if (meter.signal.aborted) break;
    const reading = read().then(
      (game) => {
        waiting.push(game);
        waitingBytes += game.packed.length;
      },
      (error: unknown) => void report.refused.push({ file: file.webkitRelativePath || file.name, error }),
    );
    running.push(reading.then(() => meter.add({ done: 1 })));
    if (running.length >= readAtOnce) await running.shift();
    if (waiting.length >= batch.games || waitingBytes >= batch.bytes) await store();
  }
  await Promise.all(running);
  await store();
}

/** Takes replays and backups, and leaves the outcome in `importReport`. One bad file does not stop the rest. */
export function importFiles(files: File[]): Promise<ImportReport> {
  return inTurn("import", async (meter) => {
    const report: ImportReport = { added: 0, known: 0, refused: [] };
    importReport.set(null);
    meter.add({ total: files.length });
    await importAll(files, meter, report).catch((error: unknown) => {
      report.failure = error;
    });
    importReport.set(report);
    return report;
  });
}

/** Null if the player stopped it. */
export function writeBackup(): Promise<Blob | null> {
  return inTurn("backup", async (meter) => {
    const games = await listGames();
    meter.add({ total: games.length });
    const parts: Blob[] = [];
    let written = 0;
    for (let at = 0; at < games.length && !meter.signal.aborted; at += batch.games) {
      const some = games.slice(at, at + batch.games);
      const replays = await Promise.all(some.map((game) => readPacked(game.id)));
      // Another tab may have deleted a game meanwhile.
      const lines = some.flatMap((game, index) => (replays[index] ? [gameLine(game, replays[index])] : []));
      parts.push(new Blob(lines));
      written += lines.length;
      meter.add({ done: some.length });
    }
    return meter.signal.aborted ? null : new Blob([headingLine(written), ...parts]);
  });
}
