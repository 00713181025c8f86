"""Damage and its results (120), and life (119)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, expansions, natural, performers, quantities
from apnap.game.core.marks import PlayerMark
from apnap.game.events import happening, replacements
from apnap.game.query import in_force, patterns, references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Oid, Player, counters_of, index, with_counters
from apnap.model.terms import Num, greatest, least, total

if TYPE_CHECKING:
    from apnap.game.game import Game

FROM_COMMANDERS = PlayerMark[tuple[tuple[str, Num], ...]]("damage from commanders", default=())
_EXCESS = "excess damage"


def _source_has(g: Game, event: Event, keyword: str) -> bool:
    if isinstance(event.source, Oid) and g.has(event.source, keyword):
        return True
    for each in in_force.in_force(g, t.AsThoughSourceHad):
        if each.effect.keyword == keyword and patterns.matches(g, each.scope, each.effect.when, event):
            return True
    return False


def _counters(g: Game, event: Event, kind: str) -> Event:
    """The source's controller puts them; for damage from an unnamed effect, whoever it is dealt to does."""
    assert event.subject is not None
    putter = event.source or event.subject
    by = putter if isinstance(putter, str) else g.controller(putter)
    tags = () if "combat" in event.tags else ("effect",)
    return Event(EventKind.PUT_COUNTERS, event.subject, by, amount=event.amount, detail=kind, tags=tags)


def _withers(g: Game, event: Event) -> bool:
    return _source_has(g, event, "infect") or _source_has(g, event, "wither")


def _worn_down(g: Game, permanent: Oid) -> list[str]:
    """The kinds of counter that damage removes from it (120.3c, 120.3h)."""
    return [kind for name, kind in (("planeswalker", "loyalty"), ("battle", "defense")) if g.is_a(permanent, name)]


@expansions(EventKind.DAMAGE)
def _results(g: Game, events: list[Event]) -> list[Event]:
    """120.3. A player's loss is one event, and each source with lifelink is one gain (702.15e)."""
    results = []
    losses: dict[Player, Num] = {}
    gains: dict[Oid, Num] = {}
    for event in events:
        results += toxic_results(g, event)
        if isinstance(event.subject, str) and _source_has(g, event, "infect"):
            results.append(_counters(g, event, "poison"))
        elif isinstance(event.subject, str):
            losses[event.subject] = losses.get(event.subject, 0) + event.amount
        elif event.subject is not None:
            for kind in _worn_down(g, event.subject):
                results.append(Event(EventKind.REMOVE_COUNTERS, event.subject, amount=event.amount, detail=kind))
            if g.is_a(event.subject, "creature") and _withers(g, event):
                results.append(_counters(g, event, "-1/-1"))
        if isinstance(event.source, Oid) and _source_has(g, event, "lifelink"):
            gains[event.source] = gains.get(event.source, 0) + event.amount
    # Gains come first, since an effect that keeps a life total from falling looks at the whole event (120.4c).
    results += [Event(EventKind.GAIN_LIFE, player=g.controller(oid), amount=gain) for oid, gain in gains.items()]
    return results + [
        Event(EventKind.LOSE_LIFE, player=player, amount=loss, tags=("damage",)) for player, loss in losses.items()
    ]


def excess(g: Game, permanent: Oid, events: list[Event]) -> Num:
    """How much of the damage, which is yet to be dealt, is more than lethal, loyalty or defense (120.10)."""
    hits = [event for event in events if event.subject == permanent]
    whole = total(event.amount for event in hits)
    over: Num = 0
    if g.is_a(permanent, "creature"):
        lethal = greatest(g.toughness(permanent) - g.damage(permanent), 0)
        deadly = any(_source_has(g, event, "deathtouch") for event in hits)
        over = greatest(over, whole - (least(lethal, 1) if deadly else lethal))
    for kind in _worn_down(g, permanent):
        over = greatest(over, whole - g.counters(permanent, kind))
    return over


def _excess_events(g: Game, events: list[Event]) -> list[Event]:
    if not g.may_meet(t.ExcessDealt) and not g.may_meet(EventKind.EXCESS_DAMAGE):
        return []
    hit = {oid: event.tags for event in events if isinstance(oid := event.subject, Oid) and g.exists(oid)}
    found = [Event(EventKind.EXCESS_DAMAGE, oid, amount=excess(g, oid, events), tags=tags) for oid, tags in hit.items()]
    return [event for event in found if g.positive(event.amount)]


