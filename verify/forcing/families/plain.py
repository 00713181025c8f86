"""A state with its variables replaced by their values in a model."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from operator import is_
from typing import Any

from apnap.model.node import Node
from apnap.model.objects import Obj
from apnap.model.state import Side, State
from apnap.model.terms import Term, same, variables

_HOLDERS = (Term, tuple, dict, frozenset, Node)


def variables_of(state: State | None) -> list[str]:
    found: list[Term] = []

    def note(term: Term) -> Term:
        found.append(term)
        return term

    if state is not None:
        Rewriter(note).state(state)
    return list(variables(*found))


class Rewriter:
    """Changes each term. States share most of their parts, and each part is gone through once."""

    def __init__(self, change: Callable[[Term], Any]) -> None:
        self._change = change
        self._done: dict[int, tuple[object, object]] = {}  # with the original, so that its id is not used again

    def state(self, state: State) -> State:
        twin = state.copy()
        vars(twin).update({name: self._part(value) for name, value in vars(twin).items()})
        return twin

    def _part(self, value: Any) -> Any:
        if not isinstance(value, _HOLDERS) or (isinstance(value, Node) and not _has_a_term(value)):
            return value
        if isinstance(value, Term):
            return self._change(value)
        if isinstance(value, dict):
            return {key: self._part(each) for key, each in value.items()}
        if id(value) not in self._done:
            self._done[id(value)] = value, self._rebuilt(value)
        return self._done[id(value)][1]

    def _rebuilt(self, value: Any) -> Any:
        old = value.values if isinstance(value, Node) else value
        new = [self._part(part) for part in old]
        if all(map(is_, old, new)):
            return value
        made = type(value)(new) if type(value) in (tuple, frozenset) else type(value)(*new)
        if isinstance(made, Obj | Side):  # plain play keeps no count of 0
            return made._replace(counters=tuple(each for each in made.counters if not same(each[1], 0)))
        return made


@lru_cache(maxsize=16_384)
def _has_a_term(node: Node) -> bool:
    def within(value: object) -> bool:
        if isinstance(value, tuple):
            return any(map(within, value))
        return isinstance(value, Term) or (isinstance(value, Node) and _has_a_term(value))

    return within(node.values)
