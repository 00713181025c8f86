"""Sentences, and how each bears on the one before: "if you do", "when you do", "otherwise"."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from apnap.cards.grammar.binding.placeholders import (
    Earlier,
    Pool,
    Pronoun,
    Sequel,
    WhereX,
    bare,
)
from apnap.cards.grammar.binding.x import with_noted_x
from apnap.cards.grammar.build import NESTED, instructions, steps
from apnap.cards.grammar.instructions.linking.finishing import finished
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.history.abilities import nth_resolution
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find, rewrite

CLOSED = "closed"  # in place of an open branch: no later sentence of the paragraph can be placed
_INSIDE = "inside"  # in place of one too: the last sentence was joined to an instruction within the last part


class Passage(NamedTuple):
    """Instructions so far. If the last is conditional, `open_branch` is the field to which more might belong."""

    parts: tuple[t.Effect, ...] = ()
    open_branch: str | None = None
    is_ended: bool = False  # by the end of its paragraph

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


@rule("sentence", "[then|also] <statement_of_effect>")
def plain(effect: t.Effect) -> Sentence:
    return Sentence("plain", effect)


@rule("sentence", "[then] if <condition> , <statement_of_effect>")
def conditional(condition: t.Condition, effect: t.Effect) -> Sentence:
    return Sentence("if", effect, condition)


@rule("sentence", "unless <condition> , <statement_of_effect>")
def conditional_on_not(condition: t.Condition, effect: t.Effect) -> Sentence:
    return conditional(t.Untrue(condition), effect)


phrases(
    "link",
    {
        "if (you do|they do|that player does|the player does)": "did",
        "if (you don't|they don't|that player doesn't|the player doesn't)": "did not",
        "if you did": "did",
        "if you didn't": "did not",
        "if (you|they|that player|the player) can't": "could not",
        "otherwise": "otherwise",
        "if you win the flip": "win",
        "if you lose the flip": "lose",
    },
)
rule("sentence", "<link> , <statement_of_effect>")(Sentence)


# How a sentence joins those before it

_DESTROYED = "(it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way)"
phrases("sentence", {f"{_DESTROYED} can't be regenerated": Sentence("bury", None)})


@link("plain", "if")
def _follows(passage: Passage, sentence: Sentence) -> Passage | None:
    effect = t.If(sentence.condition, sentence.effect) if sentence.condition else sentence.effect
    if (delayed := _after_it_returns(passage, effect)) is not None:
        return delayed
    if passage.open_branch is None and _belongs_to_a_trigger(passage, effect):
        return None
    if passage.open_branch is None or _tidies_up(passage, effect):
        return Passage((*passage.parts, effect), "then" if sentence.condition else None)
    last = passage.parts[-1]
    if sentence.condition and isinstance(last, t.If):
        return Passage((*passage.parts, effect), "then")
    branch = getattr(last, passage.open_branch)
    if _goes_on_about(branch, effect):
        # It goes on about what the branch brought in, so it belongs to the branch.
        return passage.with_last(last.but(**{passage.open_branch: steps(branch, effect)}), passage.open_branch)
    if any(isinstance(part, Pronoun | Earlier | t.Rest) for part in descendants(effect)):
        return _within_the_branch(passage, sentence)
    return None  # it is not clear whether the condition governs this sentence too


def _within_the_branch(passage: Passage, sentence: Sentence) -> Passage | None:
    """The binding refuses it unless it would have nothing to act on outside the branch."""
    assert passage.open_branch
    last = passage.parts[-1]
    effect = t.If(sentence.condition, sentence.effect) if sentence.condition else sentence.effect
    longer = steps(getattr(last, passage.open_branch), Sequel(effect))
    return passage.with_last(last.but(**{passage.open_branch: longer}), passage.open_branch)


def _after_it_returns(passage: Passage, effect: t.Effect) -> Passage | None:
    """ "It gains haste" after a return at some later time is said of what will return."""
    if (
        not (isinstance(effect, t.Apply) and isinstance(getattr(effect.effect, "what", None), Pronoun))
        or not passage.parts
    ):
        return None
    last = passage.parts[-1]
    holder = getattr(last, passage.open_branch) if passage.open_branch else last
    match holder:
        case t.Delayed(ability=t.Triggered(effect=t.Move(to=Zone.BATTLEFIELD) as move) as ability, duration=None):
            longer = holder.but(ability=ability.but(effect=steps(move, effect)))
            return passage.with_last(
                last.but(**{passage.open_branch: longer}) if passage.open_branch else longer, CLOSED
            )
    return None


def _belongs_to_a_trigger(passage: Passage, effect: t.Effect) -> bool:
    """A paragraph does not go back from "whenever ... this turn" to speak of "it" or "them" outside."""
    last = instructions(passage.parts[-1])[-1] if passage.parts and not passage.is_ended else None
    return isinstance(last, t.Delayed) and last.duration is not None and bool(find(effect, Pronoun, NESTED))


def _goes_on_about(branch: t.Effect, effect: t.Effect) -> bool:
    """A token is neither a card nor a player."""
    words = [part for part in descendants(effect) if isinstance(part, Pronoun | t.Rest | t.Remaining)]
    if any(isinstance(part, (t.Target, t.Search, t.TopOfLibrary, t.DigUntil)) for part in descendants(branch)):
        return bool(words)
    is_of_cards = any(isinstance(part, Pool | t.Rest | t.Remaining) for part in descendants(effect))
    may_be_a_token = any(isinstance(word, Pronoun) and word.noun not in ("card", "player") for word in words)
    return may_be_a_token and not is_of_cards and _brings_something_in(branch)


def _brings_something_in(effect: t.Effect) -> bool:
    new = (t.Target, t.CreateTokens, t.Search, t.TopOfLibrary, t.DigUntil)
    return any(isinstance(part, new) for part in descendants(effect))


def _tidies_up(passage: Passage, effect: t.Effect) -> bool:
    """Whether it deals with what a search or a look left over, which was begun before the condition."""
    assert passage.open_branch
    branch = getattr(passage.parts[-1], passage.open_branch)
    if isinstance(effect, t.Shuffle) and not find(branch, t.Search) and not find(branch, t.TopOfLibrary):
        return any(isinstance(step, t.Search) for part in passage.parts[:-1] for step in instructions(part))
    return not _brings_something_in(branch) and isinstance(effect, t.Move) and bare(effect.what) is t.Rest()


# Instructions of which it is plain whether they were followed.
ATTEMPTABLE = (
    t.Transform,
    t.Sacrifice,
    t.Discard,
    t.Move,
    t.RemoveCounters,
    t.Tap,
    t.Mill,
    t.ExchangeControl,
    t.PutCounters,
)
# These are always followed, so only "when you do" has a point after them.
_CERTAIN = (t.AddMana, t.Choose, t.CreateTokens, t.RollDie, t.Scry, t.Surveil)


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
    if (
        isinstance(last, _CERTAIN)
        and isinstance(sentence.effect, t.Reflexive)
        and not before
        and not passage.open_branch
    ):
        sequel: t.Effect = sentence.effect
        if isinstance(last, t.CreateTokens) and last.attached_to is not None:  # an Aura may not be created (303.4i)
            sequel = t.If(t.Exists(t.ThisWay("created")), sequel)
        return Passage((*passage.parts, sequel)) if isinstance(getattr(last, "count", 1), int) else None
    if not isinstance(last, ATTEMPTABLE) or rewrite(last, _at_least_one) is not last:
        return None
    if _is_a_round_trip(before, last) and sentence.link == "did":
        before, last = [], steps(*before, last)
    if before and not all(isinstance(step, t.Mill) and sentence.link == "could not" for step in before):
        return None  # it may be about all of them
    return Passage((*passage.parts[:-1], *before, t.Attempt(last).but(**{field: sentence.effect})), field)


def _is_a_round_trip(before: list[t.Effect], last: t.Effect) -> bool:
    """To exile a permanent and return it transformed is one deed."""
    goes = len(before) == 1 and isinstance(before[0], t.Move) and before[0].to == Zone.EXILE
    return goes and isinstance(last, t.Move) and last.transformed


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
    done = go_on(passage, Sentence("did", t.Reflexive(t.Triggered((), effect, condition))))
    return done and done._replace(open_branch=CLOSED)


def _asks_the_same(earlier: t.Effect, last: t.If) -> bool:
    return isinstance(earlier, t.If) and earlier.otherwise is None and type(earlier.condition) is type(last.condition)


@link("otherwise")
def _otherwise(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if isinstance(last, t.FlipCoin) and last.win and not find(last.win, t.If):
        return _after_a_flip(passage, sentence._replace(link="lose"))
    if not isinstance(last, (t.If, t.May, t.MayPay, t.Attempt)) or last.then is None or last.otherwise is not None:
        return None
    if any(isinstance(part, (t.May, t.If)) for part in descendants(last.then)):
        return None
    if isinstance(last, t.If) and any(_asks_the_same(part, last) for part in passage.parts[-2:-1]):
        return None  # it may mean "if neither"
    return passage.with_last(last.but(otherwise=sentence.effect), "otherwise")


@link("win", "lose")
def _after_a_flip(passage: Passage, sentence: Sentence) -> Passage | None:
    *before, last = instructions(passage.parts[-1])
    if not isinstance(last, t.FlipCoin) or getattr(last, sentence.link) is not None:
        return None
    return Passage((*passage.parts[:-1], *before, last.but(**{sentence.link: sentence.effect})), sentence.link)


@link("bury")
def _without_regeneration(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    found = find(last, t.Destroy)
    if not found or (len(found) > 1 and not isinstance(last, t.If)):
        return None  # of several things that may be destroyed, it may speak of only one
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
    if passage.open_branch == CLOSED:
        return None
    joined = None if passage.open_branch == _INSIDE else _LINKS[sentence.link](passage, sentence)
    return joined or (_join_inside(passage, sentence) if sentence.link in _REACH_INSIDE else None)


_REACH_INSIDE = frozenset(
    {"did", "did not", "could not", "otherwise", "win", "lose", "instead", "qualified damage", "as it enters", "aimed"}
)


def _join_inside(passage: Passage, sentence: Sentence) -> Passage | None:
    """A sentence that depends on one instruction goes where that is: in a delayed ability, an option or a branch."""
    *before, last = instructions(passage.parts[-1])
    parts = (*passage.parts[:-1], *before)

    def joined(inner: t.Effect, branch: str | None = None) -> Passage | None:
        return go_on(Passage((inner,), branch), sentence)

    if isinstance(last, WhereX):
        return _join_with_x(parts, last, sentence)
    if type(last) is t.Delayed and isinstance(last.ability, t.Triggered) and last.duration is None:
        inner = joined(last.ability.effect) if sentence.link != "instead" else None
        return inner and Passage((*parts, last.but(ability=last.ability.but(effect=steps(*inner.parts)))), _INSIDE)
    if isinstance(last, t.May) and isinstance(last.action, t.FlipCoin) and not (last.then or last.otherwise):
        inner = joined(last.action) if sentence.link in ("win", "lose") else None
        return inner and Passage((*parts, last.but(action=steps(*inner.parts))), _INSIDE)
    if isinstance(last, t.May) and sentence.link == "aimed" and not (last.then or last.otherwise):
        inner = joined(last.action)
        return inner and Passage((*parts, last.but(action=steps(*inner.parts))))
    if passage.open_branch in (None, _INSIDE) or before:
        return None
    *earlier, latest = instructions(getattr(last, passage.open_branch))
    if isinstance(latest, Sequel) and isinstance(latest.effect, t.If) and sentence.link == "otherwise":
        inner = joined(latest.effect, "then")
        longer = inner and steps(*earlier, Sequel(steps(*inner.parts)))
    elif sentence.link == "instead" and not earlier and type(latest) is type(sentence.effect):
        inner = joined(latest)
        longer = inner and steps(*inner.parts)
    else:
        return None
    return Passage((*parts, last.but(**{passage.open_branch: longer})), CLOSED) if longer else None


def _join_with_x(parts: tuple[t.Effect, ...], last: WhereX, sentence: Sentence) -> Passage | None:
    """X is worked out once, before the instruction that it is defined for (608.2h)."""
    looks_back = isinstance(last.amount, Node) and bool(find(last.amount, Pronoun))
    needs_the_instruction = looks_back and bool(find(last.effect, t.Target))
    inner = go_on(Passage((last.effect,)), sentence)
    if inner is None or needs_the_instruction or sentence.link == "instead":
        return None
    if find(steps(*inner.parts), WhereX):
        return None
    noted = [with_noted_x(part) for part in inner.parts]
    if None in noted:
        return None
    return Passage((*parts, t.NoteAmount("X", last.amount), *filter(None, noted)), inner.open_branch)


same("paragraphs", "<passage>")
rule("paragraphs", "<paragraphs> . <sentence>")(go_on)


@rule("paragraphs", "<paragraphs> ¶ <sentence>")
def new_paragraph(passage: Passage, sentence: Sentence) -> Passage | None:
    return go_on(passage._replace(open_branch=None, is_ended=True), sentence)


@rule("effect", "<paragraphs>")
def whole_passage(passage: Passage) -> t.Effect | None:
    return finished(passage.parts)
