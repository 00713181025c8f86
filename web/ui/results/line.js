/** One line of play, point by point, with the board at each. */

import { button, notice, valueIn } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/view.js";
import { stepInWords } from "../play/wording.js";
import { session } from "../scenario/session.js";
import { move } from "./strategy.js";
import { briefToggle, table } from "./table.js";
import { shown } from "./work.js";

/** @import { Line } from "../types.js" */

/** @param {Line} line */
export function lineView({ frames, cut }) {
  const last = frames.length - 1;
  const at = Math.min(shown.frame, last);
  const { step, notes, board } = frames[at];
  const before = frames[at - 1]?.board;
  /** @param {number} frame */
  const go = (frame) => {
    shown.frame = Math.max(0, Math.min(last, frame));
  };
  const slider = h("input.grow", {
    type: "range",
    min: 0,
    max: last,
    value: at,
    "aria-label": "Point in the line of play",
    oninput: (event) => go(Number(valueIn(event))),
  });
  const taken = session.draft.play?.[step];
  const which = typeof shown.line === "string" ? "The counterexample" : `The way to outcome ${shown.line + 1}`;
  return [
    h(
      "div.player-bar",
      {},
      button([icon("back"), "Back"], () => go(at - 1), { "aria-disabled": at === 0 }),
      slider,
      button(["Next", icon("forward")], () => go(at + 1), { class: "primary", "aria-disabled": at === last }),
    ),
    h(
      "div.happenings",
      { role: "status" },
      h("p.label", {}, `${which} · ${at + 1} of ${frames.length}`),
      h(
        "h3",
        {},
        taken
          ? `Step ${step + 1}: ${stepInWords(session.draft, taken)}`
          : step < 0
            ? "Before the first step"
            : "When play ends",
      ),
      h("ul.moves", {}, notes.map(move)),
    ),
    cut && at === last && notice("open", "The line goes on, but no more of it is shown."),
    briefToggle(before),
    board && table(board, before ? [before] : []),
  ];
}
