/** One Python, and the queue for it. */

import { receive } from "../protocol.js";
import { Python } from "./python.js";

/** @import { Options } from "../protocol.js" */
/** @import { Order } from "./python.js" */

/** How long cancelled work may take to notice, before its worker is ended. Starting another takes about as long. */
const GRACE_SECONDS = 4;

export class Lane {
  #name;
  #queue = Promise.resolve();

  /** @param {"quick" | "long"} name */
  constructor(name) {
    this.#name = name;
    this.python = new Python(name);
  }

  /**
   * @param {Order} order
   * @param {number} seconds The limit, from when its turn comes.
   * @param {Options} options
   * @returns {Promise<unknown>}
   */
  run(order, seconds, options) {
    const { signal } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.#queue = this.#queue.then(() => this.#take(order, seconds, options)).then(resolve, reject);
    });
  }

  /** Later jobs get a new Python. */
  restart() {
    this.#queue = this.#queue.then(() => {
      this.python.end("The cards have changed.");
      this.python = new Python(this.#name);
    });
    return this.#queue;
  }

  /**
   * @param {Order} order
   * @param {number} seconds
   * @param {Options} options
   */
  async #take(order, seconds, options) {
    const { signal } = options;
    if (this.python.hasEnded) this.python = new Python(this.#name); // it could not start, but the network may be back
    const { python } = this;
    await python.started;
    signal?.throwIfAborted();

    const endAfter = (/** @type {number} */ wait) =>
      setTimeout(() => python.end(`The work was ended at the time limit of ${seconds} seconds.`), wait * 1000);
    const timers = [endAfter(seconds)];
    const cancel = () => {
      python.cancel();
      timers.push(endAfter(GRACE_SECONDS));
    };
    signal?.addEventListener("abort", cancel);
    try {
      const last = await python.run(order, (line) => signal?.aborted || receive(line, options));
      return receive(last, options)?.answer;
    } finally {
      signal?.removeEventListener("abort", cancel);
      timers.forEach(clearTimeout);
      if (python.hasEnded) this.python = new Python(this.#name);
    }
  }
}
