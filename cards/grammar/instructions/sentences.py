"""Sentences, and how each bears on the one before: "if you do", "when you do", "otherwise"."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, ThatMuch, ThoseTokens, WhereX, bare, substitute
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import YOU, instructions, steps
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.history.abilities import nth_resolution
from apnap.model import tree as t
from apnap.model.node import Node, descendants, find, rewrite

CLOSED = "closed"  # in place of an open branch: no later sentence of the paragraph can be placed


class Passage(NamedTuple):
    """Instructions so far. If the last is conditional, `open_branch` is the field to which more might belong."""

    parts: tuple[t.Effect, ...] = ()
    open_branch: str | None = None

    def with_last(self, last: t.Effect, open_branch: str | None = None) -> Passage:
        return Passage((*self.parts[:-1], last), open_branch)


_LINKS: dict[str, Link] = {}


def link(*names: str) -> Callable[[Link], Link]:
    """Registers how sentences with these links join the passage before them. It returns None if they can't."""

    def register(join: Link) -> Link:
        for name in names:
            if _LINKS.setdefault(name, join) is not join:
                raise ValueError(f"two functions join the sentences whose link is {name!r}")
        return join

    return register


class Sentence(NamedTuple):
    """`link` names a function that `link` has registered. `condition` is that of a leading "if"."""

    link: str
    effect: Any
    condition: t.Condition | None = None


Link = Callable[[Passage, Sentence], Passage | None]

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


# How a sentence joins those before it

_DESTROYED = "(it|they|that creature|a creature destroyed this way|creatures destroyed this way)"
phrases("sentence", {f"{_DESTROYED} can't be regenerated": Sentence("bury", None)})


@link("plain", "if")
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


# Instructions of which it is plain whether they were followed.
ATTEMPTABLE = (t.Sacrifice, t.Discard, t.Move, t.RemoveCounters, t.Tap, t.Mill, t.ExchangeControl)


@link("did", "did not", "could not")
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


_WHEN_YOU_DO = "when you (do|pay this cost one or more times)"


@rule("passage", f"<passage> . {_WHEN_YOU_DO} , [if <condition> ,] <^> <passage>")
@rule("paragraphs", f"<paragraphs> . {_WHEN_YOU_DO} , [if <condition> ,] <^> <passage>")
def when_you_do(passage: Passage, condition: t.Condition | None, word: str, rest: Passage) -> Passage | None:
    """The reflexive ability (603.12) takes the rest of the paragraph."""
    effect = whole_passage(rest)
    return reflexive(passage, condition, effect) if effect and word != "if" else None


@rule("passage", f"<passage> . {_WHEN_YOU_DO} , [if <condition> ,] <modal>")
@rule("paragraphs", f"<paragraphs> . {_WHEN_YOU_DO} , [if <condition> ,] <modal>")
def reflexive(passage: Passage, condition: t.Condition | None, effect: t.Effect) -> Passage | None:
    if passage.open_branch == CLOSED:
        return None
    done = _depends_on_doing(passage, Sentence("did", t.Reflexive(t.Triggered((), effect, condition))))
    return done and done._replace(open_branch=CLOSED)


def _asks_the_same(earlier: t.Effect, last: t.If) -> bool:
    return isinstance(earlier, t.If) and earlier.otherwise is None and type(earlier.condition) is type(last.condition)


@link("otherwise")
def _otherwise(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, (t.If, t.May, t.MayPay, t.Attempt)) or last.then is None or last.otherwise is not None:
        return None
    if any(isinstance(part, (t.May, t.If)) for part in descendants(last.then)):
        return None
    if isinstance(last, t.If) and any(_asks_the_same(part, last) for part in passage.parts[-2:-1]):
        return None  # it may mean "if neither"
    return passage.with_last(last.but(otherwise=sentence.effect), "otherwise")


@link("win", "lose")
def _after_a_flip(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, t.FlipCoin) or getattr(last, sentence.link) is not None:
        return None
    return passage.with_last(last.but(**{sentence.link: sentence.effect}), sentence.link)


@link("bury")
def _without_regeneration(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    found = find(last, t.Destroy)
    if not found or (len(found) > 1 and not isinstance(last, t.If)):
        return None
    buried = rewrite(last, lambda node: node.but(no_regeneration=True) if node in found else node)
    return passage.with_last(buried, passage.open_branch)


@rule("sentence", "if it's the <ordinal> time , <statement_of_effect>")
def nth_resolution_again(place: int, effect: t.Effect) -> Sentence:
    return Sentence("counted again", effect, nth_resolution(place))


@link("counted again")
def _counted_again(passage: Passage, sentence: Sentence) -> Passage | None:
    return _follows(passage, sentence) if t.uses("resolved") in descendants(passage.parts[-1]) else None


# Passages


@rule("passage", "<sentence>")
def begin(sentence: Sentence) -> Passage | None:
    return _follows(Passage(), sentence) if sentence.link in ("plain", "if") else None


@rule("passage", "<passage> . <sentence>")
def go_on(passage: Passage, sentence: Sentence) -> Passage | None:
    return None if passage.open_branch == CLOSED else _LINKS[sentence.link](passage, sentence)


same("paragraphs", "<passage>")
rule("paragraphs", "<paragraphs> . <sentence>")(go_on)


@rule("paragraphs", "<paragraphs> ¶ <sentence>")
def new_paragraph(passage: Passage, sentence: Sentence) -> Passage | None:
    return go_on(passage._replace(open_branch=None), sentence)


@rule("effect", "<paragraphs>")
def whole_passage(passage: Passage) -> t.Effect | None:
    parts = instructions(steps(*passage.parts))
    effect = steps(*(_lasting_x(part, parts[place + 1 :]) for place, part in enumerate(parts)))
    for offer in find(effect, t.MayPay):
        if any(isinstance(cost, t.ChosenX) for cost in offer.costs):  # "that much" is then what was paid
            effect = substitute(effect, offer, substitute(offer, ThatMuch(), t.X()))
    return None if any(map(_leads_nowhere, descendants(effect))) else _with_those_tokens(effect)


def _with_those_tokens(effect: t.Effect) -> t.Effect:
    creations = find(effect, t.CreateTokens, t.Ability)
    described = {each.but(count=1, who=YOU) for each in creations if each.token is not ThoseTokens()}
    for model in described if len(described) == 1 else ():
        if isinstance(model.token, t.Face) and not model.exceptions and not find(model, Mention, t.Face):
            for more in (each for each in creations if each.token is ThoseTokens()):
                effect = substitute(effect, more, model.but(count=more.count, who=more.who))
    return effect


def _lasting_x(effect: t.Effect, later: tuple[t.Effect, ...]) -> t.Effect:
    goes_on = any(map(uses_x, later)) and not any(find(step, WhereX) for step in later)
    return effect.but(lasting=True) if isinstance(effect, WhereX) and goes_on else effect


def _leads_nowhere(node: Node) -> bool:
    return (isinstance(node, t.MayPay) and not (node.then or node.otherwise)) or node is t.FlipCoin()
