/** Steps in which time passes. */

import { menu, stepper, toggle } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { capital, stepName } from "../dom/words.js";
import { menus } from "../scenario/menus.js";
import { session } from "../scenario/session.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Amount, Step } from "../types.js" */

/** @type {Option[]} */
const WAYS = [
  ["advance", "Go to a step of the turn"],
  ["some", "Resolve the top of the stack"],
  ["all", "Resolve the whole stack"],
];
/** @type {Record<string, Step>} */
const STARTS = { advance: { advance: "end" }, some: { resolve: 1 }, all: { resolve: "all" } };

/**
 * @param {Step} step
 * @param {(step: Step) => void} change
 */
export function timeForm(step, change) {
  const way = "advance" in step ? "advance" : step.resolve === "all" ? "all" : "some";
  return h(
    "div.row",
    {},
    menu("What happens", WAYS, way, (each) => change(STARTS[each])),
    way === "some" && stepper("Objects", /** @type {Amount} */ (step.resolve), (resolve) => change({ resolve }), 1),
    way === "advance" && destination(step, change),
  );
}

/**
 * @param {Step} step
 * @param {(step: Step) => void} change
 */
function destination(step, change) {
  const written = /** @type {string | {turn?: Amount, step: string}} */ (step.advance);
  const { turn, step: wanted } = typeof written === "string" ? { turn: undefined, step: written } : written;
  /** @type {(to: string, when: Amount | undefined) => void} */
  const go = (to, when) => change({ ...step, advance: when === undefined ? to : { turn: when, step: to } });
  /** @type {Option[]} */
  const steps = menus.destinations.map((each) => [each, capital(stepName(each))]);
  const nextTurn = (Number(session.draft.turn) || 1) + 1;
  return [
    menu("The next", steps, wanted, (to) => go(to, turn)),
    toggle("In a later turn", turn !== undefined, (isOn) => go(wanted, isOn ? nextTurn : undefined)),
    turn !== undefined && stepper("Turn number", turn, (when) => go(wanted, when), 1),
  ];
}
