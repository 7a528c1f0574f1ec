import { useEffect, useReducer, useState } from "preact/hooks";
import { study } from "../../engine/study";
import type { Topic } from "../../engine/types";
import type { FactOf } from "../facts";
import { useFacts } from "../journal";

export interface Card {
  drill: FactOf<"drill">;
  tries: number;
  /** Null once it is learnt. */
  dueMs: number | null;
}

export interface Deck {
  cards: Card[];
  /** The costliest first. */
  due: Card[];
}

async function cardsOf(drills: FactOf<"drill">[], tries: FactOf<"try">[]): Promise<Card[]> {
  const triesOf = new Map(drills.map(({ id }): [string, FactOf<"try">[]] => [id, []]));
  for (const one of tries) triesOf.get(one.drill)?.push(one);
  const histories = drills.map(({ id, proof_size }) => ({ proof_size, tries: triesOf.get(id) ?? [] }));
  const standings = await study.call("drill_standings", { drills: histories, now_ms: Date.now() });
  return drills.map((drill, index) => ({
    drill,
    tries: histories[index]?.tries.length ?? 0,
    dueMs: standings[index]?.due_ms ?? null,
  }));
}

function deckOf(cards: Card[]): Deck {
  const now = Date.now();
  const due = cards.filter(({ dueMs }) => dueMs !== null && dueMs <= now);
  return { cards, due: due.sort((a, b) => b.drill.cost_ms - a.drill.cost_ms) };
}

/** One timer for the next drill would not do: it stands still while the device sleeps. */
const lookEveryMs = 2000;

/** The previous deck stays while a new one is worked out. Drills fall due while it is mounted. */
export function useDeck(): { deck?: Deck; error?: unknown } {
  const drills = useFacts("drill");
  const tries = useFacts("try");
  const [{ cards, error }, setFound] = useState<{ cards?: Card[]; error?: unknown }>({});
  const [, lookAgain] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (!drills || !tries) return;
    cardsOf(drills, tries).then(
      (cards) => setFound({ cards }),
      (error: unknown) => setFound({ error }),
    );
  }, [drills?.length, tries?.length]);
  useEffect(() => {
    const timer = setInterval(() => lookAgain(), lookEveryMs);
    return () => clearInterval(timer);
  }, []);
  return { deck: cards && deckOf(cards), error };
}

export interface Cost {
  topic: Topic;
  costMs: number;
  losses: number;
  guesses: number;
  costly: number;
  waits: number;
}

const countedAs = {
  blunder: "losses",
  "needless-guess": "guesses",
  "costly-guess": "costly",
  hesitation: "waits",
} as const;

/** The costliest first. */
export function costsOf(cards: Card[]): Cost[] {
  const costs = new Map<Topic, Cost>();
  for (const { topic, cost_ms, fatal, mistake } of cards.map(({ drill }) => drill)) {
    const cost = costs.get(topic) ?? { topic, costMs: 0, losses: 0, guesses: 0, costly: 0, waits: 0 };
    cost.costMs += cost_ms;
    cost[fatal ? "losses" : countedAs[mistake]]++;
    costs.set(topic, cost);
  }
  return [...costs.values()].sort((a, b) => b.costMs - a.costMs || b.losses - a.losses);
}
