import type { ErrorTexts } from "../i18n/errors";

export const historyErrors: ErrorTexts = {
  "history-full": {
    "zh-Hans": "浏览器的存储空间已满。请备份历史记录并删除一些对局。",
    "zh-Hant": "瀏覽器的儲存空間已滿。請備份歷史紀錄並刪除一些對局。",
  },
  "history-blocked": {
    "zh-Hans": "此浏览器不允许 Sapper 保存历史记录。请允许本站存储数据。",
    "zh-Hant": "此瀏覽器不允許 Sapper 儲存歷史紀錄。請允許本網站儲存資料。",
  },
  "newer-history": {
    "zh-Hans": "历史记录由更新版本的 Sapper 保存。请刷新页面。",
    "zh-Hant": "歷史紀錄由較新版的 Sapper 儲存。請重新整理頁面。",
  },
  "no-such-game": {
    "zh-Hans": "此浏览器的历史记录中没有这一局。要给别人看，请使用“分享”。",
    "zh-Hant": "此瀏覽器的歷史紀錄中沒有這一局。若要給別人看，請使用「分享」。",
  },
  "not-a-game": { "zh-Hans": "文件里只有雷图，没有对局。", "zh-Hant": "檔案裡只有盤面，沒有對局。" },
  "unfinished-game": { "zh-Hans": "这一局没有玩完。", "zh-Hant": "這一局沒有玩完。" },
  "not-a-backup": {
    "zh-Hans": "文件开头与 Sapper 历史记录备份不符。",
    "zh-Hant": "檔案開頭與 Sapper 歷史紀錄備份不符。",
  },
  "newer-backup": { "zh-Hans": "此备份需要更新版本的 Sapper。", "zh-Hant": "此備份需要較新版的 Sapper。" },
  "damaged-backup": { "zh-Hans": "第 {line} 行已损坏。", "zh-Hant": "第 {line} 行已損毀。" },
  "short-backup": {
    "zh-Hans": "备份不完整：应有 {stated} 局，只找到 {found} 局。",
    "zh-Hant": "備份不完整：應有 {stated} 局，只找到 {found} 局。",
  },
};
