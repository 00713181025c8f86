/** The dialog that gets the full pool of cards. */

import { button, notice } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { tell } from "../dom/toast.js";
import { h, redraw } from "../dom/view.js";
import { counted, listed, sentence } from "../dom/words.js";
import { forgetResults } from "../results/work.js";
import { session, settle } from "../scenario/session.js";
import { cardSource, forgetCards, importCards, syncCards } from "../transport/index.js";

/** @import { Child } from "../dom/view.js" */
/** @import { CardProgress, CardSource, Imported } from "../transport/index.js" */
/** @import { Options } from "../transport/protocol.js" */

/** @typedef {(work: (options: Options) => Promise<Child>) => Promise<void>} Run The work gives its own report. */

const BULK_DATA = "https://scryfall.com/docs/api/bulk-data";
const CLASHES_SHOWN = 5;

/** @type {{source?: CardSource}} Which cards can be named, once that is known. */
export const supply = {};

export async function loadSupply() {
  supply.source = await cardSource();
  redraw();
}

export function supplyInWords() {
  if (!supply.source) return "";
  const { host, starter, count, hasImports } = supply.source;
  if (starter) {
    return `apnap comes with ${counted(count, "starter card")}. Get the rest to ask about any card, and to read Oracle text.`;
  }
  if (hasImports) return `This browser keeps ${counted(count, "card")} for this site.`;
  return `${host === "site" ? "This site was built with" : "apnap has"} ${counted(count, "card")}.`;
}

export function openSupply() {
  const controller = new AbortController();
  const { signal } = controller;
  /** @type {CardProgress | null} */
  let progress = null;
  /** @type {Child} */
  let result = null;

  /** @param {CardProgress | null} news */
  function onProgress(news) {
    progress = news;
    redraw();
  }

  /** @type {Run} */
  async function run(work) {
    result = null;
    onProgress({ doing: "Starting", done: 0, total: null });
    const report = await work({ signal, onProgress }).catch(failed);
    if (signal.aborted) tell("Stopped getting the cards.");
    onProgress({ doing: "Opening the cards", done: 0, total: null });
    // Even work that failed or was stopped may have stored the cards, and missed only their rulings.
    result = await refresh().then(() => report, failed);
    onProgress(null);
  }

  const view = () => ({
    title: "Get the cards",
    body: [h("p", {}, supplyInWords()), progress ? bar(progress) : ways(run), result],
    footer: button(progress ? "Cancel" : "Done", closeDialog),
  });
  openDialog(view, () => controller.abort());
}

async function refresh() {
  await loadSupply();
  session.cards.clear();
  forgetResults();
  if (session.isOpen) settle();
}

/** @param {Run} run */
function ways(run) {
  const isServer = supply.source?.host === "server";
  /** @param {Event & {target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    if (file) run((options) => importCards(file, options).then(stored));
  };
  const download = () => run((options) => syncCards(options).then(stored));
  const forget = () => run(async () => forgetCards?.().then(() => notice("good", "Your imports are removed.")));
  return h(
    "div.stack",
    {},
    h(
      "div.row",
      {},
      isServer && button("Download from Scryfall", download, { class: "primary" }),
      h(
        "label.button",
        { class: !isServer && "primary" },
        "Import a card file…",
        h("input.unseen", { type: "file", onchange }),
      ),
      supply.source?.hasImports && button("Remove my imports", forget),
    ),
    h(
      "p.hint",
      {},
      "For a file, save “Oracle Cards” and then “Rulings” from ",
      h("a", { href: BULK_DATA, target: "_blank", rel: "noreferrer" }, "Scryfall’s bulk data"),
      ". MTGJSON and Cockatrice files work too, custom sets included. ",
      isServer ? "The cards go into the store that the command line uses." : "The file stays in this browser.",
    ),
  );
}

/** @param {CardProgress} news */
function bar({ doing, done, total }) {
  const extent = total ? { key: "known", max: total, value: done } : {};
  return h(
    "div.stack",
    {},
    h("span", { role: "status" }, `${doing}…`),
    h("progress", { "aria-label": doing, ...extent }),
  );
}

/** @param {Imported} imported */
function stored({ stored: cards, rulings, clashes, remark }) {
  const what = counted(cards, "card") + (cards > 1 ? " and tokens" : "");
  const parts = [...(cards ? [what] : []), ...(rulings ? [counted(rulings, "ruling")] : [])];
  const more = clashes.length > CLASHES_SHOWN ? [`${clashes.length - CLASHES_SHOWN} more`] : [];
  const names = listed([...clashes.slice(0, CLASHES_SHOWN), ...more]);
  return [
    notice("good", parts.length ? `Stored ${parts.join(", and ")}.` : "There was nothing new to store."),
    names && notice("open", `Left out, for having the name of a real card: ${names}.`),
    remark && notice("open", sentence(remark)),
  ];
}

/** @param {unknown} error */
function failed(error) {
  return notice("bad", error instanceof Error ? error.message : String(error));
}
