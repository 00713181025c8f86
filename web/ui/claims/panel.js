/** What is asked and claimed, and for which boards. */

import { withSymbols } from "../cards/symbols.js";
import { button, iconButton } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/view.js";
import { listed } from "../dom/words.js";
import { namedPlayers } from "../scenario/draft.js";
import { menus } from "../scenario/menus.js";
import { edit, session } from "../scenario/session.js";
import { fix, fixTable, rangeOf, slotsOf } from "../scenario/variables.js";
import { panel, problemAt } from "../shell/panel.js";
import { openAnyNumber } from "./any-number-dialog.js";
import { KINDS, openClaim } from "./claim-dialog.js";
import { openForcing } from "./forcing-dialog.js";

/** @import { Child } from "../dom/view.js" */
/** @import { ClaimKind, Draft } from "../types.js" */

export function claimsPanel() {
  const rows = [...variables(), ...claims()];
  const props = { class: "small", disabled: !menus.zones.length };
  const actions = [
    button("For any number…", openAnyNumber, props),
    button("Can I force this?", openForcing, props),
    button([icon("add"), "Ask or claim"], openClaim, props),
  ];
  return panel(
    { id: "claims", number: 3, title: "The question", actions },
    rows.length
      ? h("ul.lines", {}, rows)
      : h("p.hint", {}, "This is optional: without it, the answer says what changed. Add a claim to have it proved."),
  );
}

/**
 * @param {string} expression
 * @param {boolean} isAValue
 */
export function inWords(expression, isAValue) {
  const words = (isAValue ? session.nouns : session.sentences).get(expression);
  return words ? withSymbols(words) : h("code", {}, expression);
}

/**
 * @param {string} kind
 * @param {Child} words
 * @param {((draft: Draft) => unknown) | null} remove
 * @param {(() => void) | false} [change]
 */
function row(kind, words, remove, change) {
  const tools = [
    change && iconButton("edit", "Change", change),
    remove && iconButton("close", "Remove", () => edit(remove)),
  ];
  return h("li", {}, h("span.kind", {}, kind), h("div.grow", {}, words), h("div.tools", {}, tools));
}

function claims() {
  const { draft } = session;
  /** @type {(kind: ClaimKind | "given", name: string) => ReturnType<typeof row>[]} */
  const rowsOf = (kind, name) =>
    (draft[kind] ?? []).map((expression, index) => {
      const change = kind !== "given" && menus.zones.length > 0 && (() => openClaim({ kind, index }));
      return row(
        name,
        [inWords(expression, kind === "observe"), problemAt(kind, index)],
        (changed) => changed[kind]?.splice(index, 1),
        change,
      );
    });
  const exact = (draft.exactly ?? []).map(({ of, are }, index) =>
    row("Exactly", [inWords(of, true), ` can be just ${listed(are)}`], (changed) => changed.exactly?.splice(index, 1)),
  );
  const forced = (draft.forces ?? []).map(({ by, that }, index) =>
    row(
      "Forced",
      [`${by} can make sure that `, inWords(that, false), problemAt("forces", index)],
      (changed) => changed.forces?.splice(index, 1),
      menus.zones.length > 0 && (() => openForcing(index)),
    ),
  );
  const kinds = /** @type {ClaimKind[]} */ (Object.keys(KINDS));
  return [...rowsOf("given", "Given"), ...kinds.flatMap((kind) => rowsOf(kind, KINDS[kind][0])), ...exact, ...forced];
}

function variables() {
  const { draft } = session;
  const slots = slotsOf(draft);
  const table = !namedPlayers(draft) && row("For any", `table of ${rangeInWords(draft.players)} players`, fixTable);
  const rows = Object.entries(draft.for_all ?? {}).map(([name, domain]) => {
    if (domain === "player") return !table && row("For any", ["player ", h("var", {}, name)], null);
    const uses = slots.filter(({ value }) => value === name).map(({ label }) => label);
    const words = [h("var", {}, name), `, ${rangeInWords(domain)}`, uses.length > 0 && `: ${listed(uses)}`];
    return row("For any", words, uses.length ? (changed) => fix(changed, name) : null);
  });
  return [table, ...rows].filter(Boolean);
}

/** @param {unknown} domain */
function rangeInWords(domain) {
  const range = rangeOf(domain);
  if (!range)
    return Array.isArray(domain) ? `one of ${domain.join("; ")}` : String(domain).replace("bool", "true or false");
  if (range.high === range.low) return String(range.low);
  return typeof range.high === "number" ? `${range.low} to ${range.high}` : `${range.low} or more`;
}
