import type { ErrorTexts } from "../i18n/errors";

/** The refusals that only the game screen meets. */
export const errorTexts: ErrorTexts = {
  "out-of-memory": {
    en: "There is not enough memory for this board. Your game is as you left it.",
    "zh-Hans": "内存不足，无法创建这个雷区。原来的对局不受影响。",
    "zh-Hant": "記憶體不足，無法建立這個盤面。原本的對局不受影響。",
  },
  "no-guess-too-large": {
    "zh-Hans": "无猜雷区最多 {max} 格。",
    "zh-Hant": "無猜盤面最多 {max} 格。",
  },
  "no-guess-too-dense": {
    "zh-Hans": "雷太密，找不到无猜布局。{mines} 颗雷可以。",
    "zh-Hant": "地雷太密，找不到無猜佈局。{mines} 顆地雷可以。",
  },
  "no-guess-grade": {
    "zh-Hans": "这个雷区找不到该难度的无猜布局。{mines} 颗雷可以。",
    "zh-Hant": "這個盤面找不到該難度的無猜佈局。{mines} 顆地雷可以。",
  },
};
