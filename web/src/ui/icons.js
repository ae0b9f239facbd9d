// The drawings of the pages and dialogs around the game, as paths for `icon`.

export const ICONS = {
  grid: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  wand: "M4 20L15 9M13 7l4 4M18 3v3M16.5 4.5h3M9 4v2M8 5h2M20 13v2M19 14h2",
  book: "M12 6.5C10 5 7 4.5 3 4.5v14c4 0 7 .5 9 2 2-1.5 5-2 9-2v-14c-4 0-7 .5-9 2zM12 6.5v14",
  chart: "M5 20v-7M12 20V5M19 20V9",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  flag: "M5 21V4M5 5h14l-3 4 3 4H5",
  inbox: "M12 3v11M8 10l4 4 4-4M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3",
  hash: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
  key: "M8 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM11 13l9-9M16 8l3 3",
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 20a6 5 0 0 1 12 0M16 5a3.3 3.3 0 0 1 0 6M18 15.5c2 .8 3 2.3 3 4.5",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-5 .5 1.3 1 2 2 2.5C10 9 10 6 12 3z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  copy: "M10 8h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM16 4H7a3 3 0 0 0-3 3v9",
  printer: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M7 7l10 10M17 7L7 17",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  alert: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8v5M12 16.3v.1",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
};
