"""Picks that are made for each of several players or kinds, or by someone else: see `tree.Manner`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import picking, seating
from apnap.game.core.interpreter import Scope, filters, fits, refs
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import DeadEnd, Unsupported
from apnap.model.explorer import CHANCE, Chooser
from apnap.model.objects import Entity, Player
from apnap.model.terms import Truth

if TYPE_CHECKING:
    from apnap.game.game import Game

_IN_QUESTION = "player in question"
RESOLVING = "targets are checked again"  # a note
_CHOOSER = t.Role("chooser")


@filters(t.OneForEach, t.OneOfEachKind, t.AimedBy, t.AimedAtRandom)
def _anything_fits(wanted: t.Manner, g: Game, scope: Scope, entity: Entity) -> Truth:
    return True


@filters(t.WhenAimed)
def _when_aimed(wanted: t.WhenAimed, g: Game, scope: Scope, entity: Entity) -> Truth:
    return RESOLVING in scope.notes or fits(g, scope, entity, wanted.test)


@refs(t.PlayerInQuestion)
def _in_question(ref: t.PlayerInQuestion, g: Game, scope: Scope) -> tuple[Entity, ...]:
    if _IN_QUESTION not in scope.notes:
        raise Unsupported("which player a target is for is not modelled here")
    return tuple(scope.notes[_IN_QUESTION])


@cache
def of(wanted: t.Filter) -> t.Manner | None:
    """The outermost, since one for each player may be one of each kind."""
    found = [part for part in references.conjuncts(wanted) if isinstance(part, t.Manner)]
    return found[-1] if found else None


def about(scope: Scope, player: Player) -> Scope:
    reader = scope.copy()
    reader.notes[_IN_QUESTION] = (player,)
    return reader


def aimer(g: Game, scope: Scope, target: t.Target) -> Chooser:
    manner = of(target.filter)
    if isinstance(manner, t.AimedBy):
        return references.players(g, scope, t.PlayerInQuestion())[0]
    return CHANCE if isinstance(manner, t.AimedAtRandom) else scope.controller


def record(scope: Scope, slot: int, players: Sequence[Player]) -> None:
    """Notes the player in question for each target of the slot, in order."""
    scope.notes[f"players of slot {slot}"] = tuple(players)


def judging(scope: Scope, slot: int, place: int) -> Scope:
    """The scope in which the target in this place is legal or not, as it was first chosen (608.2b, 115.7)."""
    players = scope.notes.get(f"players of slot {slot}")
    return about(scope, players[place]) if players else scope


def pick(g: Game, scope: Scope, ref: t.Chosen, able: references.Able | None) -> tuple[Entity, ...]:
    """Each chooser makes all their picks before the next makes any (101.4)."""
    manner = of(ref.filter)
    rest = tuple(part for part in references.conjuncts(ref.filter) if part is not manner)
    one = ref.but(filter=t.AllOf(rest), least=1, most=1, by=_CHOOSER)
    picked: list[Entity] = []
    for chooser in seating.in_turn_order(g, references.players(g, scope, ref.by), "choose"):
        with scope.naming(_CHOOSER.name, chooser):
            if isinstance(manner, t.OneForEach):
                for player in references.players(g, scope, manner.who):
                    with scope.naming(_IN_QUESTION, player):
                        picked += references.named(g, scope, one.but(least=int(manner.required)), able)
            elif isinstance(manner, t.OneOfEachKind) and manner.apart:
                picked += _all_different(g, scope, chooser, one.filter, manner.kinds)
            elif isinstance(manner, t.OneOfEachKind):
                for kind in manner.kinds:
                    picked += references.named(g, scope, one.but(filter=t.AllOf((*rest, kind))), able)
            else:
                raise Unsupported("only a target is modelled as picked in this manner")
    references.remember(g, scope, "chosen", found := tuple(dict.fromkeys(picked)))
    return found


def most_served(g: Game, scope: Scope, entities: Sequence[Entity], kinds: Sequence[t.Filter]) -> int:
    """How many of the kinds can each be given a different one of the entities."""
    served: set[frozenset[int]] = {frozenset()}
    for entity in entities:
        own = [place for place, kind in enumerate(kinds) if g.branch(fits(g, scope, entity, kind))]
        served |= {some | {place} for some in served for place in own}
    return max(map(len, served))


def _all_different(
    g: Game, scope: Scope, chooser: Player, wanted: t.Filter, kinds: tuple[t.Filter, ...]
) -> tuple[Entity, ...]:
    options = references.select(g, scope, t.AllOf((wanted, t.AnyOf(kinds))))
    size = most_served(g, scope, options, kinds)
    scope.shortfalls += size < len(kinds)
    picked = picking.choose_some(g, chooser, f"for {g.name_of(scope.source)}", "608.2d", options, size, size)
    if most_served(g, scope, picked, kinds) < size:
        raise DeadEnd
    return picked
