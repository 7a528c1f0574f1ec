import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { program, root, sapper, sapperJson } from "../support/program";
import { scratchFolder } from "../support/scratch";

const scratch = scratchFolder();
const own = `"${program}" bot --effort fast`;
const example = `python3 "${join(root, "examples/bot/bot.py")}"`;
/** Patient, so that a busy machine costs no bot a game. */
const match = (bots, games, ...options) => [
  ...["referee", "--level", "beginner", "--seed", "1", "--games", `${games}`, "--json"],
  ...bots.flatMap((bot) => ["--bot", bot]),
  ...(options.includes("--timeout") ? options : ["--timeout", "60", ...options]),
];

test("bots play the games that simulate plays, and are compared in pairs", () => {
  const [first, second] = sapperJson(match([own, example], 40, "--threads", "2"));
  const [simulated] = sapperJson(
    "simulate --json --level beginner --effort fast --seed 1 --games 40".split(" "),
  );
  const { games, wins, rate, ci95 } = simulated;
  expect(first).toMatchObject({ bot: own, games, wins, rate, ci95, forfeits: 0 });
  expect(second).toMatchObject({ bot: example, games, forfeits: 0 });
  expect(second.wins).toBeGreaterThan(20);
  const { won_alone, lost_alone, difference, interval } = second.versus_first;
  expect(won_alone - lost_alone).toBe(second.wins - wins);
  expect(difference).toBeCloseTo(second.rate - rate);
  expect(interval[0]).toBeLessThan(difference);
  expect(interval[1]).toBeGreaterThan(difference);
});

test("a review says where each bot loses, as the review of its replays does", () => {
  const folder = join(scratch, "reviewed games");
  const [careful, careless] = sapperJson(match([own, example], 20, "--review", "--replays", folder));
  expect(careful.review).toMatchObject({ games: 20, wins: careful.wins, graded_games: 20 });
  expect(careful.review.verdicts).toMatchObject({ "needless-guess": 0, blunder: 0 });
  expect(careless.review.verdicts["needless-guess"]).toBeGreaterThan(0);
  expect(careless.review.given_away).toBeGreaterThan(careful.review.given_away);
  const losses = Object.values<number>(careless.review.lost_to).reduce((a, b) => a + b);
  expect(losses).toBe(20 - careless.wins);

  const files = Array.from({ length: 20 }, (_, i) => join(folder, `bot2-seed${i + 1}.sapper`));
  const lines = sapperJson(["review", "--json", "--depth", "0", ...files]);
  expect(lines.pop()).toEqual({ summary: careless.review });
  expect(lines.map(({ file }) => file)).toEqual(files);
  const { status, stdout, stderr } = sapper(["review", files[0], join(folder, "missing"), files[1]]);
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringContaining("of 2 games"),
    expect.stringContaining("missing"),
  ]);
});

test("logic wins every no-guess board", () => {
  const [score] = sapperJson(match([own], 30, "--no-guess", "--review"));
  expect(score).toMatchObject({ wins: 30, no_guess: true, start: "opening" });
  expect(score.review.verdicts["forced-guess"]).toBe(0);
});

test("under the fair rule perfect play always wins, and a needless guess never does", () => {
  const folder = join(scratch, "fair games");
  const args = match([own, example], 12, "--guesses", "fair", "--replays", folder, "--threads", "1");
  const [perfect, careless] = sapperJson(args);
  expect(perfect.wins).toBe(12);
  expect(careless.wins).toBeLessThan(12);

  const files = readdirSync(folder).map((name) => join(folder, name));
  const games = sapperJson(["inspect", "--json", ...files]);
  expect(games.filter(({ result }) => result === "won")).toHaveLength(12 + careless.wins);
  expect(games[0]).toMatchObject({ mode: "fair", assisted: true, player: own });
  expect(games).toHaveLength(24);
  const lost = games.find(({ result }) => result === "lost").file;
  expect(JSON.parse(readFileSync(lost, "utf8"))).toMatchObject({
    rules: { guesses: "fair" },
    punished: true,
  });
  expect(sapperJson(["review", "--json", lost])[0].moves.at(-1)).toMatchObject({
    verdict: "needless-guess",
    fate: "punished",
  });
  expect(sapper(match([own], 1, "--replays", folder))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
});

const always = (answer) => `while read -r position; do echo '${answer}'; done`;

test.each([
  ["crash", "echo out of luck >&2; exit 3", "exit status 3: out of luck"],
  ["crash", "kill -SEGV $$", "signal 11"],
  ["flood", "yes", "more than one line"],
  ["flood", "cat /dev/zero", "bytes"],
  ["nonsense", always("hello \x1b[2J"), "hello \uFFFD[2J"],
  ["nonsense", always('{"open": [[9, 0]]}'), "off the board"],
  ["nonsense", always('{"open": [[0, 0]]}'), "no covered cell"],
  ["nonsense", always('{"open": 7}'), "open"],
  ["timeout", "sleep 600", "0.05 s"],
])("a %s forfeits the game: %s", (cause, bot, detail) => {
  const { status, stdout, stderr } = sapper(
    match([bot], 2, ...(cause === "timeout" ? ["--timeout", "0.05"] : [])),
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    games: 2,
    wins: 0,
    forfeits: 2,
    forfeit_causes: { [cause]: 2 },
  });
  expect(stderr).toContain(`seed 2 (${cause})`);
  expect(stderr).toContain(detail);
});

test("a bot is started again after a forfeit", () => {
  const mark = join(scratch, "crashed once");
  const flaky = `if [ -e "${mark}" ]; then exec ${own}; fi; touch "${mark}"`;
  const [score] = sapperJson(match([flaky], 5, "--threads", "1", "--guesses", "forgiving"));
  expect(score).toMatchObject({ wins: 4, forfeits: 1 });
});

test("Ctrl-C ends all that the bots have started", async () => {
  const file = join(scratch, "process");
  writeFileSync(file, "");
  const referee = spawn(program, match([`sleep 600 & echo $! > "${file}"; wait`], 1));
  await expect.poll(() => readFileSync(file, "utf8"), { timeout: 20_000 }).toMatch(/\n/);
  referee.kill("SIGINT");
  expect((await once(referee, "exit"))[0]).toBe(1);
  const stat = `/proc/${readFileSync(file, "utf8").trim()}/stat`;
  await expect
    .poll(() => !existsSync(stat) || readFileSync(stat, "utf8").includes(") Z "), { timeout: 20_000 })
    .toBe(true);
});
