"""Replacement and prevention effects (614, 615, 616)."""

from __future__ import annotations

import re

from apnap.game.core import copiable
from apnap.game.events.replacing import Effect, affected_player
from apnap.game.query import in_force, patterns
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.node import descendants, find
from apnap.model.objects import Oid, index
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause, counted, inflected, listed
from apnap.verify.explanation.keywords import KEYWORDS
from apnap.verify.explanation.layering import layering
from apnap.verify.explanation.points.misfits import misfit, near_miss, rule_about
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.sentences import colors
from apnap.verify.explanation.telling import keyword_of, names, results, told

_BY_A_RULE = re.compile(r"(.*) \((\d{3}\.\d+[a-z]?)\)")
_MOST_ATTEMPTS = 80


def _name(a: Account, each: Effect) -> str:
    if "name" in each.scope.notes or not each.scope.source:
        return _BY_A_RULE.sub(r"\1", str(each.scope.notes.get("name", "a rule")))
    return f"the effect of {a.name(each.scope.source)}" if each.floating else a.name(each.scope.source)


def _rule(a: Account, each: Effect, event: Event) -> str:
    how = each.effect.how
    if cited := _BY_A_RULE.fullmatch(str(each.scope.notes.get("name", ""))):
        return cited[2]
    if any(isinstance(node, t.Regenerated | t.Regenerate) for node in descendants(how)):
        return "701.19a"
    if isinstance(how, t.EntersAsCopy | t.EntersAsCopyExcept):
        return "707.5"
    if isinstance(how, t.Prevent | t.PreventPart):
        return "615.7" if getattr(how, "shield", False) else "615.1"
    if isinstance(how, t.Redirect | t.RedirectPart):
        return "614.9"
    if isinstance(how, t.Skip) and event.kind in (EventKind.STEP, EventKind.TURN, EventKind.DRAW):
        return "614.10"
    if (
        event.destination == Zone.BATTLEFIELD
        and each.effect.when.kind == EventKind.MOVE
        and not isinstance(how, t.ChangeDestination | t.Instead)
    ):
        return "614.1d" if isinstance(how, t.EntersTapped) else "614.1c"
    return "614.1a"


def _in_order(a: Account, at: int, used: list[Effect]) -> list[Effect]:
    """As the story has them."""
    text = " ".join(note.text for _, note in a.notes("614.1", "616.1", start=at - 8, end=at)).rpartition("effects: ")[2]
    return sorted(used, key=lambda each: text.rfind(a.name(each.scope.source)[:-1]))


def _particulars(a: Account, at: int, was: Event, used: list[Effect]) -> Points:
    """What the rules say of replacing this kind of event."""
    by, kinds = _name(a, used[0]), {each.effect.when.kind for each in used}
    if was.kind == EventKind.DRAW:
        yield Point("121.2", 5.5, f"{by} applies to each single draw")
        if was.player and not a.game(at).zone(Zone.LIBRARY, was.player):
            yield Point("614.11", 8, f"{by} applies though the library of {was.player} is empty")
        if (instruction := a.instruction_at(at)) and instruction.scope.applied:
            yield Point("614.5", 7, "no effect applies again to the draws that came of its own replacing")
    elif was.kind == EventKind.MANA and "tapped_for_mana" in was.tags:
        yield Point("106.12b", 6.5, f"{by} applies because {a.name(was.subject)} is itself tapped for mana")
    elif was.destination == Zone.BATTLEFIELD and EventKind.PUT_COUNTERS in kinds:
        yield Point("122.6", 7, f"the counters that {a.name(was.subject)} enters with are put on it")
    elif was.kind == EventKind.CREATE_TOKENS:
        yield Point("614.16", 5.5, f"the tokens that come of {by} are made by the same effect as the rest")
    for each in used:
        if isinstance(how := each.effect.how, t.Prevent) and how.then:
            yield Point("615.5", 7.5, f"{_name(a, each)} does the rest of what it says itself, right after preventing")
        elif isinstance(how, t.EntersUnderControl) and len(used) > 1:
            yield Point(
                "616.1b", 7.8, f"{_name(a, each)} changes who will control it, and so applies before the others"
            )
    if any(isinstance(each.effect.how, t.LifeFloor) for each in used):
        yield Point("120.3", 7, f"{by} changes only the loss of life, and the damage is still dealt in full")
    leaving = {
        it.subject for _, it in a.events(EventKind.MOVE, start=at, end=a.settled(at)) if it.origin == Zone.BATTLEFIELD
    }
    if (
        was.origin == Zone.BATTLEFIELD
        and (source := used[0].scope.source) in leaving - {was.subject}
        and not used[0].floating
    ):
        yield Point("614.4", 7, f"{a.name(source)} is still there just before the event, so it applies")


