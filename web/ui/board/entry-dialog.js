/** The dialog for one card on the board. Each change takes effect at once. */

import { fullCard } from "../cards/drawing.js";
import { asOptions, button, group, menu, notice, stepper, textField, toggle } from "../dom/controls.js";
import { closeDialog, openDialog } from "../dom/dialog.js";
import { tell } from "../dom/toast.js";
import { h } from "../dom/view.js";
import { capital, counted, zoneName } from "../dom/words.js";
import { entriesOf, entryAt, isSingle, labelOf, nameOf, playersOf, set, sideOf, ZONES } from "../scenario/draft.js";
import { menus } from "../scenario/menus.js";
import { aliasOf, canBeSeveral, setCopies } from "../scenario/names.js";
import { edit, session } from "../scenario/session.js";
import { addEntry, asIn, byTimestamp, removeEntry, restamp, takeEntry } from "../scenario/zones.js";
import { countersField } from "./counters.js";
import { cardOf, FLAGS, hasStatics, needsHost } from "./entries.js";

/** @import { Option } from "../dom/controls.js" */
/** @import { Spot } from "../scenario/draft.js" */
/** @import { Draft, Entry, Zone } from "../types.js" */

/** @param {Spot} start */
export function openEntry(start) {
  const spot = { player: start.player, zone: start.zone, index: start.index }; // it follows the card
  openDialog(() => {
    const entry = entryAt(session.draft, spot) ?? {};
    const card = cardOf(entry);
    const form = h("div.stack", {}, whereabouts(spot, entry), status(spot, entry), rarities(spot, entry));
    return {
      title: nameOf(entry),
      wide: true,
      body: h("div.entry-form", {}, card && fullCard(card), form),
      footer: [
        button("Remove", () => remove(spot, entry), { class: "danger" }),
        button("Done", closeDialog, { class: "primary" }),
      ],
    };
  });
}

/**
 * @param {Spot} spot
 * @param {(entry: Entry, draft: Draft) => unknown} how
 */
function change(spot, how) {
  edit((draft) => how(entryAt(draft, spot) ?? {}, draft));
}

/**
 * @template {keyof Entry} K
 * @param {Spot} spot
 * @param {K} key
 * @param {unknown} [usual]
 * @returns {(value: Entry[K]) => void}
 */
function setter(spot, key, usual) {
  return (value) => change(spot, (entry) => set(entry, key, value, usual));
}

/**
 * @param {Spot} spot
 * @param {Entry} entry
 */
function whereabouts(spot, entry) {
  /** @type {(player: string, zone: Zone) => void} */
  const move = (player, zone) =>
    edit((draft) => Object.assign(spot, addEntry(draft, player, zone, asIn(takeEntry(draft, spot), zone), hasStatics)));
  /** @type {Option[]} */
  const zones = ZONES.map((zone) => [zone, capital(zoneName(zone))]);
  return h(
    "div.row",
    {},
    menu("Player", asOptions(playersOf(session.draft)), spot.player, (player) => move(player, spot.zone)),
    menu("Zone", zones, spot.zone, (zone) => move(spot.player, /** @type {Zone} */ (zone))),
    canBeSeveral(session.draft, entry) &&
      stepper("Copies", entry.count ?? 1, (count) => change(spot, (each) => setCopies(each, count)), 1),
  );
}

/**
 * @param {Spot} spot
 * @param {Entry} entry
 */
function status(spot, entry) {
  const isPermanent = spot.zone === "battlefield";
  const flags = FLAGS.filter(([key]) => key === "commander" || (isPermanent && (key !== "token" || entry.card)));
  const toggles = flags.map(([key, label]) => toggle(label, entry[key], setter(spot, key, false)));
  const card = cardOf(entry);
  const isUnsupported = Boolean(card?.faces.length && card.problems.length);
  return [
    needsHost(entry, spot.zone) && notice("open", "Choose what this Aura is attached to."),
    isUnsupported &&
      toggle("Ignore the text that is not modelled", entry.ignore_text, setter(spot, "ignore_text", false)),
    h("div.toggles", {}, toggles),
    isPermanent &&
      h(
        "div.row",
        {},
        link(spot, "attached", "Attached to"),
        stepper("Damage", entry.damage ?? 0, setter(spot, "damage", 0)),
      ),
    spot.zone === "exile" && link(spot, "exiled_with", "Exiled with"),
    spot.zone === "library" && depth(spot),
    (isPermanent || spot.zone === "exile") &&
      countersField(entry.counters, ["+1/+1", "-1/-1"], setter(spot, "counters")),
    isPermanent && timestamp(spot, entry),
  ];
}

