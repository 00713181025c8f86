/** What the two hosts have in common. The other end of this is web/jobs.py. */

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] Ends the work, and the promise rejects with the signal's reason.
 * @property {(news: any) => void} [onProgress]
 */

/**
 * @typedef {object} Host
 * @property {"server" | "site"} kind
 * @property {Promise<void>} started
 * @property {(job: "quick" | "long" | "cards" | "sync", request: object, options: Options) => Promise<any>} run
 * @property {(file: File, options: Options) => Promise<any>} importCards
 * @property {() => boolean} [hasImports]
 * @property {() => Promise<void>} [forgetCards]
 */

/** @typedef {{progress: unknown} | {answer: unknown} | {failure: string}} Message */

/** There is no answer. The message says why, in a sentence for the user. */
export class Failure extends Error {
  /** @override */
  name = "Failure";
}

/**
 * Acts on one line from a job.
 * @param {string} line
 * @param {Options} options
 * @returns {{answer: unknown} | undefined} The answer, if this line is the last.
 */
export function receive(line, { signal, onProgress }) {
  signal?.throwIfAborted();
  /** @type {Message} */
  const message = JSON.parse(line);
  if ("failure" in message) throw new Failure(message.failure);
  if ("answer" in message) return message;
  onProgress?.(message.progress);
  return undefined;
}
