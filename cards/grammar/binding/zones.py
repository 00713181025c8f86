"""The zones in which an ability works (113.6)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import ThisIn, bare
from apnap.cards.grammar.build import IS_THIS, THIS
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, descendants, find

_NESTED = (t.Grant, t.Face, t.Keyword)
_OFF_THE_BATTLEFIELD = t.Not(t.InZone(Zone.BATTLEFIELD))
_NOT_A_PERMANENT = t.Fits(THIS, t.AllOf((t.IsObject(), _OFF_THE_BATTLEFIELD)))


def placed(ability: t.Ability) -> t.Ability:
    """The ability, working where its text says that its card is."""
    if isinstance(ability, t.Keyword):
        return ability
    named = {mention.zone for mention in find(ability, ThisIn, _NESTED)}
    named |= _shared_zone(ability)
    if isinstance(ability, t.Triggered):
        return _placed_trigger(ability, named)
    if isinstance(ability, t.Static) and _is_about_the_card(ability.effect):
        return ability.but(zones=t.EVERYWHERE)
    if isinstance(ability, t.Static) and not named and _is_for_its_own_casting(ability.effect):
        return ability.but(zones=(Zone.STACK,))
    if isinstance(ability, t.Static) and not named and bare(ability.condition) is _NOT_A_PERMANENT:  # 113.6c
        return ability.but(zones=tuple(zone for zone in t.EVERYWHERE if zone != Zone.BATTLEFIELD))
    if isinstance(ability, t.Static):
        _check_asked_zones(ability, named)
    if isinstance(ability, t.Activated) and t.Perform(t.Discard(THIS)) in map(bare, ability.costs):
        named.add(Zone.HAND)
    if not named:
        return ability
    if len(named) == 1 and isinstance(ability, t.Static):
        return ability.but(zones=tuple(named))
    if len(named) == 1 and isinstance(ability, t.Activated) and not _leaves_as_a_cost(ability):
        return ability.but(zone=named.pop())
    raise Refusal("it is not clear in which zone it works")


def _shared_zone(ability: t.Ability) -> set[Zone]:
    """In "return this and target card from your graveyard", the zone is that of both (113.6m)."""
    for move in find(bare(ability), t.Move, _NESTED):
        if isinstance(move.what, t.Together) and THIS in move.what.parts:
            zones = {test.zone for test in find(move.what, t.InZone)} - {Zone.BATTLEFIELD, Zone.STACK}
            if zones and move.to != Zone.BATTLEFIELD:
                raise Refusal("it is not clear in which zone it works")
            return zones
    return set()


def _zones_of(ability: t.Ability) -> set[Zone]:
    match ability:
        case t.Keyword(name="flash") | t.AdditionalCost() | t.AlternativeCost(zone=None) | t.PaysWith():
            return {Zone.STACK}
        case t.Keyword(means=means) if means:
            return set().union(*map(_zones_of, means))
        case t.Static(zones=zones) | t.Triggered(zones=zones):
            return {Zone.STACK} if zones == t.EVERYWHERE and _is_about_casting(ability) else set(zones)
        case t.Activated(zone=zone) | t.AlternativeCost(zone=str(zone)) | t.CastFrom(zone=zone):
            return {zone}
    return {Zone.BATTLEFIELD}


def _is_about_casting(ability: t.Ability) -> bool:
    return any(event.kind in (EventKind.CAST, EventKind.COUNTER) for event in find(ability, t.When))


def _is_for_its_own_casting(effect: t.Continuous) -> bool:
    """Whether it gives its own object abilities that only a spell has a use for (113.6e)."""
    if not isinstance(effect, t.Modify) or bare(effect.what) is not THIS:
        return False
    zones = [_zones_of(each.ability) if isinstance(each, t.Grant) else {Zone.BATTLEFIELD} for each in effect.changes]
    if all(each == {Zone.STACK} for each in zones):
        return True
    if not all(Zone.BATTLEFIELD in each for each in zones):
        raise Refusal("it is not clear in which zone it works")
    return False


def _leaves_as_a_cost(ability: t.Activated) -> bool:
    return t.Perform(t.Sacrifice(THIS)) in map(bare, ability.costs)


def _about_this(event: t.When) -> bool:
    return event.subject is not None and _names_this(bare(event.subject))


def _names_this(test: Node) -> bool:
    return any(map(_names_this, test.parts)) if isinstance(test, t.AllOf | t.AnyOf) else test is IS_THIS


def _about_host(event: t.When) -> bool:
    return event.origin == Zone.BATTLEFIELD and event.subject is not None and bare(event.subject) is t.Is(t.Host())


def _check_asked_zones(ability: t.Triggered | t.Static, named: set[Zone]) -> None:
    """A condition that the card is somewhere else would never be met by an ability left on the battlefield."""
    for condition in filter(None, (ability.condition, getattr(ability, "provided", None))):
        for fact in find(bare(condition), t.Fits):
            asked = {test.zone for test in find(fact.filter, t.InZone, t.Ref)} if fact.ref is THIS else set()
            is_elsewhere = isinstance(ability, t.Static) and asked and _OFF_THE_BATTLEFIELD in descendants(fact.filter)
            if is_elsewhere or asked - named - set(ability.zones):
                raise Refusal("it is not clear in which zone it works")


def _only_this(test: Node) -> bool:
    return any(map(_only_this, test.parts)) if isinstance(test, t.AllOf) else test is IS_THIS


def _own_zone(event: t.When) -> Zone | None:
    if event.kind == EventKind.CAST:
        return Zone.STACK
    if event.kind == EventKind.ACTIVATE and "cycling" in event.tags:
        return Zone.HAND  # as it last was: see `game.triggers`
    if event.kind != EventKind.MOVE or Zone.BATTLEFIELD in (event.origin, event.destination):
        return Zone.BATTLEFIELD
    if event.origin == Zone.GRAVEYARD or "discard" in event.tags:
        return Zone.GRAVEYARD  # leaving a graveyard looks back in time (603.10a)
    return event.destination


def zone_of(event: t.When) -> Zone | None:
    """Where the card is when such an event makes its ability trigger (113.6k), if that is one known zone."""
    if event.subject is None or not _about_this(event):
        return Zone.BATTLEFIELD
    zone = _own_zone(event)
    return zone if zone == Zone.BATTLEFIELD or _only_this(bare(event.subject)) else None


def _placed_trigger(ability: t.Triggered, named: set[Zone]) -> t.Ability:
    if ability.zones != t.ON_BATTLEFIELD or not ability.when:
        return ability
    zones = {zone for event in ability.when if (zone := zone_of(event))}
    if not all(map(zone_of, ability.when)):
        raise Refusal("it is not clear in which zone it works")
    moved = [move.what for move in find(bare(ability), t.Move, _NESTED)]
    if (
        any(event.kind == EventKind.ACTIVATE for event in ability.when)
        and zones == {Zone.HAND}
        and (named or THIS in moved)
    ):
        raise Refusal("finding a card that was cycled is not modelled")
    if named and any("cycling" in event.tags and t.Not(IS_THIS) in descendants(event) for event in ability.when):
        raise Refusal("telling a card from the one that was cycled is not modelled")
    if zones == {Zone.GRAVEYARD} and not named and all("discard" in event.tags for event in ability.when):
        return ability.but(zones=(Zone.GRAVEYARD, Zone.EXILE, Zone.BATTLEFIELD))  # wherever it is discarded to
    # An ability that sees the card or its host leave, or sends the card there, works where it was before (113.6m).
    sees_it_go = any(
        event.kind == EventKind.MOVE and (_about_this(event) or _about_host(event)) for event in ability.when
    )
    if not sees_it_go:
        _check_asked_zones(ability, named)
    if named and not sees_it_go:
        moves = [p for p in descendants(bare(ability), _NESTED) if isinstance(p, (t.Move, t.Sacrifice))]
        is_asked = ability.condition is not None and bool(find(ability.condition, ThisIn))
        if (any(move.what is THIS for move in moves) and not is_asked) or zones != {Zone.BATTLEFIELD}:
            raise Refusal("it is not clear in which zone it works")
        zones = named
    if len(zones) > 1:
        raise Refusal("it would trigger from several zones")
    return ability.but(zones=tuple(zones))


def _is_about_the_card(effect: t.Continuous) -> bool:
    """Casting it, countering it, or its going somewhere from anywhere (113.6d-g)."""
    event = getattr(effect, "when", None)
    if not isinstance(event, t.When) or not _about_this(event):
        return False
    from_anywhere = event.kind == EventKind.MOVE and event.origin is None and event.destination != Zone.BATTLEFIELD
    return from_anywhere or event.kind in (EventKind.CAST, EventKind.COUNTER)
