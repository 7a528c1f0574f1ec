import { formatNumber } from "../../i18n/format";
import { messages } from "../../i18n/messages";

export const analysisWords = messages({
  en: {
    title: "Analysis",
    help: "Choose a tile and draw on the board, or paste or drop a position.",
    brush: "Tile to draw",
    covered: "Covered",
    flag: "Flag",
    width: "Width",
    height: "Height",
    mines: "Mines",
    text: "Text",
    open: "Open a file",
    save: "Save as a .mine file",
    undo: "Undo",
    clear: "Clear",
    proof: "Proof",
    findings: "Findings",
    textTitle: "Position as text",
    textHelp: "A .mine file, or rows of digits with “.” for a covered cell and “F” for a flag.",
    load: "Load",
    proven: (safe: number, mined: number) =>
      `Proven: ${formatNumber(safe)} safe, ${formatNumber(mined)} mined.`,
    chance: (place: string, risk: string) => `Chance of a mine at ${place}: ${risk}`,
    conflict: (n: number, mines: number): string => {
      const total = `with ${formatNumber(mines)} ${mines === 1 ? "mine" : "mines"} on the board`;
      if (n === 0) return "There are more mines than covered cells.";
      return `The ${n === 1 ? "number" : "numbers"} outlined in red cannot ${n === 1 ? "" : "all "}be met ${total}.`;
    },
  },
  "zh-Hans": {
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
  },
  "zh-Hant": {
    title: "局面分析",
    help: "選一種方格畫在盤面上，也可以貼上或拖曳局面進來。",
    brush: "要畫的方格",
    covered: "未翻開",
    flag: "旗子",
    width: "寬",
    height: "高",
    mines: "地雷數",
    text: "文字",
    open: "開啟檔案",
    save: "儲存為 .mine 檔",
    undo: "復原",
    clear: "清除",
    proof: "推理",
    findings: "分析結果",
    textTitle: "局面文字",
    textHelp: "可以是 .mine 檔的內容，也可以逐行輸入數字，以「.」代表未翻開的方格，「F」代表旗子。",
    load: "載入",
    proven: (safe, mined) => `已確定 ${formatNumber(safe)} 格安全，${formatNumber(mined)} 格是地雷。`,
    chance: (place, risk) => `${place}有地雷的機率：${risk}`,
    conflict: (n, mines) =>
      n === 0
        ? "地雷比未翻開的方格還多。"
        : `地雷總數為 ${formatNumber(mines)} 時，紅框中的數字無法${n === 1 ? "" : "同時"}滿足。`,
  },
});
