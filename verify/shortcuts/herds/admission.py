"""Which text may be in a game with herds, and which objects may be one."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core.herds import Scatter
from apnap.game.core.semantics import TABLES
from apnap.game.rulebook import RULES
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node
from apnap.model.objects import index
from apnap.verify.shortcuts.herds import members

if TYPE_CHECKING:
    from apnap.game.game import Game
    from apnap.game.vocabulary import Vocabulary

# These are refused as they are met (see `readings`). Other kinds are read by the rules themselves, unseen.
_INTERPRETED = frozenset(kind for table in TABLES for kind in getattr(RULES, table))
# The rules that read one of these judge an object at a time, and count none.
_OBJECT_BY_OBJECT = frozenset(
    {
        *(t.Face, t.TwoFaced, t.Keyword, t.BeforeTheGame, t.SpellEffect, t.Activated, t.Triggered, t.Static),
        *(t.When, t.Duration, t.Modify, t.SetController, t.Replace, t.Forbid, t.PlayerHas, t.NoTriggers),
        *(t.TriggersAgain, t.ManaCost, t.AdditionalCost, t.AlternativeCost, t.CastFrom, t.CastOnlyIf, t.Morph),
        *(t.OnlyOnce, t.OnlyAsInstant, t.XAtLeast, t.ExtraLands, t.HandSize, t.CostChange),
    }
)
# Changes to costs are generic, and commute with all reductions that are admitted (601.2f). Land plays add up (305.2).
_STACKING = (t.Modify, t.Replace, t.Forbid, t.CostChange, t.ExtraLands)
_COUNTERS_REMOVED = t.AmountThisWay("counters_removed")  # which would take a herd once
_TOLD_APART = ("legendary", "world", "role", "saga", "planeswalker", "battle")  # by rules that count or rank them


def _is_barred(node: Node) -> bool:
    if isinstance(node, t.When):
        return node.kind == EventKind.TRIGGER or "alone" in (*node.tags, *node.without)
    is_known = type(node) in _INTERPRETED or type(node) in _OBJECT_BY_OBJECT
    return not is_known or isinstance(node, t.Happened) or node is _COUNTERS_REMOVED


def insist_on_the_text(vocabulary: Vocabulary) -> None:
    if barred := sorted(type(node).__name__ for node in vocabulary.nodes if _is_barred(node)):
        raise Scatter(f"a card has an ability ({barred[0]}) that is not modelled for any number of objects")


@cache
def _work_apart(abilities: tuple[t.Ability, ...]) -> bool:
    """Whether many instances of each come to a multiple of one, or to no more than one."""
    known = index(abilities)
    statics = all(isinstance(each.effect, _STACKING) for each in known.static)
    return statics and not any(each.per_turn for each in known.triggered)


def insist_on_the_herds(g: Game) -> None:
    for herd in members.every_herd(g):
        obj, chars = g.obj(herd), g.chars(herd)
        if obj.card is None:
            continue
        if obj.zone == Zone.STACK or (obj.zone == Zone.BATTLEFIELD and not chars.types.isdisjoint(_TOLD_APART)):
            raise Scatter(f"the rules tell one {g.name_of(herd)} from another")
        if obj.zone == Zone.BATTLEFIELD and not _work_apart(chars.abilities):
            raise Scatter(f"an ability of {g.name_of(herd)} is not modelled for any number of them")
        if obj.zone != Zone.BATTLEFIELD and any(_roams(each, obj.zone) for each in index(chars.abilities).unfolded):
            raise Scatter(f"an ability of {g.name_of(herd)} is not modelled for any number of them")
        if g.engine.stamp_matters(g, obj):
            raise Scatter(f"the timestamp of each {g.name_of(herd)} could matter")
    if g.state.delayed or any(members.is_herd(g, obj.host) for obj in g.state.objects.values()):
        raise Scatter("something is attached to one of any number of objects, or waits to trigger")


def _roams(ability: t.Ability, zone: Zone) -> bool:
    return isinstance(ability, t.Static | t.Triggered) and zone in ability.zones and not _work_apart((ability,))
