/** The actions that players can take at some point of play, and those that they cannot. */

import { withSymbols } from "../cards/symbols.js";
import { field, rule, valueIn } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { zoneName } from "../dom/words.js";
import { kindOf } from "../scenario/draft.js";

/** @import { Action, Step } from "../types.js" */

const FEW = 10;

/**
 * @param {Action[]} all
 * @param {{text: string}} filter It is kept by the caller, from one drawing to the next.
 * @param {(step: Step) => void} choose
 */
export function actionList(all, filter, choose) {
  const actions = all.filter(({ label }) => label.toLowerCase().includes(filter.text.trim().toLowerCase()));
  /** @param {Event} event */
  const oninput = (event) => {
    filter.text = valueIn(event);
  };
  const none = all.length
    ? "Nothing here is legal."
    : "Nobody has a spell, land or ability to use. Put a card in a hand first.";
  const possible = actions.filter((action) => action.legal !== false);
  const main = possible.filter((action) => !action.mana);
  /** @param {Action[]} some */
  const list = (some) =>
    h(
      "div.offers",
      {},
      some.map((action) => offer(action, choose)),
    );
  /** @type {(title: string, some: Action[]) => ReturnType<typeof h> | false} */
  const folded = (title, some) =>
    some.length > 0 && h("details", {}, h("summary", {}, `${title} (${some.length})`), list(some));
  return [
    all.length > FEW && field("Find an action", h("input", { type: "text", value: filter.text, oninput })),
    possible.length ? list(main) : h("p", {}, none),
    folded(
      "Mana abilities",
      possible.filter((action) => action.mana),
    ),
    folded(
      "Not legal here",
      actions.filter((action) => action.legal === false),
    ),
  ];
}

/**
 * The action that a step takes, with the text that it follows.
 * @param {Step} step
 * @param {Action[]} actions
 */
export function heading(step, actions) {
  const kind = kindOf(step);
  const action = actions.find((each) => each.step[kind] === step[kind] && each.step.ability === step.ability);
  if (!action) return null;
  const lines = (action.detail || action.text).split("\n").map((line) => h("p.hint", {}, withSymbols(line)));
  return h("div", {}, h("h3", {}, action.label), lines);
}

/**
 * @param {Action} action
 * @param {(step: Step) => void} choose
 */
function offer({ step, label, zone, detail, why, rules }, choose) {
  const isAtHand = zone === "hand" || zone === "battlefield";
  return h(
    "button.offer",
    { type: "button", onclick: () => choose(step) },
    h("span.player", {}, step.by),
    h(
      "span.grow",
      {},
      h("strong", {}, label),
      !isAtHand && h("span.mark", {}, `from the ${zoneName(zone)}`),
      detail && h("span.hint", {}, withSymbols(detail)),
      why && h("span.hint", {}, why, " ", rule(rules[0] ?? "")),
    ),
  );
}
