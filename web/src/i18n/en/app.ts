import { messages } from "../messages";

export const words = messages("app", {
  title: "Sapper: Minesweeper",
  screens: {
    game: "Play",
    daily: "Daily",
    learn: "Learn",
    analysis: "Analysis",
    review: "Replays",
    history: "History",
    rooms: "Rooms",
    leaderboard: "Leaderboard",
  },
  compete: "Multiplayer",
  menu: "Menu",
  openFile: "Open a replay, board or screenshot",
  help: "How to play",
  settings: "Settings",
  dropHere: "Drop replays, boards or a screenshot to open them",
  storageBlocked:
    "This browser is not letting Sapper store anything. You can play, but games and settings will not be kept.",
  settingUp: "Opening your game…",
  updateReady: "A new version of Sapper is ready.",
  update: "Update",
  closeOtherTabs: "Close Sapper's other tabs first, so that their games are not disturbed.",
  opening: (name: string) => `Opening ${name}…`,
});
