"""The turn's spells in their order, and how often an ability has been used."""

from __future__ import annotations

from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.build import IS_YOU, THIS, YOU, all_of, entering
from apnap.cards.grammar.instructions.sentences import LINKS, Passage, Sentence
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.amounts import Comparison
from apnap.cards.grammar.phrases.history_objects import CANDIDATE, happened
from apnap.cards.grammar.phrases.history_players import casting
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Effects
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find
from apnap.model.tree.casting import CastOnlyIf
from apnap.model.tree.history import SpellOf, WasNth, uses

# The order of spells


def _nth(place: int, noun: Noun, player: t.Filter | None) -> t.Filter | None:
    event = casting(noun)
    return WasNth(place, t.Happened(event.but(player=player))) if event else None


@rule("nth_spell", "the <ordinal> <past_noun> [<=you>] cast this turn")
def nth_spell(place: int, noun: Noun, yours: str | None) -> t.Filter | None:
    return _nth(place, noun, IS_YOU if yours else None)


same("qualifier", "that's <nth_spell>")
rule("fact", "<object> (was|is|'s) <nth_spell>")(t.Fits)


@rule("statement", "<caster_group> can't cast more than <integer> <past_noun> each turn")
def spell_limit(players: t.Filter, most: int, noun: Noun) -> Effects | None:
    event = casting(noun)
    if event is None:
        return None
    spent = t.Satisfies(t.Compare(t.Happened(event.but(player=CANDIDATE)), ">=", most))
    return (t.Forbid(event.but(player=all_of(players, spent))),)


@rule("statement", "each player who has cast (a|an) <past_noun> this turn can't cast additional <past_noun>")
def no_second_spell(one: Noun, more: Noun) -> Effects | None:
    return spell_limit(t.IsPlayer(), 1, one) if one.tests == more.tests else None


@rule("ability", "you can't cast ~ unless <condition>")
def cast_only_if(condition: t.Condition) -> tuple[t.Ability, ...]:
    return (CastOnlyIf(condition),)


same("caster_group", "<player_group>")
phrases("caster_group", {"enchanted player": all_of(t.IsPlayer(), t.Is(t.Host()))})


@rule("ability", "the <ordinal> <past_noun> you cast each turn <cost_change>")
def nth_spell_costs(place: int, noun: Noun, change: t.Amount) -> tuple[t.Ability, ...] | None:
    """The spell being paid for has not yet been cast (601.2i)."""
    event = casting(noun)
    if event is None:
        return None
    event = event.but(player=IS_YOU)
    return (t.Static(t.CostChange(event, change), t.Compare(t.Happened(event), "==", place - 1)),)


@rule("statement", "the <ordinal> <past_noun> you cast each turn has <keyword>")
def nth_spell_has(place: int, noun: Noun, abilities: tuple[t.Ability, ...]) -> Effects | None:
    """Only for abilities that trigger on its being cast, by when it has its place."""
    test = _nth(place, noun, IS_YOU)
    if test is None or any(not isinstance(each, t.Keyword) or each.name != "cascade" for each in abilities):
        return None
    return (t.Modify(t.Each(all_of(t.InZone(Zone.STACK), test)), tuple(map(t.Grant, abilities))),)


# How often this ability has been used


@rule("fact", "this is the <ordinal> time this ability has resolved this turn")
def nth_resolution(place: int) -> t.Condition:
    return t.Compare(uses("resolved"), "==", place)


@rule("sentence", "if it's the <ordinal> time , <statement_of_effect>")
def nth_resolution_again(place: int, effect: t.Effect) -> Sentence:
    return Sentence("counted again", effect, nth_resolution(place))


def _counted_again(passage: Passage, sentence: Sentence) -> Passage | None:
    return LINKS["if"](passage, sentence) if uses("resolved") in descendants(passage.parts[-1]) else None


LINKS["counted again"] = _counted_again


@rule("fact", "this ability has been activated <bound> times this turn")
def activated_so_often(bound: Comparison) -> t.Condition:
    return t.Compare(uses("activated"), *bound)


phrases("tally", {"time(s) this ability has resolved this turn": uses("resolved")})


# A wider test in the place of a narrower one


@rule("sentence", "<guarded> instead if <condition>")
def other_test_instead(effect: t.Effect, condition: t.Condition) -> Sentence | None:
    return Sentence("other test", effect, condition) if isinstance(effect, t.If) else None


def _other_test(passage: Passage, sentence: Sentence) -> Passage | None:
    old, new = passage.parts[-1], sentence.effect
    alike = isinstance(old, t.If) and not old.otherwise and type(old.then) is type(new.then)
    if not alike or sentence.condition is None or passage.open_branch or find(new, t.Target):
        return None
    return passage.with_last(t.If(t.Untrue(sentence.condition), old, new))


LINKS["other test"] = _other_test


# Where a permanent came from


@rule("fact", "<object> entered from your graveyard or you cast it from your graveyard")
def came_from_your_graveyard(what: t.Ref) -> t.Condition:
    yours = t.OwnedBy(YOU)
    entered = entering(all_of(t.Is(what), yours)).but(origin=Zone.GRAVEYARD)
    return happened(entered, t.When(EventKind.CAST, all_of(SpellOf(what), yours), IS_YOU, origin=Zone.GRAVEYARD))


def _history_is_clear(ability: t.Ability, face: t.Face) -> None:
    """Uses are counted by source, and "another spell" is taken for one other than this."""
    for counted in (uses("resolved"), uses("activated")):
        if counted in descendants(ability):
            nested = counted not in descendants(ability, (t.Grant, t.Face, t.Delayed))
            if nested or sum(counted in descendants(other) for other in face.abilities) > 1:
                raise Refusal("it is not clear which ability is counted")
    for node in descendants(ability) if SpellOf(THIS) in descendants(ability) else ():
        events = node.when if isinstance(node, t.Triggered) else (node.when,) if isinstance(node, t.CostChange) else ()
        if any(event.kind == EventKind.CAST and event.subject is not t.Is(THIS) for event in events):
            raise Refusal('"other" could mean other than more than one spell')


CHECKS.append(_history_is_clear)
