/** From an expression back to the menus that would make it, so that a claim can be changed as it was made. */

import { entriesOf, playersOf } from "../scenario/draft.js";
import { condition, fieldOf, isAThing, quantity } from "./expression.js";

/** @import { Draft } from "../types.js" */
/** @import { Form } from "./expression.js" */

const NAME = String.raw`[\p{L}\p{N}_]+`;
const CLAIM = new RegExp(
  String.raw`^(?<not>not )?(?<owner>${NAME})(?:\.(?<field>\w+))?(?:\((?<inside>[^()]*)\))?` +
    "(?: (?<comparison>[=!<>]=|[<>]) (?<value>.+))?$",
  "u",
);
const SUM = new RegExp(
  String.raw`^(?:(?<number>-?\d+)(?: (?<sign>[+-]) |$))?(?:(?<times>\d+) \* )?(?<name>${NAME})?$`,
  "u",
);

/**
 * @param {string} subject
 * @returns {Form}
 */
export function blankForm(subject) {
  const filters = { zone: "battlefield", player: "", type: "", name: "" };
  return { subject, filters, field: "", argument: "", comparison: "==", value: "", number: 0, times: 1, variable: "" };
}

/**
 * Null unless the menus would write just this expression again.
 * @param {Draft} draft
 * @param {string} expression
 */
export function formOf(draft, expression) {
  const parts = CLAIM.exec(expression)?.groups;
  if (!parts) return null;
  const { not, owner, field = "", inside = "", comparison = not ? "!=" : "==", value = "" } = parts;
  const form = {
    ...blankForm({ count: "count", game_drawn: "game" }[owner] ?? thing(draft, owner)),
    field,
    comparison,
  };
  const sorts = fieldOf(form);
  /** @type {(sort: string, text: string) => string} */
  const read = (sort, text) => (isAThing(sort) ? thing(draft, text) : unquoted(text));
  Object.assign(form, { argument: read(sorts.argument ?? "", inside), value: read(sorts.value, value) }, sum(value));
  for (const [, key, text] of inside.matchAll(/(\w+)=("[^"]*"|[^,]+)/g)) {
    Object.assign(form.filters, { [key === "controller" || key === "owner" ? "player" : key]: unquoted(text) });
  }
  const copy = structuredClone(draft);
  return form.subject && [condition(copy, form), quantity(copy, form)].includes(expression) ? form : null;
}

/**
 * @param {Draft} draft
 * @param {string} name
 */
function thing(draft, name) {
  const place = entriesOf(draft).findIndex(({ entry }) => entry.as === name);
  if (place >= 0) return `object:${place}`;
  return playersOf(draft).includes(name) ? `player:${name}` : "";
}

/** @param {string} text */
function sum(text) {
  const { number = "0", sign = "", times = "1", name = "" } = SUM.exec(text)?.groups ?? {};
  return { number: Number(number), times: Number(sign + times), variable: name };
}

/** @param {string} text */
function unquoted(text) {
  return text.replace(/^"(.*)"$/, "$1");
}
