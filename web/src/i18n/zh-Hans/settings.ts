import type { settingsWords } from "../en/settings";

export default {
  theme: "主题",
  themes: { system: "跟随系统", light: "浅色", dark: "深色" },
  skin: "皮肤",
  skins: { modern: "现代", classic: "经典", contrast: "高对比度" },
  animation: "动画",
  systemWantsStillness: "系统已设置为减少动态效果。",
  vibration: "振动",
  language: "语言",
  automatic: "跟随浏览器",
  fit: "雷区适应屏幕大小",
  cellSize: "格子大小",
  start: "第一次点击",
  starts: { safe: "一定不是雷", opening: "一定开出空白区", any: "可能是雷" },
  chord: "快速翻开方式",
  chords: { "left-click": "单击数字", "double-click": "双击数字", none: "仅双键或中键" },
  nextGame: "以上两项不影响已经开始的对局。",
  questionMarks: "问号标记",
  longPress: "长按时间",
  units: { pixels: "像素", milliseconds: "毫秒" },
  player: "录像署名",
} satisfies ReturnType<typeof settingsWords>;
