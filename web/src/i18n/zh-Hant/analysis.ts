import type { analysisWords } from "../en/analysis";
import { formatNumber } from "../format";

export default {
  title: "局面分析",
  help: "貼上或開啟任何踩地雷遊戲的截圖，也可以自己畫局面。不會上傳任何內容。",
  brush: "要畫的方格",
  onlyLook: "只查看",
  covered: "未翻開",
  flag: "旗子",
  width: "寬",
  height: "高",
  mines: "地雷數",
  unknown: "未知",
  cropped: "只是盤面的一部分",
  goesOn: "盤面可能在這些方向繼續延伸。哪一側就是邊界，就把它關掉。",
  sides: { left: "左", right: "右", top: "上", bottom: "下" },
  text: "文字",
  open: "開啟截圖",
  undo: "復原",
  clear: "清除",
  findings: "分析結果",
  textTitle: "局面文字",
  textHelp: "可以是 .mine 檔的內容，也可以逐行輸入數字，以「.」代表未翻開的方格，「F」代表旗子。",
  load: "載入",

  share: "分享",
  copyLink: "複製連結",
  longLink: "這個連結很長，聊天軟體可能會把它截斷。",
  copyPicture: "複製答案圖片",
  copyText: "複製為文字",
  save: "儲存為 .mine 檔",
  copied: "已複製。",
  pictureSaved: "瀏覽器不允許在這裡複製圖片，已改為儲存檔案。",

  showPicture: "顯示截圖",
  correct: "修正辨識結果",
  tapToCorrect: "角落的標籤是辨識結果。點一個方格即可修正。",
  whatIsAt: (place, alike) =>
    `${place}${alike > 0 ? `和另外 ${formatNumber(alike)} 個相似的方格` : ""}是什麼？`,
  onlyThisCell: "只改這一格",
  doubts: (n) => `橘色框中的 ${formatNumber(n)} 格難以辨認，證明沒有用到它們。確認後可能得到更多結論。`,

  lost: "這局已經輸了：截圖中顯示了地雷。這裡把它們當作未翻開的方格。",
  safeCells: (n) => `有 ${formatNumber(n)} 格安全`,
  easiest: (place, n) => (n === 1 ? `已打勾，在${place}。` : `均已打勾。最容易看出的在${place}。`),
  noSafeMove: "沒有安全的一步",
  noSafeMoveHere: "這一部分沒有安全的一步",
  noSafeMoveRead: "能辨認的方格裡沒有安全的一步",
  bestGuess: (place, risk) => `最佳猜測是${place}的「?」，踩雷機率 ${risk}。`,
  estimatedGuess: (place, risk) => `最佳猜測是${place}的「?」，踩雷機率約 ${risk}。`,
  rightFlags: (n) => `${formatNumber(n)} 支旗子都可證明是對的。`,
  unprovenFlags: (n) => `圈出的 ${formatNumber(n)} 支旗子無法證明，答案不依賴它們。`,
  counts: {
    unknown: "地雷總數未知。已證明的結論對任何地雷數都成立；輸入地雷數可得到精確機率。",
    cut: "無論虛線之外如何，已證明的結論都成立。",
  },
  exactOdds: "精確機率（%）",
  estimatedOdds: "估計機率（%）",
  proven: (safe, mined) => `已確定 ${formatNumber(safe)} 格安全，${formatNumber(mined)} 格是地雷。`,
  chance: (place, risk) => `${place}有地雷的機率：${risk}`,
  conflict: (n, mines) =>
    n === 0
      ? "地雷比未翻開的方格還多。"
      : `${mines === null ? "" : `地雷總數為 ${formatNumber(mines)} 時，`}紅框中的數字無法${n === 1 ? "" : "同時"}滿足。`,
} satisfies ReturnType<typeof analysisWords>;
