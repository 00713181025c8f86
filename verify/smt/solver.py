"""The one place where terms meet Z3, which is imported only when a question needs it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias

from apnap.model.errors import Undecided
from apnap.model.terms import BoolTerm, IntTerm, Num, Term, Truth, and_, le, linear_parts, not_, substitute, variables
from apnap.verify.budget import Budget

Model: TypeAlias = dict[str, int | bool]

_QUERY_SECONDS = 20
_ELIMINATION_SECONDS = 3  # which nothing can interrupt
_GLANCE = 0.2  # seconds for the first attempt at a question, which nothing can interrupt
_IN_A_BROWSER = sys.platform == "emscripten"
_STEPS_A_SECOND = 1_000_000  # of those that Z3 counts, roughly, under WebAssembly


class Query(NamedTuple):
    """Is there a model of `holds` under which no values of the `chosen` variables make `unless` true?

    Every proof obligation has this form, and is discharged by the answer no.
    """

    holds: Truth
    unless: Truth = False
    chosen: tuple[str, ...] = ()

    def also(self, condition: Truth) -> Query:
        return self._replace(holds=and_(self.holds, condition))


def value_in(model: Model, value: Any) -> Any:
    """A term's plain value. A variable that the model leaves open is 0, or false."""
    open_ones = {name: 0 if isinstance(term, IntTerm) else False for name, term in variables(value).items()}
    return substitute(value, {**open_ones, **model})


@cache
def _context() -> Any:
    """Our own, since a user's threads may be in Z3's default one while it is our turn (see `threads.py`)."""
    import z3

    context = z3.Context()
    z3.Z3_enable_concurrent_dec_ref(context.ref())  # the collector frees old terms in whichever thread it runs
    return context


def _limit_time(solver: Any, seconds: float) -> None:
    solver.set("ctrl_c", False)  # else Z3 would take the interrupt for itself, and answer `unknown`
    if _IN_A_BROWSER:  # Z3's timer is a thread, so there it never goes off
        solver.set("rlimit", 1 + int(_STEPS_A_SECOND * seconds))
    else:
        solver.set("timeout", 1 + int(1000 * seconds))


