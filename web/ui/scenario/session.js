/**
 * The scenario in hand, as YAML and as a draft. Whichever was edited last leads, and the service brings the other up
 * to date. Every version is kept for undo, and saved so that a reload loses nothing.
 */

import { redraw } from "../dom/view.js";
import { ask } from "../transport/index.js";
import { load, save } from "./storage.js";

/** @import { Card, Draft, Problem } from "../types.js" */

/** @typedef {{text: string, draft: Draft, leader: "text" | "draft"}} Version */

const MOST_UNDOS = 100;
const PAUSE_MS = 300;
const SAME_EDIT_MS = 1500;
/** @type {Draft} */
const UNREAD = { board: [] };

/** @type {{past: Version[], present: Version, future: Version[]}} */
let history = { past: [], present: { text: "", draft: { board: [] }, leader: "draft" }, future: [] };
let lastTyped = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

export const session = {
  /** Until then, the first page is shown. */
  isOpen: false,
  /** Whether the text and the draft agree, or `problem` says why not. */
  isSettled: false,
  /** @type {Problem | undefined} */
  problem: undefined,
  /** @type {Map<string, Card>} By name. */
  cards: new Map(),
  /** @type {Map<string, string>} Conditions in English. */
  sentences: new Map(),
  /** @type {Map<string, string>} So too the values that are asked about. */
  nouns: new Map(),
  get text() {
    return history.present.text;
  },
  get draft() {
    return history.present.draft;
  },
  /** The forms then show an earlier version, and must not be edited. */
  get isDraftBehind() {
    return history.present.leader === "text" && (!this.isSettled || this.problem !== undefined);
  },
  /** YAML has been opened, and there is no draft of it yet. */
  get isOpening() {
    return !this.isSettled && history.present.draft === UNREAD;
  },
  get canUndo() {
    return history.past.length > 0;
  },
  get canRedo() {
    return history.future.length > 0;
  },
};

export function restore() {
  const saved = load("history");
  if (!Array.isArray(saved?.present?.draft?.board)) return;
  history = saved;
  session.isOpen = true;
  settle();
}

/** @param {(draft: Draft) => unknown} change It is given a copy. */
export function edit(change) {
  const draft = structuredClone(session.draft);
  change(draft);
  if (JSON.stringify(draft) !== JSON.stringify(session.draft)) begin({ text: session.text, draft, leader: "draft" });
}

/** @param {string | Draft} scenario */
export function open(scenario) {
  if (typeof scenario === "string") begin({ text: scenario, draft: UNREAD, leader: "text" });
  else begin({ text: "", draft: scenario, leader: "draft" });
}

/** @param {string} text A run of keystrokes is undone as one. */
export function type(text) {
  const goesOn = Date.now() - lastTyped < SAME_EDIT_MS;
  begin({ text, draft: session.draft, leader: "text" }, goesOn, PAUSE_MS);
  lastTyped = Date.now();
}

export function undo() {
  travel(history.past, history.future);
}

export function redo() {
  travel(history.future, history.past);
}

/**
 * @param {Version[]} from
 * @param {Version[]} to
 */
function travel(from, to) {
  const version = from.pop();
  if (!version) return;
  to.push(history.present);
  history.present = version;
  lastTyped = 0;
  settle();
}

/**
 * @param {Version} version
 * @param {boolean} [goesOn]
 * @param {number} [delay]
 */
function begin(version, goesOn = false, delay = 0) {
  const past = goesOn || !session.isOpen ? history.past : [...history.past, history.present];
  history = { past: past.slice(-MOST_UNDOS), present: version, future: [] };
  session.isOpen = true;
  lastTyped = 0;
  settle(delay);
}

/** Has the service read the present version, as it must again when the cards have changed. */
export function settle(delay = 0) {
  session.isSettled = false;
  keep();
  clearTimeout(timer);
  timer = setTimeout(() => reconcile(history.present), delay);
}

/** @param {Version} version */
async function reconcile(version) {
  const { text, draft, leader } = version;
  const request = leader === "text" ? { kind: "read", text } : { kind: "write", draft, text };
  const reply = await ask(request).catch((error) => ({ problem: { cause: error.message, line: 0 } }));
  if (version !== history.present) return;
  version.text = reply.text ?? text;
  version.draft = reply.draft ?? draft;
  for (const [name, card] of Object.entries(reply.cards ?? {})) session.cards.set(name, card);
  if (reply.sentences) session.sentences = new Map(Object.entries(reply.sentences));
  if (reply.nouns) session.nouns = new Map(Object.entries(reply.nouns));
  session.problem = reply.problem;
  session.isSettled = true;
  keep();
  redraw();
}

/** Where there is no room for the history, the present version comes first. */
function keep() {
  if (!save("history", history)) save("history", { ...history, past: [], future: [] });
}
