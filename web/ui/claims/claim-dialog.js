/** The dialog that builds a question or a claim from menus. */

import { asOptions, button, group, menu, stepper, tabs, textField, toggle } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { h } from "../dom/view.js";
import { capital, zoneName } from "../dom/words.js";
import { entriesOf, isSingle, labelOf, lifeOf, playersOf } from "../scenario/draft.js";
import { menus } from "../scenario/menus.js";
import { edit, session } from "../scenario/session.js";
import { numberVariables } from "../scenario/variables.js";
import { condition, fieldOf, fieldsOf, isAThing, quantity } from "./expression.js";
import { blankForm, formOf } from "./reading.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { ClaimKind } from "../types.js" */
/** @import { Form } from "./expression.js" */

/** @type {Record<ClaimKind, [name: string, meaning: string]>} */
export const KINDS = {
  observe: ["Ask", "Shows what this is when play ends, in each outcome."],
  always: ["Always", "Claims that this is so when play ends, however the players choose."],
  never: ["Never", "Claims that this is not so when play ends, however the players choose."],
  possible: ["Possibly", "Claims that the players can choose so that this is so when play ends."],
};
/** @type {Option[]} */
const EQUALITY = [
  ["==", "is"],
  ["!=", "is not"],
];
/** @type {Option[]} */
const ORDER = [
  [">=", "is at least"],
  ["<=", "is at most"],
  [">", "is more than"],
  ["<", "is less than"],
];
/** @type {Option[]} */
const TRUTH = [
  ["==", "true"],
  ["!=", "false"],
];
const PILE = "pile:"; // copies of a card cannot be told apart, but can be counted
/** @type {Record<string, string>} */
const STARTS = { zone: "battlefield", counter: "+1/+1", type: "Creature", keyword: "flying" };

/** @param {{kind: ClaimKind, index: number}} [old] The claim to change. One that no menus can say is edited as text. */
export function openClaim(old) {
  let kind = old?.kind ?? "always";
  const written = { text: (old && session.draft[old.kind]?.[old.index]) ?? "" };
  const form = old ? formOf(session.draft, written.text) : firstForm();
  const save = () => {
    closeDialog();
    edit((draft) => {
      const expression = form ? (kind === "observe" ? quantity : condition)(draft, form) : written.text;
      if (old) draft[old.kind]?.splice(old.index, 1);
      draft[kind] = (draft[kind] ?? []).toSpliced(old?.kind === kind ? old.index : Infinity, 0, expression);
    });
  };
  const kinds = /** @type {ClaimKind[]} */ (Object.keys(KINDS));
  const options = kinds.map((each) => /** @type {[ClaimKind, string]} */ ([each, KINDS[each][0]]));
  openDialog(() => ({
    title: "Ask or claim",
    body: [
      tabs("Kind of claim", options, kind, (each) => {
        kind = each;
      }),
      h("p.hint", {}, KINDS[kind][1]),
      form
        ? conditionMenus(form).slice(0, kind === "observe" ? 1 : 2)
        : textField("Expression", written.text, into(written, "text"), { required: true }),
    ],
    footer: button(`${old ? "Save" : "Add"} ${kind === "observe" ? "question" : "claim"}`, save, { class: "primary" }),
  }));
}

export function firstForm() {
  return startField(blankForm(subjects()[0][0]), "");
}

/** @param {Form} form */
export function conditionMenus(form) {
  return [h("div.row", {}, about(form)), h("div.row", {}, compared(form))];
}

/**
 * @param {string} sort `object`, `player` or `anything`.
 * @returns {Option[]}
 */
function things(sort) {
  const { draft } = session;
  /** @type {Option[]} */
  const objects = entriesOf(draft).flatMap((placed, place) =>
    isSingle(placed.entry) || placed.entry.as ? [[`object:${place}`, labelOf(draft, placed)]] : [],
  );
  /** @type {Option[]} */
  const players = playersOf(draft).map((player) => [`player:${player}`, `Player ${player}`]);
  return [...(sort === "player" ? [] : objects), ...(sort === "object" ? [] : players)];
}

