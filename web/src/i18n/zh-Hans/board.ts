import type english from "../en/board";
import { formatNumber } from "../format";

export default {
  board: (columns, rows) => `雷区，${formatNumber(columns)} 列 ${formatNumber(rows)} 行`,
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
    forgiven: "已豁免的猜测",
  },
  odds: (percent) => `有雷概率 ${percent}%`,
  comma: "，",
  opened: (cells) => `翻开了 ${formatNumber(cells)} 格`,
  minesLeft: (mines) => `剩余 ${formatNumber(mines)} 颗雷`,
  unchanged: "没有变化",
  place: (column, row) => `第 ${formatNumber(column)} 列，第 ${formatNumber(row)} 行`,
  cleared: (percent) => `已扫清 ${percent}%`,
  zoomIn: "放大 (+)",
  zoomOut: "缩小 (−)",
  wholeBoard: "查看全图 (0)",
  jump: "最近的未完成处 (J)",
  minimap: "小地图",
  nothingUnfinished: "已经没有可以翻开的格子了。",
} satisfies typeof english;
