import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readLink, writeLink } from "../../web/src/replay/link";
import { codePages, decodeName } from "../../web/src/replay/player-name";
import { Timeline } from "../../web/src/replay/timeline";
import { fromText, toText } from "../../web/src/storage/base64";
import { describeMove, marksOf } from "../../web/src/viewer/verdicts";
import { root } from "../support/program";
import { expertGame, lesson, shortGame } from "../support/replays";
import { studyModule } from "../support/wasm";

const study = await studyModule();
const timelineOf = (replay) => new Timeline(study.call("timeline", { replay }));

describe("a link", () => {
  test("holds a replay byte for byte, in characters that need no escaping", async () => {
    const replay = await expertGame(1);
    const link = await writeLink(replay);
    expect(encodeURIComponent(link)).toBe(link);
    expect(link.length).toBeLessThan(replay.length / 3);
    expect(Buffer.from(await readLink(link)).equals(replay)).toBe(true);
  });

  test("of version 1 opens", async () => {
    const address = readFileSync(join(root, "tests/fixtures/replay-link-v1.txt"), "utf8");
    const replay = await readLink(new URLSearchParams(address.split("?")[1]).get("replay"));
    expect(study.call("measure", { replay })).toMatchObject({ result: "lost", time_ms: 7000, left: 5 });
  });

  test("survives line breaks and the punctuation after it", async () => {
    const replay = await lesson();
    const link = await writeLink(replay);
    expect(await readLink(`${link.slice(0, 70)}\r\n ${link.slice(70)}).`)).toEqual(replay);
  });

  test("that is cut short anywhere, or altered, is refused", async () => {
    const link = await writeLink(await lesson());
    const altered = link.slice(0, 99) + (link[99] === "A" ? "B" : "A") + link.slice(100);
    for (const bad of [altered, ...Array.from(link, (_, length) => link.slice(0, length))]) {
      await expect(readLink(bad)).rejects.toMatchObject({ code: "damaged-link" });
    }
  });

  test("of a later version is refused by name", async () => {
    await expect(readLink("2.abc")).rejects.toMatchObject({ code: "newer-link" });
  });

  test("may not unpack to more than a file may hold", async () => {
    const swollen = deflateSync(Buffer.alloc(129 << 20), { level: 1 }).toString("base64url");
    await expect(readLink(`1.${swollen}`)).rejects.toMatchObject({ code: "file-too-large" });
  });

  test("is not made if browsers would not open it", async () => {
    await expect(writeLink(randomBytes(800_000))).rejects.toMatchObject({ code: "link-too-long" });
  });

  test("uses the standard base64url", () => {
    const bytes = Uint8Array.from({ length: 20_000 }, (_, index) => index * index * 7 + (index >> 3));
    expect(toText(bytes)).toBe(Buffer.from(bytes).toString("base64url"));
    expect(fromText(toText(bytes))).toEqual(bytes);
  });
});

describe("the timeline", () => {
  test("steps over every move and back again, and stops at both ends", async () => {
    const timeline = timelineOf(await lesson());
    const forward = [0];
    for (let step = 0; step < 7; step++) forward.push(timeline.nextMove(forward.at(-1)));
    expect(forward.map((played) => timeline.timeAt(played))).toEqual([
      0, 0, 1000, 1500, 2000, 6000, 7000, 7000,
    ]);
    expect(forward.slice(0, 7).map((played) => timeline.previousMove(played))).toEqual([
      0,
      ...forward.slice(0, 6),
    ]);
  });

  test("finds the moment of a time, with its counters", async () => {
    const timeline = timelineOf(await lesson());
    const solved = (timeMs) => timeline.at(timeline.playedBy(timeMs), "solved_bbbv");
    expect([0, 999, 1000, 5999, 6000, 1e9].map(solved)).toEqual([1, 1, 2, 3, 4, 4]);
    expect(timeline.cellAt(timeline.playedBy(1500))).toEqual([4, 0]);
  });

  test("agrees with the metrics at the end", async () => {
    const replay = await expertGame(2);
    const timeline = timelineOf(replay);
    expect(study.call("measure", { replay })).toMatchObject({
      time_ms: timeline.endMs,
      solved_bbbv: timeline.at(timeline.events, "solved_bbbv"),
      clicks_eff: timeline.at(timeline.events, "effective_clicks"),
    });
  });

  test("has a trail that ends at the pointer, also after a long rest", async () => {
    const timeline = timelineOf(await shortGame(9000));
    expect(timeline.trail(timeline.playedBy(8000), 8000)).toEqual([[0.5, 0.5]]);
    expect(timeline.trail(timeline.events, 9000).at(-1)).toEqual([4.5, 0.5]);
    expect(timeline.trail(0, 0)).toEqual([]);
  });
});

test("of moves that share a place on the timeline, the worst is marked", async () => {
  const { moves } = study.call("review", { replay: await lesson() });
  const marked = (gapMs) => marksOf(moves, gapMs).map(describeMove);
  expect(marked(100)).toEqual([
    "Best guess, 50% risk",
    "Needless guess, 33.3% risk, cost 6.7 points",
    "Blunder, cost 25 points",
  ]);
  expect(marked(3500)).toEqual(["Needless guess, 33.3% risk, cost 6.7 points", "Blunder, cost 25 points"]);
});

test("a name is read in the chosen code page, and never fails", () => {
  expect(decodeName([0xc9, 0xa8, 0xc0, 0xd7], "gb18030")).toBe("扫雷");
  expect(decodeName([0xa3, 0xf3, 0x64, 0x9f], "windows-1250")).toBe("Łódź");
  expect(decodeName("Łódź", "gb18030")).toBe("Łódź");
  expect(decodeName([0x41, 0xff], "gb18030")).toBe("A\uFFFD");
  for (const codePage of codePages) expect(decodeName([0x41], codePage)).toBe("A");
});
