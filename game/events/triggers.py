"""Triggered abilities (603): noticing that they trigger."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.constraints.conditions import intervening_if_holds
from apnap.game.core import copiable, veiled, zones
from apnap.game.core.interpreter import Scope, fits, holds, run
from apnap.game.core.marks import GameMark
from apnap.game.events import hosts
from apnap.game.layers import givers, use_limits
from apnap.game.query import ability_kinds, defending, history, in_force, patterns
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Context, Obj, Oid, Snapshot, index, with_entry
from apnap.model.state import Trigger
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game
RESERVED = "object to be"  # a note: the id by which other abilities already know this one
# State triggers that wait no longer, and are not on the stack yet. They do not trigger again meanwhile (603.8).
BEING_STACKED = GameMark[tuple[Trigger, ...]]("being stacked", default=())


class Hit(NamedTuple):
    """An event that fits one of an ability's patterns. `seen` has the object that the pattern is about."""

    when: t.When
    seen: Event
    event: Event


Fired: TypeAlias = list[tuple[Trigger, list[Hit]]]  # each with what set it off

_LOOK_BACK_KINDS = (EventKind.MOVE, EventKind.COUNTER, EventKind.LOSE_GAME, EventKind.DESTROY, EventKind.PHASE_OUT)
_LOOK_BACK_ZONES = (Zone.BATTLEFIELD, Zone.GRAVEYARD)
# An ability that watches for one of these triggers on the action, and not on the dying or entering that comes of it.
_ACTIONS = frozenset({"sacrifice", "destroy", "exploit", "create"})


def _is_watched(g: Game, kind: EventKind) -> bool:
    return g.may_meet((t.Triggered, kind)) or bool(g.state.delayed)


def needs_the_past(g: Game, events: list[Event]) -> bool:
    for event in events:
        is_watched = event.kind in _LOOK_BACK_KINDS and _is_watched(g, event.kind)
        may_look_back = is_watched and (event.origin in _LOOK_BACK_ZONES or event.kind != EventKind.MOVE)
        if may_look_back and (g.state.delayed or g.engine.may_trigger_on([event], True)):
            return True
    return False


def _hits(g: Game, game: Game, scope: Scope, ability: t.Triggered, events: list[Event], past: bool) -> list[Hit]:
    """`game` is the one that the ability is judged by, which is `g` unless it looks back in time."""
    hits = []
    for event in events:
        for when in ability.when:
            if when.kind == event.kind and patterns.looks_back(when) == past:
                seen = patterns.as_seen(when, event)
                if patterns.matches(game, scope, when, seen) and not _is_hushed(g, game, scope, Hit(when, seen, event)):
                    _insist_still_an_opponent(g, when, event)
                    hits.append(Hit(when, seen, event))
                    break
    return hits


def _insist_still_an_opponent(g: Game, when: t.When, event: Event) -> None:
    if (
        event.kind == EventKind.STEP
        and when.player
        and event.player
        and not g.in_game(event.player)
        and find(when.player, t.Opponent)
    ):
        raise Unsupported("whether the step of a player who has left is an opponent's step is not modelled (800.4j)")


def _applies_to(g: Game, each: in_force.Active[t.NoTriggers | t.TriggersAgain], hit: Hit) -> bool:
    cause = each.effect.when
    if cause.kind == EventKind.MOVE and not _ACTIONS.isdisjoint(hit.when.tags):
        return False
    return patterns.matches(g, each.scope, cause, patterns.as_seen(cause, hit.event))


def _insist_on_the_cause(cause: t.When, hits: list[Hit]) -> None:
    """One move is both a card's leaving a graveyard and a permanent's entering. No rule says which is the cause."""
    if cause.destination == Zone.BATTLEFIELD and any(patterns.looks_back(hit.when) for hit in hits):
        raise Unsupported("whether entering is what causes a trigger on leaving a graveyard is not modelled (603.10a)")


def _is_held_by(game: Game, each: in_force.Active[t.NoTriggers | t.TriggersAgain], source: Oid | None) -> bool:
    wanted = each.effect.holder
    return wanted is None or (source is not None and game.branch(fits(game, each.scope, source, wanted)))


