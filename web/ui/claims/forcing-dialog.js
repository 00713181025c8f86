/** The dialog that asks "can I force this?". It makes a `forces` claim, and the step of free play that it is about. */

import { asOptions, button, menu, textField, toggle } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { h } from "../dom/view.js";
import { freeForm } from "../play/free.js";
import { isAnAct, stepInWords } from "../play/wording.js";
import { entriesOf, playersOf, set } from "../scenario/draft.js";
import { mention } from "../scenario/names.js";
import { edit, session } from "../scenario/session.js";
import { conditionMenus, firstForm } from "./claim-dialog.js";
import { condition } from "./expression.js";
import { formOf } from "./reading.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Draft, Step } from "../types.js" */

/** @type {Option[]} The first two are fields of the player. */
const GOALS = [
  ["won", "Win the game"],
  ["in_game", "Stay in the game"],
  ["other", "Something else"],
];

/** @param {number} [index] Of the claim to change. */
export function openForcing(index) {
  const asker = new Asker(index);
  openDialog(() => asker.view());
}

class Asker {
  /** @param {number | undefined} index */
  constructor(index) {
    const { draft } = session;
    const { play = [], forces = [] } = draft;
    const old = index === undefined ? undefined : forces[index];
    this.index = index ?? forces.length;
    this.by = old?.by ?? draft.active ?? playersOf(draft)[0];
    this.text = old?.that ?? "";
    const usual = GOALS.find(([goal]) => `${mention(this.by)}.${goal}` === this.text);
    this.goal = old ? (usual?.[0] ?? "other") : "won";
    this.form = old ? formOf(draft, this.text) : firstForm();
    const found = play.findLastIndex((step) => "free" in step);
    this.place = found < 0 ? play.length : found;
    /** @type {Step} */
    this.step = play[this.place] ?? { free: "all" };
    // A claim that was written about the steps alone stays so, unless free play is asked for.
    this.isFree = found >= 0 || !old;
    this.responds = Boolean(play[this.place - 1]?.hold);
    this.countsMana = found < 0 && !old && hasLands(draft);
  }

  view() {
    const { draft } = session;
    const previous = draft.play?.[this.place - 1];
    /** @type {<K extends keyof Asker>(key: K) => (value: Asker[K]) => void} */
    const into = (key) => (value) => Object.assign(this, { [key]: value });
    const other = this.form ? conditionMenus(this.form) : textField("Expression", this.text, into("text"));
    return {
      title: "Can I force this?",
      body: [
        h("p.hint", {}, "Looks for a way to play that works whatever the others do, and however chance falls."),
        h(
          "div.row",
          {},
          menu("Who", asOptions(playersOf(draft)), this.by, into("by")),
          menu("Wants to", GOALS, this.goal, into("goal")),
        ),
        this.goal === "other" && other,
        this.place === (draft.play ?? []).length &&
          previous &&
          toggle("Play goes on freely after the last step", this.isFree, into("isFree")),
        (this.isFree || !previous) && [
          freeForm(this.step, into("step")),
          previous &&
            isAnAct(previous) &&
            toggle(
              `In response to step ${this.place}: ${stepInWords(draft, previous)}`,
              this.responds,
              into("responds"),
            ),
        ],
        draft.board.some((side) => side.mana === "enough") &&
          toggle("Count only the mana that is on the board, in place of enough", this.countsMana, into("countsMana")),
      ],
      footer: button("Find out", () => this.save(this.isFree || !previous), { class: "primary" }),
    };
  }

  /** @param {boolean} isFree */
  save(isFree) {
    closeDialog();
    edit((draft) => {
      const other = () => (this.form ? condition(draft, this.form) : this.text);
      const that = this.goal === "other" ? other() : `${mention(this.by)}.${this.goal}`;
      draft.forces = (draft.forces ?? []).toSpliced(this.index, 1, { by: this.by, that });
      if (this.countsMana) for (const side of draft.board) set(side, "mana", side.mana, "enough");
      if (!isFree) return;
      draft.play = (draft.play ?? []).toSpliced(this.place, 1, this.step);
      const previous = draft.play[this.place - 1];
      if (previous && this.responds !== Boolean(previous.hold)) set(previous, "hold", this.responds, false);
    });
  }
}

/** @param {Draft} draft */
function hasLands(draft) {
  const isALand = (/** @type {string} */ card) => /\bLand\b/.test(session.cards.get(card)?.faces[0]?.type ?? "");
  return entriesOf(draft).some(({ zone, entry }) => zone === "battlefield" && isALand(entry.card ?? ""));
}
