"""A target player who is ahead of another: of you, or of the player who chooses the target."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Mention,
    Placeholder,
    Pronoun,
    Subject,
    substitute,
    with_subject,
)
from apnap.cards.grammar.build import OPPONENT, YOU, all_of, cards_in, steps
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, whole_passage
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.standings import Margin
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find


class NthPlayer(Placeholder, t.Ref):
    """ "The first player", "the second player"."""

    place: int


def _ahead(measure: t.Amount) -> t.Filter:
    """`Subject` is left for the player who is behind."""
    return t.Satisfies(t.Compare(with_subject(measure, t.Candidate()), ">", measure))


@rule("ahead", "who controls more <noun>")
def controls_more(noun: Noun) -> t.Filter | None:
    test = noun.located() if noun.kind == "permanent" else None
    return test and _ahead(t.Count(t.Each(all_of(test, t.ControlledBy(Subject())))))


phrases(
    "ahead",
    {
        "who has more life": _ahead(t.Stat("life", Subject())),
        "who has more cards in hand": _ahead(t.Count(t.Each(cards_in(Zone.HAND, Subject())))),
    },
)


@rule("order", "choose <@> target opponent <ahead> than you do as you activate this ability")
def ahead_as_you_activate(at: int, test: t.Filter) -> t.Effect:
    return t.Select(Mention(t.Target(UNNUMBERED, all_of(OPPONENT, t.WhenAimed(with_subject(test, YOU)))), at))


@rule("ahead", "who <margin>", penalty=1)
def ahead_by_a_margin(lead: Margin) -> t.Filter:
    return t.Satisfies(Margin(with_subject(lead.holding, t.Candidate()), lead.is_more, lead.by).over(lead.holding))


phrases("player", {"the first player": NthPlayer(1), "the second player": NthPlayer(2)})
phrases("link", {"if the first player does": "did"})


@rule(
    "passage", "<player> chooses <@> target player <ahead> than they do and is their opponent . <passage>", penalty=-1
)
def first_and_second(first: t.Ref, at: int, test: t.Filter, passage: Passage) -> Passage | None:
    """The text says "the second player" wherever it means the target."""
    effect = whole_passage(passage)
    if effect is None or not isinstance(first, Pronoun):
        return None
    wanted = all_of(t.IsPlayer(), t.Opponent(first), with_subject(test, first), t.AimedBy(first))
    second = Mention(t.Target(UNNUMBERED, wanted), at)
    for pronoun in find(effect, Pronoun):
        effect = substitute(effect, pronoun, first) if pronoun.noun == "player" else effect
    effect = substitute(substitute(effect, NthPlayer(1), first), NthPlayer(2), second)
    return Passage((steps(t.Select(second), effect),), CLOSED)
