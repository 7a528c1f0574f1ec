import type { ErrorTexts } from "../../i18n/errors";

/** The refusals of a position, as text or as a file. */
export const positionErrors: ErrorTexts = {
  "position-too-large": {
    en: "The analysis screen takes positions of up to {max} cells.",
    "zh-Hans": "局面分析最多支持 {max} 格。",
    "zh-Hant": "局面分析最多支援 {max} 格。",
  },
  "bad-position-character": {
    "zh-Hans":
      "第 {line} 行第 {column} 个字符有误：应为 0 到 8 的数字、表示未打开的“.”或“H”，或表示旗的“F”。",
    "zh-Hant":
      "第 {line} 行第 {column} 個字元有誤：應為 0 到 8 的數字、代表未翻開的「.」或「H」，或代表旗子的「F」。",
  },
  "bad-position-row": {
    "zh-Hans": "第 {line} 行第 {column} 个字符处：这一行有 {found} 格，应为 {width} 格。",
    "zh-Hant": "第 {line} 行第 {column} 個字元處：這一行有 {found} 格，應為 {width} 格。",
  },
  "bad-position-height": {
    "zh-Hans": "第 {line} 行：行数与开头写的 {height} 行不符。",
    "zh-Hant": "第 {line} 行：行數與開頭寫的 {height} 行不符。",
  },
  "missing-mine-count": {
    en: "These {width}×{height} cells do not say how many mines the board has. Enter the number.",
    "zh-Hans": "这个 {width}×{height} 的局面没有写明总雷数，请输入。",
    "zh-Hant": "這個 {width}×{height} 的局面沒有註明地雷總數，請輸入。",
  },
  "bad-json": { "zh-Hans": "第 {line} 行的 JSON 格式有误。", "zh-Hant": "第 {line} 行的 JSON 格式有誤。" },
  "empty-file": { en: "There is nothing to read.", "zh-Hans": "内容是空的。", "zh-Hant": "內容是空的。" },
  "utf-16": {
    "zh-Hans": "文本是 UTF-16 编码，请另存为 UTF-8。",
    "zh-Hant": "文字是 UTF-16 編碼，請另存為 UTF-8。",
  },
};
