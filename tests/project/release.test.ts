// What programs could rely on in each release. A fixture is what `observe` saw of that release's program;
// today's may add to it, and may change nothing. Beside it are programs that use each name in that release's
// docs, which the tests of the library and of the two packages run. links.spec.ts has its links.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call, lenient, Player } from "../support/client";
import { root, sapper, sapperJson } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const scratch = scratchFolder();
const fixtures = join(root, "tests/fixtures");
const replay = join(fixtures, "replay-v1.sapper");

/** Every path into a value with the type at its end, as in ".moves[].cell[]:number". */
function fieldsOf(value, path = "") {
  if (value === null) return [];
  if (typeof value !== "object") return [`${path}:${typeof value}`];
  const inner = Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
  return [...new Set(inner)];
}

function flagsOf(command = []) {
  const [options, subcommands = ""] = sapper([...command, "--help"]).stdout.split("Subcommands:");
  const flags = { [["sapper", ...command].join(" ")]: options.match(/--[a-z-]+/g) };
  const below = (subcommands.match(/(?<=^ {2})[a-z-]+/gm) ?? []).map((name) => flagsOf([...command, name]));
  return Object.assign(flags, ...below);
}

function outputs() {
  const [safe, guess] = [
    '{"mines": 2, "rows": ["01..", "01..", "01..", "01.."]}',
    '{"mines": 1, "rows": ["1.", ".."]}',
  ];
  const runs = [
    ["generate --seed 1"],
    ["generate --seed 1 --no-guess"],
    ["simulate --level beginner --games 3 --seed 1"],
    ["analyze -", safe],
    ["hint -", safe],
    ["hint -", guess],
    ["inspect REPLAY"],
    ["review --all REPLAY"],
    ["generate --level intermediate --seed 1 --stalls 1"],
    ["simulate --level beginner --games 3 --seed 1 --guesses fair"],
    ["puzzle --seed 1 --difficulty 1"],
    ["daily --date 2027-01-04"],
    ["scan PICTURE"],
  ];
  const files = { REPLAY: replay, PICTURE: join(fixtures, "screenshot-beginner.png") };
  const fields = {};
  for (const [line, input] of runs) {
    const args = line.split(" ").map((word) => files[word] ?? word);
    const answers = sapper([...args, "--json"], input)
      .stdout.trim()
      .split("\n")
      .map(JSON.parse);
    fields[line] = [...new Set([...(fields[line] ?? []), ...fieldsOf(answers)])];
  }
  fields.bot = fieldsOf(sapperJson(["bot"], `${safe}\n${guess}\n`));
  fields.convert = fieldsOf(sapperJson(["convert", "--json", replay, join(scratch, "board.mbf")]));
  fields["inspect --csv"] = sapper(["inspect", "--csv", replay])
    .stdout.split(/\r?\n/)[0]
    .split(",")
    .map((column, index) => `${index}:${column}`);
  return fields;
}

function seeds() {
  const boards = ["--level beginner", "--level beginner8", "--level expert", "--board 100x60/1200"];
  const ways = ["", "--start opening", "--start any", "--first 0,0", "--max-number 4", "--no-guess"];
  const deals = boards.flatMap((board) => ways.map((way) => `${board} ${way}`.trim()));
  deals.push(
    "--level intermediate --grade pair",
    "--level intermediate --stalls 2",
    "--board 20x20/120 --no-guess",
  );
  const hashOf = (deal) => {
    const dealt = sapperJson([
      "generate",
      "--json",
      "--seed",
      "18446744073709551000",
      "--count",
      "5",
      ...deal.split(" "),
    ]);
    const text = JSON.stringify(dealt.map(({ seed, first, layout, bbbv }) => [seed, first, layout, bbbv]));
    return [createHash("sha256").update(text).digest("hex").slice(0, 16)];
  };
  return Object.fromEntries(deals.map((deal) => [deal, hashOf(deal)]));
}

async function routes() {
  const server = await startServer(lenient);
  const seen = {};
  const note = (name, { status, body }) => {
    seen[name] = [`status ${status}`, ...(status < 400 ? [] : [`error ${body.error}`]), ...fieldsOf(body)];
    return body;
  };
  try {
    const ask = async (method, path, options, name = path) =>
      note(`${method} ${name}`, await call(server.url, method, path, options));
    const { token } = await ask("POST", "players", { body: { name: "Ada" } });
    const win = await new Player(server.url, token).win(60_000);
    const deal = { level: "beginner", mode: "no-guess", first: [4, 4] };
    await ask("GET", "about");
    await ask("GET", "players/me", { token });
    await ask("POST", "games", { token, body: deal });
    await ask("POST", `games/${win.id}/result`, { token, body: win.replay }, "games/ID/result");
    await ask("GET", `games/${win.id}/replay`, {}, "games/ID/replay");
    await ask("GET", "leaderboard?level=beginner&mode=classic&period=week&order=efficiency&limit=5&offset=0");
    await ask("GET", "leaderboard/me?level=beginner", { token });
    await ask("POST", "players", { body: { name: "Ada" } }, "players, again");
    await ask("GET", "players/me", {}, "players/me, with no token");
    await ask("GET", `games/${"0".repeat(win.id.length)}/replay`, {}, "games/UNKNOWN/replay");
    await ask("DELETE", "players/me", { token });
    seen.verify = fieldsOf(sapperJson(["verify", "--json", "-"], JSON.stringify(win.replay)));
    seen.healthz = [`status ${(await fetch(`${server.url}healthz`)).status}`];
  } finally {
    await server.stop();
  }
  return seen;
}

const observe = { flags: flagsOf, outputs, seeds, routes };

const observed = {};

describe.each(["18f2788", "c814b70"])("release %s", (release) => {
  const released = JSON.parse(readFileSync(join(fixtures, `release-${release}/program.json`), "utf8"));

  test.each(Object.keys(observe))("its %s hold", async (kind) => {
    observed[kind] ??= await observe[kind]();
    const today = observed[kind];
    const missing = Object.entries(released[kind]).flatMap(([name, facts]) =>
      facts.filter((fact) => !today[name]?.includes(fact)).map((fact) => `${name}: ${fact}`),
    );
    expect(missing).toEqual([]);
  });
});
