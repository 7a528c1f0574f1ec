import type english from "../en/tutor";

export default {
  tools: "本局輔助",
  hint: "提示",
  whatWasSafe: "哪裡安全？",
  autoplay: "自動",
  assisted: "使用過輔助的對局不列入紀錄。",
  cascade: "連鎖規則下一般的機率並不適用，因此提示、機率和自動遊玩已關閉。",
  askAgain: "卡關時隨時可以再看提示。",
  stillSafe: "打勾的方格仍然是安全的。",
  firstClick: {
    marked: "從標示的方格開始，它是安全的。",
    anywhere: "從哪裡開始都可以，第一下不會踩到地雷。",
    unprotected: "按第一下之前沒有任何線索，而這一局的第一下可能踩到地雷。",
  },
  lostAtOnce: "第一下就踩到地雷，當時還沒有任何線索。",
  missed: {
    safe: "剛才有安全的方格",
    guess: "剛才沒有一定安全的方格",
    nearby: "剛才附近沒有一定安全的方格",
    risk: (risk) => `最值得猜的方格標有「?」，踩到地雷的機率是 ${risk}。`,
  },
  analyse: "在局面分析中開啟",
  run: "開始",
  stop: "停止",
  step: "單步",
  speed: "速度",
  speeds: { slow: "慢", medium: "中", fast: "快", instant: "極速" },
  mayGuess: "推不出來就猜",
  nearView: "只在畫面附近進行，猜之前會先停下來。",
  guessed: (risk) => `上一次猜的時候，踩到地雷的機率是 ${risk}。`,
  stuck: (risk) => `沒有一定安全的方格。按「單步」會猜標有「?」的方格，踩到地雷的機率是 ${risk}。`,
  stuckNearby: (risk) =>
    `畫面附近已經推不出更多。可以移到別處，或按「單步」猜標有「?」的方格，踩到地雷的機率估計是 ${risk}。`,
  nothingToDo: "畫面附近沒有可進行的方格。",
} satisfies typeof english;
