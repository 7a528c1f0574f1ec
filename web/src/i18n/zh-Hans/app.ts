import type { words } from "../en/app";

export default {
  title: "Sapper 扫雷",
  screens: {
    game: "游戏",
    daily: "每日",
    learn: "学习",
    analysis: "分析",
    review: "录像",
    history: "历史记录",
    rooms: "房间",
    leaderboard: "排行榜",
  },
  compete: "多人",
  menu: "菜单",
  openFile: "打开录像、雷区或截图",
  help: "玩法说明",
  settings: "设置",
  dropHere: "松开即可打开录像、雷区或截图",
  storageBlocked: "浏览器不允许 Sapper 保存数据。可以照常游戏，但对局和设置不会保留。",
  keeping: {
    afterAWeek: "如果你一周没有打开 Sapper，Safari 会删除你的对局和进度。",
    install:
      "要保留它们，请先在“历史记录”中保存备份，再把 Sapper 添加到主屏幕或程序坞（那里的数据不会因此被删除），并在那里打开备份。",
    keep: "如何保留",
    whenFull: "你的对局和进度保存在这个浏览器里，空间不足时可能被它删除。请不时保存备份。",
  },
  settingUp: "正在打开你的对局…",
  updateReady: "Sapper 有新版本了。",
  update: "更新",
  closeOtherTabs: "请先关闭 Sapper 的其他标签页，以免打断其中的对局。",
  opening: (name) => `正在打开 ${name}…`,
} satisfies ReturnType<typeof words>;
