/** The bundled rulings, to browse and search. */

import { asOptions, button, menu, rule, valueIn } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { Task } from "../dom/task.js";
import { h, takeFocus } from "../dom/view.js";
import { counted } from "../dom/words.js";
import { openScenario } from "./sharing.js";

/** @import { Listed } from "../types.js" */

/** @typedef {{rulings: Listed[], total: number, topics: string[], page: number}} Page */

const RULES_SHOWN = 3;
/** The last search, to come back to. */
const asked = { query: "", topic: "", start: 0 };
/** @type {Task<Page>} */
const task = new Task({ delay: 100 });

export function openLibrary() {
  task.forget();
  openDialog(() => {
    task.want({ kind: "library", ...asked });
    /** @param {Partial<typeof asked>} change */
    const ask = (change) => Object.assign(asked, { start: 0 }, change);
    const input = h("input", {
      type: "text",
      placeholder: "a card, a word or a rule number",
      value: asked.query,
      mounted: takeFocus,
      oninput: (event) => ask({ query: valueIn(event) }),
    });
    const topics = asOptions(task.value?.topics ?? []);
    return {
      title: "Bundled rulings",
      wide: true,
      body: [
        h(
          "div.row",
          {},
          h("label.field.grow", {}, h("span.label", {}, "Search"), input),
          menu("Topic", [["", "All topics"], ...topics], asked.topic, (topic) => ask({ topic })),
        ),
        task.show(({ rulings }) => h("div.offers", {}, rulings.map(listing))),
      ],
      footer: task.value && pager(task.value),
    };
  });
}

/** @param {Listed} scenario */
export function listing({ title, topic, rules, cards, text }) {
  const choose = () => {
    closeDialog();
    openScenario(text);
  };
  return h(
    "button.offer.listing",
    { type: "button", onclick: choose },
    h("span.label", {}, topic, " ", rules.slice(0, RULES_SHOWN).map(rule)),
    h("strong", {}, title),
    h("span.hint", {}, cards.join(" · ")),
  );
}

/** @param {Page} page */
function pager({ rulings, total, page }) {
  const { start } = asked;
  /** @type {(label: string, to: number) => ReturnType<typeof button>} */
  const turn = (label, to) => {
    const isThere = to >= 0 && to < total;
    const go = () => {
      asked.start = to;
      document.querySelector("dialog .body")?.scrollTo(0, 0);
    };
    return button(label, () => isThere && go(), { "aria-disabled": !isThere });
  };
  const shown = total
    ? `${start + 1} to ${start + rulings.length} of ${counted(total, "ruling")}`
    : "No ruling matches.";
  return [h("span.hint", { role: "status" }, shown), turn("Previous", start - page), turn("Next", start + page)];
}
