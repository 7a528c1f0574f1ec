// The rows of the npm package, for ways.py: in_npm.mjs CHECKOUT [ROW INPUT]

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [checkout, name, input] = process.argv.slice(2);
const load = async () => (await import(join(checkout, "build/staged/npm/packaging/npm/index.js"))).load();

function cpuMicros() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

const readers = {
  seed: () => Array.from({ length: 20 }, (_, index) => Number(input) + index),
  replays: () =>
    readdirSync(input, { recursive: true })
      .filter((file) => file.endsWith(".sapper"))
      .map((file) => readFileSync(join(input, file))),
  positions: () => readFileSync(input, "utf8").trim().split("\n").map(JSON.parse),
};

/** The mean of a call on each item, once the compilers have had their turn. */
const each = (given, work) => ({
  given,
  async run() {
    const [sapper, items] = [await load(), (readers[given] ?? readers.positions)()];
    async function microsOfOne() {
      const start = cpuMicros();
      let calls = 0;
      for (; cpuMicros() - start < 500_000; calls += items.length) {
        await Promise.all(items.map((item) => work(sapper, item)).filter((result) => result?.then));
      }
      return (cpuMicros() - start) / calls;
    }
    await microsOfOne();
    return { "CPU-µs": await microsOfOne() };
  },
});

async function playGame(sapper, seed) {
  const game = await sapper.newGame({ seed, no_guess: true });
  while (!game.over) for (const cell of sapper.chooseMove(game.position()).open) game.open(cell);
}

const rows = {
  load: {
    given: "seed",
    async run() {
      const start = cpuMicros();
      await load();
      return { "CPU-ms": (cpuMicros() - start) / 1000 };
    },
  },
  "generate, Expert": each("seed", (sapper, seed) => sapper.generate({ seed })),
  "no-guess, Expert": each("seed", (sapper, seed) => sapper.generate({ seed, no_guess: true })),
  "analyze, Expert": each("expert", (sapper, position) => sapper.analyze(position).status),
  "analyze, 1,000²": each("large", (sapper, position) => sapper.analyze(position)),
  "hint, Expert": each("expert", (sapper, position) => sapper.hint(position)),
  "hint, easy beside a hard count": each("tangle", (sapper, position) => sapper.hint(position)),
  "a guess of the strong player": each("guesses", (sapper, position) => sapper.chooseMove(position)),
  "evaluate, Expert": each("guesses", (sapper, position) => sapper.evaluate(position, { depth: 0 })),
  "a whole no-guess game, Expert": each("seed", playGame),
  "read a replay, Expert": each("replays", (sapper, file) => sapper.readReplay(file)),
  "convert, Expert": each("replays", (sapper, file) => sapper.convert(file, "rawvf")),
  "review, Expert": each("replays", (sapper, file) => sapper.review(file)),
  "review without grades": each("replays", (sapper, file) => sapper.review(file, { grade: false })),
};

const listed = Object.fromEntries(Object.entries(rows).map(([row, { given }]) => [row, given]));
console.log(JSON.stringify(name ? await rows[name].run() : listed));