/** @returns {Option[]} */
function subjects() {
  const piles = entriesOf(session.draft).flatMap(({ entry }) => (isSingle(entry) ? [] : (entry.card ?? [])));
  /** @type {Option[]} */
  const counts = [...new Set(piles)].map((card) => [`${PILE}${card}`, `How many ${card} there are`]);
  return [...things("anything"), ...counts, ["count", "The number of objects…"], ["game", "The game"]];
}

/**
 * @param {Form} form
 * @param {string} name
 */
function startField(form, name) {
  form.field = name;
  const { value, argument = "" } = fieldOf(form);
  /** @param {string} sort */
  const start = (sort) => (isAThing(sort) ? things(sort)[0]?.[0] : STARTS[sort]) ?? "";
  const life = lifeOf(session.draft, form.subject.replace("player:", ""));
  const number = fieldOf(form).name === "life" && typeof life === "number" ? life : 0;
  return Object.assign(form, { number, comparison: "==", value: start(value), argument: start(argument) });
}

/**
 * @template {object} T
 * @template {keyof T} K
 * @param {T} record
 * @param {K} key
 * @returns {(value: T[K]) => void}
 */
function into(record, key) {
  return (value) => {
    record[key] = value;
  };
}

/** @param {Form} form */
function about(form) {
  const { name, argument } = fieldOf(form);
  /** @type {Option[]} */
  const fields = fieldsOf(form.subject).map((field) => [field.name, field.label]);
  return [
    menu("About", subjects(), form.subject, (subject) => {
      form.subject = subject.startsWith(PILE) ? "count" : subject;
      form.filters.name = subject.startsWith(PILE) ? subject.slice(PILE.length) : "";
      startField(form, form.field);
    }),
    form.subject === "count" ? counted(form.filters) : menu("What", fields, name, (each) => startField(form, each)),
    argument && input(capital(argument), argument, form.argument, into(form, "argument")),
  ];
}

/** @param {Form["filters"]} filters */
function counted(filters) {
  const names = [...new Set(entriesOf(session.draft).flatMap(({ entry }) => entry.card ?? []))];
  const any = { placeholder: "any" };
  return [
    menu("In", zones().slice(0, -1), filters.zone, into(filters, "zone")),
    menu("Whose", [["", "Anyone’s"], ...asOptions(playersOf(session.draft))], filters.player, into(filters, "player")),
    textField("Of the type", filters.type, into(filters, "type"), any, menus.type),
    textField("Named", filters.name, into(filters, "name"), any, names),
  ];
}

/** @returns {Option[]} The last is for an object that has ceased to exist. */
function zones() {
  return menus.zones.map((zone) => [zone, zoneName(zone)]);
}

/** @param {Form} form */
function compared(form) {
  const { value } = fieldOf(form);
  const comparison = into(form, "comparison");
  if (value === "boolean") return menu("That is", TRUTH, form.comparison, comparison);
  if (value !== "number") {
    return [
      menu("Comparison", EQUALITY, form.comparison, comparison),
      input("Value", value, form.value, into(form, "value")),
    ];
  }
  const variables = asOptions(numberVariables(session.draft));
  return [
    menu("Comparison", [...EQUALITY, ...ORDER], form.comparison, comparison),
    stepper("Value", form.number, into(form, "number"), -Infinity),
    variables.length > 0 && menu("Plus", [["", "nothing"], ...variables], form.variable, into(form, "variable")),
    form.variable && stepper("Times", form.times, into(form, "times"), -Infinity),
  ];
}

/**
 * @param {string} label
 * @param {string} sort
 * @param {string} value
 * @param {(value: string) => void} put
 */
function input(label, sort, value, put) {
  if (isAThing(sort)) return menu(label, [...things(sort), ["", "Nothing"]], value, put);
  if (sort === "zone") return menu(label, zones(), value, put);
  if (sort === "letters") return letters(label, value, put);
  const known = sort === "counter" || sort === "type" || sort === "keyword" ? menus[sort] : [];
  return textField(label, value, put, {}, known);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} put
 */
function letters(label, value, put) {
  const all = [..."WUBRGC"];
  const boxes = all.map((letter) =>
    toggle(letter, value.includes(letter), (isOn) =>
      put(all.filter((each) => (each === letter ? isOn : value.includes(each))).join("")),
    ),
  );
  return group(label, h("div.row", {}, boxes));
}
