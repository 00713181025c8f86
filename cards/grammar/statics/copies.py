"""Entering as a copy and becoming one, with the exceptions that a copy effect makes (707.9)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, bare, is_single, with_subject
from apnap.cards.grammar.build import YOU, Changes, Effects, entering, steps
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.characteristics import is_of_form
from apnap.cards.grammar.statics.predicates import changes_of
from apnap.model import tree as t

_IT = "(it|he|she|they|the token|the copy|those creatures)"
rule("copy_exception", f"{_IT} <predicates>")(changes_of)
rule("copy_exception", f"({_IT} ('s|is)|they're) <pt>")(lambda size: (t.SetPT(*size),))
rule("copy_exception", "they're <form> [<keeps>]")(lambda what, keeps: changes_of(is_of_form(what, keeps)))
phrases(
    "copy_exception",
    {
        "(its|his|her) name is ~": (t.KeepName(),),
        "it doesn't copy that creature 's color": (t.KeepColor(),),
        "(it has|has) no mana cost": (t.LoseManaCost(),),
        "they're not legendary": (t.RemoveTypes(("legendary",)),),
    },
)


@rule("copy_exception", f"[{_IT}] has [<granted> and] this ability")
def has_this_ability(others: tuple[t.Ability, ...] | None) -> Changes:
    return (*map(t.Grant, others or ()), t.KeepThisAbility())


@rule("copy_exception", "has <granted>", penalty=1)
def also_has(abilities: tuple[t.Ability, ...]) -> Changes:
    return tuple(map(t.Grant, abilities))


same("exception_list", "<copy_exception>")
rule("exception_list", "<exception_list> (,|and|, and) <copy_exception>")(tuple.__add__)
same("but_for", ", except <exception_list>")


@rule("copy_counters", "it enters with an additional <counter_kind> counter on it if it 's a <type>")
def counter_if(kind: str, name: str) -> tuple[t.Replacement, ...]:
    return (t.CountersIfType(kind, 1, name),)


@rule("copy_counters", "it enters with <count> additional <counter_kind> counters on it")
def more_counters(count: t.Amount, kind: str) -> tuple[t.Replacement, ...]:
    return (t.EntersWithCounters(kind, count),)


rule("copy_counters", "<copy_counters> , <copy_counters>")(tuple.__add__)
rule("entry_exceptions", "<but_for>")(lambda exceptions: (exceptions, ()))
rule("entry_exceptions", ", except <copy_counters> [, and <exception_list>]")(lambda also, rest: (rest or (), also))


@rule(
    "entry_exceptions",
    "<but_for> and , if it 's a <type> , it enters with <count> additional <counter_kind> counters on it"
    " and [it] has <granted>",
)
def more_if_of_a_type(
    exceptions: Changes, name: str, count: t.Amount, kind: str, abilities: tuple[t.Ability, ...]
) -> tuple[Changes, tuple[t.Replacement, ...]]:
    return exceptions, (t.CountersIfType(kind, count, name), t.ChangesIfType(also_has(abilities), name))


@rule("statement", "you may have ~ enter [<=tapped>] as a copy of (any|a|an|another) <noun> [<entry_exceptions>]")
def may_enter_as_copy(
    tapped: str | None, noun: Noun, differences: tuple[Changes, tuple[t.Replacement, ...]] | None
) -> Effects | None:
    """What is entering is not yet on the battlefield, so every permanent is "another"."""
    test = noun.located()
    if test is None or noun.plural or not (tapped or differences):
        return None
    exceptions, also = differences or ((), ())
    how = t.EntersAsCopyExcept(t.Chosen(test), exceptions, (*also, *([t.EntersTapped()] if tapped else [])))
    return (t.Replace(entering(), how, optional=True),)


@rule("action", "become(s) (a copy|copies) of <objects> [<duration>] [<but_for>]")
def becomes_a_copy(original: t.Ref, duration: t.Duration | None, exceptions: Changes | None) -> t.Effect | None:
    return t.BecomeCopy(Subject(), original, exceptions or (), duration) if is_single(original) else None


@rule("instruction", "<duration> , <objects> become(s) (a copy|copies) of <objects> [<but_for>]")
def becomes_a_copy_for_now(
    duration: t.Duration, what: t.Ref, original: t.Ref, exceptions: Changes | None
) -> t.Effect | None:
    return t.BecomeCopy(what, original, exceptions or (), duration) if is_single(original) else None


@rule("instruction", "each other <noun> becomes a copy of <object> [<duration>] [<but_for>]", penalty=-1)
def others_become_copies(
    noun: Noun, original: t.Ref, duration: t.Duration | None, exceptions: Changes | None
) -> t.Effect | None:
    """The target comes later in the sentence, and is what the rest are other than."""
    test = noun.that(t.Not(t.Is(original))).located()
    if test is None or not isinstance(bare(original), t.Target):
        return None
    return steps(t.Select(original), t.BecomeCopy(t.Each(test), original, exceptions or (), duration))


rule("copy_exception", "~ (is|'s) <pt>")(lambda size: (t.SetPT(*size),))
rule("copy_exception", "~ <predicates>")(changes_of)
rule("copy_exception", "~ has <granted> and this ability")(has_this_ability)


@rule("undated", "<objects> become(s) (a copy|copies) of <objects> [<but_for>]")
def becomes_a_copy_undated(what: t.Ref, original: t.Ref, exceptions: Changes | None) -> t.Effect | None:
    return t.BecomeCopy(what, original, exceptions or ()) if is_single(original) else None


@rule("action", "become(s) a copy of <some> [<duration>] [<but_for>]")
def becomes_a_copy_of_some(original: t.Ref, duration: t.Duration | None, exceptions: Changes | None) -> t.Effect | None:
    """The controller of the effect chooses."""
    return becomes_a_copy(with_subject(original, YOU), duration, exceptions)


phrases("entry_exceptions", {", except it has ~ 's other abilities": ((t.KeepOtherAbilities(),), ())})
