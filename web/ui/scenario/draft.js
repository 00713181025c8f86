/** Reading a draft. */

/** @import { Draft, Entry, Side, Step, Zone } from "../types.js" */

/** @typedef {{player: string, zone: Zone, index: number}} Spot */
/** @typedef {Spot & {entry: Entry}} Placed */

/** @type {Zone[]} */
export const ZONES = ["battlefield", "hand", "graveyard", "exile", "library", "command", "sideboard"];

/** @returns {Draft} */
export function emptyDraft() {
  return { board: ["A", "B"].map(emptySide) };
}

/**
 * @param {string} player
 * @returns {Side}
 */
export function emptySide(player) {
  return { player, mana: "enough" };
}

/**
 * Null if they are given as a count, and so are reached through variables.
 * @param {Draft} draft
 */
export function namedPlayers(draft) {
  const { players = ["A", "B"] } = draft;
  return Array.isArray(players) ? players : null;
}

/**
 * All that can stand for a player, in turn order where there is one.
 * @param {Draft} draft
 */
export function playersOf(draft) {
  const variables = Object.entries(draft.for_all ?? {}).filter(([, domain]) => domain === "player");
  const sides = draft.board.map((side) => side.player);
  return [...new Set([...(namedPlayers(draft) ?? []), ...sides, ...variables.map(([name]) => name)])];
}

/**
 * @param {Draft} draft
 * @param {string} player
 * @returns {Side}
 */
export function sideOf(draft, player) {
  return draft.board.find((side) => side.player === player) ?? { player };
}

/**
 * @param {Draft} draft
 * @param {string} player
 */
export function lifeOf(draft, player) {
  return sideOf(draft, player).life ?? startingLife(draft);
}

/** @param {Draft} draft */
export function startingLife(draft) {
  return draft.format === "commander" ? 40 : 20;
}

/**
 * In the order of the file.
 * @param {Draft} draft
 * @returns {Placed[]}
 */
export function entriesOf(draft) {
  return draft.board.flatMap((side) =>
    /** @type {Zone[]} */ (Object.keys(side))
      .filter((key) => ZONES.includes(key))
      .flatMap((zone) => (side[zone] ?? []).map((entry, index) => ({ player: side.player, zone, index, entry }))),
  );
}

/**
 * @param {Draft} draft
 * @param {Spot} spot
 */
export function entryAt(draft, { player, zone, index }) {
  return sideOf(draft, player)[zone]?.[index];
}

/** @param {Entry} entry */
export function nameOf(entry) {
  return entry.card ?? String(entry.token);
}

/** @param {Entry} entry */
export function isSingle(entry) {
  return (entry.count ?? 1) === 1;
}

/**
 * Its name, with as much more as tells it from others.
 * @param {Draft} draft
 * @param {Placed} placed
 */
export function labelOf(draft, { entry, player, index }) {
  const name = nameOf(entry);
  const namesakes = entriesOf(draft).filter((other) => nameOf(other.entry) === name);
  if (namesakes.length < 2) return name;
  const hasSeveral = namesakes.filter((other) => other.player === player).length > 1;
  return `${player}’s ${name}${hasSeveral ? ` (${entry.as ?? `no. ${index + 1}`})` : ""}`;
}

/**
 * What an alias stands for. Any other name is left as it is.
 * @param {Draft} draft
 * @param {string} ref
 */
export function meaningOf(draft, ref) {
  const placed = entriesOf(draft).find(({ entry }) => entry.as === ref);
  return placed ? labelOf(draft, placed) : ref;
}

/** @param {Step} step */
export function kindOf(step) {
  return Object.keys(step)[0];
}

/**
 * Sets a key, or takes it out if the value is its default.
 * @template {object} T
 * @template {keyof T} K
 * @param {T} record
 * @param {K} key
 * @param {T[K] | undefined} value
 * @param {unknown} [usual]
 */
export function set(record, key, value, usual) {
  if (value === undefined || value === usual) delete record[key];
  else record[key] = value;
}
