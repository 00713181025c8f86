/** The front end's way to Python, whichever host runs it. Each promise may reject with a `Failure`. */

import { host } from "./host.js";

export { Failure } from "./protocol.js";

/** @import { Options } from "./protocol.js" */

/** @typedef {{doing: string, done: number, total: number | null}} CardProgress */

/**
 * @typedef {object} Imported
 * @property {number} stored Cards and tokens.
 * @property {string[]} clashes Custom cards that were left out, for having a real card's name.
 * @property {number} rulings
 * @property {string} remark Why the rulings could not be fetched, if the cards could.
 */

/** Settles once Python can answer, which on the static site takes some seconds. Earlier requests just wait. */
export const started = host.started;

/**
 * The answer of `apnap.web.service.answer`. A request with `onProgress` is long work: it has more time, and does not
 * hold up those without.
 * @param {{kind: string} & Record<string, unknown>} request
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function ask(request, options = {}) {
  return host.run(options.onProgress ? "long" : "quick", request, options);
}

/**
 * Which cards can be named.
 * @typedef {object} CardSource
 * @property {"server" | "site"} host
 * @property {boolean} starter Whether there are only the starter cards.
 * @property {number} count
 * @property {boolean} hasImports Whether this browser has added to the cards of a static site.
 */

/** @returns {Promise<CardSource>} */
export async function cardSource() {
  const cards = await host.run("cards", {}, {});
  return { ...cards, host: host.kind, hasImports: host.hasImports?.() ?? false };
}

/**
 * Downloads all cards into the store. Only the server can.
 * @param {Options} options Its progress is a `CardProgress`.
 * @returns {Promise<Imported>}
 */
export function syncCards(options) {
  return host.run("sync", {}, options);
}

/**
 * Adds the cards of a file to the store.
 * @param {File} file
 * @param {Options} options Its progress is a `CardProgress`.
 * @returns {Promise<Imported>}
 */
export function importCards(file, options) {
  return host.importCards(file, options);
}

/** Goes back to the cards that a static site was built with. The server has no such thing. */
export const forgetCards = host.forgetCards;
