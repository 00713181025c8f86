/** The board as it is before the first step. */

import { openSearch } from "../cards/search.js";
import { withSymbols } from "../cards/symbols.js";
import { button, iconButton, menu, stepper } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/view.js";
import { capital, stepName, zoneName } from "../dom/words.js";
import { namedPlayers, playersOf, set, sideOf, startingLife, ZONES } from "../scenario/draft.js";
import { menus } from "../scenario/menus.js";
import { addPlayer, MOST_PLAYERS } from "../scenario/players.js";
import { edit, session } from "../scenario/session.js";
import { panel } from "../shell/panel.js";
import { entryTile } from "./entries.js";
import { openEntry } from "./entry-dialog.js";
import { openPlayer, poolOf, sideSetter } from "./player-dialog.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Side, Zone } from "../types.js" */

export function boardPanel() {
  const { draft } = session;
  const named = namedPlayers(draft);
  const hasRoom = named !== null && named.length < MOST_PLAYERS;
  const seat = hasRoom && button([icon("add"), "Add player"], () => edit(addPlayer), { class: "small" });
  const sides = playersOf(draft).map((player) => side(sideOf(draft, player)));
  return panel({ id: "board", number: 1, title: "The board", actions: seat }, moment(), sides);
}

function activePlayer() {
  return session.draft.active ?? namedPlayers(session.draft)?.[0] ?? "";
}

function moment() {
  const { draft } = session;
  /** @type {Option[]} */
  const steps = menus.steps.map((step) => [step, capital(stepName(step))]);
  /** @type {Option[]} */
  const formats = [
    ["normal", "Normal format"],
    ["commander", "Commander"],
  ];
  /** @type {Option[]} */
  const anyone = namedPlayers(draft) ? [] : [["", "Anyone’s turn"]];
  /** @type {Option[]} */
  const turns = playersOf(draft).map((player) => [player, `${player}’s turn`]);
  /** @type {(key: "active" | "step" | "format", usual?: string) => (value: string) => void} */
  const setter = (key, usual) => (value) => edit((changed) => set(changed, key, value, usual));
  return h(
    "div.row.moment",
    {},
    menu("Whose turn", [...anyone, ...turns], activePlayer(), setter("active", "")),
    menu("Step", steps, draft.step ?? "main1", setter("step", "main1")),
    stepper("Turn", draft.turn ?? 1, (turn) => edit((changed) => set(changed, "turn", turn, 1)), 1),
    menu("Format", formats, draft.format ?? "normal", setter("format", "normal")),
  );
}

/** @param {Side} held */
function side(held) {
  const { player } = held;
  const usualLife = startingLife(session.draft);
  const shown = ZONES.filter((zone) => zone === "battlefield" || held[zone]);
  const further = ZONES.filter((zone) => !shown.includes(zone)).map((zone) =>
    button([icon("add"), capital(zoneName(zone))], () => openSearch(player, zone), {
      class: "plain small",
      "aria-label": addLabel(player, zone),
    }),
  );
  return h(
    "section.side",
    { "aria-label": `${player}’s side` },
    h(
      "header",
      {},
      h("h3.player", {}, player),
      player === activePlayer() && h("span.mark.accent", {}, "active player"),
      h("button.mark", { type: "button", onclick: () => openPlayer(player) }, withSymbols(manaInWords(held))),
      remarks(held).map((remark) => h("span.mark", {}, withSymbols(remark))),
      h("span.grow"),
      stepper("Life", held.life ?? usualLife, sideSetter(player, "life", usualLife), -Infinity),
      iconButton("edit", `Edit player ${player}`, () => openPlayer(player)),
    ),
    h(
      "div.zones",
      {},
      shown.map((zone) => zoneRow(held, zone)),
    ),
    h("div.further-zones", {}, further),
  );
}

/** @param {Side} held */
function manaInWords(held) {
  if (held.mana === "enough") return "enough mana";
  const pool = Object.entries(poolOf(held)).filter(([, amount]) => amount);
  const symbols = pool.map(([kind, amount]) => (amount === 1 ? `{${kind}}` : `${amount} × {${kind}}`));
  return pool.length ? `mana pool: ${symbols.join(" ")}` : "mana from own sources";
}

/** @param {Side} held */
function remarks(held) {
  const counters = Object.entries({ poison: held.poison, ...held.counters }).filter(([, count]) => count);
  return [...counters.map(([kind, count]) => `${count} ${kind}`), ...(held.monarch ? ["monarch"] : [])];
}

/**
 * @param {Side} held
 * @param {Zone} zone
 */
function zoneRow(held, zone) {
  const { player } = held;
  const tiles = (held[zone] ?? []).map((entry, index) => {
    const placed = { player, zone, index, entry };
    return entryTile(placed, () => openEntry(placed));
  });
  const name =
    capital(zoneName(zone)) + (zone === "library" ? (tiles.length ? ": all of it, top first" : " (empty)") : "");
  const props = { key: "add", class: "add-card", "aria-label": addLabel(player, zone) };
  return h(
    "div.zone",
    { key: zone, role: "group", "aria-label": `${player}’s ${zoneName(zone)}`, "data-zone": zone },
    h("span.label", {}, name),
    h(
      "div.tiles",
      {},
      h("div.contents", {}, tiles),
      button([icon("add"), !tiles.length && "Add a card"], () => openSearch(player, zone), props),
    ),
  );
}

/**
 * @param {string} player
 * @param {Zone} zone
 */
function addLabel(player, zone) {
  return `Add a card to ${player}’s ${zoneName(zone)}`;
}
