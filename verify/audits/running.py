"""Exporting and auditing many scenarios or cards, in several processes. Answers come in the order of the tasks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from apnap.model.errors import Invalid
from apnap.notation.places import quoted
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.audits.cards import Made, Subject, left_out, made_for, slug
from apnap.verify.audits.records import Record, of_comparison, of_suite
from apnap.verify.budget import started
from apnap.verify.exercises import get_ready
from apnap.verify.oracle.audit import Comparison, Status
from apnap.verify.oracle.isolation import Engine, compared_apart, keeping_the_engine
from apnap.verify.oracle.vectors import Omitted, Suite, suite
from apnap.verify.processes import in_order
from apnap.verify.results import Options, Verdict
from apnap.verify.sweep.planning import PoolSource, pool_of

WHOLE_POOL = "all"
_DIED = "its process died, perhaps at the limit of memory"


class Chosen(NamedTuple):
    subjects: list[Subject]
    skipped: tuple[str, ...]  # a sentence for each thing in the pool that is no card


def cards_of(source: PoolSource, select: Sequence[str] = ()) -> Chosen:
    """Each text of `select` is a part of some cards' names, or the id of a board."""
    is_whole = source == WHOLE_POOL
    pool = pool_of(None if is_whole else source)
    custom = {card.name: card for card in pool.custom}
    subjects = [Subject(name, custom.get(name), not is_whole) for name in pool.names]
    if select and not (subjects := list(_selected(subjects, [text.casefold() for text in select]))):
        raise Invalid(f"no card of the pool has {' or '.join(map(quoted, select))} in its name, or as a board's id")
    return Chosen(subjects, pool.skipped)


def _selected(subjects: Sequence[Subject], select: Sequence[str]) -> Iterator[Subject]:
    for subject in subjects:
        own = slug(subject.name)
        if any(text in subject.name.casefold() or text == own for text in select):
            yield subject._replace(is_named=True)
        elif ids := {text for text in select if text.startswith(f"{own}-")}:
            yield subject._replace(is_named=True, ids=frozenset(ids))


def export_scenarios(
    documents: Sequence[Scenario | Unreadable], options: Options, most: int, jobs: int | None
) -> Iterator[Suite]:
    lost = partial(Suite, omitted=(Omitted(Verdict.UNDECIDED, _DIED),))
    return in_order(partial(suite, options=options, most=most), documents, jobs, lost)


def export_cards(subjects: Sequence[Subject], options: Options, jobs: int | None) -> Iterator[list[Record]]:
    """The records of each card."""
    return in_order(partial(_exported, options=options), subjects, jobs, lambda each: [_of_made(_lost(each))])


def _exported(subject: Subject, options: Options) -> list[Record]:
    get_ready()
    return [_of_made(made) for made in made_for(subject, started(options))]


def _of_made(made: Made) -> Record:
    return of_suite(made.suite, card=made.card, ability=made.ability)


def _lost(subject: Subject) -> Made:
    return left_out(subject, Verdict.UNDECIDED, _DIED)


def audit_scenarios(
    engine: Engine, documents: Sequence[Scenario | Unreadable], options: Options, most: int, jobs: int | None
) -> Iterator[tuple[Suite, list[Comparison]]]:
    def lost(document: Scenario | Unreadable) -> tuple[Suite, list[Comparison]]:
        return Suite(document), [Comparison(Status.SKIPPED, _DIED)]

    with keeping_the_engine():
        yield from in_order(
            partial(_audited_scenario, engine=engine, options=options, most=most), documents, jobs, lost
        )


def _audited_scenario(
    document: Scenario | Unreadable, engine: Engine, options: Options, most: int
) -> tuple[Suite, list[Comparison]]:
    options = started(options)
    made = suite(document, options, most)
    return made, [*compared_apart(engine, made.vectors, options), *map(_unknown, made.omitted)]


def audit_cards(
    engine: Engine, subjects: Sequence[Subject], options: Options, jobs: int | None
) -> Iterator[list[Record]]:
    """The records of each card. None has a `group` yet, since that depends on them all."""
    with keeping_the_engine():
        work = partial(_audited_card, engine=engine, options=options)
        yield from in_order(work, subjects, jobs, lambda each: _of_card([_lost(each)], iter(()), engine))


def _audited_card(subject: Subject, engine: Engine, options: Options) -> list[Record]:
    get_ready()
    options = started(options)
    made = made_for(subject, options)
    vectors = [vector for each in made for vector in each.suite.vectors]
    return _of_card(made, compared_apart(engine, vectors, options, in_shares=True), engine)


def _of_card(made: Sequence[Made], comparisons: Iterator[Comparison], engine: Engine) -> list[Record]:
    return [
        of_comparison(
            each.suite,
            next(comparisons) if each.suite.vectors else _unknown(each.suite.omitted[0]),
            engine=engine if isinstance(engine, str) else None,
            card=each.card,
            ability=each.ability,
            features=each.features,
        )
        for each in made
    ]


def _unknown(omitted: Omitted) -> Comparison:
    return Comparison(Status.SKIPPED, f"{omitted.verdict} in apnap: {omitted.reason}", omitted.bindings)
