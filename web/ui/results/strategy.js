/** How a `forces` claim is made good, or how it is defeated. */

import { withSymbols } from "../cards/symbols.js";
import { inWords } from "../claims/panel.js";
import { button, rule } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { counted } from "../dom/words.js";
import { open } from "../scenario/session.js";
import { playAgainst } from "./work.js";

/** @import { Account, Answer, Note } from "../types.js" */

const VARIATIONS_SHOWN = 6;

/** @param {Answer} answer */
export function strategiesView({ strategies, defence, example }) {
  const proofs = strategies.map((account, place) =>
    h(
      "section.stack",
      { "aria-label": "The strategy" },
      strategies.length > 1 && h("h3", {}, `How ${account.by} makes sure that `, inWords(account.that, false)),
      account.boards && h("p.hint", {}, `Where ${account.boards}`),
      !example &&
        h(
          "p",
          {},
          button("Play the opponent", () => playAgainst(place), { class: "primary" }),
        ),
      parts(account, "The main line", "The answer to each defence"),
    ),
  );
  return [
    example &&
      h(
        "p",
        {},
        button("Open one such board, to play against it", () => open(example), { class: "small" }),
      ),
    proofs,
    defence && h("section.stack", { "aria-label": "The defence" }, parts(defence, "The best try", "The defence")),
  ];
}

/**
 * @param {Account} account
 * @param {string} ofTheLine
 * @param {string} ofTheRest
 */
function parts({ line, variations, untold }, ofTheLine, ofTheRest) {
  const items = variations.map(variation);
  const rest = items.slice(VARIATIONS_SHOWN);
  return [
    h("h3.label", {}, ofTheLine),
    line.length ? h("ol.moves", { "aria-label": ofTheLine }, line.map(move)) : h("p", {}, "Nobody does anything."),
    items.length > 0 && [
      h("h3.label", {}, ofTheRest),
      h("ul.variations", { "aria-label": ofTheRest }, items.slice(0, VARIATIONS_SHOWN)),
    ],
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), h("ul.variations", {}, rest)),
    untold > 0 && h("p.hint", {}, `That leaves ${counted(untold, "variation")} out.`),
  ];
}

/** @param {Note} note */
export function move({ text, rule: number, chooser }) {
  return h("li", { class: chooser && "choice" }, withSymbols(text), " ", rule(number));
}

/** @param {Account["variations"][number]} variation */
function variation({ condition, answer, ways }) {
  return h(
    "li",
    {},
    h("strong", {}, withSymbols(`If ${condition}`)),
    ways > 1 && h("span.hint", {}, ` (and ${(ways - 1).toLocaleString("en")} like it)`),
    h("p", {}, withSymbols(`${answer.map(({ text }) => text).join(". ") || "That changes nothing"}.`)),
  );
}
