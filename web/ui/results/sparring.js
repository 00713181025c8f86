/** The user plays the opponent, and chance, against a strategy. */

import { withSymbols } from "../cards/symbols.js";
import { inWords } from "../claims/panel.js";
import { button, field, notice, toggle, valueIn } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/view.js";
import { counted } from "../dom/words.js";
import { move } from "./strategy.js";
import { table } from "./table.js";
import { sparring, wantBout } from "./work.js";

/** @import { Bout, Question } from "../types.js" */

const FEW = 10;
const MOST_SHOWN = 60;

export function sparringView() {
  const task = wantBout();
  const { moves, stopsForMana } = sparring;
  const keep = (/** @type {number} */ count) => Object.assign(sparring, { moves: moves.slice(0, count), filter: "" });
  const stop = (/** @type {boolean} */ isOn) => Object.assign(sparring, { stopsForMana: isOn });
  return [
    h(
      "div.player-bar",
      {},
      button([icon("back"), "Take back"], () => keep(-1), { "aria-disabled": !moves.length }),
      button("Start again", () => keep(0), { "aria-disabled": !moves.length }),
      toggle("Stop where I can only make mana", stopsForMana, stop),
    ),
    task.show((bout) => boutView(bout, task.status === "done")),
  ];
}

/**
 * @param {Bout} bout
 * @param {boolean} isCurrent The last answer stays on the page while the next is awaited, and takes no moves.
 */
function boutView({ by, that, story, known, question, dropped, board, before }, isCurrent) {
  const ending = dropped
    ? notice("open", "A step of the scenario cannot be taken after that, so this line is left out of account.")
    : notice("good", h("strong", {}, "Play has ended. "), `${by} has made sure that `, inWords(that, false), ".");
  return [
    known > 0 &&
      h(
        "details",
        {},
        h("summary", {}, counted(known, "earlier event")),
        h("ol.moves", {}, story.slice(0, known).map(move)),
      ),
    h("ol.moves", { role: "status", "aria-label": "What has happened" }, story.slice(known).map(move)),
    question ? questionView(question, isCurrent) : ending,
    board && table(board, before ? [before] : []),
    !board && story.length > 0 && h("p.hint", {}, "The board cannot be drawn here, as this point stands for many."),
  ];
}

/**
 * @param {Question} question
 * @param {boolean} isCurrent
 */
function questionView({ number, text, options }, isCurrent) {
  const fitting = options.filter(({ label }) => label.toLowerCase().includes(sparring.filter.trim().toLowerCase()));
  /** @param {string} option */
  const choose = (option) =>
    isCurrent && Object.assign(sparring, { moves: [...sparring.moves, { number, option }], filter: "" });
  /** @param {Question["options"]} some */
  const list = (some) =>
    h(
      "div.offers",
      {},
      some
        .slice(0, MOST_SHOWN)
        .map(({ label }) =>
          h("button.offer", { type: "button", onclick: () => choose(label) }, h("span", {}, withSymbols(label))),
        ),
      some.length > MOST_SHOWN && h("p.hint", {}, `Type above to find the other ${some.length - MOST_SHOWN}.`),
    );
  const forMana = fitting.filter(({ mana }) => mana);
  const isFolded = options.some(({ mana }) => !mana);
  const oninput = (/** @type {Event} */ event) => Object.assign(sparring, { filter: valueIn(event) });
  return h(
    "section.your-move",
    { role: "group", "aria-label": "Your move" },
    h("h3", {}, withSymbols(text)),
    options.length > FEW && field("Find an option", h("input", { type: "text", value: sparring.filter, oninput })),
    list(isFolded ? fitting.filter(({ mana }) => !mana) : fitting),
    isFolded &&
      forMana.length > 0 &&
      h("details", {}, h("summary", {}, `Mana abilities (${forMana.length})`), list(forMana)),
  );
}
