import { button, group, stepper, textField } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { menus } from "../scenario/menus.js";

/** @import { Amount } from "../types.js" */

/**
 * The counters of an object or a player.
 * @param {Record<string, Amount> | undefined} counters
 * @param {string[]} usual The kinds that get a button.
 * @param {(counters: Record<string, Amount> | undefined) => unknown} onchange
 */
export function countersField(counters = {}, usual, onchange) {
  /** @type {(kind: string, count: Amount) => unknown} */
  const put = (kind, count) => {
    const kept = Object.entries({ ...counters, [kind]: count }).filter(([, each]) => each !== 0);
    onchange(kept.length ? Object.fromEntries(kept) : undefined);
  };
  const held = Object.entries(counters).map(([kind, count]) =>
    stepper(`${kind} counters`, count, (value) => put(kind, value)),
  );
  const quick = usual.map((kind) => !(kind in counters) && button(`Add ${kind}`, () => put(kind, 1)));
  const props = { key: held.length, placeholder: "charge, stun…", size: 12 };
  const other = textField("Another kind", "", (kind) => kind && put(kind, 1), props, menus.counter);
  return group("Counters", h("div.row", {}, held), h("div.row", {}, quick, other));
}
