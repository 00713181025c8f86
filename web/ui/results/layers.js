/** The continuous effects on the last board, layer by layer in the order in which they apply (613). */

import { withSymbols } from "../cards/symbols.js";
import { rule } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { capital, listed, sentence } from "../dom/words.js";

/** @import { Answer, LayerEffect } from "../types.js" */

/** @type {Record<string, string>} */
const LAYERS = {
  1: "Copies",
  2: "Control",
  3: "Text",
  4: "Types",
  5: "Colours",
  6: "Abilities",
  "7a": "Size, as defined",
  "7b": "Size, as set",
  "7c": "Size, as modified",
  "7d": "Size, switched",
};

/** @param {Answer} answer */
export function layersView({ layers, endings, strategies, defence }) {
  if (strategies.length || defence) {
    return h("div.empty", {}, h("p", {}, "Layers are not listed for what can be forced, as play has many ends."));
  }
  if (!layers.length) {
    return h("div.empty", {}, h("h3", {}, "No layers"), h("p", {}, "No continuous effect is at work when play ends."));
  }
  const names = [...new Set(layers.map(({ layer }) => layer))];
  const sections = names.map((name) => {
    const effects = layers.filter(({ layer }) => layer === name);
    return h(
      "li",
      { "aria-label": `Layer ${name}` },
      h("span.layer", {}, name),
      h("div.grow", {}, h("h3", {}, LAYERS[name], " ", rule(effects[0].rule)), h("ol", {}, effects.map(effectView))),
    );
  });
  return [
    h(
      "p.hint",
      {},
      `In the order in which they apply when play ends${endings.length > 1 ? ", in one of the outcomes" : ""}.`,
    ),
    h("ol.layers", {}, sections),
  ];
}

/** @param {LayerEffect} effect */
function effectView({ source, does, timestamp, affected, depends_on, remark }) {
  return h(
    "li",
    { class: !affected.length && "idle" },
    h(
      "p",
      {},
      h("strong", {}, capital(source)),
      timestamp !== null && h("span.mark", {}, `timestamp ${timestamp}`),
      depends_on.length > 0 && h("span.mark.accent", {}, `waits for ${listed(depends_on)}`),
    ),
    h("p", {}, affected.length ? withSymbols(sentence(does)) : "It does nothing.", remark && ` ${sentence(remark)}`),
  );
}
