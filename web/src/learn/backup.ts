// Progress as it leaves this browser and comes into it: by a backup, or by sync.

import { EngineError } from "../engine/module";
import { mistakeNames, topicNames } from "../engine/types";
import type { BackupPart } from "../storage/backup-part";
import { between, oneOf } from "../storage/preferences";
import { type Check, fits, isFlag, type SharedPart } from "../storage/shared-part";
import { isDate } from "./daily/dates";
import { type Fact, type FactOf, type Kind, version } from "./facts";
import { journal, keyOf, mergeFacts, rankOf, readJournal, removeFacts } from "./journal";

const whole =
  (least: number, most: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const text: Check = (value) => typeof value === "string" && value.length <= 5000;
const small = whole(0, 100_000);
const milliseconds = whole(0, 1e14);
const listOf =
  (each: Check, least: number, most: number): Check =>
  (value) =>
    Array.isArray(value) && whole(least, most)(value.length) && value.every(each);

const checks: {
  [K in Kind]: Record<Exclude<keyof FactOf<K>, "kind" | "id" | "at_ms">, Check> & { id?: Check };
} = {
  lesson: {},
  puzzle: { rating: small, solved: isFlag },
  hint: {},
  rush: { score: small },
  searched: {},
  drill: {
    game: text,
    mistake: oneOf(mistakeNames),
    fatal: isFlag,
    cost_ms: milliseconds,
    topic: oneOf(topicNames),
    proof_size: small,
    mines: small,
    rows: listOf(text, 1, 64),
    goal: oneOf(["safe", "mine", "best"]),
    target: listOf(small, 2, 2),
  },
  try: { drill: text, solved: isFlag, duration_ms: milliseconds },
  daily: {
    id: isDate,
    won: isFlag,
    time_ms: milliseconds,
    cleared: between(0, 1),
    paused: isFlag,
    minutes_east: whole(-1440, 1440),
  },
};

function isFact(value: unknown): value is Fact {
  if (!fits<Fact>(value, { kind: (kind) => Object.hasOwn(checks, String(kind)) })) return false;
  return fits(value, { id: text, at_ms: milliseconds, ...checks[value.kind] });
}

export const sharedFacts: SharedPart = {
  kind: "fact",
  revision: () => journal.value,
  list: async () =>
    (await readJournal()).map((fact) => ({
      key: keyOf(fact),
      rank: rankOf(fact),
      atMs: fact.at_ms,
      data: () => fact,
    })),
  merge: (items) => mergeFacts(items.filter(isFact)),
  remove: removeFacts,
};

export const learningBackup: BackupPart = {
  async save() {
    const facts = await readJournal();
    return facts.length > 0 ? { version, facts } : undefined;
  },
  async restore(data) {
    const { version: written, facts }: Record<string, unknown> = { ...(data as object) };
    if (typeof written === "number" && written > version) {
      throw new EngineError("newer-backup", "This backup needs a newer Sapper.");
    }
    if (Array.isArray(facts)) await sharedFacts.merge(facts);
    if (!Array.isArray(facts) || !facts.every(isFact)) {
      throw new EngineError("damaged-progress", "Some of the learning progress in this backup is damaged.");
    }
  },
};
