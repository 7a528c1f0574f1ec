import type { topicWords } from "../en/topics";

export default {
  names: {
    basic: "單一數字",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "扣雷化簡",
    hole: "挖洞",
    corner: "轉角",
    pair: "任意兩個數字",
    chain: "連環推理",
    count: "算地雷數",
    "50-50": "二選一",
    guess: "怎麼猜",
    clicks: "節省點擊",
  },
  lessonOn: (name) => `課程：${name}`,
} satisfies ReturnType<typeof topicWords>;
