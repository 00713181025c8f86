/** Carries jobs to Python in this browser: one web worker for quick work, and one for long work. */

import { Failure } from "../protocol.js";
import { Lane } from "./lane.js";

/** @import { Host } from "../protocol.js" */

const SECONDS = { quick: 60, long: 180, cards: 30 * 60 };

const quick = new Lane();
const long = new Lane();

/** @type {Host} */
export const host = {
  kind: "site",
  started: quick.started,

  async run(job, request, options) {
    if (job === "sync") throw new Failure("This site cannot download cards, but it can read a card file.");
    const order = { job: job === "cards" ? job : "ask", request: JSON.stringify(request) };
    return job === "long" ? long.run(order, SECONDS.long, options) : quick.run(order, SECONDS.quick, options);
  },

  async importCards(file, options) {
    const imported = await long.run({ job: "import", file }, SECONDS.cards, options);
    reopenStore();
    return imported;
  },

  async forgetCards() {
    await long.run({ job: "forget" }, SECONDS.quick, {});
    reopenStore();
  },
};

/** Each worker has a copy of the store, which it reads as it starts. */
function reopenStore() {
  quick.restart();
  long.restart();
}
