import { withSymbols } from "../cards/symbols.js";
import { button, notice, rule } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { copy } from "../dom/toast.js";
import { h } from "../dom/view.js";
import { capital, counted, listed, sentence } from "../dom/words.js";
import { open } from "../scenario/session.js";
import { strategiesView } from "./strategy.js";
import { showTab, stepThrough } from "./work.js";

/** @import { Answer } from "../types.js" */

/** @type {Record<string, [tone: string, meaning: string]>} */
const VERDICTS = {
  proved: ["good", "Every claim holds"],
  refuted: ["bad", "A claim fails"],
  unsupported: ["open", "A card or rule is not modelled, and apnap does not guess"],
  undecided: ["open", "A limit was reached before the work was done"],
  invalid: ["open", "The question cannot be read as it stands"],
};
const RULINGS_SHOWN = 3;
const ENDINGS_SHOWN = 6;

/** @param {Answer} answer */
export function answerView(answer) {
  const { verdict, because, endings, counterexample, warnings, scope } = answer;
  const [tone, usual] = verdict ? VERDICTS[verdict] : [];
  const meaning = verdict === "refuted" && answer.refuted_by !== "claim" ? "A step cannot be taken" : usual;
  const isForced = answer.strategies.length > 0 || answer.defence !== null;
  const copyButton = button([icon("copy"), "Copy for a player"], () => copy(asText(answer), "the answer"), SMALL);
  return [
    verdict && h("p.verdict", {}, h("strong", { class: tone }, capital(verdict)), h("span.hint", {}, meaning)),
    h("p.answer", { role: "status" }, withSymbols(answer.answer)),
    warnings.map((warning) => notice("open", sentence(warning))),
    counterexample && refutation(counterexample),
    endings.length > 1 && endings.length <= ENDINGS_SHOWN && h("ul.endings", {}, endings.map(ending)),
    strategiesView(answer),
    !isForced &&
      because.length > 0 &&
      h("section", {}, h("h3.label", {}, "Why"), h("ol.reasons", {}, because.map(reason))),
    h(
      "div.row.tight",
      {},
      copyButton,
      endings.length > 1 && button("Compare the outcomes", () => showTab("outcomes"), SMALL),
    ),
    rulings(answer.rulings),
    scope && verdict !== "invalid" && h("p.scope", {}, withSymbols(`This is about ${scope}.`)),
  ];
}

const SMALL = { class: "small" };

/** @param {Answer["endings"][number]} ending */
function ending({ summary, choices }) {
  return h("li", {}, h("strong", {}, withSymbols(summary)), h("p.hint", {}, choices.join("; ")));
}

/** @param {Answer["because"][number]} reason */
function reason({ text, rule: number, paraphrase }) {
  return h("li", {}, h("p", {}, withSymbols(text)), h("p.hint", {}, rule(number), " ", withSymbols(paraphrase)));
}

/** @param {NonNullable<Answer["counterexample"]>} counterexample */
function refutation({ values, text, has_line }) {
  return h(
    "div.row.tight.middle",
    {},
    values.length > 0 && h("span", {}, `It fails where ${listed(values)}.`),
    has_line && button("Step through the counterexample", () => stepThrough(text), SMALL),
    values.length > 0 && button("Open that board", () => open(text), SMALL),
  );
}

/** @param {Answer["rulings"]} all */
function rulings(all) {
  const quotes = all.map(({ card, date, text }) =>
    h("blockquote", {}, h("p", {}, withSymbols(text)), h("p.hint", {}, `${card}, ${date}`)),
  );
  const rest = quotes.slice(RULINGS_SHOWN);
  return (
    all.length > 0 &&
    h(
      "section.stack",
      {},
      h("h3.label", {}, "Official rulings"),
      quotes.slice(0, RULINGS_SHOWN),
      rest.length > 0 &&
        h("details", {}, h("summary", {}, counted(rest.length, "more ruling")), h("div.stack", {}, rest)),
    )
  );
}

/** @param {Answer} answer */
function asText({ answer, because }) {
  const reasons = because.map(({ text, paraphrase, rule: number }) =>
    ["-", text, paraphrase, number && `(${number})`].filter(Boolean).join(" "),
  );
  return [answer, ...reasons].join("\n");
}
