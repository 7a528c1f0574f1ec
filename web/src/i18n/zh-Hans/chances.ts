import type { chanceWords } from "../en/chances";
import { formatNumber } from "../format";

export default {
  exactWin: (chance) => `完美应对时，从这里获胜的概率为 ${chance}。`,
  likelyWin: (chance, margin) => `由 Sapper 接着玩，获胜的概率约为 ${chance}（±${margin}）。`,
  guesses: "最值得猜的格子",
  cell: "格子",
  risk: "踩雷",
  win: "胜率",
  whyBest: "选“?”的理由：",
  asGood: "框出的格子不比任何格子差。",
  cost: (chance, points) => `框出的格子胜率为 ${chance}，比最佳选择低 ${points} 个百分点。`,
  worse: "框出的格子看起来不如最佳选择。",
  reasons: {
    safe: () => "已证明它是安全的。",
    mine: () => "已证明它是雷。",
    "fifty-fifty": () => "这是永远无法判明的二选一，迟早都得猜。",
    "safe-or-fifty-fifty": () => "它要么安全，要么属于一个迟早得猜的二选一。",
    "one-number": () => "它只可能显示一种数字，提供不了新信息。",
    safest: (progress) => `没有比它更安全的格子，而它带来安全一步的概率为 ${progress}。`,
    "more-progress": (progress) => `它比最安全的格子危险，但更容易带来安全的一步：概率为 ${progress}。`,
    "better-later": () => "它比最安全的格子危险，但之后的局面更容易赢。",
    needless: () => "明明有已证明安全的格子，这一步却要冒险。",
    "as-good": () => "它并不明显比最佳猜测差。",
    riskier: () => "它比最佳猜测更危险。",
    "less-progress": (progress) => `它不比最佳猜测危险，但带来安全一步的概率只有 ${progress}。`,
    "worse-later": () => "它不比最佳猜测危险，但之后的局面更难赢。",
  },
  minedIn: (mined, layouts, whole) =>
    `在${whole ? "" : "这一片的"} ${formatNumber(layouts)} 种布雷方式中，有 ${formatNumber(mined)} 种它是雷。`,
  interior: (cells, mines) => `它不挨着任何数字。这样的 ${formatNumber(cells)} 格平均共有 ${mines} 颗雷。`,
  showLayouts: "显示各种布雷方式",
  layout: (index, count, chance) => `第 ${index} / ${count} 种，概率 ${chance}`,
  previousLayout: "上一种",
  nextLayout: "下一种",
} satisfies ReturnType<typeof chanceWords>;
