/** An entry of a draft, seen together with the facts of its card. */

import { shortcoming, tile } from "../cards/drawing.js";
import { labelOf, meaningOf, nameOf } from "../scenario/draft.js";
import { session } from "../scenario/session.js";

/** @import { Placed } from "../scenario/draft.js" */
/** @import { Entry, Zone } from "../types.js" */

export const FLAGS = /** @type {const} */ ([
  ["tapped", "Tapped"],
  ["sick", "Summoning sick"],
  ["token", "Token"],
  ["commander", "Commander"],
  ["ring_bearer", "Ring-bearer"],
]);

/** @param {Entry} entry */
export function cardOf(entry) {
  return session.cards.get(nameOf(entry));
}

/** @param {Entry} entry */
export function hasStatics(entry) {
  return cardOf(entry)?.static ?? false;
}

/**
 * An Aura that is attached to nothing would be put into the graveyard at once (704.5m).
 * @param {Entry} entry
 * @param {Zone} zone
 */
export function needsHost(entry, zone) {
  const isAura = /\bAura\b/.test(cardOf(entry)?.faces[0]?.type ?? "");
  return isAura && zone === "battlefield" && !entry.attached && !entry.face_down;
}

/**
 * @param {Placed} placed
 * @param {() => void} onclick
 */
export function entryTile(placed, onclick) {
  const { entry, zone } = placed;
  const card = cardOf(entry);
  const { cost = "", type = "", size = "", colors = "" } = card?.faces[0] ?? {};
  const count = String(entry.count ?? 1);
  const thing = {
    name: entry.card ?? card?.name ?? nameOf(entry),
    cost,
    type,
    size,
    colors,
    count,
    tapped: entry.tapped === true,
  };
  const warning = (entry.ignore_text ? "" : shortcoming(card)) || (needsHost(entry, zone) ? "not attached" : "");
  return tile({ ...thing, marks: marksOf(placed) }, { type: "button", title: card?.faces[0]?.text, onclick }, warning);
}

/** @param {Placed} placed */
function marksOf(placed) {
  const { entry } = placed;
  const { draft } = session;
  const flags = FLAGS.map(([key, label]) => {
    const value = entry[key];
    if (typeof value === "string") return entry.card && `${label.toLowerCase()} if ${value}`;
    return value && key !== "tapped" && label.toLowerCase();
  });
  const marks = [
    entry.as && labelOf(draft, placed).endsWith(`(${entry.as})`) && `“${entry.as}”`,
    ...flags,
    ...Object.entries(entry.counters ?? {}).map(([kind, count]) => `${kind} × ${count}`),
    entry.damage && `${entry.damage} damage`,
    entry.face_down && `face down (${entry.face_down})`,
    entry.attached && `on ${meaningOf(draft, entry.attached)}`,
    entry.exiled_with && `exiled with ${meaningOf(draft, entry.exiled_with)}`,
    entry.owner && `owned by ${entry.owner}`,
    entry.chosen && `chosen: ${entry.chosen}`,
    entry.ignore_text && "some text ignored",
  ];
  return marks.flatMap((mark) => mark || []);
}
