/** A step in English. */

import { capital, counted, listed, stepName } from "../dom/words.js";
import { kindOf, meaningOf } from "../scenario/draft.js";
import { session } from "../scenario/session.js";

/** @import { Draft, Step } from "../types.js" */

/** @type {Record<string, [string, string]>} What is done, as a command and as a player does it. */
const ACTS = {
  cast: ["cast", "casts"],
  land: ["play", "plays"],
  activate: ["activate", "activates"],
  suspend: ["suspend", "suspends"],
  unlock: ["unlock", "unlocks"],
  turn_face_up: ["turn face up", "turns face up"],
};

/** @type {Record<string, (subject: string, step: Step, name: (ref: unknown) => string) => string>} */
const EFFECTS = {
  destroy: (subject) => `destroy ${subject}`,
  sacrifice: (subject) => `sacrifice ${subject}`,
  exile: (subject) => `exile ${subject}`,
  bounce: (subject) => `return ${subject} to hand`,
  tap: (subject) => `tap ${subject}`,
  untap: (subject) => `untap ${subject}`,
  enter: (subject, { by }) => `put ${subject} onto the battlefield${by ? ` under ${by}’s control` : ""}`,
  damage: (subject, { amount = 1, from }, name) =>
    `${from ? `${name(from)} deals` : "deal"} ${amount} damage to ${subject}`,
  gain_life: (subject, { amount = 1 }) => `${subject} gains ${amount} life`,
  lose_life: (subject, { amount = 1 }) => `${subject} loses ${amount} life`,
  draw: (subject, { amount = 1 }) => `${subject} draws ${counted(amount, "card")}`,
  mill: (subject, { amount = 1 }) => `${subject} mills ${counted(amount, "card")}`,
  add_counters: (subject, { amount = 1, kind }) => `put ${counted(amount, `${kind} counter`)} on ${subject}`,
  gain_control: (subject, { by }) => `${by ?? "a player"} gains control of ${subject}`,
  concede: (subject) => `${subject} concedes`,
};

/** @type {Record<string, string>} */
const ENDS = { end_of_turn: "the end of the turn", resolved: "the stack is empty", never: "the game ends" };

/** @param {Step} step */
export function isAnAct(step) {
  return kindOf(step) in ACTS;
}

/**
 * @param {Draft} draft
 * @param {Step} step
 */
export function stepInWords(draft, step) {
  const words = told(draft, step);
  const isName = Object.values(step)
    .flat()
    .some((value) => typeof value === "string" && words.startsWith(`${value} `));
  return isName ? words : capital(words);
}

/**
 * @param {Draft} draft
 * @param {Step} step
 * @returns {string}
 */
function told(draft, step) {
  const kind = kindOf(step);
  const subject = step[kind];
  const name = (/** @type {unknown} */ refs) => listed([refs].flat().map((ref) => meaningOf(draft, String(ref))));
  if (kind in ACTS) return act(step, name);
  if (kind in EFFECTS) return EFFECTS[kind](name(subject), step, name);
  const parts = /** @type {any[]} */ ([subject].flat());
  switch (kind) {
    case "attack":
    case "block":
      if (subject === "any") return `every legal ${kind} is tried`;
      return parts.map(([one, other]) => `${name(one)} ${kind}s ${name(other)}`).join("; ") || `nothing ${kind}s`;
    case "together":
      return `at the same time: ${parts.map((part) => told(draft, part)).join("; ")}`;
    case "advance":
      return `go to ${moment(parts[0])}`;
    case "free":
      return `${subject === "all" ? "everyone" : name(subject)} may do anything legal, until ${ending(step)}`;
    case "resolve":
      if (subject === "all") return "the whole stack resolves";
      return `resolve the top ${subject === 1 ? "object" : `${subject} objects`} of the stack`;
    case "check":
      return `claim that here ${parts.map((part) => session.sentences.get(part) ?? part).join(", and ")}`;
    default:
      return JSON.stringify(step);
  }
}

/**
 * @param {Step["until"]} when
 * @returns {string}
 */
export function moment(when = "end_of_turn") {
  if (typeof when === "string") return ENDS[when] ?? `the ${stepName(when)}`;
  if (when.of !== undefined) return `a turn of ${when.of}’s begins, from turn ${when.turn} on`;
  return `${when.step === "end_of_turn" ? "the end" : moment(when.step ?? "main1")} of turn ${when.turn}`;
}

/** @param {Step} step */
function ending({ until, or_when: condition }) {
  return moment(until) + (condition ? `, or until ${session.sentences.get(condition) ?? condition}` : "");
}

/**
 * @param {Step} step
 * @param {(ref: unknown) => string} name
 */
function act(step, name) {
  const kind = kindOf(step);
  const { by, ability, using, modes, x, pay } = step;
  const [command, statement] = ACTS[kind];
  const targets = step.targets?.filter((target) => target !== "none");
  const which = typeof ability === "number" ? `ability ${ability} of ` : ability ? `“${ability}” of ` : "";
  const details = [
    using && (using === "none" ? "with no optional cost" : `with ${listed([using].flat())}`),
    modes && `choosing ${modes.length > 1 ? "modes" : "mode"} ${listed(modes.map(String))}`,
    x !== undefined && `with X = ${x}`,
    targets && (targets.length ? `targeting ${name(targets)}` : "with no targets"),
    pay && `paying with ${name(pay)}`,
  ];
  return [`${by ? `${by} ${statement}` : command} ${which}${name(step[kind])}`, ...details].filter(Boolean).join(", ");
}
