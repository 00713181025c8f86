/** The one dialog that can be open. The browser traps focus in it, closes it on Escape and gives focus back. */

import { iconButton } from "./controls.js";
import { h, redraw } from "./view.js";

/** @import { Child } from "./view.js" */

/** @typedef {{title: string, body: Child, footer?: Child, wide?: boolean}} Content */

/** @type {{key: number, view: () => Content, onclose?: () => void, refuge?: HTMLElement | null} | null} */
let current = null;
let opened = 0;

/**
 * @param {() => Content} view Called at each redraw.
 * @param {() => void} [onclose]
 */
export function openDialog(view, onclose) {
  closeDialog();
  current = { key: ++opened, view, onclose, refuge: document.activeElement?.closest("section[tabindex]") };
  redraw();
}

export function closeDialog() {
  const refuge = current?.refuge;
  current?.onclose?.();
  current = null;
  document.querySelector("dialog")?.close();
  // What opened the dialog may be gone by now, and then its panel takes the focus.
  setTimeout(() => document.activeElement === document.body && refuge?.focus({ preventScroll: true }));
}

/** Asks the browser, which tells of a closing by Escape only at its next frame: a key may be pressed before that. */
export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function dialog() {
  if (!current) return null;
  const { key, view } = current;
  const { title, body, footer, wide } = view();
  return h(
    "dialog",
    {
      key,
      class: wide && "wide",
      "aria-label": title,
      mounted: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
      onclose: () => current?.key === key && closeDialog(),
      onmousedown: (/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog(),
    },
    h("header", {}, h("h2", {}, title), iconButton("close", "Close", closeDialog)),
    h("div.body", { tabindex: -1, autofocus: true }, body),
    footer && h("footer", {}, footer),
  );
}