def replaced(a: Account, b: Bearing) -> Points:
    chains: list[tuple[int, Event, Event | None, list[Effect]]] = []
    for at, (was, now, used) in a.of_kind("rewritten"):
        declined = a.facts[at - 1].kind == "note" and a.facts[at - 1].detail.text.endswith(": no")
        used = [] if declined else _in_order(a, at, used)
        if chains and chains[-1][2] is was:
            chains[-1] = (at, chains[-1][1], now, chains[-1][3] + used)
        else:
            chains.append((at, was, now, used))
    for at, was, now, used in chains:
        before, after = (
            told(a, was._replace(tags=()) if was.kind == EventKind.MOVE else was),
            now and (now.amount != 0 or None) and told(a, now),
        )
        if not used or before is None:
            continue
        own = (a.name(was.result), a.name(was.subject))
        called = ["its own ability" if _name(a, each) in own else _name(a, each) for each in used]
        by = " and then ".join(called[:4]) + f" and {len(used) - 4} more" * (len(used) > 4)
        if after and after != before:
            instead = (
                f"it {inflected(after.predicate)}"
                if after.subject == before.subject and not isinstance(was.subject, str | None)
                else str(after)
            )
            text = f"{before.would()}, but with {by}, {instead} instead"
        elif after:
            also = _chosen(a, now)
            text = f"as {before}, {by} {'apply' if len(used) > 1 else 'applies'}{also}"
        else:
            sequel = _sequel(a, at, used[-1])
            text = f"{before.would()}, but {by} " + (
                f"replaces that, and in the end {sequel}" if sequel else "stops that"
            )
        for rule in dict.fromkeys(
            _rule(a, each, was) for each in used[: 1 if was.destination == Zone.BATTLEFIELD else None]
        ):
            is_plain = rule in ("614.1c", "614.1d") and by == "its own ability"
            weight = 3 if rule == "306.5b" else 5.2 if is_plain or "resolved" in was.tags else 7.4
            yield Point(
                rule,
                weight,
                text,
                "",
                None if after or was.kind == EventKind.DRAW else _denied(before),
            )
        for each in used:
            if (keyword := keyword_of(a, each.scope.source, each.effect)) in KEYWORDS:
                yield Point(KEYWORDS[keyword][0], 7.5, text)
            if isinstance(each.effect.how, t.AsEnters) and find(each.effect.how, t.Choose):
                yield Point(
                    "614.12",
                    6.2,
                    f"the choice for {a.name(was.subject)} is made before it enters, and binds from the first",
                    "choice",
                )
        yield from _particulars(a, at, was, used)
        if len(used) > 1:
            chooser = if_known(affected_player, a.game(at), was) or "the affected player"
            yield Point(
                "616.1",
                6.1 + (was.destination != Zone.BATTLEFIELD),
                f"several effects apply when {before.would()}, and {chooser} takes them one at a time",
            )
            yield Point("614.5", 5.8, "each of the replacement effects applies just once")
        if was.destination == Zone.BATTLEFIELD and was.result and any(each.scope.source != was.result for each in used):
            yield from _as_it_would_be(a, at, was)


def _denied(clause: Clause) -> Clause:
    return clause._replace(predicate=f"not {re.sub(r'^deal [^ ]+ ', 'deal ', clause.predicate)}")


def _chosen(a: Account, event: Event | None) -> str:
    chosen = (
        [colors(value) if what == "color" else str(value).title() for what, value in event.entry.chosen]
        if event
        else []
    )
    return f", with {listed(chosen)} chosen" if chosen else ""


def _sequel(a: Account, at: int, effect: Effect) -> str:
    following = (each for each in a.instructions if each.at > at and each.scope.source == effect.scope.source)
    first = next(following, None)
    return results(a, first.at, first.end) if first and first.at < a.settled(at) else ""


