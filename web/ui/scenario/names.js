/** Aliases, and keeping steps and claims in step with the names that they use. A user never has to invent one. */

import { entriesOf, isSingle, nameOf, playersOf, set } from "./draft.js";

/** @import { Amount, Draft, Entry, Step } from "../types.js" */

export const NAME_PATTERN = "\\p{L}[\\p{L}\\p{N}_]*";
const RESERVED =
  `all and any as assert async await break class continue count def del elif else except false finally for
  from global if implies import in is lambda len max min none nonlocal not objects or pass player players raise return
  seat sum true try while with yield`.split(/\s+/);
const WORD_OR_TEXT = /"[^"]*"|'[^']*'|\.?[\p{L}_][\p{L}\p{N}_]*(?:=(?!=))?/gu; // a field or keyword keeps its sign
const NO_NAMES = ["using", "kind", "ability", "advance", "until", "step", "resolve", "illegal", "check"];
const EXPRESSION_LISTS = /** @type {const} */ (["always", "never", "possible", "observe", "given"]);

/**
 * @param {Draft} draft
 * @param {string} name
 */
export function isFree(draft, name) {
  const aliases = entriesOf(draft).flatMap(({ entry }) => entry.as ?? []);
  const taken = [...RESERVED, ...playersOf(draft), ...Object.keys(draft.for_all ?? {}), ...aliases];
  return !taken.some((each) => each.toLowerCase() === name.toLowerCase());
}

/**
 * The first that is free, or else the first with a number.
 * @param {Draft} draft
 * @param {string[]} wishes
 */
export function freeName(draft, wishes) {
  let name = wishes.find((wish) => isFree(draft, wish));
  for (let number = 2; !name || !isFree(draft, name); number++) name = `${wishes[0]}${number}`;
  return name;
}

/**
 * Gives it one if it has none: a legend's own name, or else the last word of the card's, after its player's if
 * another has one too.
 * @param {Draft} draft
 * @param {Entry} entry
 */
export function aliasOf(draft, entry) {
  const [head] = nameOf(entry)
    .toLowerCase()
    .split(/,| \/\/ | of | with /);
  const word = head.match(/\p{L}{2,}/gu)?.findLast((each) => !["token", "creature"].includes(each));
  const namesakes = entriesOf(draft).filter((other) => nameOf(other.entry) === nameOf(entry));
  const holder = namesakes.find((other) => other.entry === entry)?.player ?? "";
  const isShared = namesakes.some(({ player }) => player !== holder) && mention(holder) === holder;
  entry.as ??= freeName(draft, [`${isShared ? `${holder.toLowerCase()}_` : ""}${word ?? "card"}`]);
  return entry.as;
}

/**
 * Whether there may be several of it: not while its alias is in use, since that must name one object.
 * @param {Draft} draft
 * @param {Entry} entry
 */
export function canBeSeveral({ title, source, ...draft }, { as: alias }) {
  return (
    !alias ||
    JSON.stringify(draft)
      .split(/[^\p{L}\p{N}_]+/u)
      .filter((word) => word === alias).length === 1
  );
}

/**
 * @param {Entry} entry
 * @param {Amount} count
 */
export function setCopies(entry, count) {
  set(entry, "count", count, 1);
  if (count !== 1) delete entry.as;
}

/**
 * A copy in which each object that can be told from its namesakes has an alias.
 * @param {Draft} draft
 */
export function withAliases(draft) {
  const copy = structuredClone(draft);
  const entries = entriesOf(copy).map(({ entry }) => entry);
  for (const entry of entries.filter(isSingle)) {
    if (!entry.card || entries.some((other) => other !== entry && other.card === entry.card)) aliasOf(copy, entry);
  }
  return copy;
}

/**
 * Takes over those aliases of `withAliases(draft)` that the step uses.
 * @param {Draft} draft
 * @param {Step} step
 */
export function adoptAliases(draft, step) {
  const offered = entriesOf(withAliases(draft));
  entriesOf(draft).forEach(({ entry }, place) => {
    const alias = offered[place].entry.as;
    if (alias && uses(step, alias)) entry.as = alias;
  });
}

/**
 * Before a second card of this name is added, has the steps that name the first go on meaning that one.
 * @param {Draft} draft
 * @param {string} card
 */
