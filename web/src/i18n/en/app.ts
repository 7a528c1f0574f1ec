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
  keeping: {
    afterAWeek: "Safari deletes your games and progress if you stay away from Sapper for a week.",
    install:
      "To keep them, save a backup in History. Then add Sapper to your Home Screen or Dock, where this does not happen, and open the backup there.",
    keep: "Keep them",
    whenFull:
      "Your games and progress are kept in this browser, which may delete them when it runs short of space. Save a backup now and then.",
  },
  settingUp: "Opening your game…",
  updateReady: "A new version of Sapper is ready.",
  update: "Update",
  closeOtherTabs: "Close Sapper's other tabs first, so that their games are not disturbed.",
  opening: (name: string) => `Opening ${name}…`,
});
