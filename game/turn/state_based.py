"""State-based actions (704), which are checked together and performed as one event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import attachment
from apnap.constraints import state_based as rules
from apnap.game.core import copiable, knowledge, picking, seating
from apnap.game.events import copying, damage, happening, moving, preparing, triggers
from apnap.game.mechanics import speed
from apnap.game.mechanics.frames import battles
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import least

if TYPE_CHECKING:
    from apnap.game.game import Game


def _losses(g: Game) -> list[Event]:
    """Several reasons for one player are one loss (704.7). An effect may rule out some of the reasons."""
    events = []
    for player in g.engine.endangered_players(g):
        side = g.side(player)
        checks = [("life", rules.has_life(player))]
        if side.drew_from_nothing:
            checks.append(("library", rules.found_every_draw(player)))
        if side.counters:
            checks.append(("poison", rules.survives_poison(player)))
        for name, taken in damage.FROM_COMMANDERS.of(side):
            checks.append(("commander", rules.survives_commander(player, name, taken)))
        for why, guard in checks:
            if not g.allows(guard) and not g.forbidden(loss := Event(EventKind.LOSE_GAME, player=player, tags=(why,))):
                events.append(loss)
                break
        if side.drew_from_nothing:
            g.update_side(player, drew_from_nothing=False)
    return events


def _to_graveyard(g: Game, oid: Oid, why: str, rule: str, *tags: str) -> Event:
    g.note(f"{g.name_of(oid)} {why}", rule)
    return moving.move(g, oid, Zone.GRAVEYARD, *tags)


def _creature(g: Game, oid: Oid) -> Event | None:
    if not g.allows(rules.has_toughness(oid)):
        return _to_graveyard(g, oid, "has no toughness", "704.5f")
    obj = g.state.objects[oid]
    if (isinstance(obj.damage, int) and not obj.damage and not obj.deathtouched) or not g.allows(
        rules.can_be_destroyed(oid)
    ):
        return None
    if obj.deathtouched and not g.allows(rules.escaped_deathtouch(oid)):
        g.note(f"{g.name_of(oid)} was dealt damage with deathtouch", "704.5h")
    elif not g.allows(rules.survives_damage(oid)):
        g.note(f"{g.name_of(oid)} has lethal damage", "704.5g")
    else:
        return None
    return Event(EventKind.DESTROY, oid, g.controller(oid))


def _permanent(g: Game, oid: Oid, types: frozenset[str], host: Entity | None, unattach: list[Oid]) -> Event | None:
    event = _creature(g, oid) if "creature" in types else None
    if "battle" in types:
        if host is not None:
            unattach.append(oid)  # 704.5p
        return battles.defeated(g, oid) or event
    if "planeswalker" in types and not g.allows(rules.has_loyalty(oid)):
        return _to_graveyard(g, oid, "has no loyalty", "704.5i")
    if "aura" in types and not (host is not None and "creature" in types):
        if not g.allows(attachment.aura_may_stay(oid, host)):
            return _to_graveyard(g, oid, "is an Aura with no legal host", "704.5m", "unattached")
    elif host is not None and not g.allows(attachment.may_stay_attached(oid, host)):
        unattach.append(oid)
    return event


def _cancelling(g: Game, oid: Oid) -> list[Event]:
    g.note(f"+1/+1 and -1/-1 counters on {g.name_of(oid)} cancel out", "704.5q")
    count = least(g.counters(oid, "+1/+1"), g.counters(oid, "-1/-1"))
    return [Event(EventKind.REMOVE_COUNTERS, oid, amount=count, detail=kind) for kind in ("+1/+1", "-1/-1")]


def _besides(oid: Oid, group: list[Oid]) -> tuple[Oid, ...]:
    return tuple([other for other in group if other != oid])


def _legends(g: Game, legends: list[Oid]) -> list[Event]:
    bound = [oid for oid in legends if not g.forbidden(Event(EventKind.LEGEND_RULE, oid, g.controller(oid)))]
    clashes: dict[tuple[Player, str], list[Oid]] = {}
    for oid in bound:
        if not g.allows(rules.legend_is_alone(oid, g.controller(oid), _besides(oid, bound))):
            clashes.setdefault((g.controller(oid), g.chars(oid).name), []).append(oid)
    events = []
    for player in seating.in_turn_order(g, [player for player, _ in clashes], "choose"):
        for (controller, name), group in clashes.items():
            if controller == player:
                kept = picking.choose_one(g, player, f"which {name} to keep", "704.5j", group)
                events += [
                    _to_graveyard(g, oid, "loses out to the legend rule", "704.5j") for oid in group if oid != kept
                ]
    return events


def _entered_as_a_world(g: Game, oid: Oid) -> bool:
    """Only then does its timestamp surely tell for how long it has been one."""
    effects = (each.effect for each in g.state.floating if oid in each.affected)
    is_copying = any(isinstance(effect, t.Copying) for effect in effects)
    return "world" in copiable.copiable(g.obj(oid)).supertypes and not is_copying


def _superseded(g: Game, rivals: list[Oid]) -> list[Event]:
    """The world rule (704.5k), and older Roles of one player on one permanent (704.5z)."""
    worlds = [oid for oid in rivals if g.is_a(oid, "world")]
    roles = [oid for oid in rivals if oid not in worlds]
    if len(worlds) > 1 and not all(_entered_as_a_world(g, oid) for oid in worlds):
        raise Unsupported("the world rule is not modelled for a permanent that became a world after entering")
    guards = {oid: rules.is_the_newest_world(oid, _besides(oid, worlds)) for oid in worlds}
    for oid in roles:
        guards[oid] = rules.is_the_newest_role(oid, g.controller(oid), g.obj(oid).host, _besides(oid, roles))
    older = sorted((oid for oid in guards if not g.allows(guards[oid])), key=g.timestamp)
    return [_to_graveyard(g, oid, "is superseded", guards[oid].rule.number) for oid in older]


def _commanders(g: Game) -> list[Event]:
    events = []
    cards = g.state.zones[Zone.GRAVEYARD] + g.state.zones[Zone.EXILE]
    arrived = {oid: obj.owner for oid in cards if (obj := g.obj(oid)).commander and moving.JUST_ARRIVED.of(obj)}
    for oid in knowledge.in_choosing_order(g, arrived, arrived.__getitem__):
        moving.JUST_ARRIVED.clear(g, oid)
        if g.agrees(arrived[oid], f"put {g.name_of(oid)} into the command zone", "903.9a"):
            events.append(moving.move(g, oid, Zone.COMMAND))
    return events


def _stray_tokens(g: Game) -> list[Oid]:
    objects = g.state.objects
    return [
        oid
        for oid in g.engine.elsewhere(g)
        if objects[oid].token and not preparing.PREPARER.of(objects[oid]) and not g.allows(rules.is_in_its_place(oid))
    ]


def check(g: Game) -> bool:
    """Performs every action that applies, and says whether there was any."""
    copying.refresh(g)
    events = _losses(g)
    unattach: list[Oid] = []
    legends, rivals, touched = [], [], []
    chose_a_protector = False
    for oid in g.engine.unsettled_permanents(g):
        obj, types = g.state.objects[oid], g.chars(oid).types
        if (event := _permanent(g, oid, types, obj.host, unattach)) is not None:
            events.append(event)
        elif "battle" in types:
            chose_a_protector |= battles.find_a_protector(g, oid)
        if "legendary" in types:
            legends.append(oid)
        if "world" in types or "role" in types:
            rivals.append(oid)
        if len(obj.counters) > 1 and not g.allows(rules.counters_agree(oid)):
            events += _cancelling(g, oid)
        if obj.deathtouched:
            touched.append(oid)
    if len(legends) > 1:
        events += _legends(g, legends)
    if len(rivals) > 1:
        events += _superseded(g, rivals)
    if g.setting.commander:
        events += _commanders(g)
    for further in g.semantics.state_based_actions:
        events += further(g)
    strays = _stray_tokens(g)
    started = speed.start_engines(g)
    for oid in touched:
        g.update(oid, deathtouched=False)
    for oid in strays:
        g.note(f"{g.name_of(oid)} is a token or a copy that is out of place, and ceases to exist", "704.5d")
        moving.cease_to_exist(g, oid)
    if events:
        triggers.follow_auras(g, happening.happen(g, events))
    if unattach:  # after the moves, so that what died is remembered with the host that it had (704.8)
        for oid in filter(g.exists, unattach):
            g.note(f"{g.name_of(oid)} becomes unattached", "704.5n")
            g.update(oid, host=None)
        happening.announce(g, [])
    return bool(events or unattach or strays or started or chose_a_protector)
