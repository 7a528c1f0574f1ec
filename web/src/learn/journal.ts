// All progress is a set of facts that never change once written. So two tabs, or a backup and the present, merge by
// union, and the first try at anything is the one that stays.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { noteBlocked } from "../storage/preferences";
import { hashOf, type Rank, winnersAmong } from "../storage/shared-part";
import { database, databaseName } from "./database";
import type { Fact, FactOf, Kind } from "./facts";

/** Oldest first; null until it has been read. */
export const journal = signal<Fact[] | null>(null);
const otherTabs = new BroadcastChannel(databaseName);
const removal = "removal";

export const keyOf = ({ kind, id }: Fact): string => `${kind} ${id}`;

/** Of two facts with one key, that of the later list is kept. */
function union(...lists: Fact[][]): Fact[] {
  const byKey = new Map(lists.flat().map((fact) => [keyOf(fact), fact]));
  return [...byKey.values()].sort((a, b) => a.at_ms - b.at_ms);
}

/** What storage refused stays in memory for this visit. */
async function reread(): Promise<Fact[]> {
  // From the first read on, since a fact may come while that is under way.
  otherTabs.onmessage = ({ data }) => (data === removal ? forgetAndReread() : reread());
  const stored = await database.use((open) => open.getAll("facts")).catch(noteBlocked);
  const facts = union(journal.value ?? [], stored ?? []);
  journal.value = facts;
  return facts;
}

async function forgetAndReread(): Promise<void> {
  journal.value = null;
  await reread();
}

export const readJournal = async (): Promise<Fact[]> => journal.value ?? reread();

/** Leaves out the facts that are known already, to this tab or another. Rejects if storage refuses. */
export async function addFacts(facts: Fact[]): Promise<void> {
  const known = journal.value;
  if (known) journal.value = union(facts, known);
  const overtaken = await database.use(async (open) => {
    const { store, done } = open.transaction("facts", "readwrite");
    const add = async (fact: Fact): Promise<boolean> => {
      const there = await store.get([fact.kind, fact.id]);
      // Another device's result may have come while an earlier try was still being played here.
      if (!there || (fact.kind === "daily" && fact.at_ms < there.at_ms)) await store.put(fact);
      return there !== undefined;
    };
    const [wereThere] = await Promise.all([Promise.all(facts.map(add)), done]);
    return wereThere.includes(true);
  });
  otherTabs.postMessage(null);
  if (overtaken || !known) await reread();
}

/** Of two tries that devices made apart, the earlier is the first. */
export const rankOf = (fact: Fact): Rank => [
  -fact.at_ms,
  hashOf(JSON.stringify(fact, Object.keys(fact).sort())),
];

/** From a backup or another device. Rejects if storage refuses. */
export async function mergeFacts(facts: Fact[]): Promise<void> {
  await database.use(async (open) => {
    const { store, done } = open.transaction("facts", "readwrite");
    const held = new Map((await store.getAll()).map((fact) => [keyOf(fact), fact]));
    const winners = winnersAmong(held, facts, keyOf, rankOf);
    await Promise.all([...winners.map((fact) => store.put(fact)), done]);
  });
  otherTabs.postMessage(null);
  await reread();
}

/** From this browser alone. */
export async function removeFacts(sinceMs: number): Promise<void> {
  await database.use(async (open) => {
    const { store, done } = open.transaction("facts", "readwrite");
    const leaving = (await store.getAll()).filter(({ at_ms }) => at_ms >= sinceMs);
    await Promise.all([...leaving.map(({ kind, id }) => store.delete([kind, id])), done]);
  });
  otherTabs.postMessage(removal);
  await forgetAndReread();
}

/** A search of the games for mistakes is no progress. */
export const hasLearnt = async (): Promise<boolean> =>
  (await readJournal()).some(({ kind }) => kind !== "searched");

/** Adds a fact of this moment. */
export async function note<K extends Kind>(kind: K, fact: Omit<FactOf<K>, "kind" | "at_ms">): Promise<void> {
  await addFacts([{ kind, at_ms: Date.now(), ...fact } as Fact]).catch(noteBlocked);
}

export const ofKind = <K extends Kind>(facts: Fact[], kind: K): FactOf<K>[] =>
  facts.filter((fact): fact is FactOf<K> => fact.kind === kind);

/** Oldest first; undefined until the journal has been read. */
export function useFacts<K extends Kind>(kind: K): FactOf<K>[] | undefined {
  const facts = journal.value;
  useEffect(() => void readJournal(), []);
  return useMemo(() => (facts ? ofKind(facts, kind) : undefined), [facts, kind]);
}
