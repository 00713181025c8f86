import { ask } from "../transport/index.js";
import { button, notice } from "./controls.js";
import { h, redraw } from "./view.js";
import { sentence } from "./words.js";

/** @import { Child } from "./view.js" */

/** @typedef {{kind: string} & Record<string, unknown>} Request */

/**
 * The answer to the latest request of one sort. A view says what it wants each time it is drawn, and a request that
 * is no longer wanted is cancelled. The last answer is kept meanwhile, so that the page does not flicker.
 * @template T
 */
export class Task {
  /** @type {T | undefined} */
  value;
  /** @type {"idle" | "running" | "done" | "failed" | "cancelled"} */
  status = "idle";
  message = "";
  #wanted = "";
  #controller = new AbortController();
  /** @type {Promise<T> | undefined} */
  #asked;
  #isLong;
  #delay;

  /** @param {{long?: boolean, delay?: number}} [options] Long work reports progress. `delay` waits for more typing. */
  constructor({ long = false, delay = 0 } = {}) {
    this.#isLong = long;
    this.#delay = delay;
  }

  /** @param {Request} request */
  want(request) {
    const wanted = JSON.stringify(request);
    if (wanted !== this.#wanted) {
      this.forget();
      this.#wanted = wanted;
      this.#run(request, this.#controller.signal);
    }
    return this;
  }

  /** The next `want` asks afresh. */
  forget() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#wanted = "";
    this.status = "idle";
  }

  cancel() {
    this.#controller.abort();
    this.value = undefined;
    this.status = "cancelled";
  }

  /**
   * The answer, or why there is none.
   * @param {(value: T) => Child} view
   */
  show(view) {
    const isStale = this.status !== "done";
    const retry = button("Try again", () => this.forget(), { class: "small" });
    return h(
      "div.task",
      { "aria-busy": this.status === "running" },
      this.status === "running" && this.#progress(),
      this.status === "cancelled" && notice("open", h("p", {}, "You stopped the work."), retry),
      this.status === "failed" && notice("bad", h("p", {}, sentence(this.message)), this.#isLong && retry),
      this.value !== undefined && h("div.fruit", { class: isStale && "stale" }, view(this.value)),
    );
  }

  #progress() {
    return h(
      "div.progress",
      {},
      h("progress", { "aria-label": "Working" }),
      this.#isLong && [
        h("span", {}, this.message ? `Working: ${this.message}` : "Working…"),
        button("Cancel", () => this.cancel(), { class: "small" }),
      ],
    );
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #run(request, signal) {
    this.status = "running";
    this.message = "";
    /** @param {{text: string}} news */
    const onProgress = (news) => {
      if (signal.aborted) return;
      this.message = news.text;
      this.value = undefined; // or it would stand for long beside a question that it does not answer
      redraw();
    };
    try {
      await new Promise((resolve) => setTimeout(resolve, this.#delay));
      // Quick work ends sooner than its worker could be replaced, so it is left to finish, and the next waits for it.
      await Promise.allSettled([this.#asked]);
      signal.throwIfAborted();
      this.#asked = ask(request, this.#isLong ? { signal, onProgress } : {});
      const value = await this.#asked;
      signal.throwIfAborted();
      this.value = value;
      this.status = "done";
    } catch (error) {
      if (signal.aborted) return;
      this.value = undefined;
      this.message = error instanceof Error ? error.message : String(error);
      this.status = "failed";
    }
    redraw();
  }
}
