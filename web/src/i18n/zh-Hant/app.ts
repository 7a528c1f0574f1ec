import type { words } from "../en/app";

export default {
  title: "Sapper 踩地雷",
  screens: {
    game: "遊戲",
    daily: "每日",
    learn: "學習",
    analysis: "分析",
    review: "重播",
    history: "歷史紀錄",
    rooms: "房間",
    leaderboard: "排行榜",
  },
  compete: "多人",
  menu: "選單",
  openFile: "開啟重播檔、盤面或截圖",
  help: "遊戲說明",
  settings: "設定",
  dropHere: "放開即可開啟重播檔、盤面或截圖",
  storageBlocked: "瀏覽器不允許 Sapper 儲存資料。仍然可以玩，但對局和設定不會保留。",
  keeping: {
    afterAWeek: "如果你一週沒有開啟 Sapper，Safari 會刪除你的對局和進度。",
    install:
      "要保留它們，請先在「歷史紀錄」中儲存備份，再把 Sapper 加入主畫面或 Dock（那裡的資料不會因此被刪除），並在那裡開啟備份。",
    keep: "如何保留",
    whenFull: "你的對局和進度儲存在這個瀏覽器裡，空間不足時可能被它刪除。請不時儲存備份。",
  },
  settingUp: "正在開啟你的對局…",
  updateReady: "Sapper 有新版本了。",
  update: "更新",
  closeOtherTabs: "請先關閉 Sapper 的其他分頁，以免中斷其中的對局。",
  opening: (name) => `正在開啟 ${name}…`,
} satisfies ReturnType<typeof words>;
