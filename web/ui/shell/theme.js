/** Light or dark: as the system has it, until the user says otherwise. */

import { load, save } from "../scenario/storage.js";

export function applyTheme() {
  document.documentElement.dataset.theme = load("theme") ?? "";
}

export function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function toggleTheme() {
  const theme = isDark() ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  save("theme", theme);
}
