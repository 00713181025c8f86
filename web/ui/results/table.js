/** A game at one moment, drawn as a board. */

import { tile } from "../cards/drawing.js";
import { toggle } from "../dom/controls.js";
import { h } from "../dom/view.js";
import { capital, stepName, zoneName } from "../dom/words.js";
import { shown } from "./work.js";

/** @import { Board, Thing } from "../types.js" */

const CROWD = 20;

/** @param {Board} board */
function isCrowded({ sides }) {
  return sides.flatMap(({ zones }) => Object.values(zones).flat()).length > CROWD;
}

/** @param {Board | null | undefined} board */
export function briefToggle(board) {
  const flip = () => {
    shown.isBrief = !shown.isBrief;
  };
  return board && isCrowded(board) && toggle("Show only the cards that differ", shown.isBrief, flip);
}

/**
 * @param {Board} board
 * @param {Board[]} others Whatever is not the same on all of these is marked.
 */
export function table(board, others) {
  const facts = others.map(factsOf);
  /** @type {(...fact: unknown[]) => boolean} */
  const differs = (...fact) => {
    const key = JSON.stringify(fact);
    return facts.some((known) => !known.has(key));
  };
  const isBrief = shown.isBrief && isCrowded(board) && others.some((other) => other !== board);
  /** @type {(player: string, zone: string, things: Thing[]) => Thing[]} */
  const telling = (player, zone, things) => (isBrief ? things.filter((thing) => differs(player, zone, thing)) : things);
  /** @type {(player: string, zone: string, things: Thing[]) => false | ReturnType<typeof h>} */
  const row = (player, zone, things) =>
    things.length > 0 &&
    h(
      "div.zone",
      { role: "group", "aria-label": player ? `${player}’s ${zoneName(zone)}` : "The stack", "data-zone": zone },
      h("span.label", {}, zone === "stack" ? "Stack, top first" : capital(zoneName(zone))),
      h(
        "div.tiles",
        {},
        things.map((thing) => tile(thing, { class: differs(player, zone, thing) && "differs" })),
      ),
    );
  const sides = board.sides.map(({ player, life, remarks, zones, library }) =>
    h(
      "section.side",
      { "aria-label": `${player}’s side` },
      h(
        "header",
        {},
        h("h4.player", {}, player),
        remarks.map((remark) => h("span.mark", { class: differs(player, remark) && "differs" }, remark)),
        h("span.grow"),
        h("span.life", { class: differs(player, life) && "differs" }, `${life} life`),
      ),
      h(
        "div.zones",
        {},
        Object.entries(zones).map(([zone, things]) => row(player, zone, telling(player, zone, things))),
      ),
      differs(player, library) && h("p.hint", {}, `Library: ${library.join("; ") || "empty"}`),
    ),
  );
  const moment = `Turn ${board.turn}, ${board.active}’s ${stepName(board.step)}`;
  return h(
    "div.table",
    {},
    board.stack.length > 0 && h("section.side", {}, row("", "stack", board.stack)),
    sides,
    h("p.hint", {}, board.drawn ? `${moment}. The game is a draw.` : moment),
  );
}

/** @type {WeakMap<Board, Set<string>>} */
const known = new WeakMap();

/** @param {Board} board */
function factsOf(board) {
  const facts = known.get(board) ?? new Set(listFacts(board).map((fact) => JSON.stringify(fact)));
  known.set(board, facts);
  return facts;
}

/** @param {Board} board */
function listFacts({ stack, sides }) {
  return [
    ...stack.map((thing) => ["", "stack", thing]),
    ...sides.flatMap(({ player, life, remarks, zones, library }) => [
      ...[life, library, ...remarks].map((fact) => [player, fact]),
      ...Object.entries(zones).flatMap(([zone, things]) => things.map((thing) => [player, zone, thing])),
    ]),
  ];
}
