"""Continuous effects: their order, what they apply to, and how long they last (611, 613)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from apnap.game.core.interpreter import Scope
from apnap.game.layers import system
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import find
from apnap.model.objects import Oid, index
from apnap.model.state import Floating
from apnap.verify.explanation.account import Account, Instruction, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause, counted, inflected, listed
from apnap.verify.explanation.layering import RULES, Application, layering, source_of, what_it_does
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.sentences import place
from apnap.verify.explanation.telling import in_words, lasting, names, size

_MOST_MOMENTS = 6
_READ_BY = {
    "2": {"controller"},
    "3": {"name"},
    "4": {"is_a", "could_produce", "pool"},
    "5": {"colors"},
    "6": {"has", "triggered"},
    "7": {"power", "toughness"},
}


def _moments(a: Account) -> list[int]:
    """When characteristics counted: at the end, at a `check`, and as creatures died or dealt damage."""
    dying = [at for at, _ in a.notes("704.5f", "704.5g")]
    used = [
        at for at, it in a.events(EventKind.DAMAGE, EventKind.MANA) if "combat" in it.tags or it.kind == EventKind.MANA
    ]
    by_piece = {a.settled(at): at for at in reversed([*a.checks, *dying, *used])}
    return [a.last, *sorted(by_piece.values())][:_MOST_MOMENTS]


def in_the_layers(a: Account, b: Bearing) -> Points:
    told: set[object] = set()
    for at in _moments(a):
        steps = layering(a, at)
        for step in steps:
            if (key := (step.layer, step.effect.stamp, step.changes)) not in told and any(map(b.includes, step.does)):
                told.add(key)
                yield from _applied(a, b, at, step, steps)
        yield from _dependencies(a, b, steps)
        yield from _timestamps(a, b, steps)
        yield from _outliving(a, b, at, steps)
        yield from _unmet_conditions(a, b, steps)


def _applied(a: Account, b: Bearing, at: int, step: Application, steps: list[Application]) -> Points:
    wanted = b.is_asked if any(map(b.is_asked, step.does)) else b.includes
    if not (does := what_it_does(a, step, wanted)):
        return
    source, g, oids = a.name(step.source), a.game(at), list(filter(wanted, step.does))
    whose = "its own ability" if oids == [step.source] else source
    text = f"{does}{',' * (', and ' in does)} because of {whose}"
    text = (
        f"in layer {step.layer}, {text}"
        if len({each.layer for each in steps if any(each.does.get(oid) for oid in oids)}) > 1
        else text
    )
    is_read = not b.fields or not _READ_BY[step.layer[0]].isdisjoint(b.fields)
    is_static, weight = step.effect.static is not None, (4.0 if is_read else 3.0) - (wanted == b.includes)
    others = [each for each in steps if each is not step and any(each.does.get(oid) for oid in oids)]
    if step.layer == "4":
        yield from _types(step, oids, text, weight)
    elif step.layer == "5":
        yield Point("105.3", weight + 2, text)
    elif step.layer == "7a":
        away = [oid for oid in oids if not g.in_zone(oid, Zone.BATTLEFIELD)]
        where = f", which also works {place(g.obj(away[0]).zone)}" if away else ""
        yield Point("604.3", weight + (4.5 if away else 1), text + where)
    if step.layer in ("7b", "7d"):
        later = [a.name(each.source) for each in others if each.layer == "7c"]
        later += [
            "its counters" for oid in oids if any(system.size_of_counter(kind) for kind, _ in g.obj(oid).counters)
        ]
        order = "before" if step.layer == "7b" else "after"
        text += f", {order} the change from {listed(dict.fromkeys(later))}" if later else ""
        weight += 4 if later or any(each.layer in ("7a", "7b") for each in others) else 1
    if step.layer == "2" or any(isinstance(each, t.LoseAllAbilities | t.LoseKeyword) for each in step.changes):
        weight += 1.5
    if not is_static and step.layer in ("6", "7c") and all(each.source == step.source for each in others):
        weight -= 1  # the resolution that made it tells all there is
    yield Point(RULES[step.layer], weight - (step.layer in ("5", "7a")) * 2 - (not is_static) * 0.5, text)
    if step.effect.static and step.effect.static.condition and step.source:
        condition = in_words(a, step.effect.static.condition, g.scope(step.source))
        yield Point("611.3a", 4.9, f"{text}, since {condition or 'the condition is met'}")
    elif is_static and step.layer == "7c" and any(find(each, t.Quantity) for each in step.changes) and is_read:
        yield Point("611.3a", 5, text)
    elif is_static and step.source and _arrived_later(a, step.source, oids):
        yield Point("611.3a", 3.5, text)


def _arrived_later(a: Account, source: Oid, oids: list[Oid]) -> bool:
    return any(oid not in a.facts[0].state.objects for oid in (source, *oids))


def _types(step: Application, oids: list[Oid], text: str, weight: float) -> Points:
    named = {name for each in step.changes for name in getattr(each, "names", ())}
    replaces = any(isinstance(each, t.SetTypes | t.LoseCardTypes | t.BeOfChosen) for each in step.changes)
    is_land = all("land" in step.found[oid].types for oid in oids)
    if is_land and (named & BASIC_LAND_TYPES.keys() or (not named and replaces)):
        yield Point("305.7", weight + 3.5, text, "" if replaces else "added")
    else:
        yield Point("205.1a" if replaces else "205.1b", weight + (2 if replaces else 0.5), text)


def _dependencies(a: Account, b: Bearing, steps: list[Application]) -> Points:
    for step in steps:
        for cause, how in step.waits:
            first = next((each for each in steps if each.effect.key == cause.key and each.layer == step.layer), None)
            if first is None or not any(map(b.includes, (*step.does, *first.does))):
                continue
            one, other = a.name(source_of(a, cause)), a.name(step.source)
            if any(each.key == step.effect.key for each, _ in first.waits):
                both = listed(sorted((one, other)))
                text = f"in layer {step.layer}, the effects of {both} depend on each other, so timestamps decide"
                yield Point("613.8b", 9.5, text)
                continue
            newer = ", although it is newer" if cause.stamp > step.effect.stamp else ""
            outcome = f"; then {other}'s effect no longer exists" if not step.exists else ""
            why = how.replace("whether it", f"whether {other}'s effect").replace("what it", f"what {other}'s effect")
            yield Point("613.8a", 9.5, f"in layer {step.layer}, {one} {why}, so {one} applies first{newer}{outcome}")


def _timestamps(a: Account, b: Bearing, steps: list[Application]) -> Points:
    """Where effects of one layer overwrite each other on an object that matters."""
    for layer, group in groupby(steps, lambda step: step.layer):
        turns, orders = list(group), dict[str, list[Oid]]()
        for oid in dict.fromkeys(oid for step in turns for oid in step.does if b.includes(oid)):
            on_it = [step for step in turns if step.does.get(oid)]
            overwrites = any(not change.only_adds for step in on_it for change in step.changes)
            if (
                len({(step.changes, *step.does[oid]) for step in on_it}) > 1
                and overwrites
                and not any(step.waits for step in on_it)
            ):
                said = (f"{a.name(step.source)} (it {listed(map(inflected, step.does[oid]))})" for step in on_it)
                orders.setdefault(", then ".join(said), []).append(oid)
        for order, oids in orders.items():
            weight = 9.2 if any(map(b.is_asked, oids)) else 6
            yield Point("613.7", weight, f"in layer {layer}, the order for {names(a, oids)} is {order}")


def _outliving(a: Account, b: Bearing, at: int, steps: list[Application]) -> Points:
    """Effects whose source loses its abilities."""
    orphans = [
        step for step in steps if step.is_orphan and step.exists and any(map(b.includes, (step.source, *step.does)))
    ]
    if orphans:
        sources = list(dict.fromkeys(step.source for step in orphans))
        layers = listed(dict.fromkeys(step.layer for step in orphans))
        lose = "loses its abilities, but its effect" if len(sources) == 1 else "lose their abilities, but each effect"
        early = [step for step in steps if step.exists and not step.is_orphan and step.source in sources]
        first = listed(
            dict.fromkeys(
                min(it.layer for it in early if it.source == source)
                for source in sources
                if any(it.source == source for it in early)
            ),
            "or",
        )
        yield Point(
            "613.6", 9.15, f"{names(a, sources)} {lose} began to apply in layer {first}, and goes on in layer {layers}"
        )
    for step in steps:
        source, static = step.source, step.effect.static
        if not source or not static or static in index(a.game(at).chars(source).abilities).static:
            continue
        taker = a.name(stripper(a, at, source))
        if (
            step.exists
            and step.layer < "6"
            and all(each.effect is not step.effect for each in orphans)
            and (does := what_it_does(a, step, b.includes) or (b.includes(source) and what_it_does(a, step)))
        ):
            text = f"{a.name(source)}'s effect applies in layer {step.layer}, where {does}; "
            text += f"{taker} takes the ability away only afterwards, in layer 6"
            yield Point("613.1", 9.1, text, "", _still(a, step))
        elif not step.exists and not step.waits and (b.includes(source) or b.includes(stripper(a, at, source))):
            text = f"{taker} takes away the ability of {a.name(source)} before it would apply in layer {step.layer}"
            yield Point("613.1", 8, text)


def _still(a: Account, step: Application) -> Clause | None:
    changed = [
        (oid, each) for oid, predicates in step.does.items() for each in predicates if each.startswith("become ")
    ]
    return next((Clause(a.name(oid), f"be still {each.removeprefix('become ')}") for oid, each in changed), None)


def stripper(a: Account, at: int, oid: Oid) -> Oid | None:
    """The source of the effect that took abilities from an object."""
    taking = (step for step in layering(a, at) if any(each.startswith("lose") for each in step.does.get(oid, ())))
    return next((step.source for step in taking), None)


def _unmet_conditions(a: Account, b: Bearing, steps: list[Application]) -> Points:
    for step in steps:
        static, source = step.effect.static, step.source
        if static and static.condition and source and not step.exists and not step.is_orphan and b.includes(source):
            condition = in_words(a, static.condition, Scope(source, a.game(a.last).controller(source)))
            why = f"it applies only while {condition}" if condition else "its condition is not met"
            text = f"{a.name(source)}'s effect does not apply, since {why}"
            yield Point("611.3a", 5.5 if b.is_asked(source) else 4, text)


def out_of_place(a: Account, b: Bearing) -> Points:
    """Static abilities of cards that are not, or no longer, where they work."""
    g = a.game(a.last)
    left = {event.result for _, event in a.events(EventKind.MOVE) if event.origin == Zone.BATTLEFIELD}
    for oid in (oid for zone, held in g.state.zones.items() if zone != Zone.BATTLEFIELD for oid in held):
        zone, printed = g.obj(oid).zone, g.chars(oid).abilities if b.includes(oid) else ()
        idle = [each for each in printed if isinstance(each, t.Static) and zone not in each.zones and not each.defining]
        lasts = [each for each in idle if not (isinstance(each.effect, t.Replace) and _is_about_entering(each.effect))]
        if lasts and oid in left and not all(getattr(each.effect, "what", None) is t.This() for each in lasts):
            yield Point(
                "611.3b",
                4.6 if len(a.scenario.play) > 1 and not b.is_asked(oid) else 3.2,
                f"{a.name(oid)} has left the battlefield, so its static ability has stopped applying",
            )
        elif (
            b.is_asked(oid)
            and any(getattr(each.effect, "what", None) is t.This() for each in idle)
            and not g.obj(oid).moved
        ):
            yield Point("113.6", 6.5, f"{a.name(oid)} is {place(zone)}, where its static ability does nothing")
        elif b.reads("colors", oid) and any(getattr(each, "defining", False) for each in index(printed).static):
            yield Point("604.3", 7.5, f"{a.name(oid)}'s own ability defines it {place(zone)} too")


def _is_about_entering(effect: t.Replace) -> bool:
    return effect.when.destination == Zone.BATTLEFIELD and effect.when.subject is t.Is(t.This())


def _left_behind(a: Account) -> Iterator[tuple[Instruction, Floating]]:
    for each in a.chief_instructions:
        if isinstance(each.node, t.Apply | t.BecomeCopy):
            had = {effect.stamp for effect in a.facts[each.at].state.floating}
            yield from ((each, effect) for effect in a.facts[each.end].state.floating if effect.stamp not in had)


def _doubles(change: t.Change) -> bool:
    sizes = [it.name for it in change.values if isinstance(it, t.Stat)]
    return isinstance(change, t.AddPT) and sizes == ["power", "toughness"]


def locked_in(a: Account, b: Bearing) -> Points:
    """What a resolved spell or ability goes on applying to (611.2c)."""
    for each, effect in _left_behind(a):
        written, source = getattr(each.node, "effect", None), a.name(each.scope.source)
        until = max(
            at for at, fact in enumerate(a.facts) if any(it.stamp == effect.stamp for it in fact.state.floating)
        )
        then, now = a.game(each.at), a.game(until)
        arrivals = [
            it.result
            for _, it in a.events(EventKind.MOVE, start=each.end, end=until)
            if it.destination == Zone.BATTLEFIELD
        ]
        if isinstance(written, t.Modify) and isinstance(written.what, t.Each):
            fitting = if_known(now.semantics.refs[t.Each], written.what, now, each.scope.copy()) or ()
            taken = {oid for it in now.state.floating if it.stamp == effect.stamp for oid in it.affected}
            if late := [oid for oid in fitting if oid not in taken]:
                yield Point(
                    "611.2c", 8.5, f"{source} does not affect {names(a, late)}, which did not qualify when it resolved"
                )
            elif strayed := [oid for oid in taken if now.exists(oid) and oid not in fitting]:
                yield Point(
                    "611.2c", 8.5, f"{source} goes on affecting {names(a, strayed)}, which qualified when it resolved"
                )
            elif any(map(b.includes, taken)):
                yield Point("611.2c", 3.5, f"{source} affects {names(a, taken)}, as it found things when it resolved")
        elif not isinstance(written, t.Modify | None) and arrivals and not find(written, t.Target):
            yield Point(
                "611.2c",
                6.5,
                f"{source} changes a rule, so it also covers {names(a, arrivals)}, which came later",
                "rules",
            )
        elif isinstance(written, t.Forbid) and (subject := written.when.subject):
            fitted, covered = (
                [oid for oid in now.zone(Zone.BATTLEFIELD) if if_known(g.fits, oid, subject, Scope.of(effect.context))]
                for g in (then, now)
            )
            if late := [oid for oid in covered if oid not in fitted]:
                text = f"{source} changes a rule, so it also covers {names(a, late)}, which came to qualify later"
                yield Point("611.2c", 8.5, text, "rules")
        if isinstance(written, t.Modify) and any(map(_doubles, written.changes)):
            yield Point("701.10b", 6.5, f"{source} adds the power and toughness that are there as it resolves")
        if isinstance(written, t.Modify) and (
            amounts := [it for one in written.changes for it in one.values if isinstance(it, t.Quantity)]
        ):
            old, new = (if_known(g.amount, amounts[0], each.scope.copy()) for g in (then, now))
            if isinstance(old, int) and isinstance(new, int) and old != new:
                text = (
                    f"the amount for {source} stays {abs(old)}, as when it resolved, though it would now be {abs(new)}"
                )
                yield Point("608.2h", 8.5, text)


def durations(a: Account, b: Bearing) -> Points:
    final = a.facts[-1].state
    for each, effect in _left_behind(a):
        source = each.scope.source
        what = f"the effect of {a.name(source)}" + (f" on {names(a, effect.affected)}" if effect.affected else "")
        lasts = any(it.stamp == effect.stamp for it in final.floating)
        turns = any(a.notes("500.1", start=each.end))
        until = effect.duration and effect.duration.until
        if until in (Until.WHILE, Until.IT_IS_FALSE_THAT):
            yield Point(
                "611.2b",
                5 if lasts else 7.5,
                f"{what} {'lasts while its condition holds' if lasts else 'ends when its condition stops holding'}",
            )
        elif not lasts and turns and until == Until.END_OF_TURN:
            yield Point("514.2", 4.5, f"{what} ends in the cleanup step")
        elif not lasts and until and (turns or until == Until.END_OF_COMBAT):
            yield Point("611.2a", 6.5, f"{what} lasts {lasting(effect)}, and has ended")
        elif source and (gone := _parted_with(a, source, each, effect)) and not (lasts and turns):
            yield Point("611.2a", 6.9, f"{what} {f'lasts {lasting(effect)}' if until else 'has no end'}, though {gone}")
        elif lasts and (turns or (source and _left_play(a, source))):
            whatever = "though the turn has passed" if turns else f"whatever becomes of {a.name(source)}"
            yield Point("611.2a", 6.5, f"{what} {f'lasts {lasting(effect)}' if until else 'has no end'}, {whatever}")
        elif lasts:
            yield Point(
                "611.2a", 2.5 if until else 3.8, f"{what} {f'lasts {lasting(effect)}' if until else 'has no end'}"
            )
    for each in a.chief_instructions:
        duration = each.node.duration if isinstance(each.node, t.Apply) else None
        if duration and duration.condition and a.facts[each.at].state.floating == a.facts[each.end].state.floating:
            text = f"the effect of {a.name(each.scope.source)} never begins, since its duration is already over"
            yield Point("611.2b", 9, text)


def _parted_with(a: Account, source: Oid, each: Instruction, effect: Floating) -> str:
    """What became of the permanent while the effect of its ability lasted."""
    last = max(at for at, fact in enumerate(a.facts) if any(it.stamp == effect.stamp for it in fact.state.floating))
    then, now = a.game(each.at), a.game(last)
    if not then.in_zone(source, Zone.BATTLEFIELD) or source in effect.affected:
        return ""
    if not now.exists(source):
        return f"{a.name(source)} has left"
    is_taken = now.controller(source) != then.controller(source)
    return f"{now.controller(source)} has come to control {a.name(source)}" * is_taken


def _left_play(a: Account, source: Oid) -> bool:
    return any(it.subject == source and it.origin == Zone.BATTLEFIELD for _, it in a.events(EventKind.MOVE))


def counters_on(a: Account, b: Bearing) -> Points:
    g = a.game(a.last)
    for oid in filter(b.is_asked, g.state.zones[Zone.BATTLEFIELD]):
        sizes = [
            counted(count, f"{kind} counter") for kind, count in g.obj(oid).counters if system.size_of_counter(kind)
        ]
        if sizes and g.is_a(oid, "creature") and not {"power", "toughness"}.isdisjoint(b.fields or {"power"}):
            yield Point("122.1a", 2.5, f"with {listed(sizes)}, {a.name(oid)} is {size(g.chars(oid))}")


FINDERS = (in_the_layers, out_of_place, locked_in, durations, counters_on)
