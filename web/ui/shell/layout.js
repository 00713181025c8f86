import { load, save } from "../scenario/storage.js";

/** Which parts of the page are shown. */
export const layout = { isHome: false, isWide: false, hasYaml: load("yaml") === true };

export function toggleYaml() {
  layout.hasYaml = !layout.hasYaml;
  layout.isWide = false;
  save("yaml", layout.hasYaml);
}