def _is_hushed(g: Game, game: Game, scope: Scope, hit: Hit) -> bool:
    hushes = in_force.in_force(game, t.NoTriggers, hit.event.kind)
    for each in hushes:
        if _applies_to(g, each, hit) and _is_held_by(game, each, scope.source):
            _insist_on_the_cause(each.effect.when, [hit])
            return True
    return False


def _occurrences(g: Game, ability: t.Triggered, hits: list[Hit]) -> list[list[Hit]]:
    """The events in groups, each of which triggers the ability once (603.2c)."""
    if len(hits) == 1 and ability.per != "unit":
        return [hits]
    if ability.per == "unit":
        return [
            [hit._replace(seen=hit.seen._replace(amount=1))] for hit in hits for _ in range(g.concrete(hit.seen.amount))
        ]
    groups: dict[Hashable, list[Hit]] = {}
    for number, hit in enumerate(hits):
        key = getattr(hit.seen, ability.per) if ability.per else "all" if ability.batched else number
        groups.setdefault(key, []).append(hit)
    return list(groups.values())


def _pick(g: Game, scope: Scope, ability: t.Triggered, groups: list[list[Hit]]) -> list[Hit]:
    """Of simultaneous events, the controller says which one an ability that can't trigger on them all is about."""
    options = groups[:1] if g.engine.forgets_its_event(ability) else groups
    question = f"what sets off the ability of {g.name_of(scope.source)}"
    return g.choose(scope.controller, question, "603.2c", options, lambda group: g.name_of(group[0].seen.subject))


def _in_their_place(
    g: Game, base: Scope, ability: t.Triggered, groups: list[list[Hit]], done: list[Event]
) -> list[list[Hit]]:
    """The groups that an ordinal lets through. The turn's history already holds all of `done`."""
    if ability.ordinal is None:
        return groups
    when, found = ability.ordinal.among.when, []
    for group in groups:
        scope = _context(g, base, ability, group, done)
        now = [event for event in done if patterns.matches(g, scope, when, patterns.as_seen(when, event))]
        place = ability.ordinal.place - (len(history.this_turn(g, scope, when)) - len(now)) - 1
        if 0 <= place < len(now) and any(hit.event is now[place] for hit in group):
            tied = [each for each in groups if any(hit.event is event for hit in each for event in now)]
            found.append(_pick(g, base, ability, tied))
    return found


def _about_all(base: Scope, group: list[Event]) -> Scope:
    scope = base.about(group[0]._replace(amount=total(event.amount for event in group)))
    roles = {"subject": [event.subject for event in group], "source": [event.source for event in group]}
    for role, entities in roles.items():
        if len(set(entities)) > 1:
            scope.notes[role] = tuple(dict.fromkeys(entity for entity in entities if entity is not None))
    return scope


def _context(g: Game, base: Scope, ability: t.Triggered, hits: list[Hit], done: list[Event]) -> Scope:
    group = [hit.seen for hit in hits]
    scope = base.about(group[0]) if len(group) == 1 else _about_all(base, group)
    # It can find what the event moved, and the Auras on that if they moved with it (400.7e, 400.7f).
    findable = {event.subject for event in group}
    if scope.source and (host := g.obj(scope.source).host) and host in findable and g.is_a(scope.source, "aura"):
        findable.add(scope.source)
    for event in done:
        in_public = event.kind == EventKind.MOVE and event.destination not in zones.HIDDEN
        if in_public and isinstance(event.subject, Oid) and event.subject in findable and event.result:
            scope.follows[event.subject] = event.result
    defending.settle(g, scope, ability, group)
    hosts.note(g, scope, ability)
    return scope


def _fire(g: Game, ability: t.Triggered, scope: Scope, hits: list[Hit], fired: Fired, times: int = 1) -> bool:
    if not times or not holds(g, scope, ability.provided):
        return False
    if ability.condition is not None and not g.allows(intervening_if_holds(ability.condition, scope.copy())):
        return False
    if g.may_meet(t.Giver):
        givers.note_granter(g, scope, ability, may_choose=False)
    context = scope.frozen()
    event = scope.event
    if event and event.origin != Zone.BATTLEFIELD and event.kind != EventKind.TRIGGER:  # which rules ask about
        context = context._replace(event=g.engine.event_as_kept(ability, event))
    if g.setting.witness:
        g.setting.witness(g, "fired", (ability, context, hits, times))
    for _ in range(times):
        fired.append((Trigger(ability, context), hits))
        _count(g, scope.source)
    return True


