/** From what is chosen in the menus of a claim to its expression. */

import { entriesOf } from "../scenario/draft.js";
import { menus } from "../scenario/menus.js";
import { aliasOf, mention } from "../scenario/names.js";

/** @import { Amount, Draft, Field } from "../types.js" */

/**
 * `subject` is `count`, `game`, or a thing: `player:NAME` or `object:PLACE`, by its place among the draft's entries.
 * A number is compared with `times` × `variable` + `number`, and anything else with `value`.
 * @typedef {object} Form
 * @property {string} subject
 * @property {string} field
 * @property {string} argument
 * @property {{zone: string, player: string, type: string, name: string}} filters
 * @property {string} comparison
 * @property {string} value
 * @property {Amount} number
 * @property {Amount} times
 * @property {string} variable
 */

/** @type {Field} */
const COUNT = { name: "count", label: "number", value: "number" };
/** @type {Field} */
const DRAWN = { name: "game_drawn", label: "is a draw", value: "boolean" };
const THINGS = ["player", "object", "anything"];

/** @param {string} subject */
export function fieldsOf(subject) {
  if (subject === "count") return [COUNT];
  if (subject === "game") return [DRAWN];
  return subject.startsWith("player:") ? menus.player_fields : menus.object_fields;
}

/** @param {Form} form */
export function fieldOf(form) {
  const fields = fieldsOf(form.subject);
  return fields.find(({ name }) => name === form.field) ?? fields[0];
}

/** @param {string} sort Of a field's value or argument. */
export function isAThing(sort) {
  return THINGS.includes(sort);
}

/**
 * The value that is asked about.
 * @param {Draft} draft Objects that are named get aliases in it.
 * @param {Form} form
 */
export function quantity(draft, form) {
  const { name, argument } = fieldOf(form);
  if (form.subject === "game") return name;
  if (form.subject === "count") return count(form.filters);
  const call = argument === undefined ? "" : `(${argument && literal(draft, argument, form.argument)})`;
  return `${thing(draft, form.subject)}.${name}${call}`;
}

/**
 * @param {Draft} draft
 * @param {Form} form
 */
export function condition(draft, form) {
  const left = quantity(draft, form);
  const { value } = fieldOf(form);
  if (value === "boolean") return form.comparison === "==" ? left : `not ${left}`;
  return `${left} ${form.comparison} ${value === "number" ? sum(form) : literal(draft, value, form.value)}`;
}

/** @param {Form["filters"]} filters */
function count({ zone, player, type, name }) {
  const whose = zone === "battlefield" || zone === "stack" ? "controller" : "owner";
  const parts = [
    zone !== "battlefield" && `zone=${JSON.stringify(zone)}`,
    player && `${whose}=${mention(player)}`,
    type && `type=${JSON.stringify(type)}`,
    name && `name=${JSON.stringify(name)}`,
  ];
  return `count(${parts.filter(Boolean).join(", ")})`;
}

/** @param {Form} form */
function sum({ number, times, variable }) {
  if (!variable) return String(number);
  const size = typeof times === "number" ? Math.abs(times) : `(${times})`;
  const term = size === 1 ? variable : `${size} * ${variable}`;
  if (typeof times === "number" && times < 0) return `${number} - ${term}`;
  return number === 0 ? term : `${number} + ${term}`;
}

/**
 * @param {Draft} draft
 * @param {string} sort
 * @param {string} value
 */
function literal(draft, sort, value) {
  return isAThing(sort) ? thing(draft, value) : JSON.stringify(value);
}

/**
 * @param {Draft} draft
 * @param {string} chosen
 */
function thing(draft, chosen) {
  if (!chosen) return "None";
  const rest = chosen.slice(chosen.indexOf(":") + 1);
  return chosen.startsWith("player:") ? mention(rest) : aliasOf(draft, entriesOf(draft)[Number(rest)].entry);
}
