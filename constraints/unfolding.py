"""Rules as formulas: the same constraint functions, run on a view whose facts are variables."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, cast

from apnap.constraints.registry import Decision, Guard, Rule
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES
from apnap.model.node import Node
from apnap.model.objects import Entity, Oid
from apnap.model.terms import COMPARISONS, BoolTerm, Num, Term, Truth, all_of, any_of, bool_var, int_var, not_
from apnap.model.view import Prohibition, View


class Unfolded(NamedTuple):
    """A decision as SMT. `facts` gives each state variable with its value on this board, and `formulas` gives, for
    each option, what each rule demands of those variables."""

    facts: dict[str, tuple[Term, Num | Truth]]
    formulas: tuple[tuple[tuple[Rule[...], Truth], ...], ...]


class FactView:
    """Answers each question with a variable, and records what the real game says it is."""

    def __init__(
        self, game: View, name_of: Callable[[Entity], str], prefix: str, dropped: Collection[Rule[...]]
    ) -> None:
        self._dropped = dropped
        self._game = game
        self._name_of = name_of
        self._prefix = prefix
        self._labels: dict[Oid, str] = {}
        self.facts: dict[str, tuple[Term, Num | Truth]] = {}

    def _label(self, about: object) -> str:
        if isinstance(about, Oid):
            if about not in self._labels:
                name = self._name_of(about)
                self._labels[about] = f"{name} #{int(about)}" if name in self._labels.values() else name
            return self._labels[about]
        if isinstance(about, Prohibition):
            source = "an effect" if about.source is None else self._label(about.source)
            return f"{source} [{about.place + 1}]" if about.place else source
        if isinstance(about, Event):
            roles = (about.subject, about.player, about.source)
            return " ".join([about.kind, *(self._label(role) for role in roles if role is not None)])
        return repr(about) if isinstance(about, Node) else str(about)

    def _variable(self, name: str, value: Num | Truth, *about: object) -> Any:
        label = self._prefix + (f"{name}({', '.join(map(self._label, about))})" if about else name)
        # Two readers of one filter may get different answers, so a name is reused only for the same value.
        while label in self.facts and repr(self.facts[label][1]) != repr(value):
            label += "'"
        variable = bool_var(label) if isinstance(value, bool | BoolTerm) else int_var(label)
        self.facts[label] = (variable, value)
        return variable

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *about: self._variable(name, getattr(self._game, name)(*about), *about)

    def qualities(self, entity: Entity, keyword: str) -> tuple[t.Filter | None, ...]:
        return self._game.qualities(entity, keyword)

    def prohibitions(self, event: Event) -> tuple[Prohibition, ...]:
        return self._game.prohibitions(event)

    def verdict(self, guard: Guard) -> Truth:
        return guard.rule in self._dropped or guard.rule.formula(cast("View", self), *guard.args)

    def funds(self, mana: object, action: Event | None) -> tuple[Num, ...]:
        whose = mana if isinstance(mana, str) else "what was spent"
        sorts = [(name, kind) for name in ("spendable", "spendable_snow") for kind in MANA_TYPES]
        counts = self._game.funds(mana, action)
        return tuple(self._variable(name, n, whose, kind) for (name, kind), n in zip(sorts, counts, strict=True))

    def matches(self, event: Event, when: t.When, reader: object) -> Truth:
        return cast("Truth", self._variable("matches", self._game.matches(event, when, reader), event, when))

    def amount(self, value: t.Amount, reader: object) -> Num:
        known = self._game.amount(value, reader)
        return cast("Num", self._variable("amount", known, value)) if isinstance(value, Node) else known

    def holds(self, condition: t.Condition, reader: object) -> Truth:
        if isinstance(condition, t.AllTrue | t.AnyTrue):
            join = all_of if isinstance(condition, t.AllTrue) else any_of
            return join(self.holds(part, reader) for part in condition.parts)
        if isinstance(condition, t.Untrue):
            return not_(self.holds(condition.part, reader))
        if isinstance(condition, t.Compare):
            return COMPARISONS[condition.op](self.amount(condition.left, reader), self.amount(condition.right, reader))
        return cast("Truth", self._variable("holds", self._game.holds(condition, reader), condition))

    def fits(self, entity: Entity, wanted: t.Filter, reader: object) -> Truth:
        if isinstance(wanted, t.AllOf | t.AnyOf):
            join = all_of if isinstance(wanted, t.AllOf) else any_of
            return join(self.fits(entity, part, reader) for part in wanted.parts)
        if isinstance(wanted, t.Not):
            return not_(self.fits(entity, wanted.part, reader))
        value = self._game.fits(entity, wanted, reader)
        if isinstance(wanted, t.IsType | t.InZone):
            name = "is_a" if isinstance(wanted, t.IsType) else "in_zone"
            return cast("Truth", self._variable(name, value, entity, *wanted.values))
        return cast("Truth", self._variable("fits", value, entity, wanted))

    def number(self, name: str, value: Num, *about: Entity) -> Num:
        return cast("Num", self._variable(name, value, *about))

    def truth(self, name: str, value: Truth, *about: Entity) -> Truth:
        return cast("Truth", self._variable(name, value, *about))


def unfold(decision: Decision, name_of: Callable[[Entity], str], prefix: str = "") -> Unfolded:
    """`prefix` keeps the variables of one decision apart from those of another."""
    view = FactView(decision.view, name_of, prefix, decision.dropped)

    def formula(guard: Guard) -> tuple[Rule[...], Truth]:
        return guard.rule, guard.rule.formula(cast("View", view), *guard.args)

    return Unfolded(view.facts, tuple(tuple(map(formula, guards)) for guards in decision.guards))
