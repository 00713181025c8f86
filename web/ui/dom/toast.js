import { h, redraw } from "./view.js";

const SHOWN_MS = 5000;
let message = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {string} text */
export function tell(text) {
  message = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message = "";
    redraw();
  }, SHOWN_MS);
  redraw();
}

export function toast() {
  return h("div.toast", { role: "status" }, message && h("span", {}, message));
}

/**
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    tell(`Copied ${what}.`);
    return true;
  } catch {
    tell(`The browser would not copy ${what}. Select it and copy it by hand.`);
    return false;
  }
}
