/** Outlines on a 24×24 grid. */
export const icons = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  check: "M5 12.5l4.5 4.5L19 7.5",
  chevron: "M7 10l5 5 5-5",
  close: "M6 6l12 12M18 6L6 18",
  dig: "M15.5 3.5l5 5M18 6l-8 8M7 11l6 6-2 2c-2 2-5 2-7.5 1.5C3 18 3 15 5 13z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  flag: "M7 21V4l12 4.5L7 13M4 21h7",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 16.8v.1",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4.5 3-8.5A6 6 0 006 9c0 4 3 5 3 8.5z",
  history: "M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11a1 1 0 100 2 1 1 0 000-2zM12 11a1 1 0 100 2 1 1 0 000-2zM19 11a1 1 0 100 2 1 1 0 000-2z",
  next: "M9 5l7 7-7 7",
  open: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  pause: "M8.5 5v14M15.5 5v14",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20c0-4 3-6 6.5-6s6.5 2 6.5 6M16 4.3a3.5 3.5 0 010 6.4M18 14.5c2.2.8 3.5 2.6 3.5 5.5",
  play: "M8 5l11 7-11 7z",
  retry: "M19.5 13.5a7.6 7.6 0 11-1.5-6.3L20 9.5M20 4.5v5h-5",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8",
  undo: "M9 5L4 10l5 5M4 10h11a4.75 4.75 0 010 9.5h-3",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3v.1",
};

/** `path` is one of `icons`, or an outline on the same grid. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
