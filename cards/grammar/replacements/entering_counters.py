"""Several kinds of counter on an entering permanent, or a choice of them, and entering as an earlier sentence says."""

from __future__ import annotations

from itertools import combinations

from apnap.cards.grammar.binding.placeholders import Mention, with_subject
from apnap.cards.grammar.build import THIS, Abilities, Effects, entering, steps, times
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.replacements.entering import as_enters, enters, with_counters
from apnap.model import tree as t

Entries = tuple[t.Replacement, ...]
Counters = tuple[str, t.Amount]


@rule("counter_list", "<counters> and <counters>", "<counters> , <counters> , [<counters> ,] and <counters>")
def counter_list(*counters: Counters | None) -> tuple[Counters, ...]:
    return tuple(filter(None, counters))


@rule(
    "counter_list",
    "an additional <counter_kind> counter and <counter_kind> counter",
    "an additional <counter_kind> counter , <counter_kind> counter , and <counter_kind> counter",
)
def one_of_each_kind(*kinds: str) -> tuple[Counters, ...]:
    return tuple((kind, 1) for kind in kinds)


rule("entries", "<entry>")(lambda how: (how,))
rule("entries", "<entry> [and] <entry>")(lambda *hows: hows)
rule("entries", "with <counter_list> on (it|them)")(
    lambda listed: tuple(t.EntersWithCounters(*each) for each in listed)
)
rule("statement", "<entrant> enter(s) <entries>", penalty=1)(lambda subject, hows: enters(subject, *hows))


@rule("entry", "with <counters> on it [<multiplier>] (plus|and) <counters> on it <multiplier>")
def two_lots(one: Counters, each: t.Amount | None, other: Counters, again: t.Amount) -> t.Replacement | None:
    parts = (one[1] if each is None else times(one[1], each), times(other[1], again))
    return t.EntersWithCounters(one[0], t.Plus(parts)) if one[0] == other[0] else None


def _one_of(options: list[tuple[str, ...]]) -> t.Replacement:
    ways = (steps(*(t.ReplaceEntry(t.EntersWithCounters(kind, 1)) for kind in kinds)) for kinds in options)
    return t.AsEnters(t.OneOf(tuple(ways), always=True))


@rule(
    "statement",
    "~ enters with your choice of a <counter_kind> counter or a <counter_kind> counter on it",
    "~ enters with your choice of a <counter_kind> , <counter_kind> , or <counter_kind> counter on it",
)
def choice_of_counters(*kinds: str) -> Effects:
    return (t.Replace(entering(), _one_of([(kind,) for kind in kinds])),)


@rule(
    "statement",
    "~ enters with your choice of <integer> different counters on it from among"
    " <counter_kind> , <counter_kind> , and <counter_kind>",
)
def choice_of_different_counters(count: int, *kinds: str) -> Effects | None:
    return (t.Replace(entering(), _one_of(list(combinations(kinds, count)))),) if 0 < count < len(kinds) else None


@rule("statement", "<@> ~ enters <entries> and <predicates>")
def enters_so_and(at: int, hows: Entries, effects: Effects) -> Effects:
    return (*(t.Replace(entering(), how) for how in hows), *with_subject(effects, Mention(THIS, at)))


def _entering_if(condition: t.Condition | None, hows: Entries) -> Abilities:
    return tuple(t.Static(t.Replace(entering(), how), condition) for how in hows)


rule("ability", "if <condition> , ~ enters <entries>", penalty=1)(_entering_if)


@rule("ability", "~ enters <entries> . if <condition> , it enters <entries>")
def enters_so_and_if(first: Entries, condition: t.Condition, more: Entries) -> Abilities:
    return _entering_if(None, first) + _entering_if(condition, more)


@rule("ability", "if <condition> , <statement>", penalty=2)
def may_copy_if(condition: t.Condition, effects: Effects) -> Abilities | None:
    is_about_entering = all(isinstance(each, t.Replace) and each.when is entering() for each in effects)
    return tuple(t.Static(each, condition) for each in effects) if is_about_entering else None


# After what is done as it enters (614.12a)


@rule("entering_so", "(~|it) enters <entries>")
def entering_so(hows: Entries) -> t.Effect:
    return steps(*map(t.ReplaceEntry, hows))


@rule("entering_so", "<entering_so> <=if|unless> <condition>")
def entering_so_if(effect: t.Effect, word: str, condition: t.Condition) -> t.Effect:
    return t.If(condition if word == "if" else t.Untrue(condition), effect)


rule("entering_sentence", "<entering_so>")(lambda effect: Sentence("plain", effect))
rule("entering_sentence", "<link> , <entering_so>")(Sentence)
rule("entering_sentence", "if <condition> , <entering_so>")(lambda condition, effect: Sentence("if", effect, condition))


@rule("as_it_enters", "as ~ enters , <passage> . <entering_sentence>")
@rule("as_it_enters", "<as_it_enters> . <entering_sentence>")
def and_so_enters(passage: Passage, sentence: Sentence) -> Passage | None:
    return go_on(passage, sentence)


@rule("ability", "<as_it_enters>", penalty=1)
def as_it_enters(passage: Passage) -> Abilities | None:
    effect = whole_passage(passage)
    return as_enters(effect) if effect else None


# More ways to say how many

rule("entry", "with <counters> on ~ [<multiplier>]", penalty=2)(with_counters)
rule("counters", "an additional x <counter_kind> counters", penalty=1)(lambda kind: (kind, t.X()))
phrases("control", {"you already control": t.ControlledBy(t.You())})  # what is entering is not yet there


@rule("entry", "with <counters> on them for each <mana_origin> spent to cast them")
def for_the_mana_spent(counters: Counters, entry: str) -> t.Replacement:
    return with_counters(counters, t.Paid(entry, t.Role("subject")))


@rule("fact", "<bound> colors of mana were <spent_on>", penalty=1)
def so_many_colors_were_spent(bound: tuple[str, t.Amount], spell: t.Ref) -> t.Condition:
    return t.Compare(t.Paid("colors of mana", spell), *bound)


@rule("ability", "if ~ would enter , instead <order> , then put ~ onto the battlefield")
def enters_after(effect: t.Effect) -> Abilities:
    return as_enters(with_subject(effect, t.You()))
