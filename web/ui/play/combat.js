/** Declaring attackers and blockers. */

import { menu, toggle } from "../dom/controls.js";
import { h } from "../dom/view.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Combat, Step } from "../types.js" */

/**
 * @param {Combat | null} combat
 * @param {Step | null} step
 * @param {(step: Step) => void} change
 */
export function combatForm(combat, step, change) {
  if (!combat || !step) {
    return h("p", {}, "No creature can be declared here. Attackers come first, on their controller’s turn.");
  }
  const { kind, creatures, others } = combat;
  const declared = step[kind];
  const chosen = assigned(combat, Array.isArray(declared) ? declared : []);
  /** @type {(place: number, other: string) => void} */
  const assign = (place, other) => {
    const pairs = chosen.with(place, other).flatMap((each, row) => (each ? [[creatures[row].ref, each]] : []));
    change({ ...step, [kind]: pairs });
  };
  const rows = creatures.map(({ label, able }, place) => {
    /** @type {Option[]} */
    const options = others.map((other) => [
      other.ref,
      `${kind}s ${other.label}${able.includes(other.ref) ? "" : " (not legal)"}`,
    ]);
    return menu(label, [["", `${able.length ? "does not" : "cannot"} ${kind}`], ...options], chosen[place], (other) =>
      assign(place, other),
    );
  });
  return h(
    "div.stack",
    {},
    h("h3", {}, `Declare ${kind}ers`),
    declared !== "any" && h("div.declaration", {}, rows),
    toggle(`Try every legal ${kind}`, declared === "any", (isOn) => change({ ...step, [kind]: isOn ? "any" : [] })),
  );
}

/**
 * For each creature, what it attacks or blocks. Of creatures that go by one name, the first are taken.
 * @param {Combat} combat
 * @param {[string, string][]} pairs
 */
function assigned({ creatures }, pairs) {
  const left = [...pairs];
  return creatures.map(({ ref }) => {
    const place = left.findIndex(([creature]) => creature === ref);
    return place < 0 ? "" : left.splice(place, 1)[0][1];
  });
}
