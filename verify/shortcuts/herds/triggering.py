"""Abilities that trigger any number of times, and lie on the stack as one herd until each comes to resolve.

Like triggers are ordered as `lazy_triggers` orders any batch. Their modes and targets are chosen apart from each other,
and nothing may see them before they resolve. So the herd keeps the ways in which one could have been announced as it
went on the stack, and each takes one of those as it is split off.

Where each member of a herd has triggered once, or set off an ability once, an ability that acts on its member has that
split off as it resolves. The herd is then still just those whose abilities wait.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from apnap.game.core import herds, lookahead
from apnap.game.core.herds import Scatter
from apnap.game.events import moving
from apnap.game.events.triggers import Fired
from apnap.game.query import ability_kinds, references
from apnap.game.stack import announcing
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.node import find
from apnap.model.objects import Context, Oid, with_counters, with_entry
from apnap.model.state import Trigger
from apnap.model.terms import Num, eq
from apnap.verify.shortcuts.herds import events as herd_events
from apnap.verify.shortcuts.herds import members, readings

if TYPE_CHECKING:
    from apnap.game.game import Game

_WAYS = "ways to be announced"
_ONE_EACH = "one for each member"


def _repeated(g: Game, fired: Fired, count: Num, *, one_each: bool = False) -> Fired:
    """With `one_each`, there is one for each member of the only herd that has a part in it."""
    if isinstance(count, int) and count == 1:
        return fired
    if one_each and len(fired) == 1 and readings.acts_on_a_member(fired[0][0].ability):
        (trigger, hits), notes = fired[0], with_entry(fired[0][0].context.notes, _ONE_EACH, True)
        fired = [(trigger._replace(context=trigger.context._replace(notes=notes)), hits)]
    for trigger, _ in fired:
        source = trigger.context.source
        if ability_kinds.is_mana_ability(trigger.ability):
            raise Scatter(f"the mana ability of {g.name_of(source)} would trigger any number of times")
        if source is not None and (alias := g.obj(source).alias) and alias in (g.setting.counted or ()):
            g.state.trigger_counts = with_counters(g.state.trigger_counts, alias, count - 1)
    return [(trigger._replace(context=herds.repeated(trigger.context, count)), hits) for trigger, hits in fired]


def _is_about(event: Event, herd: Oid) -> bool:
    return herd in (event.subject, event.result, event.source)


def heard(
    g: Game, game: Game, source: Oid, ability: t.Triggered, events: list[Event], listen: Callable[[list[Event]], Fired]
) -> Fired:
    """`game` is the one that the ability is judged by, and `listen` gives what some events make it do once."""
    listeners, many = members.size(game, source), [event for event in events if herd_events.is_many(g, event)]
    if ability.batched and not footprints.reads(ability.but(when=())) & Facet.EVENT and not ability.per:
        with readings.reading(g, None):
            return _repeated(g, listen(events), listeners)
    tests = [each for each in (ability.condition, ability.provided) if each and (ability.batched or ability.per)]
    if many and any(footprints.reads(each) & Facet.EVENT for each in tests):  # which one event alone may fail
        raise Scatter(f"the ability of {g.name_of(source)} has a condition on any number of events")
    fired: Fired = []
    for event in many:  # first, as another event could use up a limit for which these are its rivals (603.2c)
        count = herd_events.how_many(g, event)
        is_own = members.is_herd(game, source) and _is_about(event, source)
        cases = [(True, count), (False, count * (count - 1))] if is_own else [(None, count * listeners)]
        if is_own and event.source == source and members.is_herd(g, event.subject):
            cases = [(None, count * listeners)]  # "this" may be either party, and so is refused
        for itself, times in cases:
            if itself is False and not g.positive(count - 1):
                continue
            with readings.reading(g, None, itself):
                own = listen([event])
            if own and (ability.batched or ability.per or ability.per_turn):
                raise Scatter(f"the ability of {g.name_of(source)} groups any number of events")
            parties = {each for each in (source, event.subject, event.source) if members.is_herd(g, each)}
            fired += _repeated(g, own, times, one_each=itself is True or (itself is None and len(parties) == 1))
    single = [event for event in events if not herd_events.is_many(g, event)]
    is_alone = not any(members.is_herd(g, party) for event in single for party in (event.subject, event.source))
    with readings.reading(g, None):
        return fired + _repeated(g, listen(single), listeners, one_each=is_alone)


def keep_ways_to_announce(g: Game, herd: Oid) -> None:
    obj = g.obj(herd)
    assert isinstance(obj.ability, t.Triggered) and obj.context is not None
    modals = find(obj.ability.effect, t.Modal, t.Ability)
    if not modals and not find(obj.ability.effect, t.Target, t.Ability):
        return
    if not g.engine.postpones_ordering(g, [Trigger(obj.ability, herds.repeated(obj.context, 1))]):
        raise Scatter(f"{g.name_of(herd)} triggers any number of times, and could target its like")
    if any(each.fresh for each in modals) or not g.vocabulary.events.isdisjoint((EventKind.TARGET, EventKind.CRIME)):
        raise Scatter(f"what is chosen for {g.name_of(herd)} is watched, and there may be any number of them")

    def announce(game: Game) -> Context | None:
        members.resize(game, herd, 1)
        game.pinned.update(game.state.objects)  # two of them may pick two like objects
        announcing.announce_trigger(game, herd)
        if len(game.state.sides) > len(g.state.sides) or not game.state.objects.keys() <= g.state.objects.keys():
            raise Scatter(f"each of any number of times, {g.name_of(herd)} may have another target")
        return game.obj(herd).context if game.exists(herd) else None

    ways = list(dict.fromkeys(lookahead.lines(g, announce)))
    if ways == [None]:
        moving.cease_to_exist(g, herd)
    elif None in ways or not ways or any(g.in_zone(oid, Zone.STACK) for oid in _targets(ways)):
        raise Scatter(f"{g.name_of(herd)} is not modelled for any number of times")
    else:
        g.update(herd, context=obj.context._replace(notes=with_entry(obj.context.notes, _WAYS, tuple(ways))))


def _targets(ways: list[Context | None]) -> list[Oid]:
    return [oid for way in ways if way for _, chosen in way.targets for oid in chosen if isinstance(oid, Oid)]


def next_of(g: Game, oid: Oid) -> Oid:
    """One ability, on top of the stack, from what is there."""
    left = members.size(g, oid)
    one = members.split(g, oid, 1) if members.is_herd(g, oid) else oid
    if (context := g.obj(one).context) and (ways := dict(context.notes).get(_WAYS)):
        way = g.choose(context.controller, f"what was announced for {g.name_of(one)}", "603.3d", range(len(ways)))
        g.update(one, context=(context := ways[way]))
    if context and dict(context.notes).get(_ONE_EACH):
        own = {each: _its_own(g, each, left, (oid, one)) for each in dict.fromkeys(references.mentioned(context))}
        g.update(one, context=_renamed(context, own))
    return one


def _its_own(g: Game, oid: Oid, left: Num, abilities: tuple[Oid, Oid]) -> Oid:
    """The member that one of the abilities is about, split off from those that the others are about."""
    if not members.is_herd(g, oid):
        return oid
    if not g.exists(oid):
        known, member = g.state.last_known[oid], g.new_id()
        g.state.last_known[member] = known._replace(obj=herds.resized(known.obj, 1))
        return member
    if not g.explorer.valid(eq(members.size(g, oid), left)):
        raise Scatter(f"only some {g.name_of(oid)} have an ability on the stack")
    return members.split(g, oid, 1, named_by=abilities)


def _renamed(value: Any, names: dict[Oid, Oid]) -> Any:
    if type(value) is Oid:
        return names[value]
    if not isinstance(value, tuple):
        return value
    return tuple.__new__(type(value), [_renamed(part, names) for part in value])
