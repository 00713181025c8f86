/** Carries jobs to the server of `apnap web`. Closing a request's connection is what ends its work there. */

import { Failure, receive } from "./protocol.js";

/** @import { Host, Options } from "./protocol.js" */

const GONE = "The workbench's server does not answer. Is `apnap web` still running?";

/** @type {Host} */
export const host = {
  kind: "server",
  started: Promise.resolve(),
  run: (job, request, options) => post(job, "application/json", JSON.stringify(request), options),
  importCards: (file, options) =>
    post(`import?${new URLSearchParams({ name: file.name })}`, "application/octet-stream", file, options),
};

/**
 * @param {string} address
 * @param {string} type
 * @param {BodyInit} body
 * @param {Options} options
 */
async function post(address, type, body, options) {
  const { signal = null } = options;
  /** @returns {never} */
  const lost = () => {
    signal?.throwIfAborted();
    throw new Failure(GONE);
  };
  const headers = { "Content-Type": type };
  const response = await fetch(`jobs/${address}`, { method: "POST", headers, body, signal }).catch(lost);
  if (!response.ok || !response.body) throw new Failure(await response.text().catch(lost));
  let last;
  for await (const line of lines(response.body, lost)) last = receive(line, options);
  return last ? last.answer : lost();
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {() => never} lost Is called if the stream breaks.
 */
async function* lines(stream, lost) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch(lost);
    if (done) return;
    const [first, ...rest] = value.split("\n");
    const pieces = [unfinished + first, ...rest];
    unfinished = pieces.pop() ?? "";
    yield* pieces;
  }
}
