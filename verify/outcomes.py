"""Every legal outcome of a scenario, each distinct one once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import Any, NamedTuple

from apnap.game.core.dependencies import DependencyGraph
from apnap.game.game import Game
from apnap.game.query.state_key import state_key
from apnap.model.terms import BoolTerm, IntTerm, Truth, any_of, show, substitute
from apnap.notation.expressions import Player
from apnap.notation.scenario import Scenario
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.values import PoolText, Value
from apnap.verify.claims.wording import board_view, plainly
from apnap.verify.exploration.lines import Halted, Reached
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import choice_variables
from apnap.verify.inquiry import Boards, Inquiry, Watcher, failure_of
from apnap.verify.loops.numbers import solved_rounds, with_values
from apnap.verify.results import Binding, Graph, Listing, Observed, Options, Outcome, Verdict
from apnap.verify.smt.solver import Query


class _Ending(NamedTuple):
    key: Hashable
    outcome: Outcome | None  # without its story; None if an ending with this key is known already


def outcomes(
    scenario: Scenario, options: Options = Options(), watcher: Watcher | None = None, *, graphs: bool = True
) -> Listing:
    """Never raises. Claims are not judged, and an `illegal` step is passed over.

    With `graphs`, the dependency graphs that ordered effects are kept, which takes time.
    """
    lister = _Lister(scenario, options, watcher, graphs)
    try:
        herded = lister.inquiry.with_herds(lister.run) if lister.inquiry.has_no_last_board() else None
        verdict, reason = herded or lister.run()
    except Exception as error:
        verdict, reason = failure_of(error)
    found = () if verdict is Verdict.INVALID else tuple(lister.found)
    return Listing(found, verdict, reason, graphs=tuple(lister.graphs), **lister.inquiry.summary())


class _Lister:
    def __init__(self, scenario: Scenario, options: Options, watcher: Watcher | None, recording: bool) -> None:
        self.inquiry = Inquiry(scenario, options, self._hear, recording=recording)
        self.found: list[Outcome] = []
        self.graphs: dict[Graph, Counter[Any]] = {}  # each with its title, names and edges
        self._scenario = scenario
        self._watcher = watcher
        self._known: dict[Hashable, tuple[int, dict[Truth, None]]] = {}  # in this family: place in `found`, conditions

    def _hear(self, kind: str, detail: Any) -> None:
        if kind == "dependencies":
            self._keep(detail)
        elif kind == "restart":
            self.found.clear()
            self.graphs.clear()
        if self._watcher:
            self._watcher(kind, detail)

    def _keep(self, heard: DependencyGraph) -> None:
        """Effects are ordered anew after each step, and what is left of an earlier graph tells nothing more."""
        names, edges = heard.effects, heard.dependencies.edges
        said = Counter([heard.title, *names, *((names[tail], names[head], why) for tail, head, why in edges)])
        if not any(said <= earlier for earlier in self.graphs.values()):
            self.graphs[Graph(heard.title, names, edges, heard.rule, heard.dependencies.parts())] = said

    def run(self) -> tuple[Verdict | None, str]:
        troubles = [trouble for boards in self.inquiry.boards(self._read) for trouble in self._list(boards)]
        ranked = (Verdict.UNSUPPORTED, Verdict.UNDECIDED, Verdict.REFUTED)
        return min(troubles, key=lambda trouble: ranked.index(trouble[0])) if troubles else (None, "")

    def _list(self, boards: Boards) -> list[tuple[Verdict, str]]:
        """Adds the outcomes of one family, and returns what keeps them from being all, for all of its boards."""
        self._known = {}
        halts: list[Halted] = []
        for report in self.inquiry.reports(boards):
            if isinstance(report, Halted):
                halts.append(report)
            elif isinstance(report, Reached) and report.value is not None:
                key, outcome = report.value
                if key not in self._known:
                    self._known[key] = (len(self.found), {})
                    self.found.append(outcome._replace(story=report.line.story(), bindings=self._bindings(boards)))
                self._known[key][1][self._condition(boards, report.line.path)] = None
        for place, conditions in self._known.values():
            condition = any_of(conditions)
            if self._is_general() and not boards.domain.implies(condition):
                self.found[place] = self.found[place]._replace(condition=show(condition))
        if halts:
            return [(halt.verdict, halt.reason) for halt in halts]
        covered = any_of(condition for _, conditions in self._known.values() for condition in conditions)
        if self.inquiry.solver.model(Query(boards.domain.formula(), covered, choice_variables(covered))) is None:
            return []
        why = "".join(f": {dropped}" for dropped in self.inquiry.dropped()[-1:])
        return [(Verdict.REFUTED, f"{'some' if self._is_general() else 'the'} board has no legal line of play{why}")]

    def _condition(self, boards: Boards, path: Path) -> Truth:
        condition: Truth = path.formula(boards.domain)
        return substitute(condition, solved_rounds(path)) if self.inquiry.herding else condition

    def _is_general(self) -> bool:
        return bool(self._scenario.variables) or not isinstance(self._scenario.players[0], str)

    def _bindings(self, boards: Boards) -> dict[str, Binding] | None:
        named = {
            name: value.name if isinstance(value, Player) else value for name, value in boards.family.values.items()
        }
        # The type must be `str` itself: an `any` variable has no one value.
        return {name: it for name, it in named.items() if isinstance(it, int) or type(it) is str} if named else None

    def _read(self, g: Game, read: Evaluator, index: int) -> _Ending | None:
        if index < len(self._scenario.play):
            return None
        if self.inquiry.herding:
            g.state = with_values(g.state, solved_rounds(self.inquiry.explorer.path))
            g.touch()
        observed: dict[str, Observed] = {
            each.text: plainly(g, self._settled(g, read.value(each))) for each in self._scenario.observe
        }
        key = repr(observed) if observed else state_key(g)
        return _Ending(key, None if key in self._known else Outcome(observed, (), board_view(g), g.state.drawn))

    def _settled(self, g: Game, value: Value) -> Value:
        """With plain values in place of those that only a player's choice leaves open, and of all booleans."""
        if isinstance(value, BoolTerm):
            return g.branch(value)
        if isinstance(value, IntTerm) and not self._scenario.variables:
            return g.concrete(value)
        if isinstance(value, PoolText) and not self._scenario.variables:
            return PoolText(tuple(map(g.concrete, value.amounts)))
        return type(value)(self._settled(g, item) for item in value) if isinstance(value, tuple) else value
