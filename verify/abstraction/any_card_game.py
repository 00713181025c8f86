"""A game in which some cards have keywords that depend on the board (see `any_card`).

`OVERRIDES` puts three readings in front of the usual ones, which are all that look at keywords directly.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from apnap.constraints.registry import Guard
from apnap.game.core.semantics import Overrides
from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.objects import Characteristics, Entity, Oid
from apnap.model.terms import Truth, and_, any_of, ite, not_
from apnap.model.view import View
from apnap.verify.abstraction.any_card import PERHAPS, PROTECTIONS, REAL_KEYWORDS, keyword_variable


@cache
def possible_keywords(abilities: tuple[t.Ability, ...]) -> dict[str, Truth]:
    """Each with the condition under which it is there."""
    found: dict[str, Truth] = {}
    for each in abilities:
        if isinstance(each, t.Keyword) and each.name.startswith(PERHAPS) and isinstance(each.quality, t.Named):
            keyword = each.name.removeprefix(PERHAPS)
            found[keyword] = keyword_variable(each.quality.name, keyword)
    return found


def _is_instance(name: str, keyword: str) -> bool:
    return name == keyword or (keyword == "protection" and name in PROTECTIONS)


class _Unforked:
    """The game as a named constraint sees it. A formula can take a keyword as a term, and may not need to know."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self.has = game.may_have

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)


class OpenGame(Game):
    def may_have(self, entity: Entity, keyword: str) -> Truth:
        possible = possible_keywords(self.abilities(entity))
        instances = (present for name, present in possible.items() if _is_instance(name, keyword))
        return super().has(entity, keyword) or any_of(instances)

    def has(self, entity: Entity, keyword: str) -> bool:
        return self.branch(self.may_have(entity, keyword))

    def verdict(self, guard: Guard) -> Truth:
        return Game.verdict(cast("Game", _Unforked(self)), guard)

    def qualities(self, entity: Entity, keyword: str) -> tuple[t.Filter | None, ...]:
        known, possible = super().qualities(entity, keyword), possible_keywords(self.abilities(entity))
        if keyword != "protection":
            return (*known, None) if self.branch(possible.get(keyword, False)) else known
        # As part of the quality, a protection forks play only when it meets a source of its colour.
        given = [(color, possible[name]) for name, color in PROTECTIONS.items() if name in possible]
        return (*known, *(t.AllOf((t.IsColor(color), _only_if(present))) for color, present in given))


def as_rules_see(g: Game) -> View:
    """What a constraint is given in play, and so what it must be given when it is unfolded."""
    return cast("View", _Unforked(g)) if isinstance(g, OpenGame) else g


def _only_if(condition: Truth) -> t.Filter:
    return t.Satisfies(t.Compare(cast("t.Amount", ite(condition, 1, 0)), ">", 0))


def _lose_keyword(
    usual: Callable[..., Characteristics], change: t.LoseKeyword, chars: Characteristics
) -> Characteristics:
    for name in possible_keywords(chars.abilities):
        if _is_instance(name, change.name):
            chars = usual(change.but(name=PERHAPS + name), chars)
    return usual(change, chars)


def _lose_ability(
    usual: Callable[..., Characteristics], change: t.LoseAbility, chars: Characteristics
) -> Characteristics:
    lost = {PERHAPS + name for name, keyword in REAL_KEYWORDS.items() if keyword is change.ability}
    kept = (each for each in chars.abilities if not (isinstance(each, t.Keyword) and each.name in lost))
    return usual(change, chars._replace(abilities=tuple(kept)))


def _has_no_abilities(usual: Callable[..., Truth], g: Game, oid: Oid) -> Truth:
    abilities = g.chars(oid).abilities
    possible = possible_keywords(abilities)
    return and_(len(possible) == len(abilities), not_(any_of(possible.values()))) if possible else usual(g, oid)


OVERRIDES: Overrides = {
    "changes": {t.LoseKeyword: _lose_keyword, t.LoseAbility: _lose_ability},
    "statuses": {"without_abilities": _has_no_abilities},
}
