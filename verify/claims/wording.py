"""Values and boards in a judge's words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain
from operator import attrgetter, is_

from apnap.game.core import copiable, herds, veiled
from apnap.game.events import preparing
from apnap.game.game import Game
from apnap.game.mechanics.frames import cases, dungeons, initiative
from apnap.game.query import protectors
from apnap.model.card import MergedCard
from apnap.model.enums import Zone
from apnap.model.mana import COLOR_NAMES, MANA_TYPES, NO_MANA
from apnap.model.objects import Oid, Player
from apnap.model.state import ZONES
from apnap.model.terms import Num, Term, same, show, total
from apnap.notation import expressions as e
from apnap.verify.claims.values import Bag, PoolText, Thing, Value
from apnap.verify.results import Observed, SideView

_SHORT_POOL = 1000
_MARKS = attrgetter("marks")
_Words = tuple[str, ...]  # for the objects of a zone


def plainly(g: Game, value: Value) -> Observed:
    """A term is shown as an expression, and a player or an object by name."""
    if isinstance(value, Term):
        return show(value)
    if isinstance(value, PoolText):
        return _pool(value.amounts)
    if isinstance(value, e.Player):
        return value.name
    if isinstance(value, Thing):
        if isinstance(value.oid, str):
            return value.oid
        veiled.insist_on_knowing(g.obj(value.oid).card)
        return g.name_of(value.oid)
    if isinstance(value, tuple):
        shown = [plainly(g, item) for item in value]
        return tuple(sorted(shown, key=repr) if isinstance(value, Bag) else shown)
    return value


def in_words(g: Game, value: Value) -> str:
    """As `plainly`, with text in quotes."""
    if isinstance(value, tuple):
        return f"({', '.join(in_words(g, item) for item in value)})"
    return f'"{plainly(g, value)}"' if isinstance(value, str | PoolText) else str(plainly(g, value))


def _pool(amounts: tuple[Num, ...]) -> str:
    if same(amounts, NO_MANA):
        return ""
    held = [(kind, amount) for kind, amount in zip(MANA_TYPES, amounts, strict=True) if not same(amount, 0)]
    if all(isinstance(amount, int) and amount <= _SHORT_POOL for _, amount in held):
        return "".join(kind * amount for kind, amount in held if isinstance(amount, int))
    return ", ".join(f"{kind}: {show(amount)}" for kind, amount in held)


def _counters(counters: tuple[tuple[str, Num], ...]) -> list[str]:
    return [f"{show(count)} {kind} counter{'' if same(count, 1) else 's'}" for kind, count in counters]


def _designations(g: Game, oid: Oid) -> list[str]:
    obj = g.obj(oid)
    found = ["solved"] * cases.is_solved(g, oid) + ["prepared"] * preparing.is_prepared(g, oid)
    if protector := protectors.PROTECTOR.of(obj):
        found.append(f"protected by {protector}")
    if type(obj.card) is MergedCard:
        found.append(f"on top of {' and '.join(each.card.name for each in obj.card.components[1:])}")
    words = [(COLOR_NAMES.get(old, old), COLOR_NAMES.get(new, new)) for old, new, _ in copiable.REWORDED.of(obj)]
    return found + [f"with {new} for {old}" for old, new in words]


def _object(g: Game, oid: Oid, controller: Player) -> str:
    obj, combat = g.state.objects[oid], g.state.combat
    details = _counters(obj.counters) if obj.counters else []
    if obj.zone == Zone.BATTLEFIELD:
        if (chars := g.chars(oid)).power is not None:
            details.insert(0, f"{show(chars.power)}/{show(chars.toughness)}")
        if (is_tapped := g.tapped(oid)) or obj.token:
            details += ["token"] * obj.token + ["tapped"] * is_tapped
        if not same(obj.damage, 0):
            details.append(f"{show(obj.damage)} damage")
        if obj.host is not None:
            details.append(f"attached to {g.name_of(obj.host)}")
        if obj.owner != controller:
            details.append(f"owned by {obj.owner}")
        if obj.marks or type(obj.card) is MergedCard:
            details += _designations(g, oid)
        if combat.attackers or combat.blockers:
            details += [f"attacking {g.name_of(whom)}" for each, whom, _ in combat.attackers if each == oid]
            details += [f"blocking {g.names(whom)}" for each, whom in combat.blockers if each == oid]
    return f"{g.name_of(oid)} [{', '.join(details)}]" if details else g.name_of(oid)


def _zone(g: Game, held: Iterable[Oid], controller: Player) -> tuple[str, ...]:
    """Neighbours that are one record, as most of a library is, are put into words once."""
    counts: dict[str, Num] = {}
    objects, last, text = g.state.objects, None, ""
    size: Num = 1
    for oid in held:
        obj = objects[oid]
        if obj is not last or obj.zone == Zone.BATTLEFIELD:
            last, text = obj, _object(g, oid, controller)
            size = herds.size(obj)
        counts[text] = counts.get(text, 0) + size
    return tuple([_several(count, text) for text, count in counts.items()])


def _several(count: Num, text: str) -> str:
    if isinstance(count, int):
        return text if count == 1 else f"{count} {text}"
    return f"{count} {text}" if count.op == "int" else f"({count}) {text}"


def _library(g: Game, player: Player) -> tuple[str, ...]:
    """From the top. Neighbours whose order nothing has read are one item, which says that their order is open."""
    runs: list[tuple[list[Oid], str]] = []
    for pile in g.side(player).library:
        is_one_record = len(set(map(id, map(g.state.objects.get, pile.cards)))) == 1
        shown = (_object(g, pile.cards[0], player),) if is_one_record else _zone(g, pile.cards, player)
        if len(shown) > 1:
            how = f"in any order that {pile.arranger} chooses" if pile.arranger else "in a random order"
            runs.append(([], f"({', '.join(shown)}: {how})"))
            continue
        text = shown[0] if is_one_record else _object(g, pile.cards[0], player)
        if runs and runs[-1][0] and runs[-1][1] == text:
            runs[-1][0].extend(pile.cards)
        else:
            runs.append((list(pile.cards), text))
    return tuple([_several(_size(g, cards), text) if cards else text for cards, text in runs])


def _size(g: Game, cards: list[Oid]) -> Num:
    marked = filter(_MARKS, map(g.state.objects.__getitem__, cards))
    return len(cards) + total(herds.size(obj) - 1 for obj in marked)


def _side(g: Game, player: Player, held: Mapping[Zone, Mapping[Player, _Words]]) -> SideView:
    side = g.side(player)
    zones = [(zone, words) for zone, theirs in held.items() if (words := theirs.get(player))]
    remarks = _counters(side.counters) if side.counters else []
    remarks += [f"mana {pool}"] if (pool := _pool(side.pool)) else []
    remarks += [f"in {room}"] if Zone.COMMAND in held and (room := dungeons.room_of(g, player)) else []
    remarks += ["has the initiative"] * (initiative.HOLDER.of(g.state) == player)
    remarks += ["has won"] * side.won + ["has left the game"] * (not side.in_game)
    return SideView(player, side.life if isinstance(side.life, int) else show(side.life), tuple(zones), tuple(remarks))


def _by_player(g: Game, zone: Zone) -> dict[Player, _Words]:
    if zone == Zone.LIBRARY:
        return {player: _library(g, player) for player in g.state.sides}
    controlled: defaultdict[Player, list[Oid]] = defaultdict(list)
    for oid in g.state.zones[zone]:
        controlled[g.controller(oid)].append(oid)
    return {player: _zone(g, held, player) for player, held in controlled.items() if player in g.state.sides}


def _records(g: Game, zone: Zone) -> list[object] | None:
    """All that the words for a zone come from, if that is plain to see."""
    state = g.state
    if zone == Zone.LIBRARY:
        piles = [pile for side in state.sides.values() for pile in side.library]
        cards = map(state.objects.__getitem__, chain.from_iterable(pile.cards for pile in piles))
        return [*state.sides, *(side.library for side in state.sides.values()), *cards]
    held = list(map(state.objects.__getitem__, state.zones[zone]))
    if zone == Zone.BATTLEFIELD:
        hosts = {obj.host for obj in held}.difference(state.zones[zone], state.sides, [None])
        is_plain = not hosts and all(isinstance(obj.tapped, bool) for obj in held)
        return [*state.sides, *held, g.layers(), state.combat] if is_plain else None
    return None if zone == Zone.STACK else [*state.sides, *held]


class BoardViews:
    """Outcomes mostly share their records, so a zone that has the very same ones as last time keeps its words."""

    def __init__(self) -> None:
        self._last: dict[Zone, tuple[list[object] | None, dict[Player, _Words]]] = {}

    def of(self, g: Game) -> tuple[SideView, ...]:
        """The sides of the players that have a name."""
        players = list(g.state.sides)
        in_use: list[Zone] = [zone for zone in ZONES if g.state.zones.get(zone, True)]  # libraries have no list
        held = {zone: self._words(g, zone) for zone in in_use}
        return tuple([_side(g, player, held) for player in players])

    def _words(self, g: Game, zone: Zone) -> dict[Player, _Words]:
        now, (before, words) = _records(g, zone), self._last.get(zone, (None, {}))
        if now is None or before is None or len(now) != len(before) or not all(map(is_, now, before)):
            words = _by_player(g, zone)
            self._last[zone] = now, words
        return words


def board_view(g: Game) -> tuple[SideView, ...]:
    return BoardViews().of(g)
