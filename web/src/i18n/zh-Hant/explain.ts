import type { Verdicts, words } from "../en/explain";
import { formatNumber } from "../format";

const verdicts: Verdicts = {
  safe: ["有可以安全翻開的方格", ""],
  guess: ["沒有一定安全的方格", "這個局面只能用猜的。"],
  unknown: ["無法確定", "局面太複雜，來不及算完，但仍可能有安全的方格。"],
  finished: ["沒有可翻開的方格了", "剩下的方格全是地雷。"],
  impossible: ["這個局面不可能出現", "沒有任何一種地雷分布與它相符。"],
};

export default {
  verdicts,
  nearby: {
    ...verdicts,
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
  beyondCut: "其中一些方格在截斷處之外。",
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
    capped: "限制了最大數字時一般的機率不成立，因此只有已證明的方格標有數值。",
    impossible: "局面不可能出現，因此沒有機率。",
  },
} satisfies ReturnType<typeof words>;