@cache
def _is_about_losing_control(ability: t.Triggered) -> bool:
    return any(when.kind == EventKind.GAIN_CONTROL and when.source for when in ability.when)


def _scope(game: Game, oid: Oid, ability: t.Triggered, events: list[Event]) -> Scope:
    """An ability that triggers on a loss of control belongs to whoever had its source just before (603.10d)."""
    scope = game.scope(oid)
    if _is_about_losing_control(ability):
        for event in events:
            if event.kind == EventKind.GAIN_CONTROL and event.subject == oid and isinstance(event.source, str):
                scope = Scope(oid, event.source)
    return scope


def _fire_each(
    g: Game, game: Game, oid: Oid, ability: t.Triggered, hits: list[Hit], done: list[Event], fired: Fired
) -> None:
    """For every instance of the ability, each of which has its own limit."""
    base, most = _scope(game, oid, ability, done), ability.per_turn
    groups = _in_their_place(g, base, ability, _occurrences(g, ability, hits), done)
    if not most:
        for group in groups:
            _fire(g, ability, _context(g, base, ability, group, done), group, fired, _repeats(g, game, oid, group))
        return
    for giver, instances in use_limits.givers(game, oid, ability).items():
        left, untried = most - use_limits.used(game, oid, ability, giver), list(groups)
        while left > 0 and untried:
            group = _pick(g, base, ability, untried)
            untried = [each for each in untried if each is not group]
            times = min(_repeats(g, game, oid, group), left)
            if _fire(g, ability, _context(g, base, ability, group, done), group, fired, times * instances):
                left -= times
                for _ in range(times):
                    use_limits.count_use(g, oid, ability, giver)


def _count(g: Game, source: Oid | None) -> None:
    g.note(f"an ability of {g.name_of(source)} triggers", "603.2")
    if g.setting.witness:
        g.setting.witness(g, "triggered", source)
    if source is None:
        return
    alias, counted = g.obj(source).alias, g.setting.counted
    if counted is None or alias in counted:
        name, counts = alias or f"#{int(source)}", g.state.trigger_counts
        g.state.trigger_counts = with_entry(counts, name, dict(counts).get(name, 0) + 1)


def times_triggered(g: Game, oid: Oid) -> Num:
    return dict(g.state.trigger_counts).get(g.obj(oid).alias or f"#{int(oid)}", 0)


def _repeats(g: Game, game: Game, holder: Oid, group: list[Hit]) -> int:
    """How many times the ability triggers (603.2d)."""
    caused = in_force.in_force(game, t.TriggersAgain, group[0].event.kind) if group else []
    general = in_force.in_force(game, t.TriggersAgain, EventKind.ANY)
    if not caused and not general:
        return 1
    extra = [each for each in caused if any(_applies_to(g, each, hit) for hit in group)]
    held = [each for each in (*extra, *general) if _is_held_by(game, each, holder)]
    for each in held:
        _insist_on_the_cause(each.effect.when, group)
    return 1 + len(held)


def _listeners(game: Game, events: list[Event]) -> list[tuple[Oid, Oid]]:
    """Each source, with the object whose abilities count. For a cycled card, that is what it became (702.29c)."""
    holders = game.engine.holders_of(game, {(t.Triggered, event.kind) for event in events})
    found = list(zip(holders, holders, strict=True))
    for event in events:
        is_cycling = "cycling" in event.tags and event.kind == EventKind.ACTIVATE
        if is_cycling and isinstance(event.subject, Oid) and not game.exists(event.subject):
            found.append((event.subject, event.result or event.subject))
    return found


@cache
def _listens_for(ability: t.Triggered, past: bool) -> frozenset[str]:
    return frozenset(when.kind for when in ability.when if patterns.looks_back(when) == past)


