"""Which player "defending player" means (508.5, 802.2a)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, refs
from apnap.game.core.marks import GameMark
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import TurnStep
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.state import STEPS
from apnap.model.terms import same

if TYPE_CHECKING:
    from apnap.game.game import Game

_NOTED = "defending player"
# Each with its defending player.
_WITHDRAWN = GameMark[tuple[tuple[Oid, Player], ...]]("attackers that were removed from combat", default=())
_COMBAT_STEPS = STEPS[STEPS.index(TurnStep.BEGIN_COMBAT) : STEPS.index(TurnStep.MAIN2)]
_ROLE_OF_THE_ATTACKER = {
    **dict.fromkeys(("attack", "blocked", "unblocked"), "subject"),
    **dict.fromkeys(("block", "damage"), "source"),
}


def remember(g: Game, attacker: Oid) -> None:
    """Called before it is taken out of combat. With two players there is nobody else to be meant."""
    if (g.may_meet(t.DefendingPlayer) or g.may_meet(t.CopiesAttackOthers)) and not same(g.state.player_count, 2):
        own = [(creature, player) for creature, _, player in g.state.combat.attackers if creature == attacker]
        _WITHDRAWN.set(g, (*_WITHDRAWN.of(g.state), *own))


def forget(g: Game) -> None:
    _WITHDRAWN.clear(g)


def _against(g: Game, creatures: Iterable[Entity | None]) -> list[Player]:
    """The defending players of those that attack, or did in this combat."""
    defenders: dict[Entity | None, Player] = dict(_WITHDRAWN.of(g.state))
    defenders.update((creature, player) for creature, _, player in g.state.combat.attackers)
    return list(dict.fromkeys(defenders[creature] for creature in creatures if creature in defenders))


def _against_those_in(g: Game, events: Iterable[Event]) -> list[Player]:
    roles = _ROLE_OF_THE_ATTACKER
    return _against(g, [getattr(event, roles[event.kind]) for event in events if event.kind in roles])


def settle(g: Game, scope: Scope, ability: t.Triggered, events: Sequence[Event]) -> None:
    """As an ability triggers. One that is about another attacker means that attacker's defending player."""
    if not g.state.combat.declared or not references.mentions(ability, t.DefendingPlayer()):
        return
    found, own = _against_those_in(g, events), _against(g, [scope.source])
    if len(found) > 1:
        found = own or [g.choose(scope.controller, "the defending player", "508.5a", found)]
    if found:
        scope.notes[_NOTED] = tuple(found)
    elif own := own or _against(g, [entity for event in events[:1] for entity in (event.subject, event.source)]):
        scope.notes.setdefault(_NOTED, tuple(own[:1]))


@refs(t.DefendingPlayer)
def _defending(ref: t.DefendingPlayer, g: Game, scope: Scope) -> tuple[Entity, ...]:
    if _NOTED in scope.notes:
        return tuple(scope.notes[_NOTED])
    if g.state.step not in _COMBAT_STEPS:
        return ()  # 506.2
    found = (
        _against_those_in(g, [scope.event] if scope.event else [])
        or _against(g, [scope.source])
        or _against(g, scope.notes.get("candidate", ()))
        or _against(g, references.named(g, scope, t.Host()))
        or [player for player in g.players() if player != g.state.active]
    )
    if len(found) > 1:
        raise Unsupported("which of several defending players is meant is not modelled here (508.5)")
    return tuple(found)
