import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { winningReplay } from "../support/client";
import { sapper, sapperJson } from "../support/program";
import { lesson } from "../support/replays";
import { scratchFolder } from "../support/scratch";

const scratch = scratchFolder();

function saved(name: string, bytes) {
  writeFileSync(join(scratch, name), bytes);
  return join(scratch, name);
}

const game = (details = {}) => JSON.stringify(winningReplay(["..*.."], [0, 0], 1500, details));

test("one bad file among many is reported, and the rest are read", () => {
  const files = [
    saved("A.SAPPER", game()),
    saved("cut.avf", "4\0\0\0\0\u0005\u0001"),
    join(scratch, "absent"),
    scratch,
  ];
  const { status, stdout, stderr } = sapper(["inspect", ...files, saved("id.txt", "2x2:u1\n")]);
  expect(stdout).toMatch(
    /^file .*\n.*A\.SAPPER +sapper +5x1\/1 +won +1\.500 .*\n.*id\.txt +mines-id +2x2\/1 .*\n$/,
  );
  expect(stderr).toMatch(/cut\.avf: AVF, offset 7: .*\n.*absent: .*No such file.*\n.*directory/);
  expect(status).toBe(1);
});

test("a file beyond the size limit is refused unread", () => {
  truncateSync(saved("huge.avf", ""), 2 ** 32);
  expect(sapper(["inspect", join(scratch, "huge.avf")]).stderr).toContain("128 MiB");
});

test("names are decoded, and stay text on a terminal and in a spreadsheet", () => {
  const player = (bytes, ...options) =>
    sapperJson(["inspect", "--json", "-", ...options], game({ player_bytes: bytes }))[0].player;
  expect(player([0xcd, 0xf5, 0xff, 0x41, 0xcd])).toBe("王\uFFFDA\uFFFD");
  expect(player([0xf1], "--encoding", "windows-1250")).toBe("ń");
  expect(sapper(["inspect", "--encoding", "klingon", "-"], game()).status).toBe(2);
  const hostile = game({ player: '=1+1,"x"\u001b[2J\u009b\n', program: "\u001b]0;" });
  expect(sapper(["inspect", "--csv", "-"], hostile).stdout).toContain(`,"'=1+1,""x""\uFFFD[2J\uFFFD\uFFFD",`);
  for (const options of [[], ["--json"], ["--csv"]]) {
    const { stdout } = sapper(["inspect", "-", ...options], hostile);
    expect(stdout.replaceAll("\n", ""), options[0]).not.toMatch(/\p{Cc}/u);
  }
});

test("convert replaces nothing without --force, and leaves nothing when it refuses", () => {
  const [input, output] = [saved("in.sapper", game({ player: "王" })), saved("out.RAWVF", "mine")];
  expect(sapper(["convert", input, output]).stderr).toContain("--force");
  expect(readFileSync(output, "utf8")).toBe("mine");
  expect(sapper(["convert", "--force", input, output]).status).toBe(0);
  expect(readFileSync(output, "utf8")).toMatch(
    /Player: 王\n.*Board:\n00\*00\nEvents:\n0\.000 lc 1 1 \(0 0\)\n/s,
  );
  const cascade = saved("cascade.sapper", game({ rules: { cascade: true } }));
  const before = readdirSync(scratch);
  expect(sapper(["convert", cascade, join(scratch, "no.evf")]).stderr).toContain("Cascade");
  expect(sapper(["convert", input, join(scratch, "no.avf")]).stderr).toContain(".evf");
  expect(sapper(["convert", input, join(scratch, "nowhere/no.evf")]).status).toBe(1);
  expect(readdirSync(scratch)).toEqual(before);
});

test.each(["sapper", "rawvf"])("convert never writes a guess at a name in a .%s file", (from) => {
  const name = Buffer.from("Mura\xf1ski", "latin1");
  const rawvf = "Player: Mura\xf1ski\nWidth: 2\nHeight: 1\nBoard:\n0*\n0.00 lc (8 8)\n0.00 lr (8 8)\n";
  const input = saved(
    `name.${from}`,
    from === "rawvf" ? Buffer.from(rawvf, "latin1") : game({ player_bytes: [...name] }),
  );
  const player = (path, ...options) => sapperJson(["inspect", "--json", ...options, path])[0].player;
  for (const to of ["evf", "rawvf"]) {
    const output = join(scratch, `name-from-${from}.${to}`);
    expect(sapper(["convert", input, output])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--encoding"),
    });
    sapperJson(["convert", "--encoding", "CP1250", input, output]);
    expect(player(output)).toBe("Murański");
  }
  const kept = join(scratch, `name-from-${from}.sapper`);
  sapperJson(["convert", input, kept]);
  expect(player(kept, "--encoding", "CP1250")).toBe("Murański");
});

test("a Mines game ID keeps its open cell", () => {
  sapperJson(["convert", saved("game.txt", "5x1:0,0,u20"), join(scratch, "start.mine")]);
  expect(readFileSync(join(scratch, "start.mine"), "utf8")).toBe("5x1x1\n01HHH\n");
});

test("review gives a verdict a move, and explains the hesitations", async () => {
  const replay = await lesson();
  const { moves } = sapperJson(["review", "--json", "-"], replay)[0];
  expect(moves.map(({ verdict }) => verdict)).toEqual([
    "proven",
    "forced-guess",
    "needless-guess",
    "proven",
    "blunder",
  ]);
  expect(moves[1]).toMatchObject({ time_ms: 1000, cell: [2, 1], probability: 0.5 });
  expect(sapper(["review", "-"], replay).stdout).toMatch(
    /forced-guess, risk 50.0 %.*Luck: 33.3 %.*waited 4.000 s.*safe/s,
  );
  const [ungraded] = sapperJson(["review", "--json", "--no-grades", "-"], replay);
  expect([ungraded.left_out, ungraded.moves.length]).toEqual([["chances"], moves.length]);
  expect(sapper(["review", "-"], "2x2:u1").stderr).toContain("not a game");
});

test("verify names what keeps a replay out", () => {
  const layout = [...Array(7).fill("........."), "........*", "*********"];
  const { status, stdout } = sapper(
    ["verify", "--json", "-"],
    JSON.stringify(winningReplay(layout, [0, 0], 0)),
  );
  expect([status, JSON.parse(stdout).reason]).toEqual([1, "low-3bv"]);
});
