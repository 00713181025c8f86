"""What happens as a board is set, to bring about a position that no list of cards can give."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from apnap.game.combat import attack_keywords, attacking
from apnap.game.core import copiable, zones
from apnap.game.core.interpreter import Scope, run
from apnap.game.costs import mana_pools
from apnap.game.events import happening, moving
from apnap.game.query import history
from apnap.game.stack import announcing, casting, insets, permissions
from apnap.game.turn import at_once
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.events import Entry, Event
from apnap.model.mana import MANA_TYPES, add_pools, pool_of
from apnap.model.node import find
from apnap.model.objects import Entity, Obj, Oid, Player
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

ATTACK_IS_OVER = "the listed attackers have been declared, and whatever triggered on that has resolved"
LASTING = t.WithRiders(t.AddMana(tuple(MANA_TYPES)), (t.Lingers(Until.END_OF_TURN),))
# What gives a permanent each designation or status.
DESIGNATING: Mapping[str, t.Effect] = {
    "renowned": t.BecomeRenowned(t.This()),
    "monstrous": t.BecomeMonstrous(0),
    "suspected": t.Suspect(t.This()),
    "saddled": t.BecomeSaddled(t.This()),
    "phased_out": t.PhaseOut(t.This()),
}


def add_lasting_mana(g: Game, player: Player, parts: list[tuple[str, Num]]) -> None:
    g.update_side(player, pool=add_pools(g.side(player).pool, pool_of(parts)))
    scope = Scope(None, player)
    scope.notes[mana_pools.RIDERS] = LASTING.riders
    mana_pools.label(g, scope, player, parts)


@contextmanager
def unnoticed(g: Game, *, is_of_this_turn: bool = False) -> Iterator[None]:
    """Within this nothing triggers, and nothing becomes summoning sick. Unless it `is_of_this_turn`, it is no part of
    the turn's history either."""
    waiting, memories, before = g.state.waiting, g.state.history, dict(g.state.objects)
    yield
    at_once.review(g)
    for oid, obj in list(g.state.objects.items()):
        if obj is not (old := before.get(oid)):
            g.update(oid, sick=old.sick if old else False, moved=False)
    g.state.waiting = waiting
    if not is_of_this_turn:
        g.state.history = memories
    g.touch()


def follow(g: Game, oid: Oid, effect: t.Effect) -> None:
    """An instruction, as if the object had given it."""
    run(g, g.scope(oid), effect)


def gone(g: Game, card: Card, face: int | None, player: Player) -> Oid:
    """A source that is no longer anywhere. There is only its last known information."""
    zones.add(g, oid := g.new_id(), Obj(card, Zone.STACK, player, player, face=face))
    zones.remove(g, oid, g.snapshot(oid))
    return oid


def enter(g: Game, card: Card, face: int | None, player: Player, host: Entity | None) -> None:
    """The controller of an Aura that is given no host chooses one (303.4f)."""
    zones.add(g, oid := g.new_id(), Obj(card, Zone.EXILE, player, player))
    entry = Entry(face=face or 0, host=host, host_named=host is not None)
    happening.happen(g, [moving.move(g, oid, Zone.BATTLEFIELD, player=player, entry=entry)], Scope(None, player))


def cast(g: Game, card: Card, face: int | None, player: Player, targets: Sequence[Entity]) -> None:
    """From the hand, with its mana cost taken as paid. Abilities do trigger on this."""
    zones.add(g, oid := g.new_id(), Obj(card, Zone.HAND, player, player))
    announce = announcing.Announce(tuple((target,) for target in targets), face=face)
    casting.cast(g, player, oid, announce, permissions.Permit(costs=()))


def attack(g: Game, pairs: Sequence[tuple[Oid, Entity]]) -> None:
    """They were declared this turn, so cards that ask what attacked know of them."""
    g.assume(ATTACK_IS_OVER)
    attackers = tuple((creature, whom, attacking.defending_player(g, whom)) for creature, whom in pairs)
    g.state.combat = g.state.combat._replace(attackers=attackers, declared=True)
    g.touch()
    attack_keywords.remember_attack(g)
    tags = ("alone",) if len(pairs) == 1 else ()
    history.record(g, [Event(EventKind.ATTACK, creature, g.state.active, whom, tags=tags) for creature, whom in pairs])


def foretell(g: Game, oid: Oid) -> bool:
    """On an earlier turn. Says whether the card has foretell."""
    ways = [way for way in find(copiable.face_up(g.obj(oid)), t.SetAside) if way.how == "foretell"]
    for way in ways[:1]:
        g.update(oid, face_down="foretell")
        permissions.SET_ASIDE.set(g, oid, (way.how, way.costs, g.state.turn - 1))
    return bool(ways)


def send_on_an_adventure(g: Game, oid: Oid) -> bool:
    """Says whether the card has an Adventure."""
    insets.ON_AN_ADVENTURE.set(g, oid, g.obj(oid).owner)
    return copiable.copiable(g.obj(oid)).inset == "adventure"
