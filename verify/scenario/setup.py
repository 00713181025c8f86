"""Setting the board of a scenario, as part of a run: it forks on booleans and on counts of objects."""

from __future__ import annotations

from functools import partial
from typing import Any

from apnap.cards.names import fold
from apnap.game.board import past, placing, stated
from apnap.game.core import aside, copiable, herds, picking, seating
from apnap.game.game import Game
from apnap.game.query import references
from apnap.game.setting import Setting
from apnap.game.turn import starting_player
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Undecided, Unsupported
from apnap.model.explorer import CHANCE, Explorer
from apnap.model.mana import BASIC_LAND_TYPES, pool_of
from apnap.model.node import find
from apnap.model.objects import Entity, Oid, Player, with_counters, with_entry
from apnap.model.state import Pile, State
from apnap.model.terms import lt
from apnap.model.types import ALL_TYPES
from apnap.notation import expressions as e
from apnap.notation.places import Misread, quoted
from apnap.notation.scenario import Entry, PlayerCount, Ref, Scenario, Side
from apnap.verify.abstraction.any_card import Unknown
from apnap.verify.budget import Budget
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.fields import MANA_WORDS, bears_name, is_spelling
from apnap.verify.claims.values import Thing
from apnap.verify.scenario import frames, gaps
from apnap.verify.scenario.earlier import Prologue
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.history import History, agreed
from apnap.verify.scenario.lookup import Lookup, require_support
from apnap.verify.scenario.mentions import meaning

_OWN_ZONES = (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.SIDEBOARD)
_HOST_ZONES = (Zone.BATTLEFIELD, Zone.GRAVEYARD)


def face_named(card: Card, name: str) -> int | None:
    """Which face or part a name picks out, if it is not the name of the whole."""
    if len(card.faces) < 2:
        return None
    return next((number for number, face in enumerate(card.faces) if fold(face.name) == fold(name)), None)


def _may_be_a_herd(card: Card, entry: Entry) -> bool:
    """Not if the entry leaves open what could be otherwise for each of its objects."""
    on_entering = {past.key_of(what) for face in card.faces for what, _ in past.choices_on_entering(face)}
    asked = on_entering.union(past.key_of(each.what) for face in card.faces for each in find(face, t.Choose))
    is_settled = not on_entering or (entry.chosen is not None and len(asked) == 1)  # `chosen` answers just one
    return is_settled and not (entry.alias or entry.commander or entry.states_a_past)


def empty_table(family: Family, setting: Setting, explorer: Explorer) -> Game:
    """The named players in their seats, with no cards."""
    g = family.game(State(family.first, family.player_count), explorer, setting)
    for player, seat in family.seats.items():
        seating.seat_player(g, player, seat, library=())
    return g


