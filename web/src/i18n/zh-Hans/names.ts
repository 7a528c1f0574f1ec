import type english from "../en/names";

export default {
  presets: {
    beginner: "初级",
    beginner8: "比赛初级",
    intermediate: "中级",
    expert: "高级",
    "flag-all": "全部插旗",
    "cascade-10": "连锁：小",
    "cascade-15": "连锁：中",
    "cascade-20": "连锁：大",
    "huge-100": "万格",
    "huge-1000": "百万格",
    "huge-10000": "一亿格",
  },
  grades: { basic: "简单", pair: "中等", chain: "困难", count: "数雷" },
  stallTiers: ["棘手", "艰深", "极难"],
  stalls: (count) => `${count} 个难点`,
  guessRules: { classic: "经典", forgiving: "宽容", strict: "严格", fair: "公平" },
  custom: "自定义",
  noGuess: "无猜",
  mute: "静音",
  unmute: "打开声音",
  close: "关闭",
  cancel: "取消",
  loading: "加载中…",
  seconds: "秒",
} satisfies typeof english;
