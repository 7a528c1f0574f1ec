import type { analysisWords } from "../en/analysis";
import { formatNumber } from "../format";

export default {
  title: "局面分析",
  help: "粘贴或打开任何扫雷游戏的截图，也可以自己画局面。不会上传任何内容。",
  brush: "要画的格子",
  onlyLook: "只查看",
  covered: "未打开",
  flag: "旗",
  width: "宽",
  height: "高",
  mines: "雷数",
  unknown: "未知",
  cropped: "只是雷区的一部分",
  goesOn: "雷区可能在这些方向继续延伸。哪一侧就是边界，就把它关掉。",
  sides: { left: "左", right: "右", top: "上", bottom: "下" },
  text: "文本",
  open: "打开截图",
  undo: "撤销",
  clear: "清空",
  findings: "分析结果",
  textTitle: "局面文本",
  textHelp: "可以是 .mine 文件的内容，也可以逐行写数字，用“.”表示未打开的格子，“F”表示旗。",
  load: "载入",

  share: "分享",
  copyLink: "复制链接",
  longLink: "这个链接很长，聊天软件可能会把它截断。",
  copyPicture: "复制答案图片",
  copyText: "复制为文本",
  save: "保存为 .mine 文件",
  copied: "已复制。",
  pictureSaved: "浏览器不允许在这里复制图片，已改为保存文件。",

  showPicture: "显示截图",
  correct: "修正识别结果",
  tapToCorrect: "角上的标签是识别结果。点一个格子即可修正。",
  whatIsAt: (place, alike) =>
    `${place}${alike > 0 ? `和另外 ${formatNumber(alike)} 个相似的格子` : ""}是什么？`,
  onlyThisCell: "只改这一格",
  doubts: (n) => `橙色框中的 ${formatNumber(n)} 格难以辨认，证明没有用到它们。确认后可能得到更多结论。`,

  lost: "这局已经输了：截图中显示了雷。这里把它们当作未打开的格子。",
  safeCells: (n) => `有 ${formatNumber(n)} 格安全`,
  easiest: (place, n) => (n === 1 ? `已打勾，在${place}。` : `均已打勾。最容易看出的在${place}。`),
  noSafeMove: "没有安全的一步",
  noSafeMoveHere: "这一部分没有安全的一步",
  noSafeMoveRead: "能辨认的格子里没有安全的一步",
  bestGuess: (place, risk) => `最佳猜测是${place}的“?”，踩雷概率 ${risk}。`,
  estimatedGuess: (place, risk) => `最佳猜测是${place}的“?”，踩雷概率约 ${risk}。`,
  rightFlags: (n) => `${formatNumber(n)} 面旗都可证明是对的。`,
  unprovenFlags: (n) => `圈出的 ${formatNumber(n)} 面旗无法证明，答案不依赖它们。`,
  counts: {
    unknown: "总雷数未知。已证明的结论对任何雷数都成立；输入雷数可得到精确概率。",
    cut: "无论虚线之外如何，已证明的结论都成立。",
  },
  exactOdds: "精确概率（%）",
  estimatedOdds: "估计概率（%）",
  proven: (safe, mined) => `已确定 ${formatNumber(safe)} 格安全，${formatNumber(mined)} 格是雷。`,
  chance: (place, risk) => `${place}有雷的概率：${risk}`,
  conflict: (n, mines) =>
    n === 0
      ? "雷数比未打开的格子还多。"
      : `${mines === null ? "" : `总雷数为 ${formatNumber(mines)} 时，`}红框中的数字无法${n === 1 ? "" : "同时"}满足。`,
} satisfies ReturnType<typeof analysisWords>;
