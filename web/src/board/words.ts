import { Tile } from "../engine/types";
import { formatNumber } from "../i18n/format";
import { messages } from "../i18n/messages";
import { oddsLabel } from "./art/odds";
import type { MarkKind } from "./types";

const n = formatNumber;

export const words = messages({
  en: {
    board: (columns: number, rows: number) => `Board, ${n(columns)} columns by ${n(rows)} rows`,
    keys: "Arrow keys move, Enter opens or chords, F flags.",
    empty: "empty",
    /** From `Tile.covered` on. */
    tiles: ["covered", "flag", "question mark", "mine", "exploded mine", "wrong flag"],
    marks: {
      clue: "clue",
      "other-clue": "clue",
      focus: "marked",
      safe: "safe",
      mine: "certain mine",
      guess: "best guess",
      "wrong-flag": "mistaken flag",
      conflict: "contradiction",
      start: "start here",
    },
    odds: (percent: string) => `${percent} % chance of a mine`,
    comma: ", ",
    opened: (cells: number) => (cells === 1 ? "1 cell opened" : `${n(cells)} cells opened`),
    minesLeft: (mines: number) => (mines === 1 ? "1 mine left" : `${n(mines)} mines left`),
    unchanged: "Nothing changed",
    place: (column: number, row: number) => `Column ${n(column)}, row ${n(row)}`,
    cleared: (percent: string) => `${percent} % cleared`,
    zoomIn: "Zoom in (+)",
    zoomOut: "Zoom out (−)",
    wholeBoard: "Whole board (0)",
    jump: "Nearest unfinished place (J)",
    minimap: "Minimap",
    nothingUnfinished: "No cell is left to open.",
  },
  "zh-Hans": {
    board: (columns, rows) => `雷区，${n(columns)} 列 ${n(rows)} 行`,
    keys: "方向键移动，回车键翻开或双击，F 键插旗。",
    empty: "空白",
    tiles: ["未翻开", "旗", "问号", "地雷", "踩中的地雷", "插错的旗"],
    marks: {
      clue: "线索",
      "other-clue": "线索",
      focus: "已标出",
      safe: "安全",
      mine: "必定是雷",
      guess: "最佳猜测",
      "wrong-flag": "这面旗插错了",
      conflict: "矛盾",
      start: "从这里开始",
    },
    odds: (percent) => `有雷概率 ${percent}%`,
    comma: "，",
    opened: (cells) => `翻开了 ${n(cells)} 格`,
    minesLeft: (mines) => `剩余 ${n(mines)} 颗雷`,
    unchanged: "没有变化",
    place: (column, row) => `第 ${n(column)} 列，第 ${n(row)} 行`,
    cleared: (percent) => `已扫清 ${percent}%`,
    zoomIn: "放大 (+)",
    zoomOut: "缩小 (−)",
    wholeBoard: "查看全图 (0)",
    jump: "最近的未完成处 (J)",
    minimap: "小地图",
    nothingUnfinished: "已经没有可以翻开的格子了。",
  },
  "zh-Hant": {
    board: (columns, rows) => `盤面，${n(columns)} 欄 ${n(rows)} 列`,
    keys: "方向鍵移動，Enter 鍵翻開或連開，F 鍵插旗。",
    empty: "空白",
    tiles: ["未翻開", "旗子", "問號", "地雷", "踩到的地雷", "插錯的旗子"],
    marks: {
      clue: "線索",
      "other-clue": "線索",
      focus: "已標示",
      safe: "安全",
      mine: "一定是地雷",
      guess: "最佳猜測",
      "wrong-flag": "這支旗插錯了",
      conflict: "矛盾",
      start: "從這裡開始",
    },
    odds: (percent) => `地雷機率 ${percent}%`,
    comma: "，",
    opened: (cells) => `翻開了 ${n(cells)} 格`,
    minesLeft: (mines) => `還剩 ${n(mines)} 顆地雷`,
    unchanged: "沒有變化",
    place: (column, row) => `第 ${n(column)} 欄，第 ${n(row)} 列`,
    cleared: (percent) => `已清除 ${percent}%`,
    zoomIn: "放大 (+)",
    zoomOut: "縮小 (−)",
    wholeBoard: "檢視整個盤面 (0)",
    jump: "最近的未完成區域 (J)",
    minimap: "小地圖",
    nothingUnfinished: "已經沒有可以翻開的格子了。",
  },
});

export function describeTile(tile: number): string {
  const { empty, tiles } = words();
  return tile === 0 ? empty : (tiles[tile - Tile.covered] ?? String(tile));
}

/** To follow the name of the cell's tile. */
export function describeDecorations({ marks, odds }: { marks: MarkKind[]; odds: number }): string {
  const text = words();
  const parts = marks.map((kind) => text.marks[kind]);
  if (!Number.isNaN(odds)) parts.push(text.odds(oddsLabel(odds)));
  return parts.map((part) => text.comma + part).join("");
}
