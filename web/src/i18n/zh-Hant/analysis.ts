import type english from "../en/analysis";
import { formatNumber } from "../format";

export default {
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
} satisfies typeof english;
