/** A scenario as a link or a file. The link holds it all, after the `#`, so that it is sent to no server. */

import { button, field } from "../dom/controls.js";
import { openDialog } from "../dom/dialog.js";
import { icon } from "../dom/icons.js";
import { copy, tell } from "../dom/toast.js";
import { h, redraw } from "../dom/view.js";
import { open, session } from "../scenario/session.js";
import { layout } from "./layout.js";

const PREFIX = "#scenario=";
const MOST_BYTES = 1 << 19;

/** @param {string} text */
async function packed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} code */
async function unpacked(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MOST_BYTES) throw new RangeError("too large");
  }
  return text;
}

/** Opens what the address holds. It is then taken out of the address, or a reload would undo all later edits. */
export async function followLink() {
  if (!location.hash.startsWith(PREFIX)) return;
  const code = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    openScenario(await unpacked(code));
  } catch {
    tell("This link is cut short, damaged or too large, so it cannot be opened.");
  }
}

/** @param {Parameters<typeof open>[0]} scenario */
export function openScenario(scenario) {
  open(scenario);
  layout.isHome = layout.isWide = false;
  scrollTo(0, 0);
}

/** @param {Event & {target: HTMLInputElement}} event */
export async function openFile({ target }) {
  const file = target.files?.[0];
  if (file && file.size > MOST_BYTES) tell(`${file.name} is too large for the workbench.`);
  else if (file) openScenario(decoded(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n"));
  target.value = "";
  redraw();
}

/**
 * As the commands read a file: UTF-16 by its mark, and otherwise UTF-8 or, failing that, Windows' own code page.
 * @param {Uint8Array} bytes
 */
function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function download() {
  const words = session.draft.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([session.text], { type: "application/yaml" }));
  link.download = `${words.slice(0, 8).join("-")}.yaml`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function openShare() {
  const link = `${location.origin}${location.pathname}${PREFIX}${await packed(session.text)}`;
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const select = (/** @type {HTMLInputElement} */ input) => input.select();
  let isCopied = false;
  const copyLink = async () => {
    isCopied = await copy(link, "the link");
    redraw();
  };
  openDialog(() => ({
    title: "Share this question",
    body: [
      field("Link", h("input", { type: "text", readonly: true, value: link, mounted: select })),
      h("p.hint", {}, "The link holds the whole scenario. Nothing is stored anywhere."),
      isLocal &&
        h("p.hint", {}, "It opens wherever the workbench runs at this address. To anyone else, send the file."),
    ],
    footer: [
      button([icon("download"), "Download the file"], download),
      button([icon(isCopied ? "check" : "copy"), isCopied ? "Copied" : "Copy link"], copyLink, { class: "primary" }),
    ],
  }));
}
