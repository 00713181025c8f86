/** Carries jobs to Python in this browser: one web worker for quick work, and one for long work. */

import { Failure } from "../protocol.js";
import { Lane } from "./lane.js";

/** @import { Host } from "../protocol.js" */

const SECONDS = { quick: 60, long: 180, cards: 30 * 60 };

const quick = new Lane("quick");
const long = new Lane("long");

/** @type {Host} */
export const host = {
  kind: "site",
  started: quick.python.started,

  async run(job, request, options) {
    if (job === "sync") throw new Failure("This site cannot download cards, but it can read a card file.");
    const order = { job: job === "cards" ? job : "ask", request: JSON.stringify(request) };
    return job === "long" ? long.run(order, SECONDS.long, options) : quick.run(order, SECONDS.quick, options);
  },

  async importCards(file, options) {
    const imported = await long.run({ job: "import", file }, SECONDS.cards, options).catch(async (error) => {
      if (options.signal?.aborted) await reopenStore(); // the cancellation may have come too late
      throw error;
    });
    await reopenStore();
    return imported;
  },

  hasImports: () => quick.python.hasImports,

  async forgetCards() {
    await long.run({ job: "forget" }, SECONDS.quick, {});
    await reopenStore();
  },
};

/** Each worker has a copy of the store, which it reads as it starts. The long one may still be writing it. */
async function reopenStore() {
  await long.restart();
  await quick.restart();
}
