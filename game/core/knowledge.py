"""What a player knows when they choose. That bears on no outcome, but it does on what a player can force.

Players see everything but the order of cards that were shuffled, and each of those is known to all once it is drawn,
revealed or looked at. So where a scenario has claimants, such an order is settled no sooner and no later than that,
and players who choose at one time do so in APNAP order (101.4). Where it has none, nothing here does anything.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from apnap.game.core import deciding, seating, zones
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_T = TypeVar("_T")
_NOT_FOR_SURE = (t.May, t.MayPay, t.If, t.OneOf, t.Attempt, t.Delayed)
_ALL_THAT_WERE_SEEN = (t.Rest(), t.ThisWay("seen"), t.ThisWay("revealed"))


def in_choosing_order(g: Game, items: Iterable[_T], chooser: Callable[[_T], Player]) -> list[_T]:
    """Of things that are done at one time, and for each of which a player may have to choose."""
    items = list(items)
    if not g.setting.claimants or len(items) < 2:
        return items
    order = seating.in_turn_order(g, map(chooser, items), "choose")
    return sorted(items, key=lambda item: order.index(chooser(item)))


def insist_on_no_peeking(g: Game, earlier: Collection[Player], player: Player) -> None:
    """Before a choice that is made in secret. It does no harm that the claimant's own is seen, since the others are
    taken to make the worst choice anyway."""
    decider = deciding.decider(g, player)
    if decider in g.setting.claimants and any(deciding.decider(g, each) != decider for each in earlier):
        raise Unsupported(f"what {decider} can force is not modelled where others have chosen in secret")


def texts_with(g: Game, node: Node) -> list[Node]:
    """The instructions of each ability that this may be a part of."""
    abilities = (each for each in g.vocabulary.nodes if isinstance(each, t.Ability))
    own = [each for each in abilities if any(node in descendants(part, t.Ability) for part in _instructions(each))]
    return [part for each in own for part in _instructions(each)]


def _instructions(ability: t.Ability) -> list[Node]:
    return [part for part in ability.values if isinstance(part, t.Effect)]


def _undoes_the_order(text: Node) -> bool:
    moves = find(text, t.Move, _NOT_FOR_SURE)
    return bool(find(text, t.Shuffle, _NOT_FOR_SURE)) or any(move.what in _ALL_THAT_WERE_SEEN for move in moves)


def see_in_order(g: Game, look: t.Reveal, cards: Sequence[Oid]) -> None:
    """Whoever is shown the top of a library sees which card lies where, unless none of them is to stay there."""
    if not g.setting.claimants or len(cards) < 2 or not (isinstance(look.what, t.Each) or find(look, t.TopOfLibrary)):
        return
    owners = [g.obj(oid).owner for oid in cards if g.in_zone(oid, Zone.LIBRARY)]
    if owners and not ((texts := texts_with(g, look)) and all(map(_undoes_the_order, texts))):
        for owner in dict.fromkeys(owners):
            for depth in range(1, owners.count(owner)):
                zones.top_cards(g, owner, depth)


@contextmanager
def unseen(g: Game, doing: str) -> Iterator[None]:
    """Within this, cards are counted off a library and nobody looks at them. The engine must know which they are all
    the same, and so would every player."""
    before = {player: side.library for player, side in g.state.sides.items()} if g.setting.claimants else {}
    yield
    for player, library in before.items():
        for pile in library if library is not g.side(player).library else ():
            if pile not in g.side(player).library and len(g.engine.shuffled_classes(g, pile.cards)) > 1:
                raise Unsupported(f"what a player can force is not modelled after {doing} a shuffled library")
