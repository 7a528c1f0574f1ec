import type english from "../en/level";

export default {
  title: "選擇等級",
  groups: { classic: "經典", rules: "其他玩法", huge: "超大盤面" },
  gradeTitle: "無猜難度",
  any: "不限",
  gradeMeanings: {
    any: "全程只靠推理就能過關，難度隨機。",
    basic: "一次只看一個數字就夠了。",
    pair: "總有一步需要比較兩個數字。",
    chain: "總有一步需要同時考慮三個以上的數字。",
    count: "總有一步需要用到剩餘地雷數。",
  },
  width: "寬",
  height: "高",
  mines: "地雷數",
  density: (percent) => `地雷密度 ${percent}%`,
  cascade: "連鎖",
  cap: "最大數字",
  play: "開始",
} satisfies typeof english;
