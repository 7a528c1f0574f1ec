import type english from "../en/tutor";

export default {
  tools: "本局辅助",
  hint: "提示",
  whatWasSafe: "哪里安全？",
  autoplay: "自动",
  assisted: "使用了辅助的对局不计入纪录。",
  cascade: "连锁规则下通常的概率不成立，因此提示、概率和自动扫雷已关闭。",
  askAgain: "卡住时可以随时再要提示。",
  stillSafe: "打勾的格子仍然是安全的。",
  firstClick: {
    marked: "从标出的格子开始，它是安全的。",
    anywhere: "从哪里开始都可以，第一下不会踩雷。",
    unprotected: "点第一下之前没有任何线索，而这一局的第一下可能踩雷。",
  },
  lostAtOnce: "第一下就踩到了雷，当时还没有任何线索。",
  missed: {
    safe: "刚才有安全的格子",
    guess: "刚才没有一定安全的格子",
    nearby: "刚才附近没有一定安全的格子",
    risk: (risk) => `最值得猜的格子标有“?”，踩雷概率为 ${risk}。`,
  },
  analyse: "在局面分析中打开",
  run: "开始",
  stop: "停止",
  step: "单步",
  speed: "速度",
  speeds: { slow: "慢", medium: "中", fast: "快", instant: "极速" },
  mayGuess: "推不出时就猜",
  nearView: "只在视野附近扫雷，猜之前会先停下。",
  guessed: (risk) => `上一次猜的踩雷概率为 ${risk}。`,
  stuck: (risk) => `没有一定安全的格子。按“单步”会猜标有“?”的格子，踩雷概率为 ${risk}。`,
  stuckNearby: (risk) =>
    `视野附近已经推不出更多。可以移到别处，或按“单步”猜标有“?”的格子，踩雷概率估计为 ${risk}。`,
  nothingToDo: "视野附近没有可扫的格子。",
} satisfies typeof english;
