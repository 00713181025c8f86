"""One board of a family, to be explained in place of them all."""

from __future__ import annotations

from itertools import islice

from apnap.model.terms import ge
from apnap.notation.binding import bind
from apnap.notation.scenario import CustomCard, PlayerCount, Scenario
from apnap.verify.claims.values import number
from apnap.verify.explanation.clauses import listed
from apnap.verify.inquiry import Inquiry
from apnap.verify.proof.shrinking import Failure, board_of, smallest
from apnap.verify.results import Binding, Options
from apnap.verify.smt.solver import Query

_FAMILIES_SEEN = 40
_TELLING = 2  # with none or one of something, most rules have nothing to show


def is_a_family(scenario: Scenario) -> bool:
    return bool(scenario.variables) or isinstance(scenario.players, PlayerCount)


def example(scenario: Scenario, options: Options) -> tuple[Scenario, dict[str, Binding]]:
    """A small board, on which the player variables are as many different players as they can be."""
    inquiry = Inquiry(scenario, options)
    some = islice(inquiry.boards(lambda g, read, index: None), _FAMILIES_SEEN)
    boards = max(some, key=lambda each: len({str(value) for value in each.family.values.values()}))
    query = Query(boards.domain.formula())
    for variable in scenario.variables:
        if variable.kind == "int":
            larger = query.also(ge(number(boards.family.values[variable.name]), _TELLING))
            query = query if inquiry.solver.model(larger) is None else larger
    found = smallest(inquiry.solver, scenario, boards.family, Failure("claim", query, "", None), None)
    assert found is not None
    bindings, seating = board_of(scenario, boards.family, found.model)
    return bind(scenario, bindings, seating), bindings


def in_words(bindings: dict[str, Binding]) -> str:
    return listed(
        f"{name} = {value.name if isinstance(value, CustomCard) else value}" for name, value in bindings.items()
    )
