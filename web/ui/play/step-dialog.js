/** The dialog that makes a step. Its menus and its verdict come from the engine, played up to that point. */

import { button, notice, rule, tabs, toggle } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { Task } from "../dom/task.js";
import { h } from "../dom/view.js";
import { sentence, stepName } from "../dom/words.js";
import { kindOf, set } from "../scenario/draft.js";
import { adoptAliases, withAliases } from "../scenario/names.js";
import { edit, session } from "../scenario/session.js";
import { actionList, heading } from "./actions.js";
import { announceForm } from "./announcing.js";
import { combatForm } from "./combat.js";
import { EFFECTS, effectForm, effectStep } from "./effects.js";
import { timeForm } from "./time.js";
import { isAnAct, stepInWords } from "./wording.js";

/** @import { Choices, Draft, Position, Step } from "../types.js" */

/** @typedef {"act" | "combat" | "effect" | "time"} Sort */

/** @type {[Sort, string][]} */
const SORTS = [
  ["act", "A player acts"],
  ["combat", "Combat"],
  ["effect", "An effect"],
  ["time", "Time passes"],
];

/**
 * @param {Step} step
 * @returns {Sort | null}
 */
function sortOf(step) {
  const kind = kindOf(step);
  if (isAnAct(step)) return "act";
  if (kind === "attack" || kind === "block") return "combat";
  if (kind === "advance" || kind === "resolve") return "time";
  return kind in EFFECTS ? "effect" : null;
}

/** @param {Step} step */
export function isEditable(step) {
  return sortOf(step) !== null;
}

/** @param {number} index Of the step to change, or one past the last. */
export function openStep(index) {
  const maker = new StepMaker(index);
  openDialog(() => maker.view());
}

class StepMaker {
  /** @type {Task<Position>} */
  position = new Task();
  /** @type {Task<Choices>} */
  choices = new Task();
  filter = { text: "" };

  /** @param {number} index */
  constructor(index) {
    const { play = [] } = session.draft;
    const { illegal, ...step } = play[index] ?? {};
    this.index = index;
    this.isNew = index === play.length;
    /** @type {Step | null} */
    this.step = this.isNew ? null : step;
    /** @type {Sort} */
    this.sort = (this.step && sortOf(this.step)) ?? "act";
    this.responds = play[index - 1]?.hold ?? false;
  }

  /** @param {Draft} draft */
  holdPrevious({ play = [] }) {
    if (this.index > 0) set(play[this.index - 1], "hold", this.responds, false);
  }

  /** The scenario up to this step, without its claims. */
  get before() {
    const { always, never, possible, exactly, forces, observe, ...draft } = withAliases(session.draft);
    draft.play = draft.play?.slice(0, this.index);
    this.holdPrevious(draft);
    return draft;
  }

  /** @param {Step | null} step */
  change = (step) => {
    if (!step || !this.step || kindOf(step) !== kindOf(this.step)) this.choices = new Task();
    this.step = step;
  };

  view() {
    const draft = this.before;
    this.position.want({ kind: "actions", draft });
    const previous = draft.play?.at(-1);
    const form = this.position.show((position) => [whereWeAre(position), this.form(position)]);
    if (this.step) this.choices.want({ kind: "choices", draft, step: this.step });
    return {
      title: this.isNew ? "Add a step" : `Change step ${this.index + 1}`,
      body: [
        tabs("Kind of step", SORTS, this.sort, (sort) => {
          this.sort = sort;
          this.change(null);
        }),
        previous &&
          !("free" in previous) &&
          this.sort !== "combat" &&
          toggle(`In response to step ${this.index}: ${stepInWords(draft, previous)}`, this.responds, (value) => {
            this.responds = value;
          }),
        form,
        this.step && this.position.value && this.choices.show((trial) => verdict(draft, this.step, trial)),
      ],
      footer: this.step && this.buttons(this.step),
    };
  }

  /** @param {Position} position */
  form(position) {
    switch (this.sort) {
      case "act":
        if (!this.step) return actionList(position.actions, this.filter, this.change);
        return [
          heading(this.step, position.actions),
          announceForm(this.step, this.choices, position.things, this.change),
        ];
      case "combat":
        if (position.combat) this.step ??= { [position.combat.kind]: [] };
        return combatForm(position.combat, this.step, this.change);
      case "effect":
        this.step ??= effectStep(null, position.things);
        return this.step && effectForm(this.step, position.things, this.change);
      case "time":
        this.step ??= position.stack.length ? { resolve: 1 } : { advance: "end" };
        return timeForm(this.step, this.change);
    }
  }

  /** @param {Step} step */
  buttons(step) {
    const isKnown = this.choices.status === "done";
    const isIllegal = isKnown && this.choices.value?.legal === false;
    const canBeClaimed = this.sort === "act" || this.sort === "combat";
    return [
      this.sort === "act" && button("Back", () => this.change(null)),
      isIllegal && canBeClaimed
        ? button("Claim that it is illegal", () => this.finish({ ...step, illegal: true }), { class: "primary" })
        : button(this.isNew ? "Add step" : "Save step", () => this.finish(step), {
            class: "primary",
            disabled: !isKnown || isIllegal,
          }),
    ];
  }

  /** @param {Step} step */
  finish(step) {
    closeDialog();
    edit((draft) => {
      adoptAliases(draft, step);
      draft.play = (draft.play ?? []).toSpliced(this.index, 1, step);
      this.holdPrevious(draft);
    });
  }
}

/** @param {Position} position */
function whereWeAre({ active, step, stack }) {
  const waiting = stack.length ? `On the stack, from the top: ${stack.join("; ")}.` : "The stack is empty.";
  return h("p.hint", {}, `It is ${active}’s ${stepName(step)}. ${waiting}`);
}

/**
 * @param {Draft} draft
 * @param {Step | null} step
 * @param {Choices} trial
 */
function verdict(draft, step, { legal, why, rules }) {
  if (legal) return notice("good", h("strong", {}, "Legal. "), step && `${stepInWords(draft, step)}.`);
  const lead = h("strong", {}, legal === false ? "Not legal. " : "apnap cannot tell. ");
  return notice(legal === false ? "bad" : "open", lead, sentence(why), " ", rules.slice(0, 3).map(rule));
}
