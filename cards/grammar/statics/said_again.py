"""Statements that call their own subject "it" or "they". Each part becomes an ability of its own, so the pronoun is
settled here."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, bare, is_single
from apnap.cards.grammar.build import ON_FIELD, YOUR_CREATURE, Abilities, Effects, all_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Size, changes_of, gets, joined, said_of, statement
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find


@rule("statements", "<objects> <predicates> [,] and <=it|they> <predicates>", penalty=-1)
def and_it(what: t.Ref, first: Effects, word: str, second: Effects) -> Effects | None:
    names_another = any(find(effect, Mention, t.Ability) for effect in first)
    is_fixed = isinstance(what, Mention) and not find(what, t.Target)
    fits = is_fixed and is_single(what) == (word == "it") and not names_another
    return statement(what, joined(first, second)) if fits else None


def _only_resizes(effects: Effects) -> bool:
    """The last layer of all, so the description is true or false by then whenever it is asked."""
    return all(isinstance(change, t.AddPT) for change in changes_of(effects) or (None,))


@rule("ability", "each <noun> <predicates> as long as it's [<=not>] <state>", penalty=-1)
def each_while_it_is(noun: Noun, effects: Effects, negated: str | None, state: t.Filter) -> Abilities | None:
    group = noun.located() if noun.kind == "permanent" and not noun.plural else None
    if group is None or not _only_resizes(effects) or find(state, t.Measures):
        return None
    return tuple(map(t.Static, said_of(t.Each(all_of(group, t.Not(state) if negated else state)), effects)))


@rule("ability", "as long as you control exactly one creature , that creature <predicates>", penalty=-1)
def the_only_creature(effects: Effects) -> Abilities:
    is_alone = t.Compare(t.Count(t.Each(YOUR_CREATURE)), "==", 1)
    return tuple(t.Static(effect, is_alone) for effect in said_of(t.Each(YOUR_CREATURE), effects))


@rule("predicate", "get(s) <pt_change> for each <counter_kind> counter on them", penalty=-1)
def for_their_own_counters(size: Size, kind: str) -> Effects:
    return gets(size, t.CountersOn(t.Candidate(), kind))


@rule("ability", "<object> gets <pt_change> . if it's <state> , it gets <pt_change> instead")
def gets_more_if(what: t.Ref, usual: Size, state: t.Filter, other: Size) -> Abilities | None:
    if bare(what) is not t.Host() or find(state, t.Measures):
        return None
    is_so = t.Fits(t.Host(), state)
    cases = ((usual, t.Untrue(is_so)), (other, is_so))
    return tuple(t.Static(t.Modify(t.Host(), (t.AddPT(*size),)), condition) for size, condition in cases)


@rule(
    "ability",
    "if there are <bound> permanents named <name> on the battlefield , the “ legend rule ” doesn't apply to them",
)
def namesakes_are_spared(bound: tuple[str, t.Amount], name: str) -> Abilities:
    them = all_of(ON_FIELD, t.Named(name))
    return (t.Static(t.Forbid(t.When(EventKind.LEGEND_RULE, them)), t.Compare(t.Count(t.Each(them)), *bound)),)
