/** The scenario as YAML, beside the board. Each follows the other. */

import { withSymbols } from "../cards/symbols.js";
import { iconButton, notice, valueIn } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { sentence } from "../dom/words.js";
import { session, type } from "../scenario/session.js";
import { toggleYaml } from "./layout.js";

export function yamlPanel() {
  const { text, problem } = session;
  const lines = text.split("\n");
  // The lines are laid out again under the text area, unseen, which gives each its height and its number.
  const numbered = lines.map((line, place) => h("span", { class: problem?.line === place + 1 && "wrong" }, line, "\n"));
  const area = h("textarea", {
    "aria-label": "Scenario as YAML",
    "aria-invalid": problem !== undefined,
    spellcheck: "false",
    autocapitalize: "off",
    value: text,
    oninput: (event) => type(valueIn(event)),
  });
  return h(
    "section.panel.yaml",
    { id: "yaml", "aria-label": "YAML", tabindex: -1 },
    h("header", {}, h("h2.grow", {}, "YAML"), iconButton("close", "Close the YAML", toggleYaml)),
    h("div.scroller", {}, h("div.source", {}, h("pre", { "aria-hidden": true }, numbered), area)),
    problem &&
      notice(
        "bad",
        problem.line > 0 && h("strong", {}, `Line ${problem.line}: `),
        withSymbols(sentence(problem.cause)),
      ),
  );
}
