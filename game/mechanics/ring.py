"""The Ring's temptation (701.54)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, effects, quantities, refs
from apnap.game.core.marks import PlayerMark
from apnap.game.events import happening
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.objects import Context, Entity, Oid, Player
from apnap.model.state import DelayedTrigger, Floating
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

_TEMPTED = PlayerMark[int]("times tempted", default=0)
_BEARER = PlayerMark[Oid | None]("Ring-bearer", default=None)
_IS_BEARER = t.Is(t.RingBearer())
_OPPONENTS = t.Each(t.AllOf((t.IsPlayer(), t.Opponent(t.You()))))
_OWN_CARD = t.Chosen(t.AllOf((t.InZone(Zone.HAND), t.OwnedBy(t.You()))))
_BLOCKER = t.Role("earlier subject")
_AT_END_OF_COMBAT = t.Triggered(
    (t.When(EventKind.STEP, detail=TurnStep.END_COMBAT),), t.Sacrifice(_BLOCKER, t.ControllerOf(_BLOCKER))
)
_EVASION = t.Forbid(
    t.When(EventKind.BLOCK, t.Measures("power", ">", t.Stat("power", t.RingBearer())), source=_IS_BEARER)
)
# The abilities that the Ring has from the second time on.
_GIFTS = {
    2: t.Triggered((t.When(EventKind.ATTACK, _IS_BEARER),), t.Steps((t.Draw(), t.Discard(_OWN_CARD)))),
    3: t.Triggered((t.When(EventKind.BLOCK, source=_IS_BEARER),), t.Delayed(_AT_END_OF_COMBAT)),
    4: t.Triggered(
        (t.When(EventKind.DAMAGE, t.IsPlayer(), source=_IS_BEARER, tags=("combat",)),), t.LoseLife(3, _OPPONENTS)
    ),
}
_LEGENDARY = t.Modify(t.Candidate(), (t.AddTypes(("legendary",)),))


@refs(t.RingBearer)
def _bearer(ref: t.RingBearer, g: Game, scope: Scope) -> tuple[Entity, ...]:
    oid = _BEARER.of(g.side(scope.controller))
    return (oid,) if oid and g.exists(oid) and g.controls(scope.controller, oid) else ()


def _ring(player: Player) -> Context:
    return Context(None, player, notes=(("name", "the Ring"),))


def set_bearer(g: Game, player: Player, oid: Oid | None) -> None:
    """Being legendary goes with the designation (701.54c), which a permanent keeps while it is phased out."""
    ring = _ring(player)
    g.state.floating = tuple(each for each in g.state.floating if (each.effect, each.context) != (_LEGENDARY, ring))
    if oid is not None:
        g.state.floating += (Floating(_LEGENDARY, ring, g.new_stamp(), None, (oid,)),)
    _BEARER.set(g, player, oid)


def bearer_of(g: Game, player: Player) -> Oid | None:
    return _BEARER.of(g.side(player))


@quantities(t.Temptations)
def _temptations(node: t.Temptations, g: Game, scope: Scope) -> int:
    return _TEMPTED.of(g.side(scope.controller))


def strengthen(g: Game, player: Player) -> None:
    """The Ring has one more ability each time that it tempts (701.54c)."""
    ring = _ring(player)
    times = _TEMPTED.of(g.side(player)) + 1
    if times == 1:
        g.state.floating += (Floating(_EVASION, ring, g.new_stamp()),)
    if times in _GIFTS:
        g.state.delayed += (DelayedTrigger(_GIFTS[times], ring, repeats=True),)
    _TEMPTED.set(g, player, min(times, max(_GIFTS)))


def begin_tempted(g: Game, player: Player, times: Num) -> None:
    """For a listed board."""
    while _TEMPTED.of(g.side(player)) < max(_GIFTS) and g.positive(times - _TEMPTED.of(g.side(player))):
        strengthen(g, player)


@effects(t.RingTempts)
def _tempt(node: t.RingTempts, g: Game, scope: Scope) -> None:
    player = scope.controller
    g.note(f"the Ring tempts {player}", "701.54a")
    strengthen(g, player)
    creatures = [oid for oid in g.permanents(player) if g.is_a(oid, "creature")]
    if creatures:
        oid = picking.choose_one(g, player, "their Ring-bearer", "701.54a", creatures)
        if oid not in _bearer(t.RingBearer(), g, scope):
            set_bearer(g, player, oid)
    happening.announce(g, [Event(EventKind.TEMPT, player=player)])


def lose_the_ring(g: Game, done: list[Event]) -> None:
    for event in done:
        for player in g.named_players() if event.kind == EventKind.GAIN_CONTROL else ():
            if _BEARER.of(g.side(player)) == event.subject:
                set_bearer(g, player, None)
