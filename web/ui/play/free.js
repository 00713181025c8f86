/** A step of free play: who may do anything legal, and until when. */

import { button, group, menu, stepper, toggle } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { h } from "../dom/view.js";
import { capital, stepName } from "../dom/words.js";
import { playersOf } from "../scenario/draft.js";
import { menus } from "../scenario/menus.js";
import { edit, session } from "../scenario/session.js";
import { moment } from "./wording.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Amount, Step } from "../types.js" */

/** @type {Option[]} */
const ENDS = [
  ["end_of_turn", "The end of the turn"],
  ["resolved", "The stack is empty"],
];

/** @param {number} index */
export function openFree(index) {
  let step = session.draft.play?.[index] ?? { free: "all" };
  const change = (/** @type {Step} */ changed) => {
    step = changed;
  };
  const save = () => {
    closeDialog();
    edit(({ play = [] }) => play.splice(index, 1, step));
  };
  openDialog(() => ({
    title: `Change step ${index + 1}`,
    body: freeForm(step, change),
    footer: button("Save step", save, { class: "primary" }),
  }));
}

/**
 * @param {Step} step
 * @param {(step: Step) => void} change
 */
export function freeForm(step, change) {
  const players = playersOf(session.draft);
  const free = step.free === "all" ? players : /** @type {string[]} */ ([step.free].flat());
  /** @type {(player: string, isOn: boolean) => void} */
  const flip = (player, isOn) => {
    const chosen = players.filter((each) => (each === player ? isOn : free.includes(each)));
    if (chosen.length) change({ ...step, free: chosen.length === players.length ? "all" : chosen });
  };
  const boxes = players.map((player) => toggle(player, free.includes(player), (isOn) => flip(player, isOn)));
  return [
    group("Who may do anything legal", h("div.row", {}, boxes)),
    h("p.hint", {}, "Anyone else passes, and attacks or blocks only where they must."),
    h("div.row", {}, ending(step, change)),
  ];
}

/**
 * @param {Step} step
 * @param {(step: Step) => void} change
 */
function ending(step, change) {
  const { until = "end_of_turn", ...rest } = step;
  // An end that the menu does not offer is shown in words, and kept until another is chosen.
  const { turn, step: end = capital(moment(until)) } = typeof until === "string" ? { step: until } : until;
  const takesATurn = (/** @type {string} */ each) => each === "end_of_turn" || menus.destinations.includes(each);
  /** @type {(to: string, when: Amount | undefined) => void} */
  const go = (to, when) => {
    if (when !== undefined && takesATurn(to)) change({ ...rest, until: { turn: when, step: to } });
    else change(to === "end_of_turn" ? rest : { ...rest, until: to });
  };
  /** @type {Option[]} */
  const steps = menus.destinations.map((each) => [each, `The ${stepName(each)}`]);
  const nextTurn = (Number(session.draft.turn) || 1) + 1;
  return [
    menu("Until", [...ENDS, ...steps], end, (to) => go(to, turn)),
    takesATurn(end) && toggle("In a later turn", turn !== undefined, (isOn) => go(end, isOn ? nextTurn : undefined)),
    takesATurn(end) && turn !== undefined && stepper("Turn number", turn, (when) => go(end, when), 1),
  ];
}
