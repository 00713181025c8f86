import { h } from "../dom/view.js";

/** @type {Record<string, string>} */
const GLYPHS = { T: "↷", Q: "↶" };

/**
 * Text in which each symbol, such as {G} or {2/W}, is drawn as a disc, and what stands in backticks is set apart.
 * @param {string} text
 */
export function withSymbols(text) {
  return text.split(/(\{[^{}\s]{1,5}\}|`[^`]+`)/).map((part, place) => {
    if (place % 2 === 0) return part;
    const inside = part.slice(1, -1);
    if (part.startsWith("`")) return h("code", {}, inside);
    const props = { "data-color": frameOf(inside.replace(/[^WUBRG]/g, "")), role: "img", "aria-label": part };
    return h("span.symbol", props, GLYPHS[inside] ?? inside);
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
