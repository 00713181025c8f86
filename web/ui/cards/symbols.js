import { h } from "../dom/view.js";

/** @type {Record<string, string>} */
const GLYPHS = { T: "↷", Q: "↶" };

/**
 * Text in which each symbol, such as {G} or {2/W}, is drawn as a disc.
 * @param {string} text
 */
export function withSymbols(text) {
  return text.split(/\{([^{}\s]{1,5})\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const props = { "data-color": frameOf(part.replace(/[^WUBRG]/g, "")), role: "img", "aria-label": `{${part}}` };
    return h("span.symbol", props, GLYPHS[part] ?? part);
  });
}

/**
 * @param {string} colors Letters of WUBRG.
 * @param {string} [type]
 */
export function frameOf(colors, type = "") {
  if (colors.length > 1) return "gold";
  return colors || (type.includes("Land") ? "land" : "none");
}