export function pinName(draft, card) {
  const [first, ...others] = entriesOf(draft).filter(({ entry }) => entry.card === card);
  const isNamed = draft.play?.some((step) => uses(step, card));
  if (!first || others.length || !isSingle(first.entry) || !isNamed) return;
  const alias = aliasOf(draft, first.entry);
  draft.play = draft.play?.map((step) => renamedIn(step, card, alias));
}

/**
 * A player or an alias, as an expression has it.
 * @param {string} name
 */
export function mention(name) {
  return new RegExp(`^${NAME_PATTERN}$`, "u").test(name) ? name : `player(${JSON.stringify(name)})`;
}

/**
 * @param {string} expression
 * @param {string} name
 * @param {string} replacement
 */
export function substituted(expression, name, replacement) {
  const plain = mention(name) === name ? expression : expression.replaceAll(mention(name), () => replacement);
  return plain.replace(WORD_OR_TEXT, (word) => (word === name ? replacement : word));
}

/**
 * @template T
 * @param {T} part A step, or anything in one.
 * @param {string} name
 * @param {string} replacement
 * @returns {T}
 */
function renamedIn(part, name, replacement) {
  /** @type {(key: string, value: unknown) => unknown} */
  const rename = (key, value) => {
    if (key === "check" && Array.isArray(value)) return value.map((each) => substituted(each, name, replacement));
    if (key === "or_when" && typeof value === "string") return substituted(value, name, replacement);
    return value === name && !NO_NAMES.includes(key) ? replacement : value;
  };
  return JSON.parse(JSON.stringify(part, rename));
}

/**
 * @param {Step} step
 * @param {string} name
 */
function uses(step, name) {
  return JSON.stringify(renamedIn(step, name, "")) !== JSON.stringify(step);
}

/**
 * Changes what uses a name, but not what declares it.
 * @param {Draft} draft
 * @param {string} name
 * @param {string} replacement
 */
export function rename(draft, name, replacement) {
  const changed = (/** @type {string} */ expression) => substituted(expression, name, replacement);
  draft.play &&= draft.play.map((step) => renamedIn(step, name, replacement));
  draft.earlier &&= draft.earlier.map((item) => renamedIn(item, name, replacement));
  for (const key of EXPRESSION_LISTS) draft[key] &&= draft[key].map(changed);
  draft.exactly &&= draft.exactly.map(({ of, are }) => ({ of: changed(of), are: are.map(changed) }));
  draft.forces &&= draft.forces.map(({ by, that }) => ({ by: by === name ? replacement : by, that: changed(that) }));
  if (draft.active === name) draft.active = replacement;
  for (const { entry } of entriesOf(draft)) {
    for (const key of /** @type {const} */ (["attached", "attacking", "exiled_with", "owner"])) {
      if (entry[key] === name) entry[key] = replacement;
    }
  }
  for (const { commander_damage: taken } of draft.board) {
    if (taken?.[name] !== undefined) taken[replacement] = taken[name];
    delete taken?.[name];
  }
}

/**
 * Takes out whatever uses a name.
 * @param {Draft} draft
 * @param {string} name
 * @returns {number} How many steps and claims went.
 */
export function forget(draft, name) {
  const size = () =>
    [draft.play, draft.exactly, draft.forces, ...EXPRESSION_LISTS.map((key) => draft[key])].flatMap(
      (each) => /** @type {unknown[]} */ (each ?? []),
    );
  const before = size().length;
  const isClear = (/** @type {string} */ expression) => substituted(expression, name, "") === expression;
  for (const step of draft.play ?? []) {
    if (Array.isArray(step.free) && step.free.length > 1) step.free = step.free.filter((player) => player !== name);
  }
  draft.forces &&= draft.forces.filter(({ by, that }) => by !== name && isClear(that));
  draft.play &&= draft.play.filter((step) => !uses(step, name));
  draft.earlier &&= draft.earlier.filter((item) => !uses(item, name));
  for (const key of EXPRESSION_LISTS) draft[key] &&= draft[key].filter(isClear);
  draft.exactly &&= draft.exactly.filter(({ of, are }) => [of, ...are].every(isClear));
  if (draft.active === name) delete draft.active;
  for (const { entry } of entriesOf(draft)) {
    for (const key of /** @type {const} */ (["attached", "attacking", "exiled_with", "owner"])) {
      if (entry[key] === name) delete entry[key];
    }
  }
  for (const side of draft.board) delete side.commander_damage?.[name];
  return before - size().length;
}
