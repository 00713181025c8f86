"""Damage and its results (120), and life (119)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.interpreter import expansions, performers
from apnap.model.events import Event
from apnap.model.objects import Oid, Player, with_entry
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

FROM_COMMANDER = "damage from commander "


def _source_has(g: Game, event: Event, keyword: str) -> bool:
    return isinstance(event.source, Oid) and g.has(event.source, keyword)


def _counters(g: Game, event: Event, kind: str) -> Event:
    assert isinstance(event.source, Oid)
    tags = () if "combat" in event.tags else ("effect",)
    return Event("put_counters", event.subject, g.controller(event.source), amount=event.amount, detail=kind, tags=tags)


def _withers(g: Game, event: Event) -> bool:
    return _source_has(g, event, "infect") or _source_has(g, event, "wither")


@expansions("damage")
def _results(g: Game, events: list[Event]) -> list[Event]:
    """120.3. A player's loss is one event, and each source with lifelink is one gain (702.15e)."""
    results = []
    losses: dict[Player, Num] = {}
    gains: dict[Oid, Num] = {}
    for event in events:
        if isinstance(event.subject, str) and _source_has(g, event, "infect"):
            results.append(_counters(g, event, "poison"))
        elif isinstance(event.subject, str):
            losses[event.subject] = losses.get(event.subject, 0) + event.amount
        elif event.subject is not None:
            if g.is_a(event.subject, "planeswalker"):
                results.append(Event("remove_counters", event.subject, amount=event.amount, detail="loyalty"))
            if g.is_a(event.subject, "creature") and _withers(g, event):
                results.append(_counters(g, event, "-1/-1"))
        if isinstance(event.source, Oid) and _source_has(g, event, "lifelink"):
            gains[event.source] = gains.get(event.source, 0) + event.amount
    results += [Event("lose_life", player=player, amount=loss, tags=("damage",)) for player, loss in losses.items()]
    return results + [Event("gain_life", player=g.controller(oid), amount=gain) for oid, gain in gains.items()]


@performers("damage")
def _mark(g: Game, events: list[Event]) -> list[Event]:
    creatures = [
        (oid, event, _withers(g, event), _source_has(g, event, "deathtouch"))
        for event in events
        if isinstance(oid := event.subject, Oid) and g.exists(oid) and g.is_a(oid, "creature")
    ]
    for event in events:
        source = g.name_of(event.source) if event.source else "an effect"
        g.note(f"{source} deals {event.amount} damage to {g.name_of(event.subject)}", "120.3")
        _count_commander_damage(g, event)
    for oid, event, withers, deadly in creatures:
        obj = g.obj(oid)
        g.update(oid, damage=obj.damage + (0 if withers else event.amount), deathtouched=obj.deathtouched or deadly)
    return events


def _count_commander_damage(g: Game, event: Event) -> None:
    player, source = event.subject, event.source
    if g.setting.commander and "combat" in event.tags and isinstance(player, str) and isinstance(source, Oid):
        obj = g.obj(source)
        if obj.commander and obj.card is not None:
            name, marks = f"{FROM_COMMANDER}{obj.card.name} of {obj.owner}", g.side(player).marks
            g.update_side(player, marks=with_entry(marks, name, dict(marks).get(name, 0) + event.amount))


@performers("gain_life", "lose_life")
def _change_life(g: Game, events: list[Event]) -> list[Event]:
    done = [event for event in events if g.exists(event.player)]
    for event in done:
        assert event.player is not None
        gains = event.kind == "gain_life"
        g.update_side(event.player, life=g.life(event.player) + (event.amount if gains else -event.amount))
        g.note(f"{event.player} {'gains' if gains else 'loses'} {event.amount} life", "119.3")
    return done
