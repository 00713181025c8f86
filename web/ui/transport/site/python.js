/** The page's handle on a web worker that runs Python, one job at a time. */

import { Failure } from "../protocol.js";

/** @typedef {{job: string, request: string} | {job: "import", file: File} | {job: "forget"}} Order */

/**
 * What the worker sends: that it has `started`, a line of a job, or why it is `broken`. One that is `spent` has grown
 * large, and WebAssembly never gives memory back.
 * @typedef {{started: {hasImports: boolean}} | {progress: string} | {last: string, spent: boolean} | {broken: string}} News
 */

const SCRIPT = trusted(new URL("worker.js", import.meta.url).href);

export class Python {
  hasEnded = false;
  /** Known once it has started. */
  hasImports = false;
  #worker;
  /** @type {{resolve: (line: string) => void, reject: (why: Failure) => void, report?: (line: string) => void}=} */
  #awaited;
  #lease = "";

  /** @type {Promise<void>} */
  started = new Promise((resolve, reject) => {
    this.#awaited = { resolve: () => resolve(), reject };
  });

  /** @param {"quick" | "long"} name */
  constructor(name) {
    this.#worker = new Worker(SCRIPT, { type: "module", name });
    this.started.catch(() => {}); // whoever needs it is told; a spare that nobody awaits is no error
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.end("Python could not be started in this browser.");
  }

  /**
   * A busy worker hears no message, and shared memory needs headers that static hosts do not send. But it can ask
   * whether the address of a blob still leads anywhere. So a job runs on a lease, which `cancel` revokes.
   * @param {Order} order
   * @param {(line: string) => void} report
   * @returns {Promise<string>} The job's last line.
   */
  run(order, report) {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject, report };
      this.#lease = URL.createObjectURL(new Blob());
      this.#worker.postMessage({ ...order, lease: this.#lease });
    }).finally(() => this.cancel());
  }

  /** The job ends when it next reports progress. */
  cancel() {
    URL.revokeObjectURL(this.#lease);
  }

  /** @param {string} why For whoever awaits it. */
  end(why) {
    this.hasEnded = true;
    this.#worker.terminate();
    this.#awaited?.reject(new Failure(why));
  }

  /** @param {News} news */
  #hear(news) {
    if ("started" in news) {
      this.hasImports = news.started.hasImports;
      this.#awaited?.resolve("");
    } else if ("progress" in news) this.#awaited?.report?.(news.progress);
    else if ("broken" in news) this.end(news.broken);
    else {
      this.#awaited?.resolve(news.last);
      if (news.spent) this.end("");
    }
  }
}

/**
 * The page's policy lets no plain string name a script.
 * @param {string} address
 * @returns {string}
 */
function trusted(address) {
  const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("worker", { createScriptURL: () => address });
  return policy?.createScriptURL("") ?? address;
}
