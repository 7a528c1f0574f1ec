import type english from "../en/level";

export default {
  title: "选择级别",
  groups: { classic: "经典", rules: "其他玩法", huge: "超大雷区" },
  gradeTitle: "无猜难度",
  any: "任意",
  gradeMeanings: {
    any: "全程只靠推理就能完成，难度随机。",
    basic: "每次只看一个数字就够了。",
    pair: "总有一步需要比较两个数字。",
    chain: "总有一步需要综合三个或更多数字。",
    count: "总有一步需要用到剩余雷数。",
  },
  width: "宽",
  height: "高",
  mines: "雷数",
  density: (percent) => `雷密度 ${percent}%`,
  cascade: "连锁",
  cap: "最大数字",
  play: "开始",
} satisfies typeof english;
