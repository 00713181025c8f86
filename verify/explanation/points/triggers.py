"""Triggered abilities: why they triggered, how often, and why not (603)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import islice

from apnap.constraints.conditions import intervening_if_holds
from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, fits
from apnap.game.game import Game
from apnap.game.query import in_force, patterns
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Oid, index
from apnap.verify.explanation.account import Account, Firing, Resolution, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause, listed, times
from apnap.verify.explanation.keywords import KEYWORDS
from apnap.verify.explanation.layering import layering
from apnap.verify.explanation.points.layers import stripper
from apnap.verify.explanation.points.misfits import misfit, near_miss, rule_about
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.sentences import place
from apnap.verify.explanation.telling import (
    ability_of,
    all_told,
    in_words,
    keyword_of,
    names,
    rendered,
    results,
    told,
    triggerer,
)

_MOST_BATCHES, _MOST_REPEATS = 40, 3
_SMALL_BOARD = 12  # permanents, each of which is then there for a purpose
_EVENTS_DEFINED = {
    EventKind.GAIN_LIFE: "119.9",
    EventKind.BLOCKED: "509.3c",
    EventKind.TAP: "603.2e",
    EventKind.UNTAP: "603.2e",
}
# What looks like the event that an ability watches for, and is not: by the kind and the tags that it lacks.
_LOOKALIKES = {
    EventKind.COPY: (EventKind.CAST, "707.10", "a copy of a spell is not cast"),
    EventKind.LOSE_LIFE: (EventKind.DAMAGE, "119.3", "losing life is not being dealt damage"),
}


def _resolution_of(a: Account, firing: Firing) -> Resolution | None:
    later = (each for each in a.resolutions if each.at > firing.at and each.obj.ability is firing.ability)
    return next((each for each in later if each.context.source == firing.context.source), None)


def fired(a: Account, b: Bearing) -> Points:
    groups: dict[tuple[object, ...], list[Firing]] = {}
    for firing in a.firings:
        groups.setdefault((firing.ability, a.card_name(firing.context.source or Oid(0))), []).append(firing)
    for group in groups.values():
        firing = group[0]
        ability, source = firing.ability, firing.context.source
        name, resolution = triggerer(a, source, ability), _resolution_of(a, firing)
        batch = max((at for at, _ in a.of_kind("happened", 0, firing.at)), default=0)
        together = [each for each in group if not any(a.of_kind("happened", firing.at, each.at))]
        cause = all_told(a, dict.fromkeys(hit.event for each in together for hit in each.hits))
        result = results(a, resolution.at, resolution.end) if resolution else ""
        count = sum(each.times for each in group)
        text = (
            f"{name} triggers{f' {times(count)}' * (count > 1)}{', first' * (len(together) < len(group))} when {cause}"
        )
        if result and count > 1:
            alike = (each for each in a.resolutions if each.obj.ability is ability)
            is_always = all(results(a, each.at, each.end) == result for each in islice(alike, _MOST_BATCHES))
            text += f"; {'each' if is_always else 'the first'} time that it resolves, {result}"
        elif result:
            text += f"; as that resolves, {result}"
        rule, weight = _kind_of_trigger(a, firing, batch)
        yield Point(rule, weight, text)
        yield from _how_often(a, name, cause, together)
        yield from _looking_back(a, firing, batch)
        name = ability_of(a, source, ability)
        if resolution:
            yield from _before_the_spell(a, name, firing, resolution)
        if (
            ability.condition
            and resolution
            and resolution.how == "resolved"
            and not find(ability.condition, t.TimesPaid)
        ):
            condition = in_words(a, ability.condition, Scope.of(firing.context))
            what = f"it checks that {condition}, which" if condition else 'its "if" clause'
            yield Point("603.4", 6.4, f"{name} works, since {what} is true both as it triggers and as it resolves")
        if resolution and source and a.game(resolution.at).exists(source):
            now = a.game(resolution.at).controller(source)
            if now != resolution.context.controller:
                text = (
                    f"{name} stays {resolution.context.controller}'s, though {now} has come to control {a.name(source)}"
                )
                yield Point("603.3a", 7.5, text)


def _kind_of_trigger(a: Account, firing: Firing, batch: int) -> tuple[str, float]:
    when = firing.hits[0].when if firing.hits else t.When(EventKind.ANY)
    if any(each.ability is firing.ability for each in a.facts[firing.at].state.delayed):
        return "603.7", 5.2 if a.game(firing.at).exists(firing.context.source) else 6.2
    if find(firing.ability, t.ReachesChapter, t.Effect):
        return "714.2b", 7
    if when.destination == Zone.BATTLEFIELD:
        entered = {event.result for event in a.facts[batch].detail if event.destination == Zone.BATTLEFIELD}
        is_with_it = firing.context.source in entered and when.subject is not t.Is(t.This())
        return "603.6a", 7.5 if is_with_it else 4.1
    if when.origin == Zone.BATTLEFIELD and not when.tags:
        return "603.6c", 4.1
    return ("603.2b", 4.1) if when.kind == EventKind.STEP else ("603.2", 5)


def _how_often(a: Account, name: str, cause: str, together: list[Firing]) -> Points:
    first = together[0]
    same = [each for each in together if each.context.source == first.context.source]
    if first.times > 1:
        g = a.game(first.at)
        kinds = (first.hits[0].event.kind, EventKind.ANY) if first.hits else (EventKind.ANY,)
        doublers = [each.scope.source for kind in kinds for each in in_force.in_force(g, t.TriggersAgain, kind)]
        yield Point(
            "603.2d", 8, f"{name} triggers {times(first.times)}" + f" because of {names(a, doublers)}" * bool(doublers)
        )
    elif len(same) > 1 and all(each.hits == first.hits for each in same):
        yield Point(
            "113.2c", 8, f"{a.name(first.context.source)} has that ability {times(len(same))}, and each triggers"
        )
    elif len(same) > 1:
        yield Point("603.2c", 6.1, f"{name} triggers {times(len(same))}, once for each, when {cause}")
    elif len(first.hits) > 1:
        yield Point("603.2c", 7, f"{name} triggers just once when {cause}", "once")
    elif first.hits and _fits_twice(a, first):
        yield Point("603.2c", 6.5, f"{name} triggers just once when {cause}, though that fits it in two ways", "once")
    if first.hits and (defined := _EVENTS_DEFINED.get(first.hits[0].when.kind)):
        text = f"{all_told(a, [first.hits[0].event])}, and {name} triggers once for that"
        yield Point(defined, 4 if defined == "603.2e" else 5.4, text)
    if first.ability.per_turn:
        yield Point("603.2", 5.5, f"{name} can trigger only {times(first.ability.per_turn)} each turn", "limit")


def _fits_twice(a: Account, firing: Firing) -> bool:
    g, scope, hit = a.game(firing.at), Scope.of(firing.context), firing.hits[0]
    whole = hit.when.subject
    parts = whole.parts if isinstance(whole, t.AllOf) else (whole,)
    ways = [hit.when.but(subject=way) for part in parts if isinstance(part, t.AnyOf) for way in part.parts]
    return sum(bool(if_known(patterns.matches, g, scope, when, hit.seen)) for when in ways or firing.ability.when) > 1


def _looking_back(a: Account, firing: Firing, batch: int) -> Points:
    source, hit = firing.context.source, firing.hits[0] if firing.hits else None
    if not hit or not source or not patterns.looks_back(hit.when):
        return
    if any(event.subject == source and event.origin == Zone.BATTLEFIELD for event in a.facts[batch].detail):
        others = [
            each.event.subject
            for it in a.firings
            if it[1:2] == firing[1:2]
            for each in it.hits
            if each.event.subject != source
        ]
        if others and any(event.subject in others for event in a.facts[batch].detail):
            yield Point(
                "603.10a",
                8.2,
                f"{a.name(source)} leaves together with {names(a, others)}, and still sees that",
            )
        else:
            is_general = hit.when.subject is not t.Is(t.This())
            yield Point("603.10a", 7 if is_general else 3.5, f"{a.name(source)} sees itself leave the battlefield")


def _before_the_spell(a: Account, name: str, firing: Firing, resolution: Resolution) -> Points:
    """An ability that triggers during a casting or an activation resolves first."""
    start, end = a.began(firing.at), a.settled(firing.at)
    for _, event in a.events(EventKind.CAST, EventKind.ACTIVATE, start=start, end=end):
        item = event.subject if event.kind == EventKind.CAST else event.source
        if not isinstance(item, Oid) or a.resolution_at(firing.at):
            continue
        if any(it.subject == item for _, it in a.events(EventKind.COUNTER)):
            yield Point(
                "603.3", 7.2, f"{name} is on the stack by itself, so it resolves though {a.name(item)} is countered"
            )
        else:
            is_for_a_cost = all(hit.event.kind not in (EventKind.CAST, EventKind.ACTIVATE) for hit in firing.hits)
            yield Point(
                "603.3",
                6.5 if is_for_a_cost else 4.8,
                f"{name} goes on the stack above {a.name(item)}, and resolves first",
            )


def stacked(a: Account, b: Bearing) -> Points:
    pieces: dict[int, list[tuple[str, str]]] = {}
    for at, note in a.notes("603.3b"):
        if note.chooser is None:
            player, _, rest = note.text.partition(" puts ")
            pieces.setdefault(a.settled(at), []).append((player, rest.removesuffix(" on the stack")))
    for put in pieces.values():
        if put[0][0] != put[-1][0]:
            (first, lower), (last, upper) = put[0], put[-1]
            text = f"{first} puts {lower} on the stack before {last} puts {upper}, so the latter resolves first"
            yield Point("603.3b", 6.6, text)
    for each in a.resolutions:
        if isinstance(each.obj.ability, t.StateTriggered):
            state = in_words(a, each.obj.ability.state, Scope.of(each.context)) or "its condition is met"
            yield Point("603.8", 7.5, f"{triggerer(a, each.source, each.obj.ability)} triggers as soon as {state}")
    g = a.game(a.last)
    for oid in filter(b.is_asked, g.state.zones[Zone.BATTLEFIELD]):
        for ability in index(g.chars(oid).abilities).unfolded:
            if isinstance(ability, t.StateTriggered) and all(each.obj.ability is not ability for each in a.resolutions):
                yield Point(
                    "603.8",
                    6.5,
                    f"{triggerer(a, oid, ability)} does not trigger, since its condition is never met",
                )


def failed_conditions(a: Account, b: Bearing) -> Points:
    for at, guard in a.of_kind("refused"):
        if guard.rule is intervening_if_holds:
            condition, scope = guard.args
            resolution = next(
                (each for each in a.resolutions if each.how == "no condition" and each.at == at + 1), None
            )
            held = index(a.game(at).chars(scope.source).abilities).triggered if scope.source else ()
            ability = next((each for each in held if each.condition is condition), None)
            name = triggerer(a, scope.source, ability) if ability else a.name(scope.source)
            words = in_words(a, condition, scope)
            what = f"it needs that {words}, and that" if words else 'its "if" clause'
            if (
                ability
                and (keyword := keyword_of(a, scope.source, ability)) in KEYWORDS
                and not find(condition, t.TimesPaid)
            ):
                yield Point(
                    KEYWORDS[keyword][0], 8, f"{a.name(scope.source)} does not meet the condition of its {keyword}"
                )
            if resolution:
                yield Point(
                    "603.4",
                    9.5,
                    f"{name} triggers but does nothing: {what} is no longer true as it resolves",
                    "",
                    Clause(a.name(resolution.item), "not resolve"),
                )
            else:
                weight = 1 if find(condition, t.TimesPaid) else 8.5
                yield Point(
                    "603.4",
                    weight,
                    f"{name} does not trigger: {what} is not true at that moment",
                    "",
                    Clause(name, "not trigger"),
                )


def _listeners(a: Account, b: Bearing, g: Game) -> Iterator[tuple[Oid, t.Triggered, bool]]:
    """The abilities of the cards that matter, printed or gained, each with whether the card now has it."""
    for oid in (oid for zone in g.state.zones.values() for oid in zone):
        if g.obj(oid).card and (b.includes(oid) or len(g.state.zones[Zone.BATTLEFIELD]) < _SMALL_BOARD):
            held = index(g.chars(oid).abilities).triggered
            printed = index(copiable.face_up(g.obj(oid)).abilities).triggered
            yield from ((oid, ability, ability in held) for ability in dict.fromkeys((*held, *printed)))


def _is_paying(event: Event) -> bool:
    return event.kind in (EventKind.MANA, EventKind.TAP) or "mana" in event.tags


def _unlike_batches(a: Account) -> list[tuple[int, list[Event]]]:
    """The events but for paying, without the many repeats of one. Objects of one name count as one."""
    seen: Counter[Hashable] = Counter()
    found = []
    for at, batch in a.of_kind("happened"):
        fresh = []
        for event in (event for event in batch if not _is_paying(event)):
            name = a.card_name(event.subject) if isinstance(event.subject, Oid) else event.subject
            key = (event.kind, name, event.player, event.destination, event.detail)
            seen[key] += 1
            fresh += [event] * (seen[key] <= _MOST_REPEATS)
        found += [(at, fresh)] * bool(fresh)
    return found[:_MOST_BATCHES]


def missed(a: Account, b: Bearing) -> Points:
    """Abilities that an event came near to setting off."""
    went_off = {(firing.ability, a.card(firing.context.source or Oid(0))) for firing in a.firings}
    for at, batch in _unlike_batches(a):
        for moment, oid, ability, is_held, when in _silent(a, b, at):
            for event in batch:
                point = _miss(a, moment, oid, ability, is_held, when, event)
                if point and (b.includes(oid) or b.includes(event.subject)):
                    is_made = a.game(moment).obj(oid).token and oid not in a.facts[0].state.objects
                    doubt = ((ability, a.card(oid)) in went_off) + 1.5 * (not b.includes(oid)) + 3 * is_made
                    upshot = Clause(triggerer(a, oid, ability), "not trigger")
                    yield point._replace(weight=point.weight - doubt, upshot=upshot)


def _silent(a: Account, b: Bearing, at: int) -> Iterator[tuple[int, Oid, t.Triggered, bool, t.When]]:
    """The patterns of the abilities that a batch did not set off, each with the moment by which it is judged."""
    following = next((later for later, _ in a.of_kind("happened", at + 1)), a.last)
    heard = {(it.ability, it.context.source) for it in a.firings if at <= it.at <= following}
    for moment, is_past in ((at, False), (a.before(at), True)):
        for oid, ability, is_held in _listeners(a, b, a.game(moment)):
            for when in ability.when if (ability, oid) not in heard else ():
                if patterns.looks_back(when) == is_past:
                    yield moment, oid, ability, is_held, when


def _miss(
    a: Account, at: int, oid: Oid, ability: t.Triggered, is_held: bool, when: t.When, event: Event
) -> Point | None:
    g, seen, lookalike = a.game(at), patterns.as_seen(when, event), _LOOKALIKES.get(event.kind)
    if point := _not_the_action(a, g, oid, ability, when, event):
        return point
    if when.kind != event.kind and not (lookalike and lookalike[0] == when.kind and "damage" not in event.tags):
        return None
    scope, zone, clause = g.scope(oid), g.obj(oid).zone, told(a, event)
    if clause is None:
        return None
    start = f"{triggerer(a, oid, ability)} does not trigger when {clause}"
    if lookalike and when.kind != event.kind:
        fits = zone in ability.zones and if_known(patterns.matches, g, scope, when, seen._replace(kind=when.kind))
        return Point(lookalike[1], 7.5, f"{start}, since {lookalike[2]}", "not the event") if fits else None
    if not if_known(patterns.matches, g, scope, when, seen):
        if zone not in ability.zones or not is_held:
            return None
        if (miss := near_miss(g, scope, when, seen)) and when.kind != EventKind.STEP:
            changed = when.destination == Zone.BATTLEFIELD and any(
                step.does.get(Oid(seen.subject or 0)) for step in layering(a, at)
            )
            return Point(
                rule_about(miss[1]) or ("603.6b" if changed else "603.2"),
                6 + changed,
                f"{start}, since {misfit(a, g, scope, *miss)}",
                "missed",
            )
        return _other_way(a, g, scope, when, seen, start)
    if zone not in ability.zones:
        was_there = any(
            a.card(it.subject or oid) == a.card(oid) and Zone.BATTLEFIELD in (it.origin, it.destination)
            for _, it in a.events(EventKind.MOVE)
        )
        if when.subject is t.Is(t.This()) or when.kind == EventKind.STEP or event.subject == oid:
            return None
        return Point(
            "603.2" if was_there else "113.6",
            6.5 if was_there else 5,
            f"{start}, since {a.name(oid)} is then {place(zone)}",
            "missed",
        )
    if not is_held:
        why = (
            "it is face down" if g.obj(oid).face_down else f"{a.name(stripper(a, at, oid))} has taken that ability away"
        )
        return Point(
            "603.10a" if patterns.looks_back(when) else "603.6b" if when.destination == Zone.BATTLEFIELD else "603.2",
            8.8,
            f"{start}, since {why}",
            "missed",
        )
    if hushes := in_force.in_force(g, t.NoTriggers, event.kind):
        sources = dict.fromkeys(each.scope.source for each in hushes)
        return Point("603.2", 8.8, f"{start}, because of {names(a, sources)}", "hushed")
    if ability.per_turn:
        return Point("603.2", 8, f"{start}, since it can do so only {times(ability.per_turn)} each turn", "limit")
    if ability.ordinal:
        return Point(
            "603.2",
            7,
            f"{start}, since that is not the right one among the turn's events, all of which count",
            "missed",
        )
    return None


def _not_the_action(a: Account, g: Game, oid: Oid, ability: t.Triggered, when: t.When, event: Event) -> Point | None:
    """A move that ends as a draw or an untapping would, and is neither."""
    if event.kind != EventKind.MOVE or g.obj(oid).zone not in ability.zones or not isinstance(event.result, Oid):
        return None
    start = f"{triggerer(a, oid, ability)} does not trigger when {told(a, event)}"
    if when.kind == EventKind.DRAW and event[5:7] == (Zone.LIBRARY, Zone.HAND) and "draw" not in event.tags:
        return Point("121.5", 7.5, f"{start}, since that is no draw")
    if when.kind in (EventKind.TAP, EventKind.UNTAP) and event.destination == Zone.BATTLEFIELD:
        as_if = Event(when.kind, event.result, event.player)
        if g.obj(event.result).tapped is (when.kind == EventKind.TAP) and if_known(
            patterns.matches, g, g.scope(oid), when, as_if
        ):
            return Point("603.2e", 6.5, f"{start}, since entering {when.kind}ped is not becoming so")
    return None


def _other_way(a: Account, g: Game, scope: Scope, when: t.When, event: Event, start: str) -> Point | None:
    """The right object, to which nearly the right thing happens."""
    loose = when.but(tags=(), destination=None if when.origin == Zone.BATTLEFIELD else when.destination)
    if loose is when or when.kind == EventKind.STEP or not if_known(patterns.matches, g, scope, loose, event):
        return None
    if when.destination == Zone.GRAVEYARD != event.destination and not any(
        it[1] == event._replace(entry=it[1].entry) for _, it in a.of_kind("rewritten") if it[1]
    ):
        return Point("700.4", 6.5, f"{start}, since that is not dying")
    lacking = [tag for tag in when.tags if tag not in event.tags]
    if lacking == ["combat"]:
        return Point("603.2", 6, f"{start}, since that is not combat damage", "missed")
    if lacking == ["alone"]:
        return Point("506.5", 7, f"{start}, since it does not attack alone")
    if lacking == ["sacrifice"] and event.origin == Zone.BATTLEFIELD:
        return Point("701.21a", 6, f"{start}, since that is no sacrifice")
    return None


def never_entered(a: Account, b: Bearing) -> Points:
    """A permanent that comes to have a type has not entered with it."""
    start, end = a.game(0), a.game(a.last)
    changed = [
        oid
        for oid in start.state.zones[Zone.BATTLEFIELD]
        if end.exists(oid) and end.chars(oid).types - start.chars(oid).types
    ]
    for oid, ability, is_held in _listeners(a, b, end) if changed else ():
        for when in (
            when for when in ability.when if is_held and when.destination == Zone.BATTLEFIELD and when.subject
        ):
            scope, wanted = end.scope(oid), when.subject or t.IsObject()
            for other in changed if end.obj(oid).zone in ability.zones else ():
                if if_known(fits, end, scope, other, wanted) and if_known(fits, start, scope, other, wanted) is False:
                    name = triggerer(a, oid, ability)
                    yield Point(
                        "603.6a",
                        7.5,
                        f"{name} does not trigger for {a.name(other)}, which changes its types but does not enter",
                        "",
                        Clause(name, "not trigger"),
                    )


def replaced_away(a: Account, b: Bearing) -> Points:
    """Abilities that the event would have set off, had it not been replaced."""
    for at, (was, now, used) in a.of_kind("rewritten"):
        g, clause = a.game(at), told(a, was._replace(tags=()))
        if clause is None or (now is not None and now[:4] + now[5:7] == was[:4] + was[5:7] and now.amount != 0):
            continue
        ends = was._replace(kind=EventKind.MOVE, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD)
        for oid, ability, is_held in _listeners(a, b, g):
            scope, event = g.scope(oid), ends if was.kind == EventKind.DESTROY else was
            hits = (when for when in ability.when if if_known(patterns.matches, g, scope, when, event))
            when = next(hits, None) if is_held and g.obj(oid).zone in ability.zones else None
            if when and not (
                now and if_known(patterns.matches, g, scope, when, now._replace(amount=1)) and now.amount != 0
            ):
                by = listed(dict.fromkeys(a.name(each.scope.source) for each in used))
                text = f"{triggerer(a, oid, ability)} does not trigger: {clause.would()}, but {by} replaces that"
                yield Point(
                    "615.6" if was.kind == EventKind.DAMAGE else "614.6",
                    8.4,
                    text,
                    "",
                    Clause(triggerer(a, oid, ability), "not trigger"),
                )


def looping(a: Account, b: Bearing) -> Points:
    """What keeps a mandatory loop going. It bears on the result whatever was asked, so it mentions no object."""
    firings = a.firings if any(a.notes("104.4b")) else ()
    counts = Counter(rendered(a, triggerer(a, each.context.source, each.ability)) for each in firings)
    if again := [name for name, count in counts.items() if count > 2]:
        yield Point("104.4b", 10, f"{listed(again)} trigger{'s' * (len(again) == 1)} again and again")


FINDERS = (looping, fired, stacked, failed_conditions, missed, never_entered, replaced_away)
