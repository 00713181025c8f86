"""Every legal outcome of a scenario, each distinct one once, as it is found."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from apnap.game.core.dependencies import DependencyGraph
from apnap.game.game import Game
from apnap.game.query.state_key import state_key
from apnap.model.errors import DeadEnd, Undecided, Unsupported
from apnap.model.terms import BoolTerm, IntTerm, Truth, any_of, show, substitute
from apnap.notation.expressions import Player
from apnap.notation.scenario import Scenario
from apnap.verify.budget import Exhausted
from apnap.verify.claims import questions
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.values import PoolText, Value
from apnap.verify.claims.veiled_boards import with_open_cards
from apnap.verify.claims.wording import BoardViews, plainly
from apnap.verify.exploration.lines import Halted, Reached
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Replayer, Trail, choice_variables
from apnap.verify.inquiry import Boards, Inquiry, Watcher, failure_of
from apnap.verify.loops.numbers import solved_rounds, with_values
from apnap.verify.results import Binding, Graph, Listing, Observed, Options, Outcome, SideView, Story, Verdict
from apnap.verify.smt.solver import Query
from apnap.verify.threads import in_turn


class _Ending(NamedTuple):
    key: Hashable
    outcome: Outcome | None  # without the story so far; None if an ending with this key is known already


def outcomes(
    scenario: Scenario, options: Options = Options(), watcher: Watcher | None = None, *, graphs: bool = True
) -> Listing:
    """All that an `OutcomeStream` would give, with no pause between one outcome and the next."""
    with in_turn():
        lister = _Lister(scenario, options, watcher, graphs)
        return lister.listing(lister.all_outcomes())


class OutcomeStream:
    """An iterator that plays only as far as the next outcome, and keeps none. It never raises.

    Claims are not judged, and an `illegal` step is passed over. The outcomes of a family of boards come together, since
    each says on which of the boards it is reached.
    """

    def __init__(
        self, scenario: Scenario, options: Options = Options(), watcher: Watcher | None = None, *, graphs: bool = False
    ) -> None:
        """With `graphs`, the dependency graphs that ordered effects are kept, which takes time."""
        self._lister = _Lister(scenario, options, watcher, graphs)
        self._outcomes = self._lister.outcomes()

    def __iter__(self) -> OutcomeStream:
        return self

    def __next__(self) -> Outcome:
        with in_turn():
            return next(self._outcomes)

    def listing(self, found: tuple[Outcome, ...] = ()) -> Listing:
        """What is known so far, around such outcomes as the caller has kept. Before the end it is `undecided`."""
        with in_turn():
            return self._lister.listing(found)


class _Lister:
    def __init__(self, scenario: Scenario, options: Options, watcher: Watcher | None, recording: bool) -> None:
        self.inquiry = Inquiry(scenario, options, self._hear if watcher or recording else None, recording=recording)
        self.ending: tuple[Verdict | None, str] = (Verdict.UNDECIDED, "not every outcome has been asked for")
        self.graphs: dict[Graph, Counter[Any]] = {}  # each with its title, names and edges
        self._scenario = scenario
        self._watcher = watcher
        self._views = BoardViews()
        self._known: dict[Hashable, dict[Truth, None]] = {}  # in this family: the conditions of each outcome

    def _hear(self, kind: str, detail: Any) -> None:
        if kind == "dependencies":
            self._keep(detail)
        elif kind == "restart":
            self.graphs.clear()
        if self._watcher:
            self._watcher(kind, detail)

    def _keep(self, heard: DependencyGraph) -> None:
        """Effects are ordered anew after each step, and what is left of an earlier graph tells nothing more."""
        names, edges = heard.effects, heard.dependencies.edges
        said = Counter([heard.title, *names, *((names[tail], names[head], why) for tail, head, why in edges)])
        if not any(said <= earlier for earlier in self.graphs.values()):
            self.graphs[Graph(heard.title, names, edges, heard.rule, heard.dependencies.parts())] = said

    def outcomes(self) -> Iterator[Outcome]:
        try:
            yield from self.inquiry.budget.enforcing(self._listed())
        except Exception as error:
            self.ending = failure_of(error)

    def all_outcomes(self) -> tuple[Outcome, ...]:
        found: list[Outcome] = []
        try:
            with self.inquiry.budget.enforced():
                found.extend(self._listed())
        except Exception as error:
            self.ending = failure_of(error)
        return tuple(found)

    def listing(self, found: tuple[Outcome, ...]) -> Listing:
        verdict, reason = self.ending
        kept = () if verdict is Verdict.INVALID else found
        return Listing(kept, verdict, reason, graphs=tuple(self.graphs), **self.inquiry.summary())

    def _listed(self) -> Iterator[Outcome]:
        """An attempt with herds may be given up, so nothing is told of it until it is over."""
        herded = self.inquiry.with_herds(lambda: list(self._run())) if self.inquiry.has_no_last_board() else None
        yield from self._run() if herded is None else herded

    def _run(self) -> Iterator[Outcome]:
        troubles: list[tuple[Verdict, str]] = []
        asks = bool(self._scenario.observe)
        self.inquiry.questions = questions.of_observations(self._scenario) if asks else None
        if asks and not self._is_general():
            self.inquiry.lists(self._with_open_numbers, self._known)
        for boards in self.inquiry.boards(self._read, asks=asks, shows_veils=True):
            self._known.clear()
            halts: dict[tuple[Verdict, str], None] = {}
            found = self._found(boards, halts)
            yield from self._with_conditions(boards, found) if self._is_general() else (each for _, each in found)
            troubles += halts or self._gaps(boards)
        ranked = (Verdict.UNSUPPORTED, Verdict.UNDECIDED, Verdict.REFUTED)
        self.ending = min(troubles, key=lambda trouble: ranked.index(trouble[0])) if troubles else (None, "")

    def _found(self, boards: Boards, halts: dict[tuple[Verdict, str], None]) -> Iterator[tuple[Hashable, Outcome]]:
        for report in self.inquiry.reports(boards):
            if isinstance(report, Halted):
                halts[report.verdict, report.reason] = None
            elif isinstance(report, Reached) and report.value is not None:
                key, outcome = report.value
                is_new = key not in self._known
                self._known.setdefault(key, {})[self._condition(boards, report.line.path)] = None
                if is_new:
                    story = report.line.story() + outcome.story
                    yield key, outcome._replace(story=story, bindings=self._bindings(boards))

    def _with_conditions(self, boards: Boards, found: Iterator[tuple[Hashable, Outcome]]) -> Iterator[Outcome]:
        held: list[tuple[Hashable, Outcome]] = []
        try:
            for each in found:
                held.append(each)
        except (Exhausted, Undecided, Unsupported):
            yield from (outcome for _, outcome in held)
            raise
        for key, outcome in held:
            condition = any_of(self._known[key])
            yield outcome if boards.domain.implies(condition) else outcome._replace(condition=show(condition))

    def _gaps(self, boards: Boards) -> list[tuple[Verdict, str]]:
        """Says so if some board of the family has no outcome."""
        covered = any_of(condition for conditions in self._known.values() for condition in conditions)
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
        if key in self._known:
            return _Ending(key, None)
        board, story = self._one_board(g) if observed else (with_open_cards(g, self._views), ())
        return _Ending(key, Outcome(observed, story, board, g.state.drawn))

    def _with_open_numbers(self, g: Game, read: Evaluator) -> dict[str, Observed | IntTerm]:
        values = ((each.text, read.value(each)) for each in self._scenario.observe)
        return {text: it if isinstance(it, IntTerm) else plainly(g, self._settled(g, it)) for text, it in values}

    def _one_board(self, g: Game) -> tuple[tuple[SideView, ...], Story]:
        """What is still open, and is not observed, goes just one of its ways. The story says which."""
        line, trail = self.inquiry.explorer, Trail()
        aside = Replayer(self.inquiry.budget, line.path)
        while True:
            aside.begin(trail, line.path, line.choices)
            try:
                return self._views.of(g.fork(aside)), tuple(aside.notes)
            except DeadEnd:
                if not trail.turn():
                    raise

    def _settled(self, g: Game, value: Value) -> Value:
        """With plain values in place of those that only a player's choice leaves open, and of all booleans."""
        if isinstance(value, BoolTerm):
            return g.branch(value)
        if isinstance(value, IntTerm) and not self._scenario.variables:
            return g.concrete(value)
        if isinstance(value, PoolText) and not self._scenario.variables:
            return PoolText(tuple(map(g.concrete, value.amounts)))
        return type(value)(self._settled(g, item) for item in value) if isinstance(value, tuple) else value
