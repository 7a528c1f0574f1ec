import { historyErrors } from "../history/errors";
import type { ErrorTexts } from "../i18n/errors";
import { serverErrors } from "../leaderboard/errors";
import { positionErrors } from "../study/analysis/errors";

/** All that opening, sharing and storing a game may be refused with. */
export const errors: ErrorTexts = {
  ...positionErrors,
  ...historyErrors,
  ...serverErrors,
  "unsupported-variant": {
    "zh-Hans": "Sapper 不支持这种格式的这个变体。",
    "zh-Hant": "Sapper 不支援這種格式的這個變體。",
  },
  "bad-game-id": { "zh-Hans": "这个游戏 ID 不完整或有误。", "zh-Hant": "這個遊戲 ID 不完整或有誤。" },
  "unknown-format": {
    "zh-Hans": "无法识别为录像、雷图或局面文件。",
    "zh-Hant": "無法辨識為重播、盤面或局面檔案。",
  },
  "truncated-file": {
    "zh-Hans": "文件不完整，在第 {offset} 字节处中断。",
    "zh-Hant": "檔案不完整，在第 {offset} 位元組處中斷。",
  },
  "damaged-file": {
    "zh-Hans": "文件在第 {offset} 字节处损坏。",
    "zh-Hant": "檔案在第 {offset} 位元組處損毀。",
  },
  "damaged-text": { "zh-Hans": "文件的第 {line} 行有误。", "zh-Hant": "檔案的第 {line} 行有誤。" },
  "too-many-events": {
    "zh-Hans": "一局最多只能有 {max} 个事件。",
    "zh-Hant": "一局最多只能有 {max} 個事件。",
  },
  "no-layout-in-id": {
    "zh-Hans": "这个游戏 ID 不含雷的位置。请在第一次点击之后再复制。",
    "zh-Hant": "這個遊戲 ID 不含地雷的位置。請在第一次點擊之後再複製。",
  },
  "not-dealt": { "zh-Hans": "这一局还没有布雷。", "zh-Hant": "這一局還沒有佈雷。" },
  "no-game": { "zh-Hans": "这里只有雷图，无法存为录像。", "zh-Hant": "這裡只有盤面，無法存成重播檔。" },
  "format-rules": {
    "zh-Hans": "这种格式无法保存本局的规则。请使用 .sapper。",
    "zh-Hant": "這種格式無法儲存本局的規則。請使用 .sapper。",
  },
  "format-size": {
    "zh-Hans": "这种格式的雷区每边最多 {max} 格。请使用 .sapper。",
    "zh-Hant": "這種格式的盤面每邊最多 {max} 格。請使用 .sapper。",
  },
  "format-question-marks": {
    "zh-Hans": "这种格式无法保存中途开关问号的对局。请使用 .sapper。",
    "zh-Hant": "這種格式無法儲存中途開關問號的對局。請使用 .sapper。",
  },
  "format-input": {
    "zh-Hans": "这种格式无法表示本局的某些操作。请使用 .sapper。",
    "zh-Hant": "這種格式無法表示本局的某些操作。請使用 .sapper。",
  },
  "format-too-long": {
    "zh-Hans": "这一局太长，这种格式放不下。请使用 .sapper。",
    "zh-Hant": "這一局太長，這種格式容納不下。請使用 .sapper。",
  },
  "link-too-long": {
    "zh-Hans": "录像太长，无法放进链接。请改发文件。",
    "zh-Hant": "重播太長，無法放進連結。請改傳檔案。",
  },
  "newer-link": { "zh-Hans": "此链接需要更新版本的 Sapper。", "zh-Hant": "此連結需要較新版的 Sapper。" },
  "damaged-link": {
    "zh-Hans": "链接不完整或已损坏。请让对方重发，或改发文件。",
    "zh-Hant": "連結不完整或已損毀。請對方重傳，或改傳檔案。",
  },
};
