"""The vectors of one card of a pool: a suite for each board that is made for it, and one for each thing left out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from apnap.cards.names import fold
from apnap.cards.own_words.definitions import as_keywords
from apnap.cards.source import open_cards
from apnap.model.card import Card, PrintedCard, PrintedFace
from apnap.model.errors import Invalid, Unsupported
from apnap.notation.loading import from_mapping
from apnap.notation.places import Place
from apnap.notation.scenario import CustomCard, Scenario
from apnap.notation.writing import to_mapping
from apnap.verify.audits.features import features_of
from apnap.verify.exercises import Exercise, exercises
from apnap.verify.inquiry import failure_of
from apnap.verify.oracle.vectors import Omitted, Suite, Vector, spelt_out
from apnap.verify.results import Options, Verdict
from apnap.verify.scenario.families import describe_boards
from apnap.verify.scenario.lookup import require_support


class Subject(NamedTuple):
    """A card of a pool."""

    name: str
    printed: PrintedCard | None = None  # if the pool's file brought it
    is_named: bool = True  # by the user, who must then hear if it is not supported
    ids: frozenset[str] = frozenset()  # of the boards that are wanted, if not all are


class Made(NamedTuple):
    suite: Suite
    card: str
    ability: str | None = None
    features: Sequence[str] = ()


def slug(name: str) -> str:
    """The ids of a card's boards begin with this and a hyphen."""
    return "-".join(re.findall(r"\w+", fold(name)))


def made_for(subject: Subject, options: Options) -> list[Made]:
    """Never raises."""
    try:
        return [each for each in _made(subject, options) if not subject.ids or each.suite.document.id in subject.ids]
    except Exception as error:
        return [left_out(subject, *failure_of(error))]


def left_out(subject: Subject, verdict: Verdict, reason: str) -> Made:
    labels = Scenario(id=slug(subject.name), title=subject.name)
    return Made(Suite(labels, omitted=(Omitted(verdict, reason),)), subject.name)


def _made(subject: Subject, options: Options) -> Iterator[Made]:
    name, custom = subject.name, subject.printed
    if custom is not None and open_cards().printed(name) == custom:
        custom = None
    card = _compiled(name, custom)
    if card.blockers and not subject.is_named:
        return
    require_support(card, Place())
    defined = Scenario() if custom is None else _defining(custom, card)
    source = open_cards(tuple(each.printed for each in defined.cards))
    workout = exercises(source.find(name) or card, options._replace(cards=source))
    for exercise in workout.exercises:
        scenario = exercise.scenario._replace(
            rules=exercise.rules, source=f"the text of {name}", cards=defined.cards, keywords=defined.keywords
        )
        features = features_of(card, exercise.tree)
        yield Made(_suite(scenario, exercise), name, exercise.ability, features)
    for number, (ability, reason) in enumerate(workout.missed, 1):
        labels = Scenario(id=f"{slug(name)}-no-board-{number}", title=f"{name}, {ability}")
        yield Made(Suite(labels, omitted=(Omitted(Verdict.UNDECIDED, f"no board was made: {reason}"),)), name, ability)


def _compiled(name: str, custom: PrintedCard | None) -> Card:
    cards = open_cards((custom,) if custom else ())
    if (card := cards.find(name)) is None:
        raise Invalid(cards.explain_missing(name))
    return card


def _suite(scenario: Scenario, exercise: Exercise) -> Suite:
    play, attempt = scenario.play, None
    if play and play[-1].illegal:
        play, attempt = (*play[:-1], play[-1]._replace(illegal=False, rule=None, hold=True)), len(play)
    vector = Vector({}, spelt_out(scenario._replace(play=play)), exercise.outcomes, attempt)
    return Suite(scenario, (vector,), (), describe_boards(scenario), True)


def _defining(printed: PrintedCard, card: Card) -> Scenario:
    """One that defines the card, as it is read back from a vector, so that the vector needs no other file."""

    def part(face: PrintedFace) -> CustomCard:
        sizes = face.power, face.toughness, face.loyalty
        return CustomCard(face.name, face.mana_cost, face.type_line, face.text, *sizes, colors=face.colors)

    first, *others = map(part, printed.faces)
    whole = first._replace(second=others[0], layout=printed.layout) if others else first
    try:
        written = to_mapping(Scenario(cards=(whole,)))
        defined = from_mapping(written | ({"keywords": words} if (words := as_keywords(printed.glossary)) else {}))
    except Invalid as error:
        raise Unsupported(f"a scenario cannot define {card.name}: {error}") from None
    again = open_cards(tuple(each.printed for each in defined.cards)).find(card.name)
    if again is None or again.blockers or again.faces != card.faces:
        raise Unsupported(f"a scenario cannot define {card.name} as its file does; import the file, and name the card")
    return defined