@veiled.scan
def _to_be_tried(abilities: tuple[t.Ability, ...]) -> tuple[t.Triggered, ...]:
    """Instances of an ability that has a limit are dealt with together."""
    found = index(abilities).triggered
    return tuple(each for place, each in enumerate(found) if not (each.per_turn and each in found[:place]))


def _triggerings(g: Game, trigger: Trigger, hits: list[Hit]) -> list[Event]:
    """The events of an ability's triggering, of the kinds that other abilities watch for."""
    context = trigger.context
    event = Event(EventKind.TRIGGER, player=context.controller)
    if isinstance(trigger.ability, t.Triggered) and _is_final_chapter(g, trigger.ability, context.source):
        return [event._replace(subject=context.source, tags=("final_chapter",))]
    entered = [
        hit.event.result
        for hit in hits
        if (hit.event.kind, hit.event.destination) == (EventKind.MOVE, Zone.BATTLEFIELD)
        and _ACTIONS.isdisjoint(hit.when.tags)
    ]
    return [event._replace(subject=oid, tags=("entering", *("own",) * (oid == context.source))) for oid in entered]


def _is_final_chapter(g: Game, ability: t.Triggered, saga: Oid | None) -> bool:
    numbers = [each.number for each in find(ability, t.ReachesChapter, t.Effect)]
    if not numbers or saga is None:
        return False
    abilities = index(g.chars(saga).abilities).triggered
    return all(each.number <= max(numbers) for one in abilities for each in find(one, t.ReachesChapter, t.Effect))


def _queue(g: Game, fired: Fired) -> None:
    """An ability whose triggering is watched for gets its id at once, and is known by it until it is on the stack."""
    events = []
    for trigger, hits in fired:
        if g.may_meet((t.Triggered, EventKind.TRIGGER)) and (caused := _triggerings(g, trigger, hits)):
            oid, context = g.new_id(), trigger.context
            obj = Obj(
                None, Zone.STACK, context.controller, context.controller, ability=trigger.ability, context=context
            )
            g.state.last_known[oid] = Snapshot(obj, copiable.characteristics(obj), context.controller)
            trigger = trigger._replace(context=context._replace(notes=(*context.notes, (RESERVED, oid))))
            events += [event._replace(source=oid) for event in caused]
        g.state.waiting += (trigger,)
    g.touch()
    if events:
        notice(g, events, None)


def _listen(
    g: Game, game: Game, oid: Oid, ability: t.Triggered, past: bool, done: list[Event], events: list[Event]
) -> Fired:
    fired: Fired = []
    if hits := _hits(g, game, _scope(game, oid, ability, events), ability, events, past):
        _fire_each(g, game, oid, ability, hits, done, fired)
    return fired


def notice(g: Game, done: list[Event], before: Game | None) -> list[Trigger]:
    """Queues the abilities that the events trigger, and gives those that are mana abilities (605.4a)."""
    events = [event for event in done if _is_watched(g, event.kind)]
    if not events:
        return []
    fired: Fired = []
    kinds = {event.kind for event in events}
    for game, past in ((g, False), (before or g, True)):
        if past and (before is None or kinds.isdisjoint(_LOOK_BACK_KINDS)):
            continue
        for oid, now in _listeners(game, events) if g.engine.may_trigger_on(events, past) else ():
            for ability in _to_be_tried(game.chars(now).abilities):
                if not kinds.isdisjoint(_listens_for(ability, past)) and game.obj(oid).zone in ability.zones:
                    listen = partial(_listen, g, game, oid, ability, past, done)
                    fired += g.engine.heard(g, game, oid, ability, events, listen)
        if g.state.delayed:
            _notice_delayed(g, game, events, past, done, fired)
    if not fired:
        return []
    _insist_on_whole_batches(fired)
    _queue(g, [each for each in fired if not ability_kinds.is_mana_ability(each[0].ability)])
    return [trigger for trigger, _ in fired if ability_kinds.is_mana_ability(trigger.ability)]


