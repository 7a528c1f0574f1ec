// The words of hints and odds, wherever they are shown. The sentences of proofs are in proof/.

import type { Cell } from "../engine/types";
import { formatNumber } from "../i18n/format";
import { messages } from "../i18n/messages";
import type { Hint } from "./types";

/** Only certainty reads 0% or 100%. */
export function formatRisk(probability: number, decimals = 1): string {
  const unit = 10 ** -decimals;
  const percent = probability * 100;
  if (percent > 0 && percent < unit) return `<${formatNumber(unit, decimals)}%`;
  if (probability < 1 && percent > 100 - unit) return `>${formatNumber(100 - unit, decimals)}%`;
  return `${formatNumber(percent, decimals).replace(/\.0+$/, "")}%`;
}

type Verdicts = Record<Hint["status"], [headline: string, detail: string]>;

const en: Verdicts = {
  safe: ["There is a safe move", ""],
  guess: ["No cell is certain to be safe", "This position needs a guess. "],
  unknown: ["Not known", "The frontier is too wide to work out in time. There may still be a safe move. "],
  finished: ["Nothing is left to open", "Every covered cell is a mine."],
  impossible: ["This position is impossible", "No layout of mines agrees with it."],
};
const hans: Verdicts = {
  safe: ["有可以安全打开的格子", ""],
  guess: ["没有一定安全的格子", "这个局面只能猜。"],
  unknown: ["无法确定", "局面太复杂，来不及算完，但仍可能有安全的格子。"],
  finished: ["没有可打开的格子了", "剩下的格子全是雷。"],
  impossible: ["这个局面不可能出现", "没有任何一种布雷方式与它相符。"],
};
const hant: Verdicts = {
  safe: ["有可以安全翻開的方格", ""],
  guess: ["沒有一定安全的方格", "這個局面只能用猜的。"],
  unknown: ["無法確定", "局面太複雜，來不及算完，但仍可能有安全的方格。"],
  finished: ["沒有可翻開的方格了", "剩下的方格全是地雷。"],
  impossible: ["這個局面不可能出現", "沒有任何一種地雷分布與它相符。"],
};

