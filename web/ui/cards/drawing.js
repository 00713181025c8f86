/** Cards, drawn from their facts: small for a board, and in full for reading. */

import { notice } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { sentence } from "../dom/words.js";
import { frameOf, withSymbols } from "./symbols.js";

/** @import { Props } from "../dom/view.js" */
/** @import { Card, Face, Thing } from "../types.js" */

/**
 * @param {Thing} thing
 * @param {Props} [props] With `onclick`, it is a button.
 * @param {string} [warning]
 */
export function tile(thing, props = {}, warning = "") {
  const { name, count, cost, type, text, size, colors, tapped } = thing;
  const marks = [...(tapped ? ["tapped"] : []), ...thing.marks].map((mark) => h("span.mark", {}, mark));
  return h(
    props.onclick ? "button.tile" : "div.tile",
    { "data-color": frameOf(colors, type), "data-tapped": tapped, ...props },
    h("span.name", {}, count !== "1" && `${count} × `, name),
    type && h("span.type", { title: type }, type),
    text && h("span.text", {}, withSymbols(text)),
    (warning || marks.length > 0) && h("span.marks", {}, warning && h("span.mark.warning", {}, warning), marks),
    h("span.foot", {}, h("span.cost", {}, withSymbols(cost)), size && h("span.size", {}, size)),
  );
}

/** @param {Card} card */
export function fullCard(card) {
  const isOurs = card.reworded && card.faces.some((face) => face.text);
  return h(
    "div.full-card",
    {},
    card.faces.map(fullFace),
    isOurs && h("p.hint", {}, "This is apnap’s own wording. Get the cards to read the Oracle text."),
    support(card),
  );
}

/** @param {Face} face */
function fullFace({ name, cost, type, text, size, colors }) {
  return h(
    "article.face",
    { "data-color": frameOf(colors, type), "aria-label": name },
    h("div.head", {}, h("span.name", {}, name), h("span.cost", {}, withSymbols(cost))),
    h("div.type", {}, type),
    h(
      "div.text",
      {},
      text.split("\n").map((line) => h("p", {}, withSymbols(line))),
    ),
    size && h("span.size", {}, size),
  );
}

/** @param {Card} card */
function support({ faces, problems }) {
  if (!problems.length) return notice("good", "Supported: all of its text is modelled.");
  if (!faces.length) return notice("bad", sentence(problems[0]));
  return notice(
    "open",
    h("strong", {}, "Not supported. "),
    "apnap does not model:",
    problems.map((problem) => h("p", {}, withSymbols(problem))),
  );
}

/**
 * In a word, why a question with this card would get no answer.
 * @param {Card | undefined} card
 */
export function shortcoming(card) {
  if (!card?.problems.length) return "";
  return card.faces.length ? "not supported" : "unknown card";
}
