import { EngineError } from "../engine/module";
import { formatNumber } from "./format";
import { type Language, language } from "./language";

/**
 * Sentences by error code. `{max}` stands for the figure of that name. Without an English one, the engine's
 * own message serves.
 */
export type ErrorTexts = Record<string, Record<Exclude<Language, "en">, string> & { en?: string }>;

const common: ErrorTexts = {
  "bad-size": {
    en: "Width and height must be from 1 to {max}.",
    "zh-Hans": "宽度和高度必须在 1 到 {max} 之间。",
    "zh-Hant": "寬度和高度必須介於 1 到 {max} 之間。",
  },
  "bad-mine-count": {
    en: "A {width}×{height} board takes from 0 to {max} mines.",
    "zh-Hans": "{width}×{height} 的雷区可以有 0 到 {max} 颗雷。",
    "zh-Hant": "{width}×{height} 的盤面可以有 0 到 {max} 顆地雷。",
  },
  "bad-board": {
    "zh-Hans": "雷区应写成“宽x高/雷数”，例如 30x16/99。",
    "zh-Hant": "盤面應寫成「寬x高/地雷數」，例如 30x16/99。",
  },
  "bad-seed": {
    "zh-Hans": "种子必须是 0 到 18446744073709551615 之间的整数。",
    "zh-Hant": "種子必須是 0 到 18446744073709551615 之間的整數。",
  },
  "bad-first-cell": {
    "zh-Hans": "起始格必须在第 0 到 {col} 列、第 0 到 {row} 行之内。",
    "zh-Hant": "起始格必須在第 0 到 {col} 欄、第 0 到 {row} 列之內。",
  },
  "no-room-for-opening": {
    "zh-Hans": "要在起始格开出空白区，最多只能放 {max} 颗雷。",
    "zh-Hant": "要在起始格開出空白區，最多只能放 {max} 顆地雷。",
  },
  "bad-number-cap": {
    "zh-Hans": "最大数字必须在 0 到 {max} 之间。",
    "zh-Hant": "最大數字必須介於 0 到 {max} 之間。",
  },
  "number-cap-too-large": {
    "zh-Hans": "数字上限只适用于不超过 {max} 格的雷区。",
    "zh-Hant": "數字上限只適用於不超過 {max} 格的盤面。",
  },
  "number-cap-unmet": {
    "zh-Hans": "找不到所有数字都不超过 {cap} 的布局。请提高上限或减少雷数。",
    "zh-Hant": "找不到所有數字都不超過 {cap} 的佈局。請提高上限或減少地雷。",
  },
  "not-a-replay": { "zh-Hans": "这不是 Sapper 录像。", "zh-Hant": "這不是 Sapper 重播檔。" },
  "newer-replay": {
    "zh-Hans": "此录像的版本为 {version}，需要更新的 Sapper。",
    "zh-Hant": "此重播檔的版本為 {version}，需要較新的 Sapper。",
  },
  "file-too-large": { "zh-Hans": "文件不能超过 {max} MiB。", "zh-Hant": "檔案不能超過 {max} MiB。" },
  "out-of-memory": { "zh-Hans": "内存不足。", "zh-Hant": "記憶體不足。" },
  "engine-failed": {
    en: "A part of the game could not be loaded. Check the connection and try again.",
    "zh-Hans": "游戏的一部分未能加载。请检查网络后重试。",
    "zh-Hant": "遊戲的一部分無法載入。請檢查網路後再試一次。",
  },
};

const untranslated: Record<Language, string> = { en: "", "zh-Hans": "出错了：", "zh-Hant": "發生錯誤：" };

/** A sentence for the player. `own` holds the codes that only the caller's part of the page meets. */
export function describeError(error: unknown, own: ErrorTexts = {}): string {
  if (error instanceof EngineError) {
    const text = (own[error.code] ?? common[error.code])?.[language.get()];
    const blank = /\{(\w+)\}/g;
    if (text && [...text.matchAll(blank)].every(([, name = ""]) => name in error.figures)) {
      return text.replace(blank, (_, name: string) => formatNumber(error.figures[name] as number));
    }
  }
  return untranslated[language.get()] + (error instanceof Error ? error.message : String(error));
}