class Setter:
    def __init__(self, g: Game, scenario: Scenario, family: Family, lookup: Lookup, budget: Budget) -> None:
        self._g = g
        self._scenario = scenario
        self._family = family
        self._lookup = lookup
        self._most_objects = budget.limits.objects
        self._read = Evaluator(g, family.values, budget)

    def set_board(self) -> None:
        g, read, scenario = self._g, self._read, self._scenario
        g.state.turn, g.state.step = read.number(scenario.turn), TurnStep(scenario.step)
        if g.branch(lt(g.state.turn, 1)):
            raise Misread(scenario.place, "`turn` is less than 1 on some board")
        sides = [(read.player(side.player), side) for side in scenario.board]
        seated = {player: [side for owner, side in sides if owner == player] for player in self._family.seats}
        for player, own in seated.items():
            self._seat(player, own)
        starting_player.settle(g, not isinstance(scenario.players, PlayerCount) and len(scenario.players) == 2)
        g.setting.set_aside(g, tuple([player for player, _ in sides]))
        zones = [(player, Zone(zone), entries) for player, side in sides for zone, entries in side.zones]
        listed = [(player, zone, each) for player, zone, entries in zones if zone != Zone.LIBRARY for each in entries]
        listed.sort(key=lambda item: self._age(item[2]))
        placed = [(oid, item[2]) for item in listed for oid in self._place(*item)]
        for player, zone, entries in zones:
            placed += self._fill_library(player, entries) if zone == Zone.LIBRARY else ()
        placed = [each for each in placed if not each[1].is_plain]
        g.pinned.update(oid for oid, entry in placed if entry.states_a_past)  # unlike its twins, though not yet marked
        for oid, entry in placed:
            if entry.beneath is not None:
                frames.put_beneath(
                    g, oid, self._named("beneath", oid, entry, entry.beneath, (Zone.BATTLEFIELD,)), entry
                )
        for oid, entry in placed:
            if entry.attached is not None:
                g.update(oid, host=self._named("attached", oid, entry, entry.attached, _HOST_ZONES))
        for oid, entry in placed:
            frames.designate(g, read, oid, entry)
        placing.finish_board(g)
        history = History(g, read)
        for player, own in seated.items():
            if any(side.states_a_past for side in own):
                history.of_player(player, own)
        for oid, entry in placed:
            history.of_object(oid, entry)
            if entry.exiled_with is not None:
                self._link(oid, entry, entry.exiled_with)
        if self._lookup.has_a_prologue:
            Prologue(g, read, self._lookup.card).play(scenario, placed)

    def _age(self, entry: Entry) -> tuple[int, int]:
        return entry.order if entry.timestamp is None else self._read.plain_number(entry.timestamp), entry.order

    def _fill_library(self, player: Player, entries: tuple[Entry, ...]) -> list[tuple[Oid, Entry]]:
        """Gives those of which more is said than their names."""
        placed, kept = [], self._g.setting.kept.get(id(entries), len(entries))
        for run in self._lookup.runs(entries, kept):
            if isinstance(run, Entry):
                placed += [(oid, run) for oid in self._place(player, Zone.LIBRARY, run)]
            else:
                self._make_room(len(run.cards))
                run.put_under(self._g, player)
        if kept < len(entries):
            roster = self._lookup.roster
            number = roster.number_of(entries)
            depths: Any = aside.Depths(list(filter(None, roster.zones[number].cards[kept:])), number)
            self._g.update_side(player, library=(*self._g.side(player).library, Pile(depths)))
        return placed

    def _make_room(self, count: int) -> None:
        if len(self._g.state.objects) + count > self._most_objects:
            raise Undecided(f"the board passed the limit of {self._most_objects:,} objects")

    def _seat(self, player: Player, sides: list[Side]) -> None:
        read = self._read
        has_library = any(zone == Zone.LIBRARY for side in sides for zone, _ in side.zones)
        life = agreed(self._g, "life", [(side, side.life) for side in sides], read.number)
        seating.seat_player(self._g, player, self._family.seats[player], life, () if has_library else None)
        poison = agreed(self._g, "poison", [(side, side.poison) for side in sides], read.amount)
        if poison is not None:
            self._g.update_side(player, counters=with_counters((), "poison", poison))
        if mana := [(kind, read.amount(amount)) for side in sides for kind, amount in side.mana]:
            self._g.update_side(player, pool=pool_of(mana))

    def _place(self, player: Player, zone: Zone, entry: Entry) -> list[Oid]:
        g, read = self._g, self._read
        if entry.is_plain and len((card := self._lookup.card(str(entry.card), entry.place)).faces) == 1:
            self._make_room(1)
            return [placing.place(g, card, zone, player)]
        name = read.text(entry.card)
        card = name.card(g.explorer) if isinstance(name, Unknown) else self._lookup.card(name, entry.place)
        if card.blockers:
            if not card.faces or not read.flag(entry.ignore_text):
                require_support(card, entry.place)
            self._lookup.ignored[card.name] = None
        count = read.amount(entry.copies)
        is_herd = not isinstance(count, int) and _may_be_a_herd(card, entry) and g.engine.keeps_together(g, count)
        copies = int(g.positive(count)) if is_herd else g.concrete(count)
        if entry.alias and copies > 1:
            raise Misread(entry.place, f"the alias {quoted(entry.alias)} would name {copies} objects on some board")
        self._make_room(copies)
        owner = player if entry.owner is None else read.player(entry.owner)
        if owner != player and zone in _OWN_ZONES:
            raise Misread(entry.place, f"a card in a player's {zone} is that player's own (400.3)")
        fields = self._fields(card, name, entry)
        if zone == Zone.BATTLEFIELD and (doors := frames.unlocked_doors(card, face_named(card, name), entry)):
            fields["marks"] = with_entry((), copiable.UNLOCKED.name, doors)
        placed = [placing.place(g, card, zone, owner, controller=player, **fields) for _ in range(copies)]
        for oid in placed if is_herd else ():
            g.state.objects[oid] = herds.resized(g.obj(oid), count)
        return placed

    def _fields(self, card: Card, name: str, entry: Entry) -> dict[str, Any]:
        read = self._read
        fields: dict[str, Any] = {"alias": entry.alias, "face_down": frames.face_down(card, entry)}
        for flag in ("tapped", "token", "commander", "sick"):
            if getattr(entry, flag) is not False:
                stays_open = flag in ("tapped", "sick") and self._g.engine.keeps_status_open
                fields[flag] = (read.truth if stays_open else read.flag)(getattr(entry, flag))
        fields["damage"] = read.amount(entry.damage)
        if card.layout in (*copiable.DOUBLE_FACED, "flip"):
            fields["face"] = 1 if entry.transformed else face_named(card, name)
        elif entry.transformed:
            raise Misread(entry.place, f"{card.name} has no other face, so it cannot be `transformed`")
        if entry.counters is not None:
            fields["counters"] = ()
            for kind, count in entry.counters:
                fields["counters"] = with_counters(fields["counters"], kind, read.amount(count))
        if entry.chosen is not None:
            fields["chosen"] = (self._chosen(card, entry, entry.chosen),)
        return fields

    def _chosen(self, card: Card, entry: Entry, written: str | e.Expression) -> tuple[str, str]:
        """Only the card can tell whether `B` is a colour or a player."""
        on_entering = [choice for face in card.faces for choice in past.choices_on_entering(face)]
        asked = [choice.what for face in card.faces for choice in find(face, t.Choose)]
        asked = list(dict.fromkeys([*(what for what, _ in on_entering), *asked]))
        value = self._read.value(written) if isinstance(written, e.Expression) else written
        for word in (word for _, choice in on_entering for word in past.anchor_words(choice)):
            if fold(word) == fold(str(value)):
                return references.ANCHOR, word
        for what in asked or (["color", "player", "creature type", "name"] if card.blockers else []):
            if (answer := self._answer(what, value, entry)) is not None:
                return past.key_of(what), answer
        if not asked:
            raise Misread(entry.place, f"nothing is chosen for {card.name}, so it takes no `chosen`")
        raise Misread(entry.place, f"{quoted(str(written))} is no {' or '.join(asked)}, which {card.name} asks for")

    def _answer(self, what: str, value: object, entry: Entry) -> str | None:
        if what in ("player", "opponent"):
            if isinstance(value, str):
                named = {**{name: e.Player(name) for name in self._family.seats}, **self._family.values}
                value = next((meant for name, meant in named.items() if fold(name) == fold(str(value))), None)
            return value.name if isinstance(value, e.Player) else None
        if what == "number":
            return str(value).lower() if str(value).isdigit() or str(value).lower() in ("odd", "even") else None
        if not isinstance(value, str) or what in (references.ANCHOR, "shape"):
            return None
        word = value.lower()
        if what == "color":
            return None if MANA_WORDS.get(word, "C") == "C" else MANA_WORDS[word]
        if what == "name":
            card = self._lookup.card(value, entry.place)
            return card.faces[face_named(card, value) or 0].name
        custom = (
            node.subtypes
            for node in (*self._g.vocabulary.nodes, *self._g.setting.faces_asleep())
            if isinstance(node, t.Face)
        )
        known = BASIC_LAND_TYPES if what == "basic land type" else ALL_TYPES.union(*custom)
        return word if word in known else None

    def _link(self, oid: Oid, entry: Entry, ref: Ref) -> None:
        g, exiler = self._g, self._named("exiled_with", oid, entry, ref, (Zone.BATTLEFIELD,))
        if not isinstance(exiler, Oid) or not g.in_zone(exiler, Zone.BATTLEFIELD):
            raise Misread(entry.place, "`exiled_with` must name a permanent")
        if herds.is_herd(g.obj(exiler)):
            raise herds.Scatter(f"{g.name_of(oid)} is exiled with one {g.name_of(exiler)} of many")
        if not stated.has_exile_links(g, exiler):
            raise Misread(entry.place, f"`exiled_with` names {g.name_of(exiler)}, which has no ability that exiles")
        try:
            stated.exiled_with(g, oid, exiler)
        except Unsupported as error:
            raise Unsupported(gaps.placed(entry.place, str(error))) from None

    def _named(self, key: str, oid: Oid, entry: Entry, ref: Ref, among: tuple[Zone, ...]) -> Entity:
        g, meant = self._g, meaning(self._g, self._read, ref)
        if isinstance(meant, e.Player):
            return meant.name
        if isinstance(meant, Thing):
            found = [] if isinstance(meant.oid, str) else [meant.oid]
        else:
            aside.including(g, called=partial(is_spelling, meant))
            listed = aside.zones(g.state)
            zones = ([o for o in listed[zone] if o != oid and bears_name(g, o, meant)] for zone in among)
            hosts = next(filter(None, zones), [])
            if len(hosts) > 1 and herds.is_herd(g.obj(oid)):
                raise herds.Scatter(f"each {g.name_of(oid)} may be attached to another {meant}")
            found = picking.distinct(g, hosts)
        if not found:
            raise Misread(entry.place, f"`{key}` names nothing that is on the board")
        return found[g.pick(CHANCE, [True] * len(found))]
