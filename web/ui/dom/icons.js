import { h } from "./view.js";

const PATHS = {
  add: "M10 4v12M4 10h12",
  back: "M12 4l-6 6 6 6",
  book: "M10 5.5C8 4 5.5 3.8 3 4v11c2.5-.2 5 0 7 1.5 2-1.5 4.5-1.7 7-1.5V4c-2.5-.2-5 0-7 1.5zm0 0v11",
  cards: "M7 3h9v12H7zM4 6v11h9",
  check: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
  code: "M7 6l-4 4 4 4M13 6l4 4-4 4",
  copy: "M7 7h9v10H7zM4 13V3h9",
  down: "M4 8l6 6 6-6",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  edit: "M4 16l1-4 8-8 3 3-8 8zM11.5 5.5l3 3",
  forward: "M8 4l6 6-6 6",
  link: "M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 015 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 01-5-5L6 9",
  less: "M4 10h12",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  theme: "M16.5 12A7 7 0 018 3.5a7 7 0 108.5 8.5z",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  up: "M4 12l6-6 6 6",
  warning: "M10 3l8 14H2zM10 8.5v3.5M10 14.4v.1",
  widen: "M12 3h5v5M8 17H3v-5M17 3l-5.5 5.5M3 17l5.5-5.5",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
