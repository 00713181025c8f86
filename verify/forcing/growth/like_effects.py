"""Continuous effects that another player has made any number of times.

Of two like effects that only set something, with nothing in between that could undo it, the second changes nothing.
Of like shields, one stands for all as long as none is used: a line in which one is used is not followed.
"""

from __future__ import annotations

from apnap.game.core.marks import GameMark
from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.errors import Undecided
from apnap.model.objects import Player, Stamp
from apnap.model.state import Floating
from apnap.model.terms import same

_MANY = GameMark[tuple[Floating, ...]]("shields that stand for any number", default=())
_SETTING = (t.AddTypes, t.SetTypes, t.RemoveTypes, t.SetColors, t.AddColors, t.LoseKeyword, t.LoseAllAbilities)
# Keywords of which a second instance does nothing.
_REDUNDANT = frozenset(
    [
        "deathtouch",
        "defender",
        "double strike",
        "first strike",
        "flying",
        "haste",
        "hexproof",
        "indestructible",
        "lifelink",
        "menace",
        "protection",
        "reach",
        "shroud",
        "trample",
        "vigilance",
    ]
)


def merge(g: Game, claimant: Player) -> None:
    kept: list[Floating] = []
    for effect in g.state.floating:
        twin = next((each for each in reversed(kept) if _are_alike(each, effect)), None)
        if twin is None or effect.context.controller == claimant:
            kept.append(effect)
        elif effect.left is not None:
            _MANY.set(g, tuple({id(each): each for each in (*_MANY.of(g.state), twin)}.values()))
        elif not (_only_sets(effect.effect) and _nothing_between(g, twin, effect)):
            kept.append(effect)
    if len(kept) < len(g.state.floating):
        g.state.floating = tuple(kept)
        g.touch()


def refuse_a_used_shield(g: Game, *, may_have_ended: bool) -> None:
    """After a piece of work. Effects `may_have_ended` unused in one in which nothing can deal damage."""
    there = [each for each in _MANY.of(g.state) if any(same(each, other) for other in g.state.floating)]
    if len(there) < len(_MANY.of(g.state)):
        if not may_have_ended:
            raise Undecided("a shield is used of which another player can make any number")
        _MANY.set(g, tuple(there))


def _are_alike(one: Floating, other: Floating) -> bool:
    def essence(effect: Floating) -> Floating:
        return effect._replace(stamp=Stamp(0))

    return same(essence(one), essence(other))


def _only_sets(effect: t.Continuous) -> bool:
    def sets(change: t.Change) -> bool:
        if isinstance(change, t.Grant):
            return isinstance(change.ability, t.Keyword) and change.ability.name in _REDUNDANT
        if isinstance(change, t.SetPT):
            return isinstance(change.power, int | None) and isinstance(change.toughness, int | None)
        return isinstance(change, _SETTING)

    return isinstance(effect, t.Modify) and all(map(sets, effect.changes))


def _nothing_between(g: Game, first: Floating, second: Floating) -> bool:
    others = (each for each in g.state.floating if not each.affected or set(each.affected) & set(first.affected))
    stamps = [*(each.stamp for each in others), *(obj.stamp for obj in g.state.objects.values())]
    return first.stamp < second.stamp and not any(first.stamp < stamp < second.stamp for stamp in stamps)
