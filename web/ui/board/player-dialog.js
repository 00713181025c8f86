/** The dialog for all that a player has besides cards. */

import { button, menu, stepper, textField, toggle } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { h } from "../dom/view.js";
import { entriesOf, entryAt, labelOf, namedPlayers, set, sideOf } from "../scenario/draft.js";
import { aliasOf, isFree, NAME_PATTERN } from "../scenario/names.js";
import { FEWEST_PLAYERS, removePlayer, renamePlayer } from "../scenario/players.js";
import { edit, session } from "../scenario/session.js";
import { sideToEdit } from "../scenario/zones.js";
import { countersField } from "./counters.js";

/** @import { Amount, Side } from "../types.js" */

const MANA = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green", C: "Colourless" };

/**
 * @template {keyof Side} K
 * @param {string} player
 * @param {K} key
 * @param {unknown} [usual]
 * @returns {(value: Side[K] | undefined) => void}
 */
export function sideSetter(player, key, usual) {
  return (value) => edit((draft) => set(sideToEdit(draft, player), key, value, usual));
}

/** @param {string} player */
export function openPlayer(player) {
  let refused = "";
  /** @param {string} name */
  const rename = (name) => {
    refused = name === player || isFree(session.draft, name) ? "" : name;
    if (refused) return;
    edit((draft) => renamePlayer(draft, player, name));
    player = name;
  };
  const remove = () => {
    closeDialog();
    edit((draft) => removePlayer(draft, player));
  };
  openDialog(() => {
    const named = namedPlayers(session.draft) ?? [];
    const canLeave = named.includes(player) && named.length > FEWEST_PLAYERS;
    const props = { required: true, pattern: NAME_PATTERN, title: "One word, which begins with a letter" };
    return {
      title: `Player ${player}`,
      body: [
        textField("Name", player, rename, props),
        refused && h("p.hint", { role: "alert" }, `“${refused}” already means something else here.`),
        mana(sideOf(session.draft, player)),
        tallies(sideOf(session.draft, player)),
      ],
      footer: [
        canLeave && button("Remove player", remove, { class: "danger" }),
        button("Done", closeDialog, { class: "primary" }),
      ],
    };
  });
}

/**
 * @param {Side} side
 * @returns {Record<string, Amount>}
 */
export function poolOf({ mana = {} }) {
  if (typeof mana !== "string") return mana;
  const counts = Object.keys(MANA).map((kind) => /** @type {const} */ ([kind, mana.split(kind).length - 1]));
  return Object.fromEntries(counts.filter(([, count]) => count));
}

/** @param {Side} side */
function mana(side) {
  const isEnough = side.mana === "enough";
  const put = sideSetter(side.player, "mana", "");
  const pool = poolOf(side);
  const amounts = Object.entries(MANA).map(([kind, name]) =>
    stepper(name, pool[kind] ?? 0, (amount) => put({ ...pool, [kind]: amount })),
  );
  /** @type {[string, string][]} */
  const ways = [
    ["enough", "Enough for whatever is cast"],
    ["", "Only their sources, and this pool"],
  ];
  return [menu("Mana", ways, isEnough ? "enough" : "", put), !isEnough && h("div.row", {}, amounts)];
}

/** @param {Side} side */
function tallies(side) {
  const { player } = side;
  /** @type {(label: string, key: "poison" | "lands_played" | "spells_cast") => ReturnType<typeof stepper>} */
  const tally = (label, key) => stepper(label, side[key] ?? 0, sideSetter(player, key, 0));
  return [
    h(
      "div.row",
      {},
      tally("Poison", "poison"),
      tally("Lands played this turn", "lands_played"),
      tally("Spells cast this turn", "spells_cast"),
    ),
    countersField(side.counters, ["energy", "experience"], sideSetter(player, "counters")),
    h("div.row", {}, commanderDamage(side)),
    h(
      "div.row",
      {},
      toggle("Is the monarch", side.monarch, sideSetter(player, "monarch", false)),
      !side.library?.length &&
        toggle("Has an empty library", Boolean(side.library), (is) =>
          sideSetter(player, "library")(is ? [] : undefined),
        ),
    ),
  ];
}

/** @param {Side} side */
function commanderDamage(side) {
  const commanders = entriesOf(session.draft).filter(({ entry }) => entry.commander);
  return commanders.map((placed) => {
    const taken = side.commander_damage?.[placed.entry.as ?? ""] ?? 0;
    return stepper(`Damage from ${labelOf(session.draft, placed)}`, taken, (amount) =>
      edit((draft) => {
        const alias = aliasOf(draft, entryAt(draft, placed) ?? {});
        sideToEdit(draft, side.player).commander_damage = { ...side.commander_damage, [alias]: amount };
      }),
    );
  });
}
