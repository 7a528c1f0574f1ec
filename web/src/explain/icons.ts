/** Outlines on the grid of `ui/icon`. */
export const studyIcons = {
  odds: "M18.5 5.5l-13 13M7.5 5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM16.5 14a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  robot: "M5 9h14v10H5zM12 9V5M12 4.5v.1M9.3 13v1.5M14.7 13v1.5M2 13v3M22 13v3",
  step: "M6 5l9 7-9 7zM18.5 5v14",
  end: "M5 6l6 6-6 6M13 6l6 6-6 6",
  picture: "M3.5 5h17v14h-17zM3.5 16l5-5 5 5 2.5-2.5 4.5 4.5M15.5 9v.1",
  paste: "M9 3.5h6V7H9zM9 5H5.5v15.5h13V5H15M9 12h6M9 16h4",
};
