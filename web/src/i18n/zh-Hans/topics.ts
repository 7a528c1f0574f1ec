import type { topicWords } from "../en/topics";

export default {
  names: {
    basic: "单个数字",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "减雷化简",
    hole: "挖坑",
    corner: "拐角",
    pair: "任意两个数字",
    chain: "连环推理",
    count: "数雷",
    "50-50": "二选一",
    guess: "怎样猜雷",
    clicks: "节省点击",
  },
  lessonOn: (name) => `课程：${name}`,
} satisfies ReturnType<typeof topicWords>;
