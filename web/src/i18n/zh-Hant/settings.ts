import type { settingsWords } from "../en/settings";

export default {
  theme: "主題",
  themes: { system: "跟隨系統", light: "淺色", dark: "深色" },
  skin: "外觀",
  skins: { modern: "現代", classic: "經典", contrast: "高對比" },
  animation: "動畫",
  systemWantsStillness: "系統已設定為減少動態效果。",
  vibration: "震動",
  language: "語言",
  automatic: "跟隨瀏覽器",
  fit: "盤面配合螢幕大小",
  cellSize: "格子大小",
  start: "第一下",
  starts: { safe: "一定不是地雷", opening: "一定開出空白區", any: "可能是地雷" },
  chord: "快速翻開方式",
  chords: { "left-click": "按一下數字", "double-click": "按兩下數字", none: "僅雙鍵或中鍵" },
  nextGame: "以上兩項不影響已經開始的對局。",
  questionMarks: "問號標記",
  longPress: "長按時間",
  units: { pixels: "像素", milliseconds: "毫秒" },
  player: "重播檔署名",
} satisfies ReturnType<typeof settingsWords>;