def _insist_on_whole_batches(fired: Fired) -> None:
    """Events that look back in time are judged apart from the others, but "one or more" would count them as one."""
    batches = {
        (trigger.context.source, trigger.ability, patterns.looks_back(hits[0].when))
        for trigger, hits in fired
        if hits and isinstance(trigger.ability, t.Triggered) and trigger.ability.batched
    }
    if batches and any((source, ability, False) in batches for source, ability, past in batches if past):
        raise Unsupported('a "one or more" ability that looks back in time for only some events is not modelled')


def _notice_delayed(g: Game, game: Game, events: list[Event], past: bool, done: list[Event], fired: Fired) -> None:
    for delayed in g.state.delayed:
        base = Scope.of(delayed.context)
        groups = _occurrences(g, delayed.ability, _hits(g, game, base, delayed.ability, events, past))
        groups = _in_their_place(g, base, delayed.ability, groups, done)
        if groups and not delayed.repeats:
            label = lambda group: g.name_of(group[0].seen.subject)  # noqa: E731
            groups = [g.choose(base.controller, "what sets off a delayed ability", "603.7b", groups, label)]
        went_off = [
            _fire(g, delayed.ability, _context(g, base, delayed.ability, each, done), each, fired) for each in groups
        ]
        if any(went_off) and not delayed.repeats:
            place = next(place for place, each in enumerate(g.state.delayed) if each is delayed)
            g.state.delayed = g.state.delayed[:place] + g.state.delayed[place + 1 :]


def resolve_at_once(g: Game, trigger: Trigger) -> None:
    g.note(f"the triggered mana ability of {g.name_of(trigger.context.source)} resolves at once", "605.4a")
    run(g, Scope.of(trigger.context), trigger.ability.effect)


def notice_states(g: Game) -> None:
    """State triggers (603.8)."""
    for oid in g.engine.holders_of(g, (t.StateTriggered,)):
        if not g.in_zone(oid, Zone.BATTLEFIELD):
            continue
        abilities = index(g.chars(oid).abilities).unfolded
        for ability in dict.fromkeys(each for each in abilities if isinstance(each, t.StateTriggered)):
            idle = abilities.count(ability) - _times_pending(g, oid, ability)
            if idle > 0 and holds(g, scope := g.scope(oid), ability.state):
                g.setting.rules_used.add("603.8")
                for _ in range(idle * _repeats(g, g, oid, [])):
                    g.state.waiting += (Trigger(ability, scope.frozen()),)
                    _count(g, oid)


def _times_pending(g: Game, source: Oid, ability: t.Ability) -> int:
    """A copy, which is in no batch, has not triggered."""
    stacked = [(obj.ability, obj.context) for obj in map(g.obj, g.state.zones[Zone.STACK]) if obj.batch is not None]
    pending: list[tuple[t.Ability | None, Context | None]] = [*g.state.waiting, *BEING_STACKED.of(g.state), *stacked]
    return sum(each is ability and context is not None and context.source == source for each, context in pending)


def is_pending(g: Game, source: Oid, ability: t.Ability) -> bool:
    """Whether the ability has triggered and not yet left the stack."""
    return _times_pending(g, source, ability) > 0


def has_triggered(g: Game, source: Oid) -> bool:
    """Whether any of its abilities has triggered and not yet left the stack."""
    stacked = [obj.context for obj in map(g.obj, g.state.zones[Zone.STACK]) if obj.batch is not None]
    waiting = [each.context for each in (*g.state.waiting, *BEING_STACKED.of(g.state))]
    return any(context is not None and context.source == source for context in (*stacked, *waiting))


def follow_auras(g: Game, done: list[Event]) -> None:
    """An Aura's ability that triggered on its host's leaving can find the Aura in the graveyard (400.7f)."""
    moved = {
        event.subject: event.result for event in done if event.kind == EventKind.MOVE and "unattached" in event.tags
    }
    waiting = []
    for trigger in g.state.waiting:
        source, event = trigger.context.source, trigger.context.event
        if source and (new := moved.get(source)) and event and event.subject == g.obj(source).host:
            context = trigger.context._replace(follows=(*trigger.context.follows, (source, new)))
            trigger = Trigger(trigger.ability, context)
        waiting.append(trigger)
    g.state.waiting = tuple(waiting)
