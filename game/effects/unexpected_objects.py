"""Instructions that take for granted one object from an earlier instruction, which gave none, or several."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.node import Node, children, find
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_CREATED = t.ThisWay("created")
_NAMED_EARLIER = (t.This, t.Targeted, t.Host, t.Role, t.ThisWay)
_NEVER_ARRIVED = "expected on the battlefield"  # a note
_SURVIVED = "not destroyed"  # a note


def _kept_out(g: Game, scope: Scope, ref: t.Ref) -> list[Entity]:
    found = references.named(g, scope, ref) if isinstance(ref, _NAMED_EARLIER) else ()
    return [card for each in found if references.was_kept_out(scope, card := references.latest(scope, each))]


def note_what_stayed_out(g: Game, later: Scope, delayed: t.Delayed) -> None:
    """A delayed ability expects on the battlefield the cards that were sent there."""
    if cards := [card for move in find(delayed, t.Move, t.Grant) for card in _kept_out(g, later, move.what)]:
        later.notes[_NEVER_ARRIVED] = tuple(cards)


def is_not_where_expected(scope: Scope, ref: t.Ref, card: Oid) -> bool:
    """Then the delayed ability does not affect it (603.7c)."""
    return isinstance(ref, _NAMED_EARLIER) and card in scope.notes.get(_NEVER_ARRIVED, ())


def note_survivors(g: Game, scope: Scope, ref: t.Ref, doomed: list[Oid]) -> None:
    if not isinstance(ref, t.Each) and (survivors := tuple(filter(g.exists, doomed))):
        scope.notes[_SURVIVED] = (*scope.notes.get(_SURVIVED, ()), *survivors)


def insist_on_no_survivor(scope: Scope, ref: t.Ref, moving: Iterable[Oid]) -> None:
    """The tree does not say whether the text moves the permanent, or only the card that it was to become."""
    if isinstance(ref, _NAMED_EARLIER) and any(oid in scope.notes.get(_SURVIVED, ()) for oid in moving):
        raise Unsupported("to move a permanent that has survived being destroyed by the same effect is not modelled")


def insist_on_a_permanent(g: Game, scope: Scope, source: t.Ref) -> None:
    """The tree does not say whether the text gave the damage to the permanent, which never was, or to the card."""
    if _kept_out(g, scope, source):
        raise Unsupported("damage from a card that was kept off the battlefield is not modelled")


def insist_on_one_token(g: Game, scope: Scope, node: Node) -> None:
    """What is said of "that token" here cannot be said of several together."""
    if len(references.named(g, scope, _CREATED)) > 1 and any(
        _CREATED in children(part) for part in (*find(node, t.Fight), *find(node, t.Stat))
    ):
        raise Unsupported("an instruction that measures one token, or has it fight, is not modelled for several")


def insist_on_one_token_to_watch(g: Game, scope: Scope, delayed: t.Delayed) -> None:
    """A delayed ability triggers once (603.7b), yet what is said of a token holds for those created along with it."""
    if delayed.repeats or len(references.named(g, scope, _CREATED)) < 2:
        return
    assert isinstance(delayed.ability, t.Triggered)
    if any(t.Is(_CREATED) in find(when, t.Is) for when in delayed.ability.when):
        raise Unsupported("a delayed ability that watches one token is not modelled for several (603.7b)")


def insist_on_a_card(g: Game, scope: Scope, condition: t.Condition, then: t.Effect) -> None:
    """For a condition that has come out true. With no card to measure, it might be false, or be about 0 (107.2). That
    is no matter if what follows acts only on the card."""
    match condition:
        case t.Compare(left=t.Stat(of=t.ThisWay() as card)) if not references.named(g, scope, card):
            if not all(card in children(step) for step in (then.steps if isinstance(then, t.Steps) else (then,))):
                raise Unsupported("a condition that measures a card, when there is none, is not modelled (107.2)")
