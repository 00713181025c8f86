/** Putting cards into a draft's zones, moving them and taking them out. */

import { entriesOf, entryAt, nameOf } from "./draft.js";
import { forget, pinName } from "./names.js";

/** @import { Draft, Entry, Side, Zone } from "../types.js" */
/** @import { Spot } from "./draft.js" */

/**
 * The player's side, which is added if the board has none.
 * @param {Draft} draft
 * @param {string} player
 * @returns {Side}
 */
export function sideToEdit(draft, player) {
  const side = draft.board.find((each) => each.player === player) ?? { player };
  if (!draft.board.includes(side)) draft.board.push(side);
  return side;
}

/**
 * Oldest first (613.7).
 * @param {Draft} draft
 */
export function byTimestamp(draft) {
  return entriesOf(draft)
    .map((placed, order) => ({ ...placed, stamp: Number(placed.entry.timestamp ?? order + 1) }))
    .filter(({ zone }) => zone === "battlefield")
    .sort((one, other) => one.stamp - other.stamp)
    .map(({ entry }) => entry);
}

/**
 * Timestamps follow the order of the file, so they are written only where that would give another.
 * @param {Draft} draft
 * @param {Entry[]} order Of all permanents.
 */
export function restamp(draft, order) {
  if (order.some(({ timestamp }) => typeof timestamp === "string")) return;
  for (const entry of order) delete entry.timestamp;
  if (byTimestamp(draft).every((entry, place) => entry === order[place])) return;
  order.forEach((entry, place) => {
    entry.timestamp = place + 1;
  });
}

/**
 * A permanent gets the newest timestamp, wherever that could matter.
 * @param {Draft} draft
 * @param {string} player
 * @param {Zone} zone
 * @param {Entry} entry
 * @param {(entry: Entry) => boolean} hasStatics
 * @returns {Spot}
 */
export function addEntry(draft, player, zone, entry, hasStatics) {
  if (entry.card) pinName(draft, entry.card);
  const older = byTimestamp(draft);
  const side = sideToEdit(draft, player);
  const entries = [...(side[zone] ?? []), entry];
  side[zone] = entries;
  if (zone === "battlefield") {
    const now = byTimestamp(draft);
    const isMisplaced = hasStatics(entry) && now.slice(now.indexOf(entry) + 1).some(hasStatics);
    if (isMisplaced || older.some((each) => "timestamp" in each)) restamp(draft, [...older, entry]);
  }
  return { player, zone, index: entries.length - 1 };
}

/**
 * @param {Draft} draft
 * @param {Spot} spot
 */
export function takeEntry(draft, { player, zone, index }) {
  const side = sideToEdit(draft, player);
  const [entry] = side[zone]?.splice(index, 1) ?? [];
  if (!side[zone]?.length) delete side[zone];
  return entry;
}

/**
 * Leaves behind what an object cannot have in its new zone.
 * @param {Entry} entry
 * @param {Zone} zone
 * @returns {Entry}
 */
export function asIn(entry, zone) {
  const { exiled_with, ...permanent } = entry;
  const { tapped, damage, attached, sick, ring_bearer, face_down, timestamp, owner, ...card } = permanent;
  return zone === "battlefield" ? permanent : card;
}

/**
 * @param {Draft} draft
 * @param {Spot} spot
 * @returns {number} How many steps and claims went with it.
 */
export function removeEntry(draft, spot) {
  if (!entryAt(draft, spot)) return 0;
  const entry = takeEntry(draft, spot);
  const name = nameOf(entry);
  const isLast = !entriesOf(draft).some((other) => nameOf(other.entry) === name);
  const names = [entry.as ?? [], isLast ? [name, ...name.split(" // ")] : []].flat();
  return names.reduce((gone, each) => gone + forget(draft, each), 0);
}
