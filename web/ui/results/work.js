/** The long work that the results are drawn from. Each is done only once a view wants it. */

import { Task } from "../dom/task.js";
import { session } from "../scenario/session.js";

/** @import { Answer, Bout, Line, Listing, Move } from "../types.js" */

/** @typedef {"answer" | "spar" | "outcomes" | "line" | "graph" | "layers"} Tab */

const PAUSE_MS = 250;

/** @type {Task<Answer>} */
const answer = new Task({ long: true, delay: PAUSE_MS });
/** @type {Task<Listing>} */
const listing = new Task({ long: true, delay: PAUSE_MS });
/** @type {Task<Line>} */
const line = new Task({ long: true, delay: PAUSE_MS });
/** @type {Task<Bout>} */
const bout = new Task({ long: true });
const tasks = [answer, listing, line, bout];
let text = "";

export const shown = {
  /** @type {Tab} */
  tab: "answer",
  /** @type {number | string} The outcome whose line is stepped through, or the YAML of a counterexample. */
  line: 0,
  frame: 0,
  /** Whether a crowded board leaves out what does not differ. */
  isBrief: true,
};

/** The game against a strategy. */
export const sparring = {
  strategy: 0,
  /** @type {Move[]} */
  moves: [],
  stopsForMana: false,
  filter: "",
};

/** Work on an earlier version of the scenario is dropped. Call it before drawing. */
export function followSession() {
  if (!session.isSettled || session.text === text) return;
  text = session.text;
  Object.assign(shown, { line: 0, frame: 0 });
  Object.assign(sparring, { strategy: 0, moves: [], filter: "" });
  forgetResults();
}

export function forgetResults() {
  for (const task of tasks) task.forget();
}

/**
 * Work for a tab that has been left would hold up that of the next, so it is dropped.
 * @param {Tab} tab
 */
export function showTab(tab) {
  shown.tab = tab;
  for (const task of tasks) if (task.status === "running") task.forget();
}

/** @param {number | string} which */
export function stepThrough(which) {
  Object.assign(shown, { line: which, frame: 0 });
  line.value = undefined;
  line.forget();
  showTab("line");
}

/** @param {number} strategy */
export function playAgainst(strategy) {
  Object.assign(sparring, { strategy, moves: [], filter: "" });
  bout.value = undefined;
  bout.forget();
  showTab("spar");
}

export function wantBout() {
  const { strategy, moves, stopsForMana } = sparring;
  return text ? bout.want({ kind: "spar", text, strategy, moves, stops_for_mana: stopsForMana }) : bout;
}

export function wantAnswer() {
  return text ? answer.want({ kind: "explain", text }) : answer;
}

export function wantListing() {
  return text ? listing.want({ kind: "outcomes", text }) : listing;
}

export function wantLine() {
  if (typeof shown.line === "string") return line.want({ kind: "line", text: shown.line, refuting: true });
  return text ? line.want({ kind: "line", text, outcome: shown.line }) : line;
}
