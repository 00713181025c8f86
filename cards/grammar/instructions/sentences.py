"""Sentences, and how each bears on the one before: "if you do", "otherwise", "instead", modes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, WhereX, bare, substitute
from apnap.cards.grammar.build import instructions, steps
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.variables import uses_x
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find, rewrite
from apnap.model.tree.actions import ExchangeControl


class Sentence(NamedTuple):
    """`link` is a key of `LINKS`. `condition` is that of a leading "if"."""

    link: str
    effect: Any
    condition: t.Condition | None = None


CLOSED = "closed"  # in place of an open branch: no later sentence of the paragraph can be placed


class Passage(NamedTuple):
    """Instructions so far. If the last is conditional, `open_branch` is the field to which more might belong."""

    parts: tuple[t.Effect, ...] = ()
    open_branch: str | None = None

    def with_last(self, last: t.Effect, open_branch: str | None = None) -> Passage:
        return Passage((*self.parts[:-1], last), open_branch)


same("statement_of_effect", "<instruction>")
rule("statement_of_effect", "<instruction> , where x is <amount>")(WhereX)


@rule("sentence", "[then] <statement_of_effect>")
def plain(effect: t.Effect) -> Sentence:
    return Sentence("plain", effect)


@rule("sentence", "[then] if <condition> , <statement_of_effect>")
def conditional(condition: t.Condition, effect: t.Effect) -> Sentence:
    return Sentence("if", effect, condition)


phrases(
    "link",
    {
        "if (you do|they do|that player does|the player does)": "did",
        "if (you don't|they don't|that player doesn't|the player doesn't)": "did not",
        "if (you|they|that player|the player) can't": "could not",
        "otherwise": "otherwise",
        "if you win the flip": "win",
        "if you lose the flip": "lose",
    },
)
rule("sentence", "<link> , <statement_of_effect>")(Sentence)


@rule("sentence", "if <condition> , instead <instruction>", "if <condition> , <instruction> instead")
def instead(condition: t.Condition, effect: t.Effect) -> Sentence:
    return Sentence("instead", effect, condition)


@rule("sentence", "<instruction> instead if <condition>")
def instead_if(effect: t.Effect, condition: t.Condition) -> Sentence:
    return instead(condition, effect)


@rule("sentence", "if <condition> , (~|it) deals <number> damage instead")
def more_damage(condition: t.Condition, amount: t.Amount) -> Sentence:
    return Sentence("damage instead", amount, condition)


@rule("sentence", "~ deals <number> damage instead if <condition>")
def more_damage_if(amount: t.Amount, condition: t.Condition) -> Sentence:
    return more_damage(condition, amount)


_DESTROYED = "(it|they|that creature|a creature destroyed this way|creatures destroyed this way)"
phrases("sentence", {f"{_DESTROYED} can't be regenerated": Sentence("bury", None)})


def _follows(passage: Passage, sentence: Sentence) -> Passage | None:
    effect = t.If(sentence.condition, sentence.effect) if sentence.condition else sentence.effect
    if passage.open_branch is None or _tidies_up(passage, effect):
        return Passage((*passage.parts, effect), "then" if sentence.condition else None)
    last = passage.parts[-1]
    if sentence.condition and isinstance(last, t.If):
        return Passage((*passage.parts, effect), "then")
    branch = getattr(last, passage.open_branch)
    if any(isinstance(part, Pronoun | t.Rest) for part in descendants(effect)) and _brings_something_in(branch):
        # It goes on about what the branch brought in, so it belongs to the branch.
        return passage.with_last(last.but(**{passage.open_branch: steps(branch, effect)}), passage.open_branch)
    return None  # it is not clear whether the condition governs this sentence too


def _brings_something_in(effect: t.Effect) -> bool:
    new = (t.Target, t.CreateTokens, t.Search, t.TopOfLibrary, t.DigUntil)
    return any(isinstance(part, new) for part in descendants(effect))


def _tidies_up(passage: Passage, effect: t.Effect) -> bool:
    """Whether it deals with what a search or a look left over, which was begun before the condition."""
    assert passage.open_branch
    branch = getattr(passage.parts[-1], passage.open_branch)
    if _brings_something_in(branch):
        return False
    if isinstance(effect, t.Shuffle):
        return any(isinstance(step, t.Search) for part in passage.parts[:-1] for step in instructions(part))
    return isinstance(effect, t.Move) and bare(effect.what) is t.Rest()


def _depends_on_doing(passage: Passage, sentence: Sentence) -> Passage | None:
    field = "then" if sentence.link == "did" else "otherwise"
    *before, last = instructions(passage.parts[-1])
    if isinstance(last, t.If) and passage.open_branch == "then" and not before and sentence.link == "did":
        # Nothing is done unless the condition holds, so this belongs inside it.
        inner = _depends_on_doing(Passage((last.then,)), sentence)
        return inner and passage.with_last(last.but(then=steps(*inner.parts)), CLOSED)
    if isinstance(last, t.MayPay) and last.otherwise and passage.open_branch is None:
        return None  # after "unless", what "do" stands for varies
    if isinstance(last, (t.May, t.MayPay, t.Attempt)):
        if getattr(last, field) is not None or (sentence.link == "could not" and not isinstance(last, t.Attempt)):
            return None
        if isinstance(last, t.May):
            last = last.but(action=rewrite(last.action, _at_least_one))
        return Passage((*passage.parts[:-1], *before, last.but(**{field: sentence.effect})), field)
    if before or not isinstance(last, ATTEMPTABLE) or rewrite(last, _at_least_one) is not last:
        return None
    return passage.with_last(t.Attempt(last).but(**{field: sentence.effect}), field)


def _at_least_one(node: Node) -> Node:
    """Choosing none of "any number" would not be doing it."""
    return node.but(least=1) if isinstance(node, t.Chosen) and node.least == 0 else node


# Instructions of which it is plain whether they were followed.
ATTEMPTABLE = (t.Sacrifice, t.Discard, t.Move, t.RemoveCounters, t.Tap, t.Mill, ExchangeControl)


@rule("passage", "<passage> . when you do , [if <condition> ,] <^> <passage>")
@rule("paragraphs", "<paragraphs> . when you do , [if <condition> ,] <^> <passage>")
def when_you_do(passage: Passage, condition: t.Condition | None, word: str, rest: Passage) -> Passage | None:
    """The reflexive ability (603.12) takes the rest of the paragraph."""
    effect = whole_passage(rest)
    return reflexive(passage, condition, effect) if effect and word != "if" else None


@rule("passage", "<passage> . when you do , [if <condition> ,] <modal>")
@rule("paragraphs", "<paragraphs> . when you do , [if <condition> ,] <modal>")
def reflexive(passage: Passage, condition: t.Condition | None, effect: t.Effect) -> Passage | None:
    if passage.open_branch == CLOSED:
        return None
    done = _depends_on_doing(passage, Sentence("did", t.Reflexive(t.Triggered((), effect, condition))))
    return done and done._replace(open_branch=CLOSED)


def _otherwise(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, (t.If, t.May, t.MayPay, t.Attempt)) or last.then is None or last.otherwise is not None:
        return None
    if any(isinstance(part, (t.May, t.If)) for part in descendants(last.then)):
        return None
    return passage.with_last(last.but(otherwise=sentence.effect), "otherwise")


def _after_a_flip(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, t.FlipCoin) or getattr(last, sentence.link) is not None:
        return None
    return passage.with_last(last.but(**{sentence.link: sentence.effect}), sentence.link)


def _instead(passage: Passage, sentence: Sentence) -> Passage | None:
    """It replaces the sentence before, provided that it is the same sort of thing or there is nothing else."""
    assert sentence.condition
    last = passage.parts[-1]
    old, new = ([type(step) for step in instructions(effect)] for effect in (last, sentence.effect))
    if passage.open_branch or (old != new and (len(old) > 1 or len(passage.parts) > 1)):
        return None
    if isinstance(last, (t.May, t.If)) or any(isinstance(m.ref, t.Target) for m in find(sentence.effect, Mention)):
        return None
    effect = sentence.effect
    if isinstance(effect, t.May | t.MayPay):
        return None  # whoever declines is left with the first instruction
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


def _damage_instead(passage: Passage, sentence: Sentence) -> Passage | None:
    assert sentence.condition
    last = passage.parts[-1]
    if not isinstance(last, t.Damage) or bare(last.source) is not t.This():
        return None
    return passage.with_last(t.If(t.Untrue(sentence.condition), last, last.but(amount=sentence.effect)))


def _without_regeneration(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    found = find(last, t.Destroy)
    if not found or (len(found) > 1 and not isinstance(last, t.If)):
        return None
    buried = rewrite(last, lambda node: node.but(no_regeneration=True) if node in found else node)
    return passage.with_last(buried, passage.open_branch)


@rule("sentence", "if <condition> , create <count> of those tokens instead")
def more_tokens(condition: t.Condition, count: t.Amount) -> Sentence:
    return Sentence("tokens instead", count, condition)


def _tokens_instead(passage: Passage, sentence: Sentence) -> Passage | None:
    assert sentence.condition
    last = passage.parts[-1]
    if not isinstance(last, t.CreateTokens):
        return None
    return passage.with_last(t.If(t.Untrue(sentence.condition), last, last.but(count=sentence.effect)))


@rule("sentence", "if (that|the) spell is countered this way , <countered_to> instead of <the_usual_place>")
def countered_elsewhere(move: t.Move, _: bool) -> Sentence:
    return Sentence("countered elsewhere", move)


phrases("countered_to", {"exile it": t.Move(t.Candidate(), Zone.EXILE)})
same("countered_to", "put it <destination>")
phrases("the_usual_place", {"[putting it] into (its owner's|that player's) graveyard": True})


def _countered_elsewhere(passage: Passage, sentence: Sentence) -> Passage | None:
    last, move = passage.parts[-1], sentence.effect
    found = find(last, t.CounterSpell)
    if len(found) != 1 or move.to == Zone.BATTLEFIELD:
        return None
    return passage.with_last(substitute(last, found[0], found[0].but(to=move.to, position=move.position)))


LINKS: dict[str, Callable[[Passage, Sentence], Passage | None]] = {
    "plain": _follows,
    "if": _follows,
    "did": _depends_on_doing,
    "did not": _depends_on_doing,
    "could not": _depends_on_doing,
    "otherwise": _otherwise,
    "win": _after_a_flip,
    "lose": _after_a_flip,
    "instead": _instead,
    "damage instead": _damage_instead,
    "tokens instead": _tokens_instead,
    "countered elsewhere": _countered_elsewhere,
    "bury": _without_regeneration,
}


@rule("passage", "<sentence>")
def begin(sentence: Sentence) -> Passage | None:
    return _follows(Passage(), sentence) if sentence.link in ("plain", "if") else None


@rule("passage", "<passage> . <sentence>")
def go_on(passage: Passage, sentence: Sentence) -> Passage | None:
    return None if passage.open_branch == CLOSED else LINKS[sentence.link](passage, sentence)


same("paragraphs", "<passage>")
rule("paragraphs", "<paragraphs> . <sentence>")(go_on)


@rule("paragraphs", "<paragraphs> ¶ <sentence>")
def new_paragraph(passage: Passage, sentence: Sentence) -> Passage | None:
    return go_on(passage._replace(open_branch=None), sentence)


@rule("effect", "<paragraphs>")
def whole_passage(passage: Passage) -> t.Effect | None:
    parts = instructions(steps(*passage.parts))
    effect = steps(*(_lasting_x(part, parts[place + 1 :]) for place, part in enumerate(parts)))
    return None if any(map(_leads_nowhere, descendants(effect))) else effect


def _lasting_x(effect: t.Effect, later: tuple[t.Effect, ...]) -> t.Effect:
    goes_on = any(map(uses_x, later)) and not any(find(step, WhereX) for step in later)
    return effect.but(lasting=True) if isinstance(effect, WhereX) and goes_on else effect


def _leads_nowhere(node: Node) -> bool:
    return (isinstance(node, t.MayPay) and not (node.then or node.otherwise)) or node is t.FlipCoin()


# Modes (700.2)

_ALL_MODES = 0
phrases(
    "modes_to_choose",
    {
        "choose one": t.Modal(()),
        "choose two": t.Modal((), 2, 2),
        "choose three": t.Modal((), 3, 3),
        "choose up to one": t.Modal((), 0, 1),
        "choose up to two": t.Modal((), 0, 2),
        "choose one or both": t.Modal((), 1, 2),
        "choose one or more": t.Modal((), 1, _ALL_MODES),
        "choose one that hasn't been chosen": t.Modal((), fresh=True),
    },
)


@rule("modes_to_choose", "<modes_to_choose> . you may choose the same mode more than once")
def repeatable(modal: t.Modal) -> t.Modal:
    return modal.but(repeat=True)


@rule("modes", "[<modes>] • <passage>")
def another_mode(before: tuple[t.Effect, ...] | None, passage: Passage) -> tuple[t.Effect, ...] | None:
    mode = whole_passage(passage)
    return (*(before or ()), mode) if mode else None


same("effect", "<modal>")


@rule("modal", "<modes_to_choose> [—] <modes>")
def modal_effect(modal: t.Modal, modes: tuple[t.Effect, ...]) -> t.Effect:
    return modal.but(modes=modes, most=modal.most or len(modes))
