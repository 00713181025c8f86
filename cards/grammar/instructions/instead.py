"""Self-replacement (614.15): a sentence that takes the place of the one before."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, bare, substitute
from apnap.cards.grammar.build import instructions, steps
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import find


@rule("sentence", "if <condition> , instead <instruction>", "if <condition> , <instruction> instead")
def instead(condition: t.Condition, effect: t.Effect) -> Sentence:
    return Sentence("instead", effect, condition)


@rule("sentence", "<instruction> instead if <condition>")
def instead_if(effect: t.Effect, condition: t.Condition) -> Sentence:
    return instead(condition, effect)


@rule("sentence", "if <condition> , (~|it) deals <number> damage instead")
def more_damage(condition: t.Condition, amount: t.Amount) -> Sentence:
    return Sentence("damage instead", amount, condition)


@rule("sentence", "(~|it) deals <count> damage instead if <condition>")
def more_damage_if(amount: t.Amount, condition: t.Condition) -> Sentence:
    return more_damage(condition, amount)


@link("instead")
def _instead(passage: Passage, sentence: Sentence) -> Passage | None:
    """It replaces the sentence before, provided that it is the same sort of thing or there is nothing else."""
    assert sentence.condition
    last = passage.parts[-1]
    old, new = ([type(step) for step in instructions(effect)] for effect in (last, sentence.effect))
    if not passage.open_branch and (replaced := _in_a_like_form(last, sentence.effect, sentence.condition)):
        return passage.with_last(replaced)
    if passage.open_branch or (old != new and (len(old) > 1 or len(passage.parts) > 1)):
        return None
    if isinstance(last, (t.May, t.If)) or any(isinstance(m.ref, t.Target) for m in find(sentence.effect, Mention)):
        return None
    effect = sentence.effect
    if isinstance(effect, t.May | t.MayPay):
        return None  # whoever declines is left with the first instruction
    is_only_resized = bool(find(effect, t.SetPT)) and not find(effect, t.AddTypes)
    if is_only_resized and find(last, t.AddTypes, t.Ability):
        return None  # only the size is replaced, and it still becomes a creature
    durations = {start.duration for start in find(last, t.Apply, t.Ability)}
    if any(durations) and any(start.duration is None for start in find(effect, t.Apply, t.Ability)):
        if not isinstance(effect, t.Apply) or len(durations) > 1:
            return None
        effect = effect.but(duration=durations.pop())  # "gets -4/-4 instead" changes the size and no more
    group = last.effect.what if isinstance(last, t.Apply) and isinstance(last.effect, t.Modify) else None
    if isinstance(group, Mention) and isinstance(group.ref, t.Each):
        for pronoun in find(effect, Pronoun):  # "those creatures", though the first instruction is never followed
            effect = substitute(effect, pronoun, group) if pronoun.plural else effect
    return passage.with_last(t.If(sentence.condition, effect, last))


def _in_a_like_form(old: t.Effect, new: t.Effect, condition: t.Condition) -> t.Effect | None:
    """Where both are offers, conditions or moves, their forms say how much is replaced."""
    if any(isinstance(mention.ref, t.Target) for mention in find(new, Mention)):
        return None
    *before, last = instructions(old)
    match last, new:
        case t.May(action=t.Move(), then=None, otherwise=None), t.May(action=t.Move(), then=None, otherwise=None):
            return None if before else t.If(t.Untrue(condition), old, new)
        case t.MayPay(then=None, otherwise=t.CounterSpell()), t.MayPay(then=None, otherwise=t.CounterSpell()):
            return None if before else t.If(t.Untrue(condition), old, new)
        case t.If(then=guarded, otherwise=None), _ if not before and _is_on_a_target(last):
            is_alike = type(new.then if isinstance(new, t.If) else new) is type(guarded)
            return t.If(t.Untrue(condition), old, new) if is_alike else None
        case t.Move(what=Mention(ref=t.Target()) as target), t.May(action=t.Move(what=Pronoun()), then=None):
            return None if before else steps(t.Select(target), t.If(condition, new.but(otherwise=old), old))
        case t.Move(what=Pronoun()), t.Move(what=Pronoun()) if before and isinstance(before[0], t.Search):
            return steps(*before, t.If(condition, new, last))
        case t.AtOnce(parts=(t.Move(), t.Move(what=Mention(ref=t.Rest())))), t.Move(what=Pronoun(plural=True)):
            return None if before else t.If(condition, new, old)
    return None


def _is_on_a_target(guarded: t.If) -> bool:
    """As in "exile target creature if it's red", whose condition is part of the instruction."""
    return bool(find(guarded.then, t.Target) and find(guarded.condition, Pronoun))


@link("damage instead")
def _damage_instead(passage: Passage, sentence: Sentence) -> Passage | None:
    assert sentence.condition
    last = passage.parts[-1]
    if not isinstance(last, t.Damage) or bare(last.source) is not t.This():
        return None
    return passage.with_last(t.If(t.Untrue(sentence.condition), last, last.but(amount=sentence.effect)))


@rule("sentence", "if <condition> , create <count> of those tokens instead")
def more_tokens(condition: t.Condition, count: t.Amount) -> Sentence:
    return Sentence("tokens instead", count, condition)


@link("tokens instead")
def _tokens_instead(passage: Passage, sentence: Sentence) -> Passage | None:
    assert sentence.condition
    last = passage.parts[-1]
    if not isinstance(last, t.CreateTokens):
        return None
    return passage.with_last(t.If(t.Untrue(sentence.condition), last, last.but(count=sentence.effect)))


@rule("sentence", "<guarded> instead if <condition>")
def other_test_instead(effect: t.Effect, condition: t.Condition) -> Sentence | None:
    return Sentence("other test", effect, condition) if isinstance(effect, t.If) else None


@link("other test")
def _other_test(passage: Passage, sentence: Sentence) -> Passage | None:
    old, new = passage.parts[-1], sentence.effect
    alike = isinstance(old, t.If) and not old.otherwise and type(old.then) is type(new.then)
    if not alike or sentence.condition is None or passage.open_branch or find(new, t.Target):
        return None
    return passage.with_last(t.If(t.Untrue(sentence.condition), old, new))


@link("more mana instead")
def _more_instead(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, t.AddManaOfType) or sentence.condition is None:
        return None
    return passage.with_last(t.If(sentence.condition, last.but(amount=sentence.effect), last))


@rule("sentence", "if <condition> , add <integer> mana of that (type|color) instead", penalty=-1)
def more_of_that_type(condition: t.Condition, amount: int) -> Sentence:
    return Sentence("more mana instead", amount, condition)
