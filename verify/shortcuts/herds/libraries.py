"""Any number of like cards in a library, and drawing or milling any number of cards.

Cards are drawn one at a time (121.2). Like cards may be drawn together where nothing happens between two draws: no
effect replaces or forbids one, and what triggers on one does so whatever else is true at that moment.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.herds import Scatter
from apnap.game.core.interpreter import Scope, amount
from apnap.game.events import happening
from apnap.game.query import patterns
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.node import Node, children, find
from apnap.model.objects import Oid, Player
from apnap.model.state import Pile
from apnap.model.terms import Num, total
from apnap.verify.shortcuts.herds import members

if TYPE_CHECKING:
    from apnap.game.game import Game

IN_BULK = "in bulk"  # the tag of a draw that takes the whole herd on top
_DRAWING = (Event(EventKind.DRAW), Event(EventKind.MOVE, origin=Zone.LIBRARY, destination=Zone.HAND, tags=("draw",)))


def has_a_herd(g: Game, player: Player) -> bool:
    return any(members.is_herd(g, oid) for oid in g.zone(Zone.LIBRARY, player))


def fused(g: Game, pile: Pile) -> Oid | None:
    """The pile as one object, if its cards are alike."""
    cards = list(pile.cards)
    if len(cards) == 1:
        return cards[0]
    is_alike = len({members.likeness(g.obj(oid)) for oid in cards}) == 1
    return members.join(g, cards) if is_alike and members.free_to_join(g, cards) == cards else None


def _from_the_top(g: Game, player: Player, count: Num, *, singly: bool) -> list[Oid]:
    """So many cards, or all if there are fewer, as whole objects with a pile each."""
    found: list[Oid] = []
    while g.positive(count) and len(found) < len(library := g.side(player).library):
        if (card := fused(g, library[len(found)])) is None:
            raise Scatter("any number of cards are taken from a library whose order is open")
        found.append(members.split(g, card, 1 if singly else count) if members.is_herd(g, card) else card)
        count = count - members.size(g, found[-1])
    return found


def uncover(g: Game, player: Player, count: int) -> None:
    """Leaves no herd among so many cards from the top."""
    if has_a_herd(g, player):
        _from_the_top(g, player, count, singly=True)


def make_ready(g: Game, scope: Scope, node: Node) -> None:
    """For a node that reads a library without a reference."""
    if isinstance(node, t.Search):
        searched = {test.zone for test in find(node.filter, t.InZone, t.Ref)}
        if any(g.obj(oid).zone in searched for oid in members.every_herd(g)):
            raise Scatter("a search among any number of cards is not modelled")
    if not isinstance(node, t.TopOfLibrary | t.Scry | t.Surveil | t.Move | t.Mill):
        return
    for player in [player for player in g.named_players() if has_a_herd(g, player)]:
        if isinstance(node, t.TopOfLibrary | t.Scry | t.Surveil):
            if not isinstance(node.count, int) and footprints.reads(node.count) & ~Facet.SOURCE:
                raise Scatter("a number of cards that depends on the game is taken from any number of them")
            uncover(g, player, g.concrete(amount(g, scope, node.count)) + 1)
        elif node.beneath if isinstance(node, t.Move) else _may_have_to_mill(g):
            raise Scatter("an instruction depends on how many cards a library has, which may be any number")


def _may_have_to_mill(g: Game) -> bool:
    """As an option or a cost, which asks whether there are enough cards (701.17b)."""
    asking = (t.May, t.Attempt, t.Perform, t.OneOf)
    return any(isinstance(node, asking) and find(node, t.Mill) for node in g.vocabulary.nodes)


def _is_wide(g: Game, player: Player, count: Num) -> bool:
    return player != seating.OTHERS and (not isinstance(count, int) or has_a_herd(g, player))


def milled(g: Game, player: Player, count: Num) -> list[Oid] | None:
    return _from_the_top(g, player, count, singly=False) if _is_wide(g, player, count) else None


def _sees_a_draw(when: t.When) -> bool:
    return when.kind == EventKind.DRAW or any(patterns.could_match(when, event) for event in _DRAWING)


@lru_cache(maxsize=64)
def _tells_draws_apart(nodes: frozenset[Node]) -> bool:
    if any(isinstance(node, t.Replace | t.Forbid) and node.when.kind == EventKind.DRAW for node in nodes):
        return True
    if any(isinstance(node, t.SetController) or (isinstance(node, t.Duration) and node.condition) for node in nodes):
        return True
    watchers = [node for node in nodes if isinstance(node, t.Triggered) and any(map(_sees_a_draw, node.when))]
    tests = [part for each in watchers for when in each.when for part in children(when)]
    return bool(watchers) and (
        any(each.condition or each.provided or each.batched or each.per for each in watchers)
        or any(footprints.reads(test) & (Facet.ZONES | Facet.SIZE) for test in tests)
        or any(isinstance(node, t.Static) and (node.condition or find(node, t.Grant)) for node in nodes)
        or any(isinstance(node, t.LoseAllAbilities | t.NoTriggers | t.TriggersAgain) for node in nodes)
    )


def drawn(g: Game, scope: Scope | None, player: Player, count: Num) -> list[Oid] | None:
    """The cards as they are in hand, or None if they must be drawn one at a time."""
    if not _is_wide(g, player, count) or (isinstance(count, int) and count <= members.MOST_SINGLED_OUT):
        return None
    if g.state.step == TurnStep.DRAW or _tells_draws_apart(g.vocabulary.nodes) or not g.in_game(player):
        g.concrete(count)
        return None
    members.pass_over(g, EventKind.DRAW)
    cards = _from_the_top(g, player, count, singly=False)
    falls_short = g.positive(count - total(members.size(g, card) for card in cards))
    draw = Event(EventKind.DRAW, player=player, tags=(IN_BULK,))
    done = [event for _ in range(len(cards) + falls_short) for event in happening.happen(g, [draw], scope)]
    return [event.subject for event in done if event.kind == EventKind.DRAW and isinstance(event.subject, Oid)]
