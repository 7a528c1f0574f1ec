import type { Board, Grade } from "../engine/types";
import { formatNumber } from "./format";
import { messages } from "./messages";

/** Words that several screens share. */
export const names = messages({
  en: {
    presets: {
      beginner: "Beginner",
      beginner8: "Tournament Beginner",
      intermediate: "Intermediate",
      expert: "Expert",
      "flag-all": "Flag them all",
      "cascade-10": "Cascade: small",
      "cascade-15": "Cascade: medium",
      "cascade-20": "Cascade: large",
      "huge-100": "Vast",
      "huge-1000": "Million",
      "huge-10000": "Hundred million",
    } as Record<string, string>,
    grades: { basic: "Easy", pair: "Medium", chain: "Hard", count: "Mine count" } as Record<Grade, string>,
    custom: "Custom",
    noGuess: "No guess",
    close: "Close",
    cancel: "Cancel",
    loading: "Loading…",
    seconds: "s",
  },
  "zh-Hans": {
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
    custom: "自定义",
    noGuess: "无猜",
    close: "关闭",
    cancel: "取消",
    loading: "加载中…",
    seconds: "秒",
  },
  "zh-Hant": {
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
    custom: "自訂",
    noGuess: "無猜",
    close: "關閉",
    cancel: "取消",
    loading: "載入中…",
    seconds: "秒",
  },
});

/** "30×16 / 99". */
export function describeBoard({ width, height, mines }: Board): string {
  return `${formatNumber(width)}×${formatNumber(height)} / ${formatNumber(mines)}`;
}
