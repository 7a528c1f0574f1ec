import type english from "../en/board";
import { formatNumber } from "../format";

export default {
  board: (columns, rows) => `盤面，${formatNumber(columns)} 欄 ${formatNumber(rows)} 列`,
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
    forgiven: "已豁免的猜測",
  },
  odds: (percent) => `地雷機率 ${percent}%`,
  comma: "，",
  opened: (cells) => `翻開了 ${formatNumber(cells)} 格`,
  minesLeft: (mines) => `還剩 ${formatNumber(mines)} 顆地雷`,
  unchanged: "沒有變化",
  place: (column, row) => `第 ${formatNumber(column)} 欄，第 ${formatNumber(row)} 列`,
  cleared: (percent) => `已清除 ${percent}%`,
  zoomIn: "放大 (+)",
  zoomOut: "縮小 (−)",
  wholeBoard: "檢視整個盤面 (0)",
  jump: "最近的未完成區域 (J)",
  minimap: "小地圖",
  nothingUnfinished: "已經沒有可以翻開的格子了。",
} satisfies typeof english;
