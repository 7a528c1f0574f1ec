import { messages } from "../i18n/messages";

export const helpWords = messages({
  en: {
    goal: "Open every cell that has no mine. A number tells how many of the eight cells around it are mines. Flag the mines you have worked out, and open what must be safe.",
    columns: ["Move", "Mouse", "Touch", "Keys"],
    moves: [
      ["Open", "Left click", "Tap", "Enter"],
      ["Flag", "Right click", "Long press", "F"],
      ["Chord", "Click a number, or both buttons", "Tap a number", "Enter"],
    ],
    notes: [
      ["Chording", "opens all the other neighbours of a number that has as many flags around it."],
      ["No guess", "deals boards that logic alone can clear, wherever you begin."],
      ["3BV", "is the fewest clicks that clear a board without flags. 3BV/s measures your speed."],
    ],
    keys: {
      "← ↑ ↓ →": "Move the cursor",
      "F2 Space": "New game",
      "1 2 3": "Choose the level",
      "+ −": "Zoom",
      P: "Pause",
      U: "Undo a loss",
    },
  },
  "zh-Hans": {
    goal: "翻开所有没有雷的格子就算获胜。数字表示它周围八格中有几颗雷。把推断出的雷插上旗，再翻开一定安全的格子。",
    columns: ["操作", "鼠标", "触屏", "键盘"],
    moves: [
      ["翻开", "左键", "轻点", "Enter"],
      ["插旗", "右键", "长按", "F"],
      ["快速翻开", "单击数字，或左右键同按", "轻点数字", "Enter"],
    ],
    notes: [
      ["快速翻开：", "数字周围的旗数与它相等时，一次翻开周围其余的格子。"],
      ["无猜：", "无论从哪一格开始，只靠推理就能完成。"],
      ["3BV：", "不插旗完成一局所需的最少点击数。3BV/s 用来衡量速度。"],
    ],
    keys: {
      "← ↑ ↓ →": "移动光标",
      "F2 Space": "新游戏",
      "1 2 3": "选择级别",
      "+ −": "缩放",
      P: "暂停",
      U: "撤销踩雷",
    },
  },
  "zh-Hant": {
    goal: "翻開所有沒有地雷的格子就過關。數字代表它周圍八格裡有幾顆地雷。把推算出來的地雷插上旗子，再翻開一定安全的格子。",
    columns: ["動作", "滑鼠", "觸控", "鍵盤"],
    moves: [
      ["翻開", "左鍵", "輕觸", "Enter"],
      ["插旗", "右鍵", "長按", "F"],
      ["快速翻開", "按一下數字，或左右鍵齊按", "輕觸數字", "Enter"],
    ],
    notes: [
      ["快速翻開：", "數字周圍的旗子數與它相同時，一次翻開周圍其餘的格子。"],
      ["無猜：", "不管從哪一格開始，只靠推理就能過關。"],
      ["3BV：", "不插旗完成一局最少要點幾下。3BV/s 用來衡量速度。"],
    ],
    keys: {
      "← ↑ ↓ →": "移動游標",
      "F2 Space": "新遊戲",
      "1 2 3": "選擇等級",
      "+ −": "縮放",
      P: "暫停",
      U: "復原踩雷",
    },
  },
});
