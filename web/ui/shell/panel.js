import { withSymbols } from "../cards/symbols.js";
import { h } from "../dom/view.js";
import { sentence } from "../dom/words.js";
import { session } from "../scenario/session.js";

/** @import { Child, Children } from "../dom/view.js" */

/**
 * One of the numbered parts of a question.
 * @param {{id: string, number: number, title: string, actions: Child}} heading
 * @param {Children} content
 */
export function panel({ id, number, title, actions }, ...content) {
  return h(
    "section.panel",
    { id, "aria-label": title, tabindex: -1 },
    h("header", {}, h("h2.grow", {}, h("span.number", {}, number), title), h("div.row.tight", {}, actions)),
    h("div.content", {}, content),
  );
}

/**
 * What is wrong with one step or claim, if anything.
 * @param {string} section
 * @param {number} index
 */
export function problemAt(section, index) {
  const { problem } = session;
  return (
    problem?.section === section && problem.index === index && h("p.problem", {}, withSymbols(sentence(problem.cause)))
  );
}
