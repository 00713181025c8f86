/** Seating, renaming and removing the players of a draft. */

import { emptySide, entriesOf, namedPlayers } from "./draft.js";
import { forget, freeName, rename } from "./names.js";
import { removeEntry } from "./zones.js";

/** @import { Draft } from "../types.js" */

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 6;

/** @param {Draft} draft */
export function addPlayer(draft) {
  const name = freeName(draft, [..."ABCDEFGH"]);
  draft.players = [...(namedPlayers(draft) ?? []), name];
  draft.board.push(emptySide(name));
}

/**
 * @param {Draft} draft
 * @param {string} player
 * @param {string} name
 */
export function renamePlayer(draft, player, name) {
  const named = namedPlayers(draft);
  if (named?.includes(player)) draft.players = named.map((each) => (each === player ? name : each));
  draft.for_all &&= Object.fromEntries(
    Object.entries(draft.for_all).map(([each, domain]) => [each === player ? name : each, domain]),
  );
  for (const side of draft.board) if (side.player === player) side.player = name;
  rename(draft, player, name);
}

/**
 * With their cards, and whatever names them or those.
 * @param {Draft} draft
 * @param {string} player
 */
export function removePlayer(draft, player) {
  for (const spot of entriesOf(draft).reverse()) if (spot.player === player) removeEntry(draft, spot);
  draft.players = namedPlayers(draft)?.filter((each) => each !== player);
  draft.board = draft.board.filter((side) => side.player !== player);
  forget(draft, player);
}