def remember_excess(g: Game, scope: Scope, done: list[Event]) -> None:
    if g.may_meet(t.ExcessDealt):
        scope.notes[_EXCESS] = tuple(
            (event.subject, event.amount) for event in done if event.kind == EventKind.EXCESS_DAMAGE
        )


@quantities(t.ExcessDealt)
def _excess_dealt(node: t.ExcessDealt, g: Game, scope: Scope) -> Num:
    counted = None if node.to is None else references.named(g, scope, node.to)
    return total(over for oid, over in scope.notes.get(_EXCESS, ()) if counted is None or oid in counted)


@performers(EventKind.DAMAGE)
def _mark(g: Game, events: list[Event]) -> list[Event]:
    creatures = [
        (oid, event, _withers(g, event), _source_has(g, event, "deathtouch"))
        for event in events
        if isinstance(oid := event.subject, Oid) and g.exists(oid) and g.is_a(oid, "creature")
    ]
    excesses = _excess_events(g, events)
    for event in events:
        source = g.name_of(event.source) if event.source else "an effect"
        g.note(f"{source} deals {event.amount} damage to {g.name_of(event.subject)}", "120.3")
        _count_commander_damage(g, event)
    for oid, event, withers, deadly in creatures:
        obj = g.obj(oid)
        g.update(oid, damage=obj.damage + (0 if withers else event.amount), deathtouched=obj.deathtouched or deadly)
    return events + excesses


def _count_commander_damage(g: Game, event: Event) -> None:
    player, source = event.subject, event.source
    if "combat" in event.tags and isinstance(player, str) and isinstance(source, Oid):
        add_commander_damage(g, player, source, event.amount)


def _tally_of(g: Game, source: Oid) -> str | None:
    obj = g.obj(source)
    return f"damage from commander {obj.card.name} of {obj.owner}" if obj.commander and obj.card else None


def add_commander_damage(g: Game, player: Player, source: Oid, amount: Num) -> None:
    """It is counted only of a commander, and only in that format (903.10a)."""
    if g.setting.commander and (name := _tally_of(g, source)):
        FROM_COMMANDERS.set(g, player, with_counters(FROM_COMMANDERS.of(g.side(player)), name, amount))


def commander_damage(g: Game, player: Player, source: Oid) -> Num | None:
    """None if the source is no commander."""
    name = _tally_of(g, source)
    return None if name is None else counters_of(FROM_COMMANDERS.of(g.side(player)), name)


@performers(EventKind.GAIN_LIFE, EventKind.LOSE_LIFE)
def _change_life(g: Game, events: list[Event]) -> list[Event]:
    done = [event for event in events if g.exists(event.player)]
    for event in done:
        assert event.player is not None
        gains = event.kind == EventKind.GAIN_LIFE
        g.update_side(event.player, life=g.life(event.player) + (event.amount if gains else -event.amount))
        g.note(f"{event.player} {'gains' if gains else 'loses'} {event.amount} life", "119.3")
    return done


def toxic_results(g: Game, damage: Event) -> list[Event]:
    """The poison that combat damage to a player gives besides its other results (702.164c)."""
    source = damage.source
    if "combat" not in damage.tags or not isinstance(damage.subject, str) or not isinstance(source, Oid):
        return []
    value = sum(each.value for each in index(g.abilities(source)).unfolded if isinstance(each, t.Toxic))
    return (
        [Event(EventKind.PUT_COUNTERS, damage.subject, g.controller(source), amount=value, detail="poison")]
        if value
        else []
    )


def deal(g: Game, scope: Scope, events: list[Event]) -> None:
    merged: dict[Event, Num] = {}  # what one source deals to one recipient at one time is a single event
    for event in events:
        key = event._replace(amount=0)
        merged[key] = merged.get(key, 0) + event.amount
    events = [event._replace(amount=whole) for event, whole in merged.items()]
    done = happening.happen(g, events, scope)
    remember_excess(g, scope, done)
    dealt = [event for event in done if event.kind == EventKind.DAMAGE]
    references.remember(g, scope, "damaged", list(dict.fromkeys(event.subject for event in dealt if event.subject)))
    references.remember_amount(g, scope, "damage", total(event.amount for event in dealt))


def damage_events(g: Game, scope: Scope, node: t.Damage) -> list[Event]:
    events = []
    for source in references.read_whole(g, scope, node.source):
        with scope.naming("actor", source):
            for recipient in references.present(g, scope, node.to):
                if replacements.can_be_damaged(g, recipient):
                    with scope.naming("recipient", recipient):
                        events.append(
                            Event(EventKind.DAMAGE, recipient, source=source, amount=natural(g, scope, node.amount))
                        )
    return events