/**
 * A menu of the permanents, and for an attachment the players too.
 * @param {Spot} spot
 * @param {"attached" | "exiled_with"} key
 * @param {string} label
 */
function link(spot, key, label) {
  const { draft } = session;
  const own = entryAt(draft, spot);
  const all = entriesOf(draft);
  const permanents = all.filter(({ entry, zone }) => entry !== own && zone === "battlefield");
  /** @type {Option[]} */
  const options = permanents.map((each) => [each.entry.as ?? `#${all.indexOf(each)}`, labelOf(draft, each)]);
  const players = key === "attached" ? asOptions(playersOf(draft)) : [];
  return menu(label, [["", "Nothing"], ...options, ...players], own?.[key] ?? "", (value) =>
    change(spot, (entry, changed) => {
      const host = value.startsWith("#") ? entriesOf(changed)[Number(value.slice(1))].entry : null;
      set(entry, key, host ? (isSingle(host) ? aliasOf(changed, host) : nameOf(host)) : value, "");
    }),
  );
}

/**
 * @param {string} label
 * @param {number} place
 * @param {number} count
 * @param {[string, string]} words For the two directions.
 * @param {(to: number) => void} move
 */
function ranking(label, place, count, [before, after], move) {
  /** @type {(text: string, to: number) => ReturnType<typeof button>} */
  const go = (text, to) => {
    const isPossible = to >= 0 && to < count;
    return button(text, () => isPossible && move(to), { "aria-disabled": !isPossible });
  };
  const rank = h("span", { role: "status" }, `${place + 1} of ${count}`);
  return count > 1 && group(label, h("div.row.middle", {}, rank, go(before, place - 1), go(after, place + 1)));
}

/**
 * @param {Spot} spot
 * @param {Entry} entry
 */
function timestamp(spot, entry) {
  const order = byTimestamp(session.draft);
  const place = order.indexOf(entry);
  return ranking("Timestamp, from the oldest", place, order.length, ["Older", "Newer"], (to) =>
    change(spot, (moved, draft) => restamp(draft, byTimestamp(draft).toSpliced(place, 1).toSpliced(to, 0, moved))),
  );
}

/** @param {Spot} spot */
function depth(spot) {
  const count = sideOf(session.draft, spot.player).library?.length ?? 0;
  return ranking("Place, from the top", spot.index, count, ["Higher", "Lower"], (to) =>
    edit((draft) => {
      const library = sideOf(draft, spot.player).library ?? [];
      library.splice(to, 0, ...library.splice(spot.index, 1));
      spot.index = to;
    }),
  );
}

/**
 * @param {Spot} spot
 * @param {Entry} entry
 */
function rarities(spot, entry) {
  const isPermanent = spot.zone === "battlefield";
  const owners = asOptions(playersOf(session.draft));
  const ways = asOptions(menus.face_down);
  const fields = [
    isPermanent && [
      menu("Owner", owners, entry.owner ?? spot.player, setter(spot, "owner", spot.player)),
      menu("Face down", [["", "No"], ...ways], entry.face_down ?? "", setter(spot, "face_down", "")),
      textField("Chosen as it entered", entry.chosen ?? "", setter(spot, "chosen", ""), {
        placeholder: "a colour, type, name or player",
      }),
    ],
    entry.commander && stepper("Casts from the command zone", entry.casts ?? 0, setter(spot, "casts", 0)),
  ];
  return fields.some(Boolean) && h("details", {}, h("summary", {}, "More"), h("div.row", {}, fields));
}

/**
 * @param {Spot} spot
 * @param {Entry} entry
 */
function remove(spot, entry) {
  closeDialog();
  edit((draft) => {
    const gone = removeEntry(draft, spot);
    if (gone) tell(`Removed ${nameOf(entry)}, and ${counted(gone, "line")} of the question that named it.`);
  });
}
