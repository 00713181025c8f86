import { stepper, textField } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { capital } from "../dom/words.js";
import { menus } from "../scenario/menus.js";

/** @import { Amount } from "../types.js" */

/**
 * The counters of an object or a player.
 * @param {Record<string, Amount> | undefined} counters
 * @param {string[]} usual The kinds that are shown even when there are none.
 * @param {(counters: Record<string, Amount> | undefined) => unknown} onchange
 */
export function countersField(counters = {}, usual, onchange) {
  /** @type {(kind: string, count: Amount) => unknown} */
  const put = (kind, count) => {
    const kept = Object.entries({ ...counters, [kind]: count }).filter(([, each]) => each !== 0);
    onchange(kept.length ? Object.fromEntries(kept) : undefined);
  };
  const kinds = [...new Set([...usual, ...Object.keys(counters)])];
  const steppers = kinds.map((kind) =>
    stepper(`${capital(kind)} counters`, counters[kind] ?? 0, (count) => put(kind, count)),
  );
  const props = { placeholder: "charge, stun…", size: 12 };
  const other = textField("Other counters", "", (kind) => kind && put(kind.toLowerCase(), 1), props, menus.counter);
  return h("div.row", {}, steppers, other);
}
