"""What a wording leaves unsaid, or asks of the triggering event, and only the whole ability can check."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Placeholder, substitute
from apnap.cards.grammar.build import NESTED, all_of, conjuncts, dying
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import Node, descendants, find, rewrite


class Implied(Placeholder, t.Ref):
    """Taken to be what "it" would mean. That is wrong where each of a group is meant in turn."""

    ref: t.Ref


class Described(Placeholder, t.Ref):
    """The one target of which the text has said this: "the creature you control"."""

    test: t.Filter


class Deceased(Placeholder, t.Ref):
    """The one creature whose death triggered the ability."""


class OfTheTrigger(Placeholder, t.Condition):
    """An intervening "if" about the event itself, which is of this kind. Nothing can change it later, so it is asked
    only as the ability triggers (603.4): as a `fact`, by tags that the event must lack, or as being the `first`."""

    kind: EventKind
    fact: t.Condition | None = None
    without: tuple[str, ...] = ()
    first: t.When | None = None


def settle_implications(ability: t.Ability) -> t.Ability:
    """Call once pronouns are settled."""
    for node in descendants(ability) if find(ability, Implied) else ():
        if not _is_plain(node):
            raise Refusal("it is not clear which object is meant")
    for described in set(find(ability, Described, NESTED)):
        slots = {each.slot for each in find(ability, t.Target, NESTED) if described.test in conjuncts(each.filter)}
        if len(slots) == 1 and not find(ability, t.Chosen) and not find(ability, t.Reflexive):
            ability = substitute(ability, described, t.Targeted(slots.pop()))
    if t.ChosenPlayer() in descendants(ability, NESTED) and not find(ability, t.Choose):
        picks = [each.what for each in find(ability, t.Select, NESTED) if isinstance(each.what, t.Target)]
        if len(picks) == 1 and picks[0].most == 1 and t.IsPlayer() in conjuncts(picks[0].filter):
            ability = substitute(ability, t.ChosenPlayer(), t.Targeted(picks[0].slot))
    settled: t.Ability = rewrite(rewrite(ability, _settled), _sparing_what_is_cast)
    return settled


def _sparing_what_is_cast(node: Node) -> Node:
    """A card that has been cast is no longer one of "the exiled cards" that a later instruction moves."""
    if not isinstance(node, t.Steps):
        return node
    exiled, steps, has_cast = t.ThisWay("exiled"), [], False
    left = t.Each(all_of(t.Status("card"), t.Is(t.Remaining(exiled))))
    for step in node.steps:
        steps.append(step.but(what=left) if has_cast and isinstance(step, t.Move) and step.what is exiled else step)
        has_cast = has_cast or any(not each.copies for each in find(step, t.MayCast))
    return node.but(steps=tuple(steps))


def _is_plain(node: Node) -> bool:
    match node:
        case t.When(kind=EventKind.BLOCK, subject=t.Filter() as one, source=t.Filter() as other):
            pairs = ((one, other), (other, one))
            return all(rest is t.Is(each.ref) for own, rest in pairs for each in find(own, Implied))
        case t.Apply(effect=effect, duration=t.Duration(condition=t.Fits(ref=Implied(ref=meant)))):
            named = [t.Targeted(target.slot) for target in find(effect, t.Target, NESTED)]
            return meant in (*named, *descendants(effect, NESTED))
        case Implied(ref=t.ThisWay(verb="destroyed")):
            return False  # "their" may well take in those that survived
        case t.Attach(to=host):
            return not find(host, Implied)
    return True


def _settled(node: Node) -> Node:
    match node:
        case Implied(ref=ref):
            return ref
        case t.Triggered(condition=OfTheTrigger() as asked) if node.when:
            return _narrowed(node, asked)
        case t.Triggered(when=events, batched=False) if Deceased() in descendants(node):
            if not events or any(event.but(subject=None) is not dying().but(subject=None) for event in events):
                raise Refusal("it is not clear which creature died")
            return substitute(node, Deceased(), t.Role("subject"))
        case t.Each(filter=test) if {t.Rest(), t.ThisWay("chosen")} <= set(descendants(test)) and find(test, t.Shares):
            raise Refusal("it is not clear whether what was chosen is still among them")
        case t.Activated(costs=costs, only_if=None) if any(find(cost, t.IdentitySize) for cost in costs):
            return node.but(only_if=t.HasACommander())  # the cost is undefined without one (903.4f)
    return node


def _narrowed(trigger: t.Triggered, asked: OfTheTrigger) -> t.Triggered:
    if any(event.kind != asked.kind for event in trigger.when):
        return trigger
    if asked.first is not None:
        if trigger.ordinal or trigger.batched or any(event.detail != asked.first.detail for event in trigger.when):
            return trigger
        trigger = trigger.but(ordinal=t.Ordinal(1, t.Happened(asked.first)))
    if asked.fact is not None:
        trigger = trigger.but(provided=t.AllTrue((trigger.provided, asked.fact)) if trigger.provided else asked.fact)
    events = tuple(event.but(without=event.without + asked.without) for event in trigger.when)
    return trigger.but(when=events, condition=None)
