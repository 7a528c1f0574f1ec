export default {
  title: "Sapper: Minesweeper",
  screens: {
    game: "Play",
    analysis: "Analysis",
    review: "Replays",
    history: "History",
    leaderboard: "Leaderboard",
  },
  compete: "Compete",
  menu: "Menu",
  openFile: "Open a replay or board",
  help: "How to play",
  settings: "Settings",
  dropHere: "Drop replays or boards to open them",
  storageBlocked:
    "This browser is not letting Sapper store anything. You can play, but games and settings will not be kept.",
  settingUp: "Opening your game…",
  updateReady: "A new version of Sapper is ready.",
  update: "Update",
  closeOtherTabs: "Close Sapper's other tabs first, so that their games are not disturbed.",
  opening: (name: string) => `Opening ${name}…`,
};
