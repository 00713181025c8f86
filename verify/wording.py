"""Values and boards in a judge's words."""

from __future__ import annotations

from collections import Counter

from apnap.game.game import Game
from apnap.model.mana import MANA_TYPES
from apnap.model.objects import Oid, Player
from apnap.model.state import ZONES
from apnap.model.terms import Num, Term, same, show
from apnap.notation import expressions as e
from apnap.verify.results import Observed, SideView
from apnap.verify.values import Bag, PoolText, Thing, Value

_SHORT_POOL = 1000


def plainly(g: Game, value: Value) -> Observed:
    """A term is shown as an expression, and a player or an object by name."""
    if isinstance(value, Term):
        return show(value)
    if isinstance(value, PoolText):
        return _pool(value.amounts)
    if isinstance(value, e.Player):
        return value.name
    if isinstance(value, Thing):
        return value.oid if isinstance(value.oid, str) else g.name_of(value.oid)
    if isinstance(value, tuple):
        shown = [plainly(g, item) for item in value]
        return tuple(sorted(shown, key=repr) if isinstance(value, Bag) else shown)
    return value


def in_words(g: Game, value: Value) -> str:
    """As `plainly`, with text in quotes."""
    if isinstance(value, tuple):
        return f"({', '.join(in_words(g, item) for item in value)})"
    return f'"{plainly(g, value)}"' if isinstance(value, str | PoolText) else str(plainly(g, value))


def _pool(amounts: tuple[Num, ...]) -> str:
    held = [(kind, amount) for kind, amount in zip(MANA_TYPES, amounts, strict=True) if not same(amount, 0)]
    if all(isinstance(amount, int) and amount <= _SHORT_POOL for _, amount in held):
        return "".join(kind * amount for kind, amount in held if isinstance(amount, int))
    return ", ".join(f"{kind}: {show(amount)}" for kind, amount in held)


def _counters(counters: tuple[tuple[str, Num], ...]) -> list[str]:
    return [f"{show(count)} {kind} counter{'' if same(count, 1) else 's'}" for kind, count in counters]


def _object(g: Game, oid: Oid) -> str:
    obj, chars = g.obj(oid), g.chars(oid)
    details = _counters(obj.counters)
    if obj.zone == "battlefield":
        if chars.power is not None:
            details.insert(0, f"{show(chars.power)}/{show(chars.toughness)}")
        details += ["token"] * obj.token + ["tapped"] * obj.tapped
        details += [] if same(obj.damage, 0) else [f"{show(obj.damage)} damage"]
        details += [] if obj.host is None else [f"attached to {g.name_of(obj.host)}"]
        details += [] if obj.owner == g.controller(oid) else [f"owned by {obj.owner}"]
        details += [f"attacking {g.name_of(whom)}" for each, whom, _ in g.state.combat.attackers if each == oid]
        details += [f"blocking {g.names(whom)}" for each, whom in g.state.combat.blockers if each == oid]
    return g.name_of(oid) + (f" [{', '.join(details)}]" if details else "")


def _side(g: Game, player: Player) -> SideView:
    side, zones = g.side(player), []
    for zone in ZONES:
        held = g.zone(zone, player) if zone == "library" else [o for o in g.zone(zone) if g.controller(o) == player]
        if counts := Counter(_object(g, oid) for oid in held):
            zones.append((zone, tuple(text if count == 1 else f"{count} {text}" for text, count in counts.items())))
    remarks = _counters(side.counters)
    remarks += [f"mana {pool}"] if (pool := _pool(side.pool)) else []
    remarks += ["has won"] * side.won + ["has left the game"] * (not side.in_game)
    return SideView(player, side.life if isinstance(side.life, int) else show(side.life), tuple(zones), tuple(remarks))


def board_view(g: Game) -> tuple[SideView, ...]:
    """The sides of the players that have a name."""
    return tuple(_side(g, player) for player in list(g.state.sides))
