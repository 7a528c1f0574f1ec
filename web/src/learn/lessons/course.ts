import type { PoseRequest, Topic } from "../../engine/types";

export interface Lesson {
  topic: Topic;
  /** A sketch for its card: a digit is open, `.` covered, `F` flagged, `s` safe and `?` a guess. */
  sketch: string[];
  /** A clean position with no easier answer. The engine finds its answers, and the later examples. */
  first: PoseRequest;
}

/** Two covered rows, and these below them. */
const below = (top: string, ...rest: string[]): string[] => {
  const covered = ".".repeat(top.length);
  return [covered, covered, top, ...rest];
};

export const chapters: Record<"patterns" | "reasoning" | "winning", Lesson[]> = {
  patterns: [
    {
      topic: "basic",
      sketch: ["001.", "112.", "1Fs."],
      first: { mines: 5, rows: ["00001..", "01112..", "01.....", "01....."] },
    },
    { topic: "1-1", sketch: ["..s.", "1111", "0000"], first: { mines: 4, rows: below("11111", "00000") } },
    { topic: "1-2", sketch: ["s..F", "1122", "0000"], first: { mines: 7, rows: below(".2123.", ".1001.") } },
    {
      topic: "1-2-1",
      sketch: ["sFsFs", "11211", "00000"],
      first: { mines: 8, rows: below(".31213.", ".10001.") },
    },
    {
      topic: "1-2-2-1",
      sketch: ["sFFs", "1221", "0000"],
      first: { mines: 8, rows: below(".212212.", ".100001.") },
    },
    {
      topic: "reduction",
      sketch: ["s...s", "12321", "01F10"],
      first: { mines: 10, rows: below(".32323.", ".11F11.") },
    },
    {
      topic: "hole",
      sketch: [".sss.", "..1..", "11111"],
      first: { mines: 4, rows: below("..1..", "11111", "00000") },
    },
    {
      topic: "corner",
      sketch: ["s..F", "113.", "001."],
      first: { mines: 8, rows: below(".113..", ".101..", ".111..", "......") },
    },
    {
      topic: "pair",
      sketch: ["F..s", "F41s", "F..s"],
      first: { mines: 8, rows: below("..41..", "......", "......") },
    },
  ],
  reasoning: [
    {
      topic: "chain",
      sketch: ["1.2.", "....", "2.1s"],
      first: { mines: 7, rows: ["1.2..", ".....", "2.1..", ".....", "....."] },
    },
    {
      topic: "count",
      sketch: ["ss10", "sF21", "12F1"],
      first: { mines: 2, rows: ["..100", "..210", "12F10", "01110"] },
    },
  ],
  winning: [
    {
      topic: "50-50",
      sketch: ["?100", "?310", "FF10"],
      first: { mines: 10, goal: "coin-flip", rows: [".102F...", ".313F.2.", "FF13F...", "2212F..."] },
    },
    {
      topic: "guess",
      sketch: ["3...", "..?.", ".1.."],
      first: { mines: 8, goal: "safest", rows: ["2.....", "......", "....1.", "......", "......"] },
    },
    {
      topic: "clicks",
      sketch: ["12ss", "01Fs", "0111"],
      first: {
        mines: 10,
        goal: "chord",
        rows: [
          "........",
          ".....211",
          ".....100",
          "....F100",
          "...11100",
          "...10000",
          "..F20000",
          "..F20000",
        ],
      },
    },
  ],
};

export const lessons: Lesson[] = Object.values(chapters).flat();
