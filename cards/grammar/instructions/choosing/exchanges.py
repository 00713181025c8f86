"""Exchanges of control and of life totals (701.12)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Mention,
    Other,
    Pronoun,
    substitute,
)
from apnap.cards.grammar.build import (
    YOU,
    all_of,
    any_of,
    steps,
)
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.node import find


@rule(
    "order",
    "exchange control of <object> and <@> [<=another>] target <noun> that shares one of those types with it",
    penalty=-1,
)
def exchange_alike(one: t.Ref, at: int, another: str | None, noun: Noun) -> t.Effect | None:
    kinds = find(one, t.IsType)
    if not find(one, t.Target) or len(kinds) < 2 or noun.kind != "permanent":
        return None
    alike = any_of(*(all_of(kind, t.Satisfies(t.Fits(one, kind))) for kind in kinds))
    other = Mention(t.Target(UNNUMBERED, all_of(noun.located(), Other() if another else None, alike)), at)
    return t.ExchangeControl(t.Together((one, other)))


@rule("order", "have <@> two target players exchange life totals")
def have_them_exchange(at: int) -> t.Effect:
    return t.ExchangeLife(Mention(t.Target(UNNUMBERED, t.IsPlayer(), 2, 2), at, "many"))


@rule(
    "effect",
    "[<effect> .] you and <player> each gain control of all <described> the other controls <duration> . <effect>",
)
def swap_all(first: t.Effect | None, other: t.Ref, noun: Noun, duration: t.Duration, rest: t.Effect) -> t.Effect | None:
    """Both groups are found before either changes hands, and "those" are then both."""
    if noun.kind != "permanent" or not noun.plural:
        return None
    theirs, yours = t.Role("group of theirs"), t.Role("group of yours")
    for pronoun in find(rest, Pronoun):
        rest = substitute(rest, pronoun, t.Together((theirs, yours))) if pronoun.plural else rest
    sides = ((theirs, other, YOU), (yours, YOU, other))
    found = [t.Labelled(role.name, t.Each(all_of(noun.located(), t.ControlledBy(old)))) for role, old, _ in sides]
    taken = [t.Apply(t.Modify(role, (t.SetController(new),)), duration) for role, _, new in sides]
    return steps(*filter(None, [first]), *map(t.Select, found), *taken, rest)
