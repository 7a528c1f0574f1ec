import type { Verdicts, words } from "../en/explain";
import { formatNumber } from "../format";

const verdicts: Verdicts = {
  safe: ["有可以安全打开的格子", ""],
  guess: ["没有一定安全的格子", "这个局面只能猜。"],
  unknown: ["无法确定", "局面太复杂，来不及算完，但仍可能有安全的格子。"],
  finished: ["没有可打开的格子了", "剩下的格子全是雷。"],
  impossible: ["这个局面不可能出现", "没有任何一种布雷方式与它相符。"],
};

export default {
  verdicts,
  nearby: {
    ...verdicts,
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
  beyondCut: "其中一些格子在截断处之外。",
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
    capped: "限制了最大数字时通常的概率不成立，因此只有已证明的格子标有数值。",
    impossible: "局面不可能出现，因此没有概率。",
  },
} satisfies ReturnType<typeof words>;
