"""Life that is lost just as permanents are (101.4). The engine does one after the other, if no card could tell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Unsupported
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Entity, Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game


def insist_on_unseen_order(g: Game, payers: int, unpaid: list[Oid]) -> None:
    """All life is paid at one time, as the rest are lost (101.4). Here one thing follows another."""
    watchers = [
        node
        for node in g.vocabulary.nodes
        if isinstance(node, t.Triggered) and any(when.kind == EventKind.LOSE_LIFE for when in node.when)
    ]
    is_watched = any(each in watchers for oid in unpaid for each in index(g.chars(oid).abilities).triggered)
    is_counted = payers > 1 and any(each.batched for each in watchers)
    if is_watched or is_counted or (unpaid and any(map(_hangs_on_life, g.vocabulary.nodes))):
        raise Unsupported("paying life for some objects just as the others are lost is not modelled here (101.4)")


def insist_on_no_bearing(g: Game, sacrificed: Sequence[Entity | None]) -> None:
    """The other players suffer just as these go (101.4). Here they do so afterwards."""
    abilities = [each for oid in sacrificed if isinstance(oid, Oid) for each in g.chars(oid).abilities]
    patterns = [when for each in abilities for static in find(each, t.Static) for when in find(static, t.When)]
    conditions = [each.condition for each in g.vocabulary.nodes if isinstance(each, t.Triggered) and each.condition]
    asks_for_life = any(_is_about_life(part) for each in conditions for part in descendants(each))
    if any(when.kind in (EventKind.LOSE_LIFE, EventKind.DAMAGE) for when in patterns) or (sacrificed and asks_for_life):
        raise Unsupported("a sacrifice just as another player loses life instead is not modelled here (101.4)")


def _hangs_on_life(node: Node) -> bool:
    return isinstance(node, t.Static | t.StateTriggered) and any(map(_is_about_life, descendants(node)))


def _is_about_life(node: Node) -> bool:
    match node:
        case t.Stat(name="life") | t.Measures(stat="life") | t.Happened(when=t.When(kind=EventKind.LOSE_LIFE)):
            return True
    return False
