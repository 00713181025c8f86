/** The outcomes side by side, each as a board. */

import { inWords } from "../claims/panel.js";
import { button, notice, rule } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { counted, sentence } from "../dom/words.js";
import { briefToggle, table } from "./table.js";
import { stepThrough } from "./work.js";

/** @import { Listing, Outcome } from "../types.js" */

const CHOICES_SHOWN = 4;

/** @param {Listing} listing */
export function outcomesView({ outcomes, more, trouble }) {
  const count = `${more ? "The first " : ""}${counted(outcomes.length, "outcome")}.`;
  return [
    trouble
      ? notice("open", h("strong", {}, outcomes.length ? "These may not be all. " : ""), sentence(trouble))
      : h("p", {}, h("strong", {}, count), outcomes.length > 1 && " What differs between them is outlined."),
    more && notice("open", "There are more. Ask about a value, and they are grouped by it."),
    outcomes.length > 1 && briefToggle(outcomes[0].board),
    h("div.outcomes", {}, outcomes.map(outcomeView)),
  ];
}

/**
 * @param {Outcome} outcome
 * @param {number} place
 * @param {Outcome[]} all
 */
function outcomeView({ observed, choices, where, board }, place, all) {
  const name = `Outcome ${place + 1}`;
  const isShared = (/** @type {string} */ text, /** @type {number} */ at) =>
    all.every((other) => other.choices[at]?.text === text);
  const telling = choices.filter(({ text }, at) => !isShared(text, at));
  const others = all.flatMap((other) => other.board ?? []);
  const made = telling.slice(0, CHOICES_SHOWN).map((choice) => h("li", {}, choice.text, " ", rule(choice.rule)));
  const values = observed.map(({ of, value }) => h("div", {}, h("dt", {}, inWords(of, true)), h("dd", {}, value)));
  return h(
    "article.outcome",
    { "aria-label": name },
    h(
      "div.stack",
      {},
      h(
        "header",
        {},
        h("h3", {}, name),
        button("Step through", () => stepThrough(place), { class: "small" }),
      ),
      where && h("p.hint", {}, `Where ${where}`),
      values.length > 0 && h("dl", {}, values),
      made.length > 0 && h("ul.choices", {}, made, telling.length > made.length && h("li", {}, "…")),
    ),
    board && table(board, others),
  );
}
