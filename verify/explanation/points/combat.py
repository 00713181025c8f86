"""Combat, and what damage does (120, 506-510)."""

from __future__ import annotations

from apnap.game.combat import declaring
from apnap.game.core.interpreter import Scope
from apnap.game.query import in_force, patterns, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.events import Event
from apnap.model.node import descendants
from apnap.model.objects import Oid
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.telling import ability_of, all_told, names, told


def damage(a: Account, b: Bearing) -> Points:
    for at, batch in a.of_kind("happened"):
        hits = [event for event in batch if event.kind == EventKind.DAMAGE]
        for event in hits:
            yield from _results(a, at, event, batch)
        if not hits or "combat" not in hits[0].tags:
            continue
        g, dealt = a.game(at), all_told(a, hits)
        if g.state.step == TurnStep.FIRST_STRIKE_DAMAGE:
            yield Point("510.4", 6.4, f"in a first combat damage step, {dealt}")
            continue
        gains = {it.player for it in batch if it.kind == EventKind.GAIN_LIFE}
        is_mixed = any(it.player in gains for it in batch if it.kind == EventKind.LOSE_LIFE)
        yield Point(
            "510.2", 7.5 if is_mixed else 4.3 if len(hits) > 1 else 2.8, f"{'all at once, ' * (len(hits) > 1)}{dealt}"
        )
        for source in dict.fromkeys(Oid(event.source) for event in hits if isinstance(event.source, Oid)):
            if if_known(declaring.applying, g, t.AssignsToughness, source):
                yield Point("510.1a", 6.8, f"an effect has {a.name(source)} assign combat damage by its toughness")
            own = [event for event in hits if event.source == source]
            if source in g.state.combat.blocked and g.has(source, "trample"):
                yield Point(
                    "702.19b", 6.6, f"{a.name(source)} has trample, so what its blockers do not need can go through"
                )
            elif len(own) > 1:
                yield Point("510.1c" if source in g.state.combat.blocked else "510.1d", 6, all_told(a, own))


def _results(a: Account, at: int, event: Event, batch: list[Event]) -> Points:
    g, source, subject, clause = a.game(at), event.source, event.subject, told(a, event)

    def has(keyword: str) -> bool:
        return isinstance(source, Oid) and g.has(source, keyword)

    is_gone = isinstance(source, Oid) and not g.exists(source)
    had = "last had" if is_gone else "has"
    if has("lifelink"):
        rule = "702.15c" if is_gone else "702.15b"
        yield Point(
            rule,
            7.5 if is_gone else 4.8,
            f"{a.name(source)} {had} lifelink, so {g.controller(Oid(source or 0))} gains as much life as it deals",
        )
        sources = {it.source for it in batch if it.kind == EventKind.DAMAGE and isinstance(it.source, Oid)}
        if sum(g.has(each, "lifelink") for each in sources) > 1:
            yield Point("702.15e", 6.9, "each source with lifelink is a gain of life by itself")
    if has("deathtouch") and isinstance(subject, Oid):
        yield Point("702.2b", 6.9, f"{a.name(source)} {had} deathtouch, so any damage to {a.name(subject)} is lethal")
    counters = [it.detail for it in batch if it.kind == EventKind.PUT_COUNTERS and it.subject == subject]
    if "poison" in counters and has("toxic"):
        yield Point("702.164c", 7, f"{clause}, and its toxic gives poison counters besides")
    elif "poison" in counters:
        yield Point("120.3b", 7, f"{clause}, which gives poison counters")
    elif (
        isinstance(subject, Oid)
        and g.is_a(subject, "creature")
        and (has("wither") or has("infect") or "-1/-1" in counters)
    ):
        yield Point("120.3d", 7, f"{clause}, in the form of -1/-1 counters")
    elif isinstance(subject, Oid) and g.is_a(subject, "planeswalker"):
        yield Point("120.3c", 4.5, f"{clause}, which removes that much loyalty")


def declarations(a: Account, b: Bearing) -> Points:
    for at, batch in a.of_kind("happened"):
        g = a.game(at)
        for kind, rule, duty in ((EventKind.ATTACK, "508.1a", "508.1d"), (EventKind.BLOCK, "509.1a", "509.1c")):
            events = [event for event in batch if event.kind == kind]
            if events:
                yield Point(rule, 2.4, all_told(a, events))
            for each in in_force.in_force(g, t.Require) if events else ():
                obeyed = [it for it in batch if if_known(patterns.matches, g, each.scope, each.effect.when, it)]
                if obeyed:
                    yield Point(duty, 6.7, f"{all_told(a, events)}, as {a.name(each.scope.source)} requires")
    for firing in a.firings:
        name = ability_of(a, firing.context.source, firing.ability)
        if any("alone" in hit.when.tags for hit in firing.hits):
            yield Point(
                "506.5",
                6.5,
                f"{a.name(firing.hits[0].event.subject)} is the only attacker, which is what {name} asks for",
            )
        if any(hit.event.kind == EventKind.ATTACK for hit in firing.hits):
            yield Point("508.2", 3.5, f"{name} resolves before blockers are declared")
            is_plain = len(a.facts[0].state.sides) == 2 and isinstance(firing.hits[0].event.source, str)
            if t.DefendingPlayer() in descendants(firing.ability) and not is_plain:
                found = if_known(references.named, a.game(firing.at), Scope.of(firing.context), t.DefendingPlayer())
                yield Point("508.5", 7.1, f"for {name}, the defending player is {names(a, found or ())}")


def after_blocks(a: Account, b: Bearing) -> Points:
    blocked = {event.source for _, event in a.events(EventKind.BLOCK)}
    for at, _ in a.of_kind("position"):
        g = a.game(at)
        combat = g.state.combat
        for attacker in combat.blocked:
            blockers = [blocker for blocker, attackers in combat.blockers if attacker in attackers]
            if not blockers and g.exists(attacker) and attacker in blocked and g.state.step == TurnStep.BLOCKERS:
                yield Point("509.1h", 8.2, f"{a.name(attacker)} stays blocked, though nothing blocks it any more")
            elif blockers and g.state.step == TurnStep.BLOCKERS and a.resolution_at(at):
                yield Point(
                    "509.1h", 6.2, f"{a.name(attacker)} stays blocked, whatever then becomes of {names(a, blockers)}"
                )
        if g.state.step == TurnStep.END_COMBAT and combat.attackers and a.resolution_at(at):
            yield Point("511.3", 6, "creatures are still attacking and blocking in the end of combat step")
        for blocker, attackers in combat.blockers:
            if not attackers and g.state.step == TurnStep.BLOCKERS:
                yield Point(
                    "509.1g", 7.5, f"{a.name(blocker)} is still a blocking creature, though its attacker is gone"
                )


FINDERS = (damage, declarations, after_blocks)
