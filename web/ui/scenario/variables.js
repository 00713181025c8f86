/** "For any number": turning a number of a draft into a variable, and back. */

import { entriesOf, kindOf, labelOf, namedPlayers, playersOf, set, sideOf } from "./draft.js";
import { canBeSeveral, forget, freeName, mention, setCopies } from "./names.js";
import { sideToEdit } from "./zones.js";

/** @import { Amount, Draft } from "../types.js" */

/**
 * A number that could vary. `least` is where its range would naturally start.
 * @typedef {{label: string, least: number, value: Amount | undefined, put: (value: Amount) => void}} Slot
 */

/**
 * @param {Draft} draft It is changed by a slot's `put`.
 * @returns {Slot[]}
 */
export function slotsOf(draft) {
  /** @type {(label: string, least: number, value: Slot["value"], put: Slot["put"]) => Slot} */
  const slot = (label, least, value, put) => ({ label, least, value, put });
  const ofCards = entriesOf(draft).flatMap((placed) => {
    const { entry, zone } = placed;
    const name = labelOf(draft, placed);
    const kinds = new Set([...(zone === "battlefield" ? ["+1/+1"] : []), ...Object.keys(entry.counters ?? {})]);
    const counters = [...kinds].map((kind) =>
      slot(`the number of ${kind} counters on ${name}`, 0, entry.counters?.[kind], (value) => {
        entry.counters = { ...entry.counters, [kind]: value };
      }),
    );
    const copies = slot(`the number of copies of ${name}`, 1, entry.count, (value) => setCopies(entry, value));
    return canBeSeveral(draft, entry) ? [copies, ...counters] : counters;
  });
  const ofPlayers = playersOf(draft).map((player) =>
    slot(`the life total of ${player}`, 1, sideOf(draft, player).life, (value) => {
      sideToEdit(draft, player).life = value;
    }),
  );
  const ofSteps = (draft.play ?? []).flatMap((step, index) =>
    /** @type {const} */ (["amount", "x"])
      .filter((key) => key in step)
      .map((key) => {
        const label = `${key === "x" ? "X" : "the amount"} in step ${index + 1} (${kindOf(step).replace("_", " ")})`;
        return slot(label, 0, step[key], (value) => set(step, key, value));
      }),
  );
  return [...ofCards, ...ofPlayers, ...ofSteps];
}

/**
 * @param {Draft} draft
 * @returns {string[]}
 */
export function numberVariables(draft) {
  return Object.entries(draft.for_all ?? {}).flatMap(([name, domain]) => (rangeOf(domain) ? name : []));
}

/** @param {unknown} domain */
export function rangeOf(domain) {
  const [, low, dots, high] = /^(-?\d+)(\.\.)?(-?\d+)?$/.exec(String(domain)) ?? [];
  return low === undefined ? null : { low: Number(low), high: dots ? high && Number(high) : Number(low) };
}

/**
 * @param {Draft} draft
 * @param {number} place Among `slotsOf(draft)`.
 * @param {string} range
 */
export function vary(draft, place, range) {
  const name = freeName(draft, [..."nmkj"]);
  slotsOf(draft)[place].put(name);
  draft.for_all = { ...draft.for_all, [name]: range };
}

/**
 * Fixes a number at its least value, and takes out the claims that speak of it.
 * @param {Draft} draft
 * @param {string} name
 */
export function fix(draft, name) {
  const least = rangeOf(draft.for_all?.[name])?.low ?? 0;
  for (const slot of slotsOf(draft)) if (slot.value === name) slot.put(least);
  delete draft.for_all?.[name];
  forget(draft, name);
}

/**
 * The players become variables: still different people, but in any seats at a table of any size.
 * @param {Draft} draft
 */
export function varyTable(draft) {
  const players = namedPlayers(draft) ?? [];
  const apart = players.flatMap((one, place) => players.slice(place + 1).map((other) => differ(one, other)));
  draft.players = `${players.length}..`;
  draft.active ??= players[0];
  draft.for_all = { ...Object.fromEntries(players.map((player) => [player, "player"])), ...draft.for_all };
  draft.given = [...(draft.given ?? []), ...apart];
}

/**
 * Each player variable becomes one player.
 * @param {Draft} draft
 */
export function fixTable(draft) {
  const players = playersOf(draft);
  const apart = players.flatMap((one) => players.map((other) => differ(one, other)));
  for (const player of players) delete draft.for_all?.[player];
  draft.given &&= draft.given.filter((condition) => !apart.includes(condition));
  while (players.length < 2) players.push(freeName({ ...draft, players }, [..."ABC"]));
  draft.players = players;
}

/**
 * @param {string} one
 * @param {string} other
 */
function differ(one, other) {
  return `${mention(one)} != ${mention(other)}`;
}
