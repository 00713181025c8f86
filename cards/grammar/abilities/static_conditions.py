"""Static abilities that apply only at certain times, or whose parts each have a condition of their own."""

from __future__ import annotations

from apnap.cards.grammar.abilities.static import as_long_as, static
from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, bare, is_single, substitute
from apnap.cards.grammar.build import IS_THIS, Abilities, Effects, all_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import OPPONENTS_TURN, YOUR_TURN
from apnap.cards.grammar.statics.predicates import changed, said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.node import Node, find

Statics = tuple[t.Static, ...]
Cases = tuple[tuple[Effects, t.Condition], ...]

same("period", "<window>")
phrases(
    "period",
    {
        "during turns other than yours": t.Untrue(YOUR_TURN),
        "during each opponent's turn": OPPONENTS_TURN,
        "during each opponent's end step": t.AllTrue((OPPONENTS_TURN, t.DuringStep((TurnStep.END,)))),
    },
)
rule("ability", "<period> , <static>", penalty=1)(as_long_as)


@rule("ability", "<static> <period>", penalty=1)
def only_then(abilities: Statics, period: t.Condition) -> Abilities | None:
    """After two statements, the time might be that of the last alone."""
    subjects = {mention for each in abilities for mention in find(each, Mention, t.Ability)}
    return as_long_as(period, abilities) if len(subjects) < 2 else None


@rule("ability", "<castings_by> <period> <change_to_cast>", penalty=1)
def dearer_then(events: tuple[t.When, ...], period: t.Condition, change: tuple[str, t.ManaCost]) -> Abilities | None:
    direction, mana = change
    effects = tuple(t.Surcharge(event, (mana,)) if direction == "more" else t.Discount(event, mana) for event in events)
    return None if find(mana, t.TargetCount) else as_long_as(period, tuple(map(t.Static, effects)))


def _is_judged_when_it_matters(effect: t.Continuous) -> bool:
    return isinstance(effect, t.Forbid | t.Modify) or (isinstance(effect, t.Replace) and effect.how is t.Skip())


@rule("ability", "<statement> if <condition>", penalty=3)
def so_if(effects: Effects, condition: t.Condition) -> Abilities | None:
    """Of a static ability, "if" is "as long as". After two verbs it might govern the last alone."""
    is_one_verb = len(effects) == 1 and len(getattr(effects[0], "changes", ())) < 2
    is_about_keywords = all(isinstance(each, t.Grant) for each in getattr(effects[0], "changes", (None,)))
    if find(condition, t.DefendingPlayer) or not all(map(_is_judged_when_it_matters, effects)):
        return None
    fits = is_one_verb or (len(effects) == 1 and is_about_keywords)
    return tuple(t.Static(effect, condition) for effect in effects) if fits else None


@rule("ability", "if <condition> , ~ can't be countered")
def uncounterable_if(condition: t.Condition) -> Abilities:
    return (t.Static(t.Forbid(t.When(EventKind.COUNTER, IS_THIS)), condition),)


@rule("ability", "you can't cast ~ if <condition>", penalty=-1)
def not_cast_if(condition: t.Condition) -> Abilities:
    return (t.CastOnlyIf(t.Untrue(condition)),)


def _about(what: t.Ref, tree: Node) -> Node:
    for pronoun in find(tree, Pronoun, t.Ability):
        tree = substitute(tree, pronoun, what) if pronoun.noun == "object" and not pronoun.plural else tree
    return tree


@rule("ability", "<ability> . otherwise , <statements>", penalty=2)
def otherwise(abilities: Abilities, effects: Effects) -> Abilities | None:
    """Where the first sentence names one object, that is "it" throughout."""
    conditions = {each.condition if isinstance(each, t.Static) else None for each in abilities}
    named = [mention for each in abilities for mention in find(each, Mention, t.Grant)]
    meant = {mention.ref for mention in named}
    if len(conditions) != 1 or (condition := conditions.pop()) is None or meant not in ({t.This()}, {t.Host()}):
        return None
    others = (_about(named[0], t.Static(effect, t.Untrue(condition))) for effect in effects)
    return (*abilities, *(each for each in others if isinstance(each, t.Ability)))


# "Has flying if it's white, and haste if it's red"


@rule("keyword_case", "<granted> if <fact>")
def keyword_case(abilities: Abilities, condition: t.Condition) -> Cases:
    return ((changed(*map(t.Grant, abilities)), condition),)


rule("keyword_case_list", "[<keyword_case_list>] <keyword_case> ,")(lambda before, last: (before or ()) + last)
rule("keyword_cases", "<keyword_case> and <keyword_case>", "<keyword_case_list> and <keyword_case>")(tuple.__add__)


@rule("ability", "<objects> has <keyword_cases>")
def has_each_if(what: t.Ref, cases: Cases) -> Abilities | None:
    if is_single(what):
        return tuple(t.Static(each, condition) for effects, condition in cases for each in said_of(what, effects))
    group = bare(what)
    tests = [condition.filter for _, condition in cases if isinstance(condition, t.Fits) and _is_it(condition.ref)]
    if not isinstance(group, t.Each) or len(tests) < len(cases):
        return None
    narrowed = [t.Each(all_of(group.filter, test)) for test in tests]
    return tuple(
        each for those, (effects, _) in zip(narrowed, cases, strict=True) for each in static(said_of(those, effects))
    )


def _is_it(ref: t.Ref) -> bool:
    return isinstance(ref, Pronoun) and ref.noun == "object"
