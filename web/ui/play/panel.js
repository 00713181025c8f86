/** The steps of play. */

import { withSymbols } from "../cards/symbols.js";
import { button, iconButton } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/view.js";
import { edit, session } from "../scenario/session.js";
import { panel, problemAt } from "../shell/panel.js";
import { openFree } from "./free.js";
import { isEditable, openStep } from "./step-dialog.js";
import { stepInWords } from "./wording.js";

/** @import { Step } from "../types.js" */

export function playPanel() {
  const steps = session.draft.play ?? [];
  const add = button([icon("add"), "Add step"], () => openStep(steps.length), { class: "small" });
  return panel(
    { id: "play", number: 2, title: "What happens", actions: add },
    steps.length
      ? h("ol.lines.numbered", {}, steps.map(row))
      : h(
          "p.hint",
          {},
          "Cast a spell, attack, or have something destroyed. With no steps, the board is judged as it stands.",
        ),
  );
}

/**
 * @param {Step} step
 * @param {number} index
 * @param {Step[]} steps
 */
function row(step, index, steps) {
  const name = `step ${index + 1}`;
  const isLast = index === steps.length - 1;
  /** @param {number} to */
  const move = (to) => edit(({ play = [] }) => play.splice(to, 0, ...play.splice(index, 1)));
  const held = isLast ? "the stack waits" : "the next step responds";
  return h(
    "li",
    {},
    h(
      "div.grow",
      {},
      withSymbols(stepInWords(session.draft, step)),
      " ",
      step.hold && h("span.mark.accent", {}, held),
      step.illegal && h("span.mark.warning", {}, "claimed to be illegal"),
      problemAt("play", index),
    ),
    h(
      "div.tools",
      {},
      index > 0 && iconButton("up", `Move ${name} earlier`, () => move(index - 1)),
      !isLast && iconButton("down", `Move ${name} later`, () => move(index + 1)),
      isEditable(step) && iconButton("edit", `Edit ${name}`, () => openStep(index)),
      "free" in step && iconButton("edit", `Edit ${name}`, () => openFree(index)),
      iconButton("close", `Remove ${name}`, () => edit(({ play = [] }) => play.splice(index, 1))),
    ),
  );
}
