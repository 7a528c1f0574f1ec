import type english from "../en/settings";

export default {
  theme: "主题",
  themes: { system: "跟随系统", light: "浅色", dark: "深色", classic: "经典" },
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
} satisfies typeof english;
