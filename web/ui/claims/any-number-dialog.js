/** The dialog that widens a scenario from one board to all boards of a kind. */

import { button, menu, stepper, toggle } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { h } from "../dom/view.js";
import { capital } from "../dom/words.js";
import { namedPlayers } from "../scenario/draft.js";
import { edit, session } from "../scenario/session.js";
import { slotsOf, vary, varyTable } from "../scenario/variables.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Amount } from "../types.js" */

const TABLE = "table";

export function openAnyNumber() {
  const slots = slotsOf(session.draft);
  /** @type {Option[]} */
  const options = slots.flatMap(({ label, value }, place) =>
    typeof value === "string" ? [] : [[String(place), capital(label)]],
  );
  if (namedPlayers(session.draft)) options.push([TABLE, "The number of players, and their seats"]);
  let chosen = "";
  /** @type {{low: Amount, high: Amount | null}} */
  let range = { low: 0, high: null };
  /** @param {string} value */
  const choose = (value) => {
    chosen = value;
    range = { low: slots[Number(value)]?.least ?? 0, high: null };
  };
  /** @param {Partial<typeof range>} bounds */
  const bound = (bounds) => Object.assign(range, bounds);
  const apply = () => {
    closeDialog();
    edit((draft) =>
      chosen === TABLE ? varyTable(draft) : vary(draft, Number(chosen), `${range.low}..${range.high ?? ""}`),
    );
  };
  choose(options[0]?.[0] ?? "");
  openDialog(() => ({
    title: "For any number",
    body: [
      h("p.hint", {}, "A claim is then proved for every value at once, or you are shown the smallest that breaks it."),
      menu("What may vary", options, chosen, choose),
      chosen !== TABLE &&
        h(
          "div.row",
          {},
          stepper("From", range.low, (low) => bound({ low })),
          range.high !== null && stepper("Up to", range.high, (high) => bound({ high }), Number(range.low)),
          toggle("With no limit", range.high === null, (isOn) => bound({ high: isOn ? null : Number(range.low) + 9 })),
        ),
    ],
    footer: button("Let it vary", apply, { class: "primary", disabled: !chosen }),
  }));
}
