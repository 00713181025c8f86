/** Steps in which an unnamed effect acts: it has no source, target or colour, but replacements and triggers apply. */

import { button, menu, stepper, textField } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { kindOf, set } from "../scenario/draft.js";
import { menus } from "../scenario/menus.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Named, Step } from "../types.js" */

const PERMANENT = ["battlefield"];
const PLAYER = ["player"];
const CARD = ["hand", "graveyard", "exile", "command"];

/** @type {Record<string, {label: string, on: string[], several?: boolean, options?: string[]}>} */
export const EFFECTS = {
  destroy: { label: "Destroy", on: PERMANENT, several: true },
  sacrifice: { label: "Sacrifice", on: PERMANENT, several: true },
  exile: { label: "Exile", on: [...PERMANENT, "stack", "graveyard", "hand"], several: true },
  bounce: { label: "Return to hand", on: [...PERMANENT, "stack", "graveyard", "exile"], several: true },
  enter: { label: "Put onto the battlefield", on: CARD, several: true, options: ["by"] },
  tap: { label: "Tap", on: PERMANENT, several: true },
  untap: { label: "Untap", on: PERMANENT, several: true },
  damage: { label: "Deal damage", on: [...PERMANENT, ...PLAYER], options: ["amount", "from"] },
  add_counters: { label: "Put counters", on: [...PERMANENT, ...PLAYER], options: ["kind", "amount"] },
  gain_control: { label: "Gain control", on: PERMANENT, options: ["by"] },
  gain_life: { label: "Gain life", on: PLAYER, options: ["amount"] },
  lose_life: { label: "Lose life", on: PLAYER, options: ["amount"] },
  draw: { label: "Draw", on: PLAYER, options: ["amount"] },
  mill: { label: "Mill", on: PLAYER, options: ["amount"] },
  concede: { label: "Concede", on: PLAYER },
};

/**
 * @param {Named[]} things
 * @param {string[]} zones
 */
function within(things, zones) {
  return things.filter((thing) => thing.zones.some((zone) => zones.includes(zone)));
}

/**
 * @param {Named[]} things
 * @returns {Option[]}
 */
function asMenu(things) {
  return things.map(({ ref, label }) => [ref, label]);
}

/** @param {Named[]} things */
function possibleKinds(things) {
  return Object.keys(EFFECTS).filter((kind) => within(things, EFFECTS[kind].on).length);
}

/**
 * A step to start from.
 * @param {string | null} wanted By default, the first kind that has something to act on.
 * @param {Named[]} things
 * @returns {Step | null}
 */
export function effectStep(wanted, things) {
  const kind = wanted ?? possibleKinds(things)[0];
  if (!kind) return null;
  const { on, options = [] } = EFFECTS[kind];
  return {
    [kind]: within(things, on)[0].ref,
    ...(options.includes("kind") && { kind: "+1/+1" }),
    ...(options.includes("amount") && { amount: 1 }),
    ...(kind === "gain_control" && { by: within(things, PLAYER).at(-1)?.ref }),
  };
}

/**
 * @param {Step} step
 * @param {Named[]} things
 * @param {(step: Step | null) => void} change
 */
export function effectForm(step, things, change) {
  const kind = kindOf(step);
  const { on, several, options = [] } = EFFECTS[kind];
  /** @type {(key: string) => (value: unknown) => void} */
  const setter = (key) => (value) => {
    const changed = { ...step };
    set(changed, key, value, "");
    change(changed);
  };
  /** @type {Option[]} */
  const kinds = possibleKinds(things).map((each) => [each, EFFECTS[each].label]);
  const subjects = asMenu(within(things, on));
  /** @type {Option[]} */
  const owner = kind === "enter" ? [["", "Its owner"]] : [];
  const sources = asMenu(within(things, PERMANENT));
  return h(
    "div.stack",
    {},
    h(
      "div.row",
      {},
      menu("Effect", kinds, kind, (each) => change(effectStep(each, things))),
      !several && menu(on === PLAYER ? "Player" : "On", subjects, String(step[kind]), setter(kind)),
      options.includes("kind") && textField("Kind", step.kind ?? "", setter("kind"), { size: 10 }, menus.counter),
      options.includes("amount") && stepper("Amount", step.amount ?? 1, setter("amount")),
      options.includes("from") && menu("Source", [["", "None"], ...sources], step.from ?? "", setter("from")),
      options.includes("by") &&
        menu("Controller", [...owner, ...asMenu(within(things, PLAYER))], step.by ?? "", setter("by")),
    ),
    several && severalOf(subjects, [step[kind]].flat().map(String), setter(kind)),
  );
}

/**
 * @param {Option[]} subjects
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} put
 */
function severalOf(subjects, chosen, put) {
  const menusOfChosen = chosen.map((ref, place) => {
    /** @type {Option[]} */
    const none = chosen.length > 1 ? [["", "Nothing"]] : [];
    const label = place ? `And (${place + 1})` : "On";
    return menu(label, [...subjects, ...none], ref, (value) => put(chosen.with(place, value).filter(Boolean)));
  });
  const [next] = subjects.find(([ref]) => !chosen.includes(ref)) ?? subjects[0] ?? [];
  return h("div.row", {}, menusOfChosen, next && button("And at the same time…", () => put([...chosen, next])));
}
