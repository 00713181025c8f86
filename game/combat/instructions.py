"""The filters, references and instructions that are about combat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.combat import attacking, banding, removal
from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, conditions, effects, refs, run
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@conditions(t.AttackersWereDeclared)
def _were_declared(node: t.AttackersWereDeclared, g: Game, scope: Scope) -> bool:
    return g.state.combat.declared


@effects(t.RemoveFromCombat)
def _remove_from_combat(node: t.RemoveFromCombat, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, node.what):
        removal.remove(g, oid)


@refs(t.WouldDefend)
def _would_defend(ref: t.WouldDefend, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(attacking.defending_player(g, whom) for whom in references.named(g, scope, ref.whom))


@effects(t.MustBlock)
def _must_block(node: t.MustBlock, g: Game, scope: Scope) -> None:
    block = t.When(EventKind.BLOCK, subject=t.Is(node.blocker), source=t.Is(node.attacker))
    run(g, scope, t.Apply(t.Require(block), node.duration))


@effects(t.BecomeBlocked)
def _become_blocked(node: t.BecomeBlocked, g: Game, scope: Scope) -> None:
    if g.state.step == TurnStep.ATTACKERS:
        raise Unsupported("becoming blocked before blockers are declared is not modelled")
    now = g.state.combat
    unblocked = [creature for creature, _, _ in now.attackers if creature not in now.blocked]
    named = banding.with_their_bands(g, references.permanents(g, scope, node.what))  # 702.22i
    found = [oid for oid in named if oid in unblocked]
    if found:
        g.note(f"{g.names(found)} becomes blocked", "509.1h")
        g.state.combat = now._replace(blocked=(*now.blocked, *found))
        g.touch()
        happening.announce(g, [Event(EventKind.BLOCKED, oid, g.controller(oid)) for oid in found])


@effects(t.CopiesAttackOthers)
def _myriad(node: t.CopiesAttackOthers, g: Game, scope: Scope) -> None:
    """The tokens enter together, so every "may" is answered first."""
    you = scope.controller
    spared = (you, *references.named(g, scope, t.DefendingPlayer()))
    others = [player for player in g.players() if player not in spared]
    chosen = [player for player in others if g.agrees(you, f"create a copy that attacks {player}", "702.116a")]
    if not chosen:
        return
    run(g, scope, t.CreateTokens(t.This(), len(chosen), tapped=True))
    tokens = references.permanents(g, scope, t.ThisWay("created"))
    if len(chosen) > 1 and (len(tokens) % len(chosen) or len({g.chars(token).name for token in tokens}) > 1):
        raise Unsupported("myriad with an effect that adds further tokens is not modelled")
    arrivals: list[tuple[Oid, Entity | None]] = []
    for number, token in enumerate(tokens):
        player = chosen[number % len(chosen)]
        side = [whom for whom in attacking.attackable(g) if attacking.defending_player(g, whom) == player]
        side = [whom for whom in side if isinstance(whom, str) or not g.is_a(whom, "battle")]
        whom = picking.choose_one(g, you, f"what {g.name_of(token)} is attacking", "508.4", side or [player])
        arrivals.append((token, whom))
    attacking.arrive_attacking(g, arrivals)
