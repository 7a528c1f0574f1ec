import type { chanceWords } from "../en/chances";
import { formatNumber } from "../format";

export default {
  exactWin: (chance) => `完美應對時，從這裡獲勝的機率為 ${chance}。`,
  likelyWin: (chance, margin) => `由 Sapper 接著玩，獲勝的機率約為 ${chance}（±${margin}）。`,
  guesses: "最值得猜的方格",
  cell: "方格",
  risk: "踩雷",
  win: "勝率",
  whyBest: "選「?」的理由：",
  asGood: "框出的方格不比任何方格差。",
  cost: (chance, points) => `框出的方格勝率為 ${chance}，比最佳選擇低 ${points} 個百分點。`,
  worse: "框出的方格看起來不如最佳選擇。",
  reasons: {
    safe: () => "已證明它是安全的。",
    mine: () => "已證明它是地雷。",
    "fifty-fifty": () => "這是永遠無法判明的二選一，遲早都得猜。",
    "safe-or-fifty-fifty": () => "它若不是安全的，就屬於一個遲早得猜的二選一。",
    "one-number": () => "它只可能顯示一種數字，提供不了新資訊。",
    safest: (progress) => `沒有比它更安全的方格，而它帶來安全一步的機率為 ${progress}。`,
    "more-progress": (progress) => `它比最安全的方格危險，但更容易帶來安全的一步：機率為 ${progress}。`,
    "better-later": () => "它比最安全的方格危險，但之後的局面更容易贏。",
    needless: () => "明明有已證明安全的方格，這一步卻要冒險。",
    "as-good": () => "它並不明顯比最佳猜測差。",
    riskier: () => "它比最佳猜測更危險。",
    "less-progress": (progress) => `它不比最佳猜測危險，但帶來安全一步的機率只有 ${progress}。`,
    "worse-later": () => "它不比最佳猜測危險，但之後的局面更難贏。",
  },
  minedIn: (mined, layouts, whole) =>
    `在${whole ? "" : "這一區的"} ${formatNumber(layouts)} 種地雷分布中，有 ${formatNumber(mined)} 種它是地雷。`,
  interior: (cells, mines) => `它不鄰接任何數字。這樣的 ${formatNumber(cells)} 格平均共有 ${mines} 顆地雷。`,
  showLayouts: "顯示各種地雷分布",
  layout: (index, count, chance) => `第 ${index} / ${count} 種，機率 ${chance}`,
  previousLayout: "上一種",
  nextLayout: "下一種",
} satisfies ReturnType<typeof chanceWords>;
