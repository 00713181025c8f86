/** The first page: examples, and ways to begin. */

import { openSupply, supply, supplyInWords } from "../cards/supply.js";
import { button } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { Task } from "../dom/task.js";
import { h } from "../dom/view.js";
import { emptyDraft } from "../scenario/draft.js";
import { session } from "../scenario/session.js";
import { layout } from "./layout.js";
import { listing, openLibrary } from "./library.js";
import { openFile, openScenario } from "./sharing.js";

/** @import { Listed } from "../types.js" */

/** @type {Task<{examples: Listed[]}>} */
const examples = new Task();

export function home() {
  const resume = () => {
    layout.isHome = false;
  };
  const file = h("input.unseen", { type: "file", accept: ".yaml,.yml,.json,.pzl", onchange: openFile });
  return h(
    "main.home",
    { key: "home", tabindex: -1 },
    session.isOpen && h("p", {}, button([icon("back"), "Back to your question"], resume, { class: "plain" })),
    h(
      "div.hero",
      {},
      h("h1", {}, "Lay out the board. Get the ruling."),
      h("p", {}, "apnap plays out every legal line of a Magic position, and answers with the rules that decide it."),
      h(
        "div.row",
        {},
        button("Start with an empty board", () => openScenario(emptyDraft()), { class: "primary large" }),
        button("Browse the rulings", openLibrary, { class: "large" }),
        h("label.button.large", {}, "Open a file…", file),
      ),
    ),
    h(
      "section.stack",
      { "aria-label": "Examples" },
      h("h2", {}, "Or try an example"),
      examples.want({ kind: "examples" }).show((found) => h("div.examples", {}, found.examples.map(listing))),
    ),
    supply.source &&
      h(
        "section.supply",
        { "aria-label": "Cards" },
        icon("cards"),
        h("p.grow", {}, supplyInWords()),
        button(supply.source.starter ? "Get the cards" : "Update the cards", openSupply),
      ),
  );
}