class Solver:
    """One incremental Z3 solver, whose assertions follow the line of play that is being explored."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._z3: Any = None
        self._incremental: Any = None
        self._asserted: list[BoolTerm] = []
        self._translated: dict[Term, Any] = {}
        self._numerals: dict[int, Any] = {}
        self.on_ruled_out: Callable[[Any, BoolTerm], None] | None = None  # told of a path, and what it cannot hold

    def can_hold(self, assumed: Sequence[BoolTerm], condition: BoolTerm) -> bool:
        return self._satisfied(partial(self._assume, assumed), self._translate(condition)) is not None

    def model(self, query: Query) -> Model | None:
        """Values that answer the query with yes, if there are any."""
        bound = [term for name, term in variables(query.unless).items() if name in query.chosen]
        plain = query.holds if bound else and_(query.holds, not_(query.unless))
        if plain is False:
            return None
        if plain is True and not bound:
            return {}
        if bound:
            solver = self._satisfied(partial(self._quantified, plain, query.unless, bound))
        else:
            solver = self._satisfied(partial(self._assume, ()), self._translate(plain))
        free = variables(plain) | {n: term for n, term in variables(query.unless).items() if n not in query.chosen}
        return None if solver is None else self._read(solver.model(), free.items())

    def least(self, query: Query, value: Num, model: Model, floor: int) -> Model:
        """A model of the query in which a value, known to be at least `floor`, is smallest. `model` is any one."""
        best, stride = value_in(model, value), 0
        while floor < best:
            # Small answers are the usual ones, so the probes gallop up from the floor before they bisect.
            probe = min(floor + stride, (floor + best - 1) // 2)
            smaller = self.model(query.also(le(value, probe)))
            if smaller is None:
                floor, stride = probe + 1, 2 * stride + 1
            else:
                model, best = smaller, value_in(smaller, value)
        return model

    def without(self, variable: Term, condition: Truth) -> Any:
        """Z3's formula for there being a value of the variable that meets the condition. See `elimination`."""
        self._budget.solver_calls += 1
        z3, seconds = self._load(), min(self._budget.seconds_left(), _ELIMINATION_SECONDS)
        tactic = z3.Tactic("qe2", _context())
        if not _IN_A_BROWSER:
            tactic = z3.TryFor(tactic, 1 + int(1000 * seconds))
        try:
            return tactic(z3.Exists([self._translate(variable)], self._translate(condition))).as_expr()
        except z3.Z3Exception:
            self._budget.seconds_left()
            raise Undecided("Z3 reached its limit on a condition about every number that can be chosen") from None

    def _load(self) -> Any:
        if self._z3 is None:
            import z3

            self._z3 = z3
        return self._z3

    def _assume(self, assumed: Sequence[BoolTerm]) -> Any:
        if self._incremental is None:
            self._incremental = self._load().SimpleSolver(_context())
            _limit_time(self._incremental, _GLANCE)
        solver, shared = self._incremental, 0
        for old, new in zip(self._asserted, assumed, strict=False):
            if old is not new:
                break
            shared += 1
        if shared < len(self._asserted):
            solver.pop(len(self._asserted) - shared)
            del self._asserted[shared:]
        for condition in assumed[shared:]:
            translated = self._translate(condition)
            solver.push()
            self._z3.Z3_solver_assert(solver.ctx.ref(), solver.solver, translated.ast)
            self._asserted.append(condition)
        return solver

    def _satisfied(self, pose: Callable[[], Any], *assumptions: Any) -> Any:
        """The solver that `pose` gives, holding a model, or None if there is none."""
        self._budget.solver_calls += 1
        self._budget.seconds_left()
        z3 = self._load()
        # The plain C call: z3py's own `check` spends longer on casting its arguments than Z3 does on a small query.
        asts = (z3.Ast * len(assumptions))(*[assumption.ast for assumption in assumptions])

        def ask() -> Any:
            return z3.Z3_solver_check_assumptions(solver.ctx.ref(), solver.solver, len(assumptions), asts)

        solver = pose()
        if (answer := ask()) == z3.Z3_L_UNDEF:
            self._forget()
            solver = pose()
            self._forget()
            _limit_time(solver, min(self._budget.seconds_left(), _QUERY_SECONDS))
            answer = ask() if _IN_A_BROWSER else self._await(ask, solver.interrupt)
        if answer == z3.Z3_L_UNDEF:
            self._budget.seconds_left()
            raise Undecided(f"Z3 reached its limit on a condition, as nonlinear ones can ({solver.reason_unknown()})")
        return solver if answer == z3.Z3_L_TRUE else None

    def _forget(self) -> None:
        """A solver that has been cut short, or may be, is not asked again."""
        self._incremental, self._asserted = None, []

    def _quantified(self, plain: Truth, unless: Truth, bound: Sequence[Term]) -> Any:
        z3 = self._load()
        solver = z3.Tactic("default" if nonlinear(plain, unless) else "qsat", _context()).solver()
        solver.add(self._translate(plain), z3.ForAll(list(map(self._translate, bound)), self._translate(not_(unless))))
        _limit_time(solver, _GLANCE)
        return solver

    def _await(self, ask: Callable[[], int], interrupt: Callable[[], None]) -> int:
        """A long question is left to another thread, so that this one can report progress and take Ctrl-C."""
        from concurrent.futures import ThreadPoolExecutor, wait

        with ThreadPoolExecutor(1) as thread:
            answer = thread.submit(ask)
            try:
                while not wait([answer], _GLANCE).done:
                    self._budget.seconds_left()
            finally:
                while not answer.done():
                    interrupt()  # which is lost if it comes before Z3 has begun
                    wait([answer], _GLANCE)
            return answer.result()

    def _read(self, model: Any, wanted: Iterable[tuple[str, Term]]) -> Model:
        values: Model = {}
        for name, term in wanted:
            value = model.eval(self._translate(term), model_completion=True)
            values[name] = value.as_long() if isinstance(term, IntTerm) else self._z3.is_true(value)
        return values

    def _translate(self, value: int | Term) -> Any:
        if not isinstance(value, Term):
            if isinstance(value, bool):
                return self._load().BoolVal(value, _context())
            if value not in self._numerals:
                self._numerals[value] = self._load().IntVal(value, _context())
            return self._numerals[value]
        known = self._translated.get(value)
        if known is None:
            known = self._translated[value] = self._build(value)
        return known

    def _build(self, term: Term) -> Any:
        """With the plain C calls, since z3py's operators spend most of their time on checking sorts."""
        z3, op = self._load(), term.op
        if op in ("int", "bool"):
            return (z3.Int if op == "int" else z3.Bool)(term.args[0], _context())
        if isinstance(term, IntTerm) and op == "sum":
            constant, parts = linear_parts(term)
            scaled = [self._times(atom, factor) if factor != 1 else self._translate(atom) for factor, atom in parts]
            return self._join(z3.Z3_mk_add, z3.ArithRef, [*scaled, self._translate(constant)])
        args = [self._translate(arg) for arg in term.args]
        match op:
            case "and" | "or":
                return self._join(z3.Z3_mk_and if op == "and" else z3.Z3_mk_or, z3.BoolRef, args)
            case "not":
                return _apply(z3.Z3_mk_not, z3.BoolRef, *args)
            case "le" | "eq":
                return _apply(z3.Z3_mk_le if op == "le" else z3.Z3_mk_eq, z3.BoolRef, *args, self._translate(0))
            case "ite":
                return _apply(z3.Z3_mk_ite, z3.ArithRef, *args)
            case "mul":
                return self._times(*term.args)
            case "div":
                return _apply(z3.Z3_mk_div, z3.ArithRef, *args)  # the divisor is positive, so this rounds down
        raise ValueError(f"no translation for {op}")

    def _times(self, left: Num, right: Num) -> Any:
        factors = [self._translate(left), self._translate(right)]
        return self._join(self._z3.Z3_mk_mul, self._z3.ArithRef, factors)

    def _join(self, make: Any, kind: Any, args: list[Any]) -> Any:
        context = args[0].ctx
        return kind(make(context.ref(), len(args), (self._z3.Ast * len(args))(*[arg.ast for arg in args])), context)


def _apply(make: Any, kind: Any, *args: Any) -> Any:
    context = args[0].ctx
    return kind(make(context.ref(), *[arg.ast for arg in args]), context)


def subterms(*values: object) -> Collection[Term]:
    """Each term within the values once, and after all of its own parts."""
    found: dict[Term, None] = {}

    def visit(node: object) -> None:
        if isinstance(node, Term) and node not in found:
            for arg in node.args:
                visit(arg)
            found[node] = None

    for value in values:
        visit(value)
    return found


def nonlinear(*values: object) -> bool:
    return any(term.op == "mul" for term in subterms(*values))
