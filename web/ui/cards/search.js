/** The dialog that finds cards by name and adds them to a zone. It stays open, so that a board is laid out in one go. */

import { hasStatics, needsHost } from "../board/entries.js";
import { openEntry } from "../board/entry-dialog.js";
import { asOptions, button, menu, valueIn } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { Task } from "../dom/task.js";
import { h, redraw, takeFocus } from "../dom/view.js";
import { capital, counted, zoneName } from "../dom/words.js";
import { playersOf, ZONES } from "../scenario/draft.js";
import { edit, session } from "../scenario/session.js";
import { addEntry } from "../scenario/zones.js";
import { fullCard, shortcoming } from "./drawing.js";
import { openSupply } from "./supply.js";
import { withSymbols } from "./symbols.js";

/** @import { Spot } from "../scenario/draft.js" */
/** @import { Card, Entry, Zone } from "../types.js" */

/** @typedef {{cards: Card[], pool: number, starter: boolean}} Found */

/**
 * @param {string} player
 * @param {Zone} zone
 */
export function openSearch(player, zone) {
  const search = new Search(player, zone);
  openDialog(() => search.view());
}

class Search {
  typed = "";
  highlighted = 0;
  added = "";
  /** Enter was pressed before the matches had come. */
  isAwaited = false;
  /** @type {Task<Found>} */
  task = new Task({ delay: 60 });

  /**
   * @param {string} player
   * @param {Zone} zone
   */
  constructor(player, zone) {
    this.player = player;
    this.zone = zone;
  }

  /** As in "3 Forest". */
  get wanted() {
    const [, count = "1", name = ""] = /^(?:(\d{1,4})\s*x?\s+)?(.*)$/.exec(this.typed.trim()) ?? [];
    return { count: Number(count), name };
  }

  view() {
    this.task.want({ kind: "search", query: this.wanted.name });
    const zones = ZONES.map((zone) => /** @type {[string, string]} */ ([zone, capital(zoneName(zone))]));
    const body = [
      h(
        "div.row",
        {},
        this.input(),
        menu("Player", asOptions(playersOf(session.draft)), this.player, (player) => {
          this.player = player;
        }),
        menu("Zone", zones, this.zone, (zone) => {
          this.zone = /** @type {Zone} */ (zone);
        }),
      ),
      this.task.show((found) => this.results(found)),
      this.isAwaited && this.task.status === "done" && h("span", { mounted: () => this.addHighlighted() }),
    ];
    const footer = [h("span.hint", { role: "status" }, this.added), button("Done", closeDialog, { class: "primary" })];
    return { title: "Add cards", wide: true, body, footer };
  }

  input() {
    const hasMatches = Boolean(this.task.value?.cards.length);
    const input = h("input", {
      type: "text",
      role: "combobox",
      autocomplete: "off",
      spellcheck: "false",
      placeholder: "Humility, 3 Forest, Treasure token…",
      "aria-controls": "matches",
      "aria-expanded": hasMatches,
      "aria-activedescendant": hasMatches ? `match-${this.highlighted}` : undefined,
      value: this.typed,
      mounted: takeFocus,
      oninput: (event) => {
        this.typed = valueIn(event);
        this.highlighted = 0;
        this.isAwaited = false;
      },
      onkeydown: (event) => this.onKey(event),
    });
    return h("label.field.grow", {}, h("span.label", {}, "Card name"), input);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const count = this.task.value?.cards.length || 1;
    const by = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (by === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (by === undefined) this.isAwaited = true;
    else this.highlighted = (this.highlighted + by) % count;
    document.getElementById(`match-${this.highlighted}`)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Found} found */
  results({ cards, pool, starter }) {
    const { name } = this.wanted;
    const card = cards[this.highlighted];
    const none = name
      ? `No card is called “${name}”.`
      : `Search ${counted(pool, "card")} by name, or describe a token: “1/1 white Soldier creature token”.`;
    const matches = cards.map((each, place) => this.match(each, place));
    return h(
      "div.search-results",
      {},
      h(
        "div.stack",
        {},
        !card && h("p.hint", {}, none),
        h("ul.matches", { id: "matches", role: "listbox", "aria-label": "Matching cards" }, matches),
        starter &&
          h("p.hint", {}, "These are only the starter cards. ", button("Get all cards", openSupply, { class: "link" })),
      ),
      card && fullCard(card),
    );
  }

  /**
   * @param {Card} card
   * @param {number} place
   */
  match(card, place) {
    const props = {
      id: `match-${place}`,
      role: "option",
      "aria-selected": place === this.highlighted,
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      onmousemove: () => {
        this.highlighted = place;
      },
      onclick: () => this.add(card),
    };
    const flaw = shortcoming(card);
    const cost = h("span.cost", {}, withSymbols(card.faces[0]?.cost ?? ""));
    return h("li", props, h("span.grow", {}, card.name), flaw && h("span.mark.warning", {}, flaw), cost);
  }

  addHighlighted() {
    const card = this.task.value?.cards[this.highlighted];
    this.isAwaited = false;
    if (card) this.add(card);
    redraw();
  }

  /** @param {Card} card */
  add(card) {
    const { count } = this.wanted;
    const { player } = this;
    const isASpell = card.faces.every(({ type }) => /\b(Instant|Sorcery)\b/.test(type));
    const zone = isASpell && this.zone === "battlefield" ? "hand" : this.zone;
    /** @type {Entry} */
    const entry = card.description ? { token: card.description } : { card: card.name };
    if (count !== 1) entry.count = count;
    if (zone === "command" && session.draft.format === "commander") entry.commander = true;
    session.cards.set(card.description ?? card.name, card);
    /** @type {Spot} */
    let spot = { player, zone, index: 0 };
    edit((draft) => {
      spot = addEntry(draft, player, zone, entry, hasStatics);
    });
    this.added = `Added ${count === 1 ? "" : `${count} × `}${card.name} to ${player}’s ${zoneName(zone)}.`;
    this.typed = "";
    if (needsHost(entry, zone)) openEntry(spot);
  }
}
