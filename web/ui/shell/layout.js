import { load, save } from "../scenario/storage.js";

/** Which parts of the page are shown. */
export const layout = { isHome: false, isWide: false, hasYaml: load("yaml") === true };

export function toggleYaml() {
  layout.hasYaml = !layout.hasYaml;
  layout.isWide = false;
  save("yaml", layout.hasYaml);
  if (layout.hasYaml) setTimeout(() => goTo("yaml")); // once it has been drawn
}

/** @param {string} id Of a panel. */
export function goTo(id) {
  const panel = document.getElementById(id);
  panel?.scrollIntoView({ block: panel.getBoundingClientRect().top > innerHeight / 2 ? "start" : "nearest" });
  panel?.focus({ preventScroll: true });
}