export const words = messages({
  en: {
    verdicts: en,
    nearby: {
      ...en,
      guess: ["No safe move near the view", "There may be one elsewhere on the board. "],
      finished: ["Nothing to open near the view", "Move to an unfinished part of the board."],
    } as Verdicts,
    grades: {
      basic: "One number at a time is enough.",
      pair: "It takes two numbers that share cells.",
      chain: "It takes three or more numbers together.",
      count: "It takes the count of mines left, as well as the numbers.",
    },
    countAlone: "The count of mines left decides it.",
    bestGuess: (risk: string) => `The best one is marked “?”, and its risk is ${risk}.`,
    estimatedGuess: (risk: string) => `The best guess here is marked “?”, with an estimated risk of ${risk}.`,
    lookAt: (n: number): string =>
      ["Count the mines that are certain, and compare with the total.", "Look at the lit number."][n] ??
      "Look at the lit numbers.",
    wrongFlags: (n: number): string =>
      n === 1 ? "One flag is wrong." : `${formatNumber(n)} flags are wrong.`,
    wrongFlagsShown: (n: number): string =>
      n === 1 ? "The crossed-out flag is on a safe cell." : "The crossed-out flags are on safe cells.",
    flagsUsed: "The flags used here are provably right.",
    pattern: (name: string, reduced: boolean) =>
      `${name.length > 3 ? "Part of a " : ""}${name} pattern${reduced ? ", once known mines are taken off" : ""}`,
    place: ([col, row]: Cell) => `row ${row + 1}, column ${col + 1}`,
    proof: "Proof",
    showWhere: "Show where",
    showWhy: "Show why",
    next: "Next",
    back: "Back",
    skip: "Skip to the answer",
    thinking: "Thinking…",
    odds: "Odds",
    oddsNotes: {
      working: "Working out the odds…",
      exact: "Each figure is the exact chance of a mine, in percent.",
      estimated: "Odds are estimates from the numbers near the view. 0 and 100 are proven.",
      partial: "Too wide to count in time: the odds of cells without a figure are not known.",
      impossible: "There are no odds, as the position is impossible.",
    },
  },
  "zh-Hans": {
    verdicts: hans,
    nearby: {
      ...hans,
      guess: ["视野附近没有一定安全的格子", "盘面的其他地方可能还有。"],
      finished: ["视野附近没有可打开的格子", "请移到尚未完成的区域。"],
    },
    grades: {
      basic: "逐个看数字就能推出来。",
      pair: "需要把两个有共同格子的数字放在一起看。",
      chain: "需要把三个或更多数字放在一起看。",
      count: "除了数字，还要用到剩余雷数。",
    },
    countAlone: "数一数剩余雷数就能确定。",
    bestGuess: (risk) => `最值得猜的格子标有“?”，踩雷概率为 ${risk}。`,
    estimatedGuess: (risk) => `附近最值得猜的格子标有“?”，踩雷概率估计为 ${risk}。`,
    lookAt: (n) => (n === 0 ? "数一数已确定的雷，再和总雷数比较。" : "看看高亮的数字。"),
    wrongFlags: (n) => `有 ${formatNumber(n)} 面旗插错了。`,
    wrongFlagsShown: () => "打叉的旗插在了安全的格子上。",
    flagsUsed: "这里用到的旗都已证实是对的。",
    pattern: (name, reduced) =>
      `${name} 定式${name.length > 3 ? "的一部分" : ""}${reduced ? "（减去已知的雷之后）" : ""}`,
    place: ([col, row]) => `第 ${row + 1} 行第 ${col + 1} 列`,
    proof: "推理过程",
    showWhere: "在哪里",
    showWhy: "为什么",
    next: "下一步",
    back: "上一步",
    skip: "直接看答案",
    thinking: "正在思考…",
    odds: "概率",
    oddsNotes: {
      working: "正在计算概率…",
      exact: "格子上的数是该格有雷的精确概率（%）。",
      estimated: "概率是根据视野附近的数字估计的；0 和 100 是确定的。",
      partial: "局面太复杂，来不及算完：没有标数的格子概率未知。",
      impossible: "局面不可能出现，因此没有概率。",
    },
  },
  "zh-Hant": {
    verdicts: hant,
    nearby: {
      ...hant,
      guess: ["畫面附近沒有一定安全的方格", "盤面的其他地方可能還有。"],
      finished: ["畫面附近沒有可翻開的方格", "請移到尚未完成的區域。"],
    },
    grades: {
      basic: "一次看一個數字就能推得。",
      pair: "需要同時看兩個有共用方格的數字。",
      chain: "需要同時看三個以上的數字。",
      count: "除了數字，還要用到剩餘地雷數。",
    },
    countAlone: "算一算剩餘地雷數就能確定。",
    bestGuess: (risk) => `最值得猜的方格標有「?」，踩到地雷的機率是 ${risk}。`,
    estimatedGuess: (risk) => `附近最值得猜的方格標有「?」，踩到地雷的機率估計是 ${risk}。`,
    lookAt: (n) => (n === 0 ? "算一算已確定的地雷，再和總數比較。" : "看看亮起來的數字。"),
    wrongFlags: (n) => `有 ${formatNumber(n)} 支旗子插錯了。`,
    wrongFlagsShown: () => "打叉的旗子插在安全的方格上。",
    flagsUsed: "這裡用到的旗子都已證實無誤。",
    pattern: (name, reduced) =>
      `${name} 定式${name.length > 3 ? "的一部分" : ""}${reduced ? "（扣掉已知的地雷後）" : ""}`,
    place: ([col, row]) => `第 ${row + 1} 列第 ${col + 1} 欄`,
    proof: "推理過程",
    showWhere: "在哪裡",
    showWhy: "為什麼",
    next: "下一步",
    back: "上一步",
    skip: "直接看答案",
    thinking: "思考中…",
    odds: "機率",
    oddsNotes: {
      working: "正在計算機率…",
      exact: "方格上的數值是該格有地雷的精確機率（%）。",
      estimated: "機率是依畫面附近的數字估計的；0 和 100 則是確定的。",
      partial: "局面太複雜，來不及算完：沒有數值的方格機率未知。",
      impossible: "局面不可能出現，因此沒有機率。",
    },
  },
});
