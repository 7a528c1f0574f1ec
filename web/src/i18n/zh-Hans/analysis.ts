import type english from "../en/analysis";
import { formatNumber } from "../format";

export default {
  title: "局面分析",
  help: "选一种格子画在盘面上，也可以粘贴或拖入局面。",
  brush: "要画的格子",
  covered: "未打开",
  flag: "旗",
  width: "宽",
  height: "高",
  mines: "雷数",
  text: "文本",
  open: "打开文件",
  save: "保存为 .mine 文件",
  undo: "撤销",
  clear: "清空",
  proof: "推理",
  findings: "分析结果",
  textTitle: "局面文本",
  textHelp: "可以是 .mine 文件的内容，也可以逐行写数字，用“.”表示未打开的格子，“F”表示旗。",
  load: "载入",
  proven: (safe, mined) => `已确定 ${formatNumber(safe)} 格安全，${formatNumber(mined)} 格是雷。`,
  chance: (place, risk) => `${place}有雷的概率：${risk}`,
  conflict: (n, mines) =>
    n === 0
      ? "雷数比未打开的格子还多。"
      : `总雷数为 ${formatNumber(mines)} 时，红框中的数字无法${n === 1 ? "" : "同时"}满足。`,
} satisfies typeof english;
