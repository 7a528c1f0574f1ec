import type english from "../en/names";

export default {
  presets: {
    beginner: "初級",
    beginner8: "比賽初級",
    intermediate: "中級",
    expert: "高級",
    "flag-all": "全部插旗",
    "cascade-10": "連鎖：小",
    "cascade-15": "連鎖：中",
    "cascade-20": "連鎖：大",
    "huge-100": "萬格",
    "huge-1000": "百萬格",
    "huge-10000": "一億格",
  },
  grades: { basic: "簡單", pair: "中等", chain: "困難", count: "數雷" },
  stallTiers: ["棘手", "艱深", "極難"],
  stalls: (count) => `${count} 個難點`,
  guessRules: { classic: "經典", forgiving: "寬容", strict: "嚴格", fair: "公平" },
  custom: "自訂",
  noGuess: "無猜",
  mute: "靜音",
  unmute: "開啟聲音",
  close: "關閉",
  cancel: "取消",
  loading: "載入中…",
  seconds: "秒",
} satisfies typeof english;
