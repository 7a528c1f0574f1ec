// What follows a player from device to device. Each thing has a key, and each of its states a rank. Wherever two
// states meet, the higher stays, so devices agree in whatever order they hear of them.

/** Compared from the left. States that differ must differ in rank. */
export type Rank = readonly number[];

export function outranks(rank: Rank, other: Rank): boolean {
  const at = rank.findIndex((figure, index) => figure !== other[index]);
  return at >= 0 && (rank[at] as number) > (other[at] ?? Number.NEGATIVE_INFINITY);
}

/** Of the arrivals, the best state of each thing, if it outranks what is held. `held` takes those in. */
export function winnersAmong<Held, Arrival extends Held>(
  held: Map<string, Held>,
  arrivals: readonly Arrival[],
  keyOf: (arrival: Arrival) => string,
  rankOf: (state: Held) => Rank,
): Arrival[] {
  const winners = new Map<string, Arrival>();
  for (const arrival of arrivals) {
    const key = keyOf(arrival);
    const rival = held.get(key);
    if (rival && !outranks(rankOf(arrival), rankOf(rival))) continue;
    held.set(key, arrival);
    winners.set(key, arrival);
  }
  return [...winners.values()];
}

/** For the last place of a rank, where nothing else tells two states apart. FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** The time of a change. It follows the change before it, however wrong this device's clock is. */
export const timeAfter = (earlierMs = 0): number => Math.max(Date.now(), earlierMs + 1);

export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === "string";
export const isFlag: Check = (value) => typeof value === "boolean";

/** Whether each of these fields of something from a file or the server passes its check. */
export const fits = <T>(value: unknown, checks: Record<string, Check>): value is T =>
  typeof value === "object" &&
  value !== null &&
  Object.keys(checks).every((field) => checks[field]?.((value as Record<string, unknown>)[field]));

export interface State {
  key: string;
  rank: Rank;
}

/** The id of its record on the server: all up to the "@" names the thing. */
export const recordId = (kind: string, { key, rank }: State): string =>
  `${kind}/${encodeURIComponent(key.toWellFormed())}@${rank.join()}`;

export interface Offer extends State {
  /** When it was played here, which tells a guest's from the host's. 0 if it is no guest's. */
  atMs: number;
  /** It takes the place of something larger, and so goes first. "only" if it is of no use otherwise. */
  frees?: true | "only";
  /** Any JSON; undefined if it has changed since it was listed. */
  data(): unknown;
}

/** app/syncing.ts lists them. */
export interface SharedPart {
  /** Of its records. Data of another shape needs another kind. */
  kind: string;
  /** A value that changes whenever `list` may. */
  revision(): unknown;
  list(): Promise<Offer[]>;
  /** `items` come from the server: check them, and pass over what is damaged. */
  merge(items: unknown[]): Promise<void>;
  /** Has the next `list` hold nothing back. */
  hurry?(): void;
  /** Removes what was played since then from this browser alone. */
  remove?(sinceMs: number): Promise<void>;
  /** Drops what it remembers of the name's other devices. */
  forget?(): void;
}

/** Its records are large, so they are fetched by id, after all the others. */
export interface BulkPart extends SharedPart {
  /** The most wanted first. */
  missing(): Promise<State[]>;
}
