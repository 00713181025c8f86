"""Families of boards that are one another's mirror images, because some `player` variables are interchangeable.

Two variables are interchangeable if swapping them throughout gives the same scenario, but for orders that mean
nothing: of claims, of what is given, of some operands, and of entries whose timestamps nothing reads. The swap then
takes each board to one that plays and is judged just the same, so what is proved of a family is proved of its image.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping

from apnap.cards.names import fold
from apnap.model.enums import Zone
from apnap.notation import expressions as e
from apnap.notation.places import Place
from apnap.notation.printing import conjuncts
from apnap.notation.scenario import Entry, PlayerCount, Scenario
from apnap.verify.scenario.families import Family

Swap = Mapping[str, str]


class Mirror:
    """`is_ageless` says whether the timestamp of a card of that name can make no difference."""

    def __init__(self, scenario: Scenario, is_ageless: Callable[[str], bool]) -> None:
        self._scenario = scenario
        self._is_ageless = is_ageless
        names = [variable.name for variable in scenario.variables if variable.kind == "player"]
        self._kinds = {name: name for name in names}  # for each, the first that it is interchangeable with
        written = {fold(text) for text in _choices(scenario)}
        for one, other in itertools.combinations([name for name in names if fold(name) not in written], 2):
            if self._kinds[one] == one and self._kinds[other] == other and self._survives({one: other, other: one}):
                self._kinds[other] = one

    def key(self, family: Family) -> Hashable:
        """Equal for families that are mirror images. Players that the scenario does not name have no identity."""
        roles: dict[object, list[str]] = {player: [] for player in family.seats}
        for name, kind in self._kinds.items():
            player = family.values[name]
            assert isinstance(player, e.Player)
            roles[player.name].append(kind)
        unnamed = isinstance(self._scenario.players, PlayerCount)
        table = Counter((unnamed or player, player == family.first, *sorted(held)) for player, held in roles.items())
        cards = [family.values[each.name] for each in self._scenario.variables if each.kind == "card"]
        return frozenset(table.items()), *cards

    def _survives(self, swap: Swap) -> bool:
        scenario = self._scenario
        moved = [side for side in scenario.board if _form(side.player, swap) != _form(side.player, {})]
        staying = tuple(side for side in scenario.board if not any(side is it for it in moved))
        kept = scenario._replace(board=staying, given=(), claims=())
        given = [part for condition in scenario.given for part in conjuncts(condition)]
        entries = [(zone, entry) for side in moved for zone, listed in side.zones for entry in listed]
        return (
            _form(kept, swap) == _form(kept, {})
            and all(itertools.starmap(self._may_change_places, entries))
            and all(_forms(parts, swap) == _forms(parts, {}) for parts in (moved, given, scenario.claims))
        )

    def _may_change_places(self, zone: Zone, entry: Entry) -> bool:
        """Counters can give keywords, which have timestamps of their own (613.7c)."""
        return (
            zone != Zone.LIBRARY and not entry.counters and isinstance(entry.card, str) and self._is_ageless(entry.card)
        )


def _choices(scenario: Scenario) -> Iterator[str]:
    """What was chosen for a permanent may be a variable's name as plain text, which a swap would miss."""
    yield from (name for variable in scenario.variables for name in variable.cards)
    for _, _, entry in scenario.entries():
        if isinstance(entry.chosen, e.Expression):
            yield from (str(node.value) for node in e.walk(entry.chosen.tree) if isinstance(node, e.Const))
        elif entry.chosen is not None:
            yield entry.chosen


def _forms(parts: Iterable[object], swap: Swap) -> Counter[Hashable]:
    return Counter(_form(part, swap) for part in parts)


def _form(part: object, swap: Swap) -> Hashable:
    """A part of a scenario with the variables swapped, and without what only says where it was written."""
    if isinstance(part, e.Expression):
        return repr(_normal(part.tree, swap))
    if isinstance(part, Place):
        return None
    if isinstance(part, Entry) and part.is_plain:
        return Entry, part.card
    if isinstance(part, tuple):
        values = part._replace(order=0) if isinstance(part, Entry) else part
        return type(part), *[_form(value, swap) for value in values]
    return repr(part)


def _normal(node: e.Node, swap: Swap) -> e.Node:
    """Only operands that are all worked out whatever their values are put in order, so not those of `and` or `or`."""
    match node := e.map_children(node, lambda child: _normal(child, swap)):
        case e.Var(name):
            return e.Var(swap.get(name, name))
        case e.Call("min" | "max" as name, args):
            return e.Call(name, tuple(sorted(args, key=repr)))
        case e.Compare("==" | "!=" as op, left, right):
            return e.Compare(op, *sorted((left, right), key=repr))
    return node
