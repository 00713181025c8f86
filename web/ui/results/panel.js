/** The answer, and the closer looks at it. They follow the scenario as it is edited. */

import { iconButton, tabs } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { entriesOf } from "../scenario/draft.js";
import { session } from "../scenario/session.js";
import { layout } from "../shell/layout.js";
import { answerView } from "./answer.js";
import { graphsView } from "./graph.js";
import { layersView } from "./layers.js";
import { lineView } from "./line.js";
import { outcomesView } from "./outcomes.js";
import { sparringView } from "./sparring.js";
import { followSession, shown, showTab, wantAnswer, wantLine, wantListing } from "./work.js";

/** @import { Child } from "../dom/view.js" */
/** @import { Tab } from "./work.js" */

/** @type {Record<Tab, [string, () => Child]>} */
const TABS = {
  answer: ["Answer", () => wantAnswer().show(answerView)],
  spar: ["Play against", sparringView],
  outcomes: ["Outcomes", () => wantListing().show(outcomesView)],
  line: ["Step through", () => wantLine().show(lineView)],
  graph: ["Dependencies", () => wantListing().show(graphsView)],
  layers: ["Layers", () => wantAnswer().show(layersView)],
};

export function resultsPanel() {
  followSession();
  const isForcing = Boolean(session.draft.forces?.length);
  if (shown.tab === "spar" && !isForcing) showTab("answer");
  const options = Object.entries(TABS)
    .filter(([tab]) => tab !== "spar" || isForcing)
    .map(([tab, [name]]) => /** @type {[Tab, string]} */ ([tab, name]));
  const widen = () => {
    layout.isWide = !layout.isWide;
  };
  const [name, view] = TABS[shown.tab];
  return h(
    "section.panel.results",
    { id: "results", "aria-label": "Results", tabindex: -1 },
    h(
      "header",
      {},
      tabs("Results", options, shown.tab, showTab),
      iconButton("widen", "Use the whole width", widen, { "aria-pressed": layout.isWide, id: "widen" }),
    ),
    h(
      "div.content",
      { key: shown.tab, role: "tabpanel", "aria-label": name, class: !session.isSettled && "stale" },
      obstacle() ?? view(),
    ),
  );
}

function obstacle() {
  const { draft, problem } = session;
  if (problem)
    return h("div.empty", {}, h("h3", {}, "No answer yet"), h("p", {}, "Put right the problem that is marked."));
  const hasClaim = [draft.always, draft.never, draft.possible, draft.exactly, draft.forces, draft.observe].some(
    (each) => each?.length,
  );
  if (entriesOf(draft).length || draft.play?.length || hasClaim) return null;
  return h(
    "div.empty",
    {},
    h("h3", {}, "The answer will appear here"),
    h("p", {}, "Add the cards that your question is about, and then what happens. It is worked out as you go."),
    h("p.hint", {}, "Press ", h("kbd", {}, "/"), " to find a card."),
  );
}
