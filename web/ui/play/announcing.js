/** What is chosen for a spell or ability as it is put on the stack (601.2). */

import { withSymbols } from "../cards/symbols.js";
import { asOptions, button, group, menu, stepper, toggle } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/view.js";
import { set } from "../scenario/draft.js";

/** @import { Task } from "../dom/task.js" */
/** @import { Choices, Named, Step } from "../types.js" */

/** @typedef {<K extends keyof Step>(key: K, value: Step[K]) => void} Put */

/**
 * @param {Step} step
 * @param {Task<Choices>} task
 * @param {Named[]} things
 * @param {(step: Step) => void} change
 */
export function announceForm(step, task, things, change) {
  const choices = task.value;
  if (!choices) return null;
  /** @type {Put} */
  const put = (key, value) => {
    const changed = { ...step };
    set(changed, key, Array.isArray(value) && !value.length ? undefined : value, "");
    if (key === "modes" || key === "using") delete changed.targets;
    change(changed);
  };
  const parts = [ways(step, choices, put), modes(step, choices, put), x(step, choices, put)];
  const aim = targets(step, task.status === "done" ? choices.targets : [], things, put);
  const isOpen = [...parts, aim].some(Boolean);
  return h(
    "div.stack",
    {},
    parts,
    aim,
    isOpen && h("p.hint", {}, "Whatever you leave open is tried in every legal way."),
  );
}

/**
 * @param {Step} step
 * @param {Choices} choices
 * @param {Put} put
 */
function ways(step, { using }, put) {
  if (!using.length && !step.using) return null;
  /** @type {[string, string][]} */
  const options = [["", "Left open"], ["none", "None"], ...asOptions(using)];
  return menu("Optional or alternative cost", options, String(step.using ?? ""), (way) => put("using", way));
}

/**
 * @param {Step} step
 * @param {Choices} choices
 * @param {Put} put
 */
function modes({ modes: chosen = [] }, choices, put) {
  const boxes = choices.modes.map((text, place) =>
    toggle(withSymbols(text), chosen.includes(place + 1), (isOn) =>
      put("modes", isOn ? [...chosen, place + 1].sort() : chosen.filter((mode) => mode !== place + 1)),
    ),
  );
  return boxes.length > 0 && group("Modes", boxes);
}

/**
 * @param {Step} step
 * @param {Choices} choices
 * @param {Put} put
 */
function x(step, choices, put) {
  if (!choices.x && step.x === undefined) return null;
  return h(
    "div.row",
    {},
    toggle("Choose X", step.x !== undefined, (isOn) => put("x", isOn ? 1 : undefined)),
    step.x !== undefined && stepper("X", step.x, (value) => put("x", value)),
  );
}

/**
 * @param {Step} step
 * @param {Choices["targets"]} candidates
 * @param {Named[]} things
 * @param {Put} put
 */
function targets({ targets: chosen = [] }, candidates, things, put) {
  if (!chosen.length && !candidates.length) return null;
  const picked = chosen.map((ref, place) => {
    const label = ref === "none" ? "No more targets" : (things.find((thing) => thing.ref === ref)?.label ?? ref);
    const props = { class: "chip chosen", "aria-label": `Remove the target ${label}` };
    return button([label, icon("close")], () => put("targets", chosen.toSpliced(place, 1)), props);
  });
  const offered = candidates.map(({ ref, label, zones, legal, why }) =>
    button([label, zones.length > 0 && h("span.hint", {}, zones.join(", "))], () => put("targets", [...chosen, ref]), {
      class: legal === false ? "chip barred" : "chip",
      title: why || undefined,
    }),
  );
  const stop = candidates.length > 0 && chosen.length > 0;
  return group(
    "Targets",
    picked.length > 0 && h("div.row.tight", {}, picked),
    h(
      "div.row.tight",
      {},
      offered,
      stop && button("No more targets", () => put("targets", [...chosen, "none"]), { class: "chip" }),
    ),
  );
}
