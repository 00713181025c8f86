"""Starting the continuous effect of a resolving spell or ability (611.2)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount, fixed, holds, natural
from apnap.game.events import durations, happening, turn_durations
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import Node, descendants, find, rewrite
from apnap.model.objects import Context, Oid, Player, with_entry
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game

# Whom these name is settled as the effect begins, and they mean something else, or nothing, to a later event.
_SETTLED_NOW = (t.Remaining, t.Chosen, t.Target, t.Targeted, t.ThisWay, t.Host, t.DefendingPlayer, t.TopOfLibrary)


def _modifications(g: Game, scope: Scope, effect: t.Modify, duration: t.Duration | None) -> list[Floating]:
    """The objects and the amounts are fixed now (611.2c, 608.2h)."""
    stamp, groups = g.new_stamp(), dict[tuple[t.Change, ...], list[Oid]]()
    notes = []
    for change in effect.changes:
        if isinstance(change, t.SetController):
            notes.append(("new controller", tuple(references.players(g, scope, change.to))))
    for oid in references.objects(g, scope, effect.what):
        if not g.in_zone(oid, Zone.BATTLEFIELD) and _is_only_for_permanents(g, scope, effect, oid):
            continue
        if notes:
            insist_on_no_casters_effect(g, oid)
        with scope.naming("candidate", oid):
            changes = tuple(
                t.SetController(t.Role("new controller"))
                if isinstance(change, t.SetController)
                else fixed(g, scope, change)
                for change in effect.changes
            )
        groups.setdefault(changes, []).append(oid)
    if duration is not None and duration.condition is not None:
        context = scope.frozen()
        context = context._replace(notes=(*context.notes, *notes))
    else:
        context = Context(None, scope.controller, notes=tuple(notes))
    return [
        Floating(t.Modify(t.Candidate(), key), context, stamp, duration, tuple(oids)) for key, oids in groups.items()
    ]


def insist_on_no_casters_effect(g: Game, taken: Oid) -> None:
    """Trees say "a spell you cast" as one that you control and that is no uncast copy, so control must not change."""
    if g.in_zone(taken, Zone.STACK) and t.Status("uncast_copy") in g.vocabulary.nodes:
        raise Unsupported("to take a spell, where an effect applies to the spells that a player casts, is not modelled")


def _is_only_for_permanents(g: Game, scope: Scope, effect: t.Modify, oid: Oid) -> bool:
    """An instruction about a permanent does not follow it to the graveyard, though it could find it there.
    One that gives an ability which works where the card now is can only be about that card."""
    if references.was_kept_out(scope, oid):
        return True
    if oid not in scope.follows.values() or g.in_zone(oid, Zone.STACK):
        return False
    given = [change.ability for change in effect.changes if isinstance(change, t.Grant)]
    return not any(g.in_zone(oid, zone) for ability in given for zone in _zones_of_use(ability))


def _zones_of_use(ability: t.Ability) -> tuple[Zone, ...]:
    match ability:
        case t.Triggered(zones=zones) | t.Static(zones=zones):
            return zones
        case t.Activated(zone=zone) | t.CastFrom(zone=zone) | t.AlternativeCost(zone=Zone() as zone):
            return (zone,)
        case t.Keyword(means=means):
            return tuple(zone for part in means for zone in _zones_of_use(part))
    return ()


def _is_settled_now(ref: t.Ref, effect: t.Continuous) -> bool:
    is_outside_its_event = ref in descendants(effect.when if isinstance(effect, t.Replace) else effect)
    if isinstance(ref, t.ControllerOf):  # "its controller" is a player, whoever comes to control it later
        return is_outside_its_event and _is_settled_now(ref.of, effect)
    if isinstance(ref, t.Role):
        return is_outside_its_event and not isinstance(effect, t.CostChange)
    return isinstance(ref, _SETTLED_NOW)


def _overloaded(g: Game, scope: Scope, effect: t.Continuous) -> t.Continuous:
    """With "each" for "target" (702.96a), so that a rule also covers what comes to fit it later (611.2c)."""
    if "overload" not in scope.paid or scope.source is None or not g.in_zone(scope.source, Zone.STACK):
        return effect
    targets = [each for ability in g.chars(scope.source).abilities for each in find(ability, t.Target, t.Grant)]
    groups: dict[Node, Node] = {each: t.Each(each.filter) for each in targets}
    groups.update({t.Targeted(each.slot): t.Each(each.filter) for each in targets})
    return _substituted(effect, groups)


def _rule_effect(g: Game, scope: Scope, effect: t.Continuous, duration: t.Duration | None) -> list[Floating]:
    later = scope.copy()
    settled: dict[Node, Node] = {}
    for node in descendants(effect, (t.Ability, t.Effect)):
        if isinstance(node, t.Ref) and _is_settled_now(node, effect) and node not in settled:
            name = f"settled {len(settled)}"
            later.notes[name] = references.named(g, scope, node)
            settled[node] = t.Role(name)
    if isinstance(effect, t.Replace):
        # Roles in what it does are those of the event that it replaces.
        in_how = {old: new for old, new in settled.items() if not isinstance(old, t.Role | t.ControllerOf)}
        effect = effect.but(when=_substituted(effect.when, settled), how=_substituted(effect.how, in_how))
    else:
        effect = _substituted(effect, settled)
    for cost in find(effect, t.ManaCost, (t.Ability, t.Effect)) if isinstance(effect, t.Discount | t.Surcharge) else ():
        if not find(cost, t.Role):  # 608.2h
            effect = _substituted(effect, {cost: cost.but(times=natural(g, scope, cost.times))})
    if duration is not None and duration.condition is not None:  # it too outlives the event
        later.notes.update(
            {f"earlier {role.name}": references.named(g, scope, role) for role in find(duration, t.Role)}
        )
    later.event = None
    left = None
    if isinstance(effect, t.Replace) and isinstance(effect.how, t.Prevent) and effect.how.amount is not None:
        if not g.positive(size := natural(g, scope, effect.how.amount)):
            return []
        left = size if effect.how.shield else None
        effect = effect.but(how=effect.how.but(amount=size))
    if isinstance(effect, t.CostChange) and not any(isinstance(node, t.Role) for node in descendants(effect)):
        effect = effect.but(amount=amount(g, scope, effect.amount))
    return [Floating(effect, later.frozen(), g.new_stamp(), duration, left=left)]


def _substituted(value: t.Continuous | t.When | t.Replacement, settled: dict[Node, Node]) -> t.Continuous:
    """Outermost first, since a settled reference may hold others."""
    for old, new in settled.items():
        value = rewrite(value, lambda node, old=old, new=new: new if node is old else node)  # type: ignore[misc]
    return value  # type: ignore[return-value]


def _awaiting(each: Floating, player: Player) -> Floating:
    notes = with_entry(each.context.notes, turn_durations.AWAITED, (player,))
    return each._replace(context=each.context._replace(notes=notes))


def start(g: Game, scope: Scope, effect: t.Continuous, duration: t.Duration | None) -> None:
    awaited = references.players(g, scope, duration.whose) if duration and duration.whose else None
    if awaited == []:
        return  # there is no such turn to come
    if duration is not None and (durations.has_run_out(g, duration) or not holds(g, scope, duration.condition)):
        return  # it is over before it begins (611.2b)
    if isinstance(effect, t.Modify):
        started = _modifications(g, scope, effect, duration)
    else:
        started = _rule_effect(g, scope, _overloaded(g, scope, effect), duration)
    if awaited:
        started = [_awaiting(each, player) for each in started for player in awaited]
    for each in started:
        on = f" on {g.names(each.affected)}" if each.affected else ""
        g.note(f"an effect of {g.name_of(scope.source) if scope.source else 'the scenario'} begins{on}", "611.2a")
    g.state.floating += tuple(started)
    g.touch()
    happening.announce(g, [])
