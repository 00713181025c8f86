/** The whole page. */

import { boardPanel } from "../board/panel.js";
import { loadSupply } from "../cards/supply.js";
import { withSymbols } from "../cards/symbols.js";
import { claimsPanel } from "../claims/panel.js";
import { button, notice, valueIn } from "../dom/controls.js";
import { dialog } from "../dom/dialog.js";
import { toast } from "../dom/toast.js";
import { h, redraw } from "../dom/view.js";
import { sentence } from "../dom/words.js";
import { playPanel } from "../play/panel.js";
import { resultsPanel } from "../results/panel.js";
import { set } from "../scenario/draft.js";
import { loadMenus } from "../scenario/menus.js";
import { edit, session, undo } from "../scenario/session.js";
import { started } from "../transport/index.js";
import { header } from "./header.js";
import { home } from "./home.js";
import { goTo, layout, toggleYaml } from "./layout.js";
import { yamlPanel } from "./yaml.js";

/** @import { Child } from "../dom/view.js" */

/** @type {Child} */
let startup = h("div.progress", { role: "status" }, h("progress", { "aria-label": "Starting" }), "Starting apnap…");

export async function start() {
  try {
    await started;
    await Promise.all([loadMenus(), loadSupply()]);
    startup = null;
  } catch (error) {
    startup = notice("bad", "apnap could not start. ", error instanceof Error && error.message);
  }
  redraw();
}

export function app() {
  const isEditing = session.isOpen && !layout.isHome;
  return [header(isEditing), startup && h("div.startup", {}, startup), isEditing ? bench() : home(), dialog(), toast()];
}

function bench() {
  if (session.isOpening) return h("main.empty", { "aria-busy": true }, h("h3", {}, "Opening…"));
  const isStuck = session.isDraftBehind && session.problem !== undefined;
  const classes = [layout.hasYaml && "has-yaml", layout.isWide && "is-wide"].filter(Boolean).join(" ");
  return h(
    "main.bench",
    { key: "bench", class: classes, tabindex: -1, mounted: (element) => element.focus({ preventScroll: true }) },
    jumps(),
    h(
      "div.question",
      {},
      session.problem && (isStuck || !session.problem.section || session.problem.section === "board") && problem(),
      h(
        "div.stack",
        { inert: session.isDraftBehind, class: isStuck && "stale" },
        title(),
        boardPanel(),
        playPanel(),
        claimsPanel(),
      ),
    ),
    layout.hasYaml && yamlPanel(),
    resultsPanel(),
  );
}

function problem() {
  const lead = session.isDraftBehind && h("strong", {}, "The board cannot follow the YAML. ");
  const small = { class: "small" };
  return notice(
    "open",
    h("p", {}, lead, !(lead && layout.hasYaml) && withSymbols(sentence(session.problem?.cause ?? ""))),
    session.canUndo && button("Undo the last change", undo, small),
    !layout.hasYaml && button("Show the YAML", toggleYaml, small),
  );
}

function title() {
  const { title: text = "", source, description } = session.draft;
  /** @param {Event} event */
  const commit = (event) => {
    event.preventDefault();
    edit((draft) => set(draft, "title", valueIn(event).replace(/\s+/g, " ").trim(), ""));
  };
  const area = h("textarea.title", {
    "aria-label": "Title",
    placeholder: "Untitled question",
    rows: 1,
    value: text,
    onkeydown: (event) => event.key === "Enter" && commit(event),
    onchange: commit,
  });
  return h(
    "div",
    {},
    h("h1", {}, area),
    source && h("p.hint", {}, `From: ${source}`),
    description && h("p.hint", {}, description),
  );
}

/** Leads to each part: a bar where they are one below the other, and elsewhere seen only by the keyboard. */
function jumps() {
  const parts = { board: "Board", play: "Steps", claims: "Question", results: "Answer" };
  const links = Object.entries(parts).map(([id, name]) => button(name, () => goTo(id), { class: "plain" }));
  return h("nav.jumps", { "aria-label": "Parts of the page" }, links);
}