def _as_it_would_be(a: Account, at: int, event: Event) -> Points:
    """Continuous effects already count as the replacements for a permanent are worked out."""
    arrived = next((later for later, it in a.events(EventKind.MOVE, start=at) if it.result == event.result), None)
    steps = (
        [
            step
            for step in layering(a, arrived)
            if step.layer in ("4", "5", "6") and step.does.get(Oid(event.result or 0))
        ]
        if arrived
        else []
    )
    if steps:
        by = names(a, dict.fromkeys(step.source for step in steps))
        yield Point("614.12", 8.1, f"how {a.name(event.subject)} enters goes by what {by} will make of it")


def not_replaced(a: Account, b: Bearing) -> Points:
    """Effects that an event came near to, and those that a permanent had lost by the time that it entered."""
    applied = {each.effect for _, (_, _, used) in a.of_kind("rewritten") for each in used}
    met = [(each.scope.source, was) for _, (was, _, used) in a.of_kind("rewritten") for each in used]
    for at, event in list(a.of_kind("attempted"))[:_MOST_ATTEMPTS]:
        g = a.game(at)
        effects = if_known(in_force.in_force, g, t.Replace, event.kind) or ()
        for each in effects if event.destination != Zone.BATTLEFIELD and (clause := told(a, event)) else ():
            miss = (
                near_miss(g, each.scope, each.effect.when, event) if b.includes(event.subject or event.player) else None
            )
            is_routine = event.kind == EventKind.STEP or "resolved" in event.tags
            if miss and clause and not is_routine and (each.scope.source, event) not in met:
                text = f"{_name(a, each)} does not apply when {clause}, since {misfit(a, g, each.scope, *miss)}"
                rule = rule_about(miss[1]) or _rule(a, each, event)
                yield Point(rule, 6 if each.effect not in applied else 5, text)
    for at, event in a.events(EventKind.MOVE):
        if event.destination == Zone.BATTLEFIELD and event.result and b.includes(event.result):
            g = a.game(at)
            printed, held = (
                index(each.abilities).static
                for each in (copiable.characteristics(g.obj(event.result)), g.chars(event.result))
            )
            lost = [each.effect for each in printed if each not in held and isinstance(each.effect, t.Replace)]
            yield from _passed_over(a, at, event, [each for each in held if each.effect not in applied])
            if any(each.when.destination == Zone.BATTLEFIELD and each not in applied for each in lost):
                yield Point(
                    "614.12",
                    9,
                    f"{a.name(event.result)} would be there without its ability about entering, so that does nothing",
                )


def entering_with_counters(a: Account, b: Bearing) -> Points:
    """Where it is the instruction that says so."""
    for each in a.chief_instructions:
        if isinstance(each.node, t.Move) and each.node.counters and each.node.to == Zone.BATTLEFIELD:
            for _, event in a.events(EventKind.PUT_COUNTERS, start=each.at, end=each.end):
                counters = counted(event.amount, f"{event.detail} counter")
                yield Point("614.1c", 5.6, f"{a.name(event.subject)} already has {counters} as it enters")


def _passed_over(a: Account, at: int, event: Event, unused: list[t.Static]) -> Points:
    """Abilities of a permanent that has just entered, which are about entering and did not apply."""
    g, oid = a.game(at), Oid(event.result or 0)
    others = [it for it in a.facts[at].detail if it.destination == Zone.BATTLEFIELD and it is not event]
    for static in unused:
        effect = static.effect
        if not isinstance(effect, t.Replace) or effect.when.destination != Zone.BATTLEFIELD:
            continue
        if effect.when.subject is t.Is(t.This()) and static.condition and isinstance(effect.how, t.EntersTapped):
            yield Point("614.1c", 5.2, f"{a.name(oid)} enters untapped, by its condition as things stand just before")
        for other in (event, *others) if effect.when.subject is not t.Is(t.This()) else ():
            if if_known(patterns.matches, g, g.scope(oid), effect.when, patterns.as_seen(effect.when, other)):
                whom = "itself" if other is event else f"{a.name(other.subject)}, which enters with it"
                yield Point(
                    "614.12", 7.6, f"{a.name(oid)} is not yet on the battlefield, and so does not affect {whom}"
                )


FINDERS = (replaced, not_replaced, entering_with_counters)
