"""Two instructions of one sentence that each have a condition or an option of their own."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, is_single
from apnap.cards.grammar.build import YOU, lasting, steps
from apnap.cards.grammar.instructions.clauses import you_do
from apnap.cards.grammar.instructions.instead import instead
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.statics.predicates import has, said_of
from apnap.model import tree as t
from apnap.model.node import find


@rule("instruction", "<guarded> , and <guarded>", penalty=2)
def each_on_its_condition(first: t.Effect, second: t.Effect) -> t.Effect | None:
    """What was spent is not changed by the first."""
    conditions = [each.condition for each in (first, second) if isinstance(each, t.If)]
    return steps(first, second) if len(conditions) == 2 and all(find(each, t.Paid) for each in conditions) else None


@rule("instruction", "<clause> , and you may <orders>", penalty=3)
def two_options(first: t.Effect, action: t.Effect) -> t.Effect | None:
    second = you_do(action)
    is_apart = isinstance(first, t.May) and first.who is YOU and second is not None and not find(second, Pronoun)
    return steps(first, t.May(second)) if is_apart and second else None


@rule("instruction", "put <counters> on <object> if it's a <type> and <counters> on it if it's a <type>", penalty=-1)
def counters_by_type(
    one: tuple[str, t.Amount], on: t.Ref, name: str, other: tuple[str, t.Amount], other_name: str
) -> t.Effect | None:
    first, second = t.PutCounters(on, *one), t.PutCounters(on, *other)
    is_one, is_other = t.Fits(on, t.IsType(name)), t.Fits(on, t.IsType(other_name))
    whole = t.If(is_one, t.If(is_other, t.AtOnce((first, second)), first), t.If(is_other, second))
    return whole if isinstance(on, Pronoun) else None


@rule("instruction", "<duration> , <object> gains <keyword> if <fact> and <keyword> if <fact>", penalty=1)
def keywords_by_condition(
    duration: t.Duration,
    what: t.Ref,
    one: tuple[t.Ability, ...],
    condition: t.Condition,
    other: tuple[t.Ability, ...],
    again: t.Condition,
) -> t.Effect | None:
    cases = ((condition, one), (again, other))
    gains = (t.If(test, lasting(said_of(what, has(abilities)), duration)) for test, abilities in cases)
    return steps(*gains) if is_single(what) and not find(t.AllTrue((condition, again)), t.HasKeyword) else None


rule("sentence", "if <condition> , instead only <instruction>", penalty=1)(instead)
