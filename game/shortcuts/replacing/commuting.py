"""How effects that change only a quantity bear on one another: the edges of the dependency graph that come of amounts.

Each effect is applied to an event whose amount is a variable, down every branch, which gives a formula. An event for
nothing is no event, so 0 stays 0. There is no edge only if it is proved, for every positive amount, that the one leaves
the other's threshold as it was, and that both orders give the same. Normal forms prove that where they can, and Z3
otherwise.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from apnap.game.core.dependencies import CHANGES, DISABLES, ENABLES
from apnap.game.events import replacing
from apnap.game.query import in_force, patterns
from apnap.model import footprints, terms
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.node import find
from apnap.model.terms import Num, Truth, and_, eq, ge, gt, int_var, ite, le, linear_parts, not_, same, substitute

if TYPE_CHECKING:
    from apnap.game.game import Game
    from apnap.model.explorer import Explorer

Line: TypeAlias = tuple[int, int]  # a factor and an addend that keep any positive amount positive
MOST_ORDERS = 2_000_000
_NAME = "~amount"
_AMOUNT = int_var(_NAME)
_SAMPLES = range(1, 7)  # an amount that shows an edge spares the solver


class Formula(NamedTuple):
    """For an event of `_AMOUNT`: whether that is enough for the effect, and what it then becomes."""

    enough: Truth
    result: Num
    line: Line | None


Formulas: TypeAlias = dict[Hashable, Formula | None]


@cache
def changes_quantity(effect: t.Replace) -> bool:
    """Whether it only changes how much its event is for, perhaps to nothing, and of what mana or tokens."""
    is_numeric = footprints.writes(effect.how) is Facet.QUANTITY and effect.when.kind != EventKind.DRAW  # 121.2
    return (is_numeric or isinstance(effect.how, t.Skip)) and not effect.once


class _Cases:
    """The explorer of an effect that is applied to a variable. It takes the answers that it is given, and then yes."""

    def __init__(self, answers: list[bool]) -> None:
        self.answers = answers
        self.assumed: list[Truth] = []

    def branch(self, condition: Truth) -> bool:
        if terms.variables(condition).keys() != {_NAME}:
            raise Unsupported("the effect reads more than the amount")
        if len(self.assumed) == len(self.answers):
            self.answers.append(True)
        answer = self.answers[len(self.assumed)]
        self.assumed.append(condition if answer else not_(condition))
        return answer

    def observe(self, kind: str, detail: Any) -> None:
        """What is only tried is not reported."""


def _result(g: Game, each: replacing.Effect, event: Event) -> Num:
    answers: list[bool] = []
    result: Num = 0
    while True:
        cases = _Cases(answers)
        trial = g.fork(cast("Explorer", cases))
        trial.cache = dict(g.cache)
        after = replacing.rewritten(trial, each, event._replace(amount=_AMOUNT))
        result = ite(terms.all_of(cases.assumed), 0 if after is None else after.amount, result)
        while answers and not answers[-1]:
            answers.pop()
        if not answers:
            return result
        answers[-1] = False


def _work_out(g: Game, each: replacing.Effect, event: Event) -> Formula | None:
    when = each.effect.when
    if isinstance(when.at_least, t.Quantity) or isinstance(when.at_most, t.Quantity):
        return None
    enough = and_(
        when.at_least is None or ge(_AMOUNT, when.at_least), when.at_most is None or le(_AMOUNT, when.at_most)
    )
    witness, g.setting.witness = g.setting.witness, None
    try:
        result = _result(g, each, event)
    except Unsupported:
        return None
    finally:
        g.setting.witness = witness
    addend, parts = linear_parts(result)
    is_a_line = enough is True and len(parts) == 1 and parts[0][1] is _AMOUNT and parts[0][0] > max(0, -addend)
    return Formula(enough, result, (parts[0][0], addend) if is_a_line else None)


@cache
def _asks_the_game(how: t.Replacement) -> bool:
    """For more than whether damage can be prevented. So too if it is not linear, which Z3 might not settle."""
    products = [node for node in find(how, t.Times) if not any(isinstance(factor, int) for factor in node.values)]
    return bool(products) or footprints.reads(how) not in Facet.EVENT | Facet.RULES


def formula(g: Game, each: replacing.Effect, event: Event, known: Formulas) -> Formula | None:
    """Of an effect that `changes_quantity`. None unless the amount is all that the event has, and that it reads."""
    how, when = each.effect.how, each.effect.when
    if event.parts or _asks_the_game(how):
        return None
    if Facet.RULES in footprints.reads(how) and in_force.in_force(g, t.Forbid, EventKind.PREVENT):
        return None
    key = (how, when.at_least, when.at_most, event.tags)
    if key not in known:
        known[key] = _work_out(g, each, event)
    return known[key]


def _then(first: Num, second: Formula) -> Num:
    return ite(gt(first, 0), terms.greatest(substitute(second.result, {_NAME: first}), 0), 0)


def _can_be(g: Game, condition: Truth, solves: bool) -> bool:
    """For some positive amount. Without `solves`, whatever would take the solver can be."""
    if isinstance(condition, bool):
        return condition
    if not solves or any(substitute(condition, {_NAME: amount}) for amount in _SAMPLES):
        return True
    return not g.explorer.valid(not_(and_(gt(_AMOUNT, 0), condition)))


def bearing(g: Game, one: Formula, other: Formula, solves: bool) -> list[str]:
    """What applying the one can do to the other."""
    if one.line and other.line:
        (times, plus), (other_times, other_plus) = one.line, other.line
        return [] if plus * other_times + other_plus == other_plus * times + plus else [CHANGES]
    goes_on, still = and_(one.enough, gt(one.result, 0)), substitute(other.enough, {_NAME: one.result})
    differs = not_(eq(_then(one.result, other), _then(other.result, one)))
    conditions = {
        ENABLES: and_(goes_on, not_(other.enough), still),
        DISABLES: and_(goes_on, other.enough, not_(still)),
        CHANGES: and_(one.enough, other.enough, differs),
    }
    return [reason for reason, condition in conditions.items() if _can_be(g, condition, solves)]


# Mana and tokens, whose amounts have parts


def _generalised(event: Event) -> Event:
    """The event for any positive quantities, with room for a kind that an earlier effect may add."""
    kinds = [*(kind for kind, _ in event.parts), None]
    parts = tuple((kind, int_var(f"~part {number}") + 1) for number, kind in enumerate(kinds))
    return event._replace(parts=parts, amount=terms.total(count for _, count in parts))


def _stays_positive(event: Event) -> bool:
    constant, parts = linear_parts(event.amount)
    return constant > 0 and all(factor > 0 and atom.op == "int" for factor, atom in parts)


def parts_commute(g: Game, event: Event, one: replacing.Effect, other: replacing.Effect) -> bool:
    """Whether both orders give the same normal forms, and neither effect can end the event."""
    if not event.parts or any(footprints.reads(each.effect.how) not in Facet.EVENT for each in (one, other)):
        return False
    ends = []
    for first, second in ((one, other), (other, one)):
        if patterns.reads_quantity(first.effect.when):
            return False
        between = replacing.rewritten(g, first, _generalised(event))
        if between is None or not _stays_positive(between):
            return False
        end = replacing.rewritten(g, second, between)
        ends.append(end and (end.amount, dict(end.parts)))
    return same(*ends)


# Effects that only multiply and add


def totals(amount: int, lines: Sequence[Line], parts: Iterable[Sequence[int]]) -> dict[int, tuple[int, ...]]:
    """Each total, with one order that gives it. Effects that do the same arithmetic are alike whatever they watch for,
    so a search state is a total and how many of each kind are left."""
    found: dict[int, tuple[int, ...]] = {amount: ()}
    for part in parts:
        kinds: dict[Line, list[int]] = {}
        for place in part:
            kinds.setdefault(lines[place], []).append(place)
        stock = tuple(map(len, kinds.values()))
        reached = {(total, stock): order for total, order in found.items()}
        for _ in part:
            following: dict[tuple[int, tuple[int, ...]], tuple[int, ...]] = {}
            for (total, left), order in reached.items():
                for kind, ((times, plus), places) in enumerate(kinds.items()):
                    if left[kind]:
                        rest = (*left[:kind], left[kind] - 1, *left[kind + 1 :])
                        following.setdefault((total * times + plus, rest), (*order, places[-left[kind]]))
            if len(following) > MOST_ORDERS:
                raise Undecided(f"ordering replacement effects passed the limit of {MOST_ORDERS:,} orders")
            reached = following
        found = {total: order for (total, _), order in reached.items()}
    return found
