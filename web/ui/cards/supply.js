/** The dialog that gets the full pool of cards. */

import { button, notice } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { h, redraw } from "../dom/view.js";
import { counted } from "../dom/words.js";
import { forgetResults } from "../results/work.js";
import { session, settle } from "../scenario/session.js";
import { cardSource, importCards, syncCards } from "../transport/index.js";

/** @import { CardProgress, Imported } from "../transport/index.js" */
/** @import { Options } from "../transport/protocol.js" */

/** @type {{source?: Awaited<ReturnType<typeof cardSource>>}} Which cards can be named, once that is known. */
export const supply = {};

export async function loadSupply() {
  supply.source = await cardSource();
  redraw();
}

export function openSupply() {
  const controller = new AbortController();
  /** @type {CardProgress | null} */
  let progress = null;
  /** @type {ReturnType<typeof notice> | null} */
  let result = null;

  /** @param {(options: Options) => Promise<Imported>} work */
  async function run(work) {
    progress = { doing: "Starting", done: 0, total: null };
    result = null;
    /** @param {CardProgress} news */
    const onProgress = (news) => {
      progress = news;
      redraw();
    };
    try {
      const { stored } = await work({ signal: controller.signal, onProgress });
      result = notice("good", `Stored ${counted(stored, "card")}.`);
      forgetResults();
      if (session.isOpen) settle();
      await loadSupply();
    } catch (error) {
      result = notice("bad", error instanceof Error ? error.message : String(error));
    }
    progress = null;
    redraw();
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  function onchange({ target }) {
    const file = target.files?.[0];
    if (file) run((options) => importCards(file, options));
  }

  const ways = () =>
    h(
      "div.row",
      {},
      supply.source?.host === "server" && button("Download from Scryfall", () => run(syncCards), { class: "primary" }),
      h("label.button", {}, "Import a card file…", h("input.unseen", { type: "file", onchange })),
    );
  /** @param {CardProgress} news */
  const bar = ({ doing, done, total }) =>
    h("div.stack", {}, doing, h("progress", total ? { key: "known", max: total, value: done } : {}));
  const view = () => ({
    title: "Get the cards",
    body: [h("p", {}, supplyInWords()), progress ? bar(progress) : ways(), result],
    footer: button(progress ? "Cancel" : "Done", closeDialog),
  });
  openDialog(view, () => controller.abort());
}

export function supplyInWords() {
  if (!supply.source) return "";
  const { starter, count } = supply.source;
  if (!starter) return `apnap has ${counted(count, "card")} to hand.`;
  return `apnap comes with ${counted(count, "starter card")}. Get the rest to ask about any card, and to read Oracle text.`;
}
