"""One scenario under examination: its families of boards, their searches, and the tallies that every report shares."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import count
from typing import Any, NamedTuple, TypeAlias, TypeVar

from apnap.game.core.herds import Scatter
from apnap.game.game import Game
from apnap.game.reference import Reference
from apnap.game.setting import Setting
from apnap.game.shortcuts.fast import Counting, Fast
from apnap.game.shortcuts.free_play.engines import Replaying
from apnap.game.shortcuts.layers.timestamps import is_ageless
from apnap.game.shortcuts.timely import Timely, TimelyCounting
from apnap.model.card import Card
from apnap.model.errors import DeadEnd, Invalid, Undecided, Unsupported
from apnap.model.terms import Truth, all_of, and_, any_of
from apnap.notation import expressions as e
from apnap.notation.expressions import Expression
from apnap.notation.places import Misread
from apnap.notation.printing import conjuncts
from apnap.notation.scenario import Scenario
from apnap.verify.abstraction.any_card import ASSUMED
from apnap.verify.budget import Budget, Exhausted
from apnap.verify.claims import times
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.questions import Question
from apnap.verify.exploration.lines import Halted, Looped, Refused, Report, Tried, describe_fault
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Replayer, Trail
from apnap.verify.loops.cycles import Components
from apnap.verify.results import Dropped, Options, Verdict, with_custom
from apnap.verify.scenario.caveats import Caveats
from apnap.verify.scenario.families import Family, describe_boards, families
from apnap.verify.scenario.lookup import Lookup, read_expressions
from apnap.verify.scenario.script import Script
from apnap.verify.scenario.setup import empty_table
from apnap.verify.search.depth_first import Search
from apnap.verify.search.lulls import Lulls
from apnap.verify.shortcuts import bystanders, depths
from apnap.verify.shortcuts.far_end import with_last_line
from apnap.verify.shortcuts.merging import Merging
from apnap.verify.shortcuts.mirrors import Mirror
from apnap.verify.shortcuts.rounds import Rounds
from apnap.verify.shortcuts.scouting import Listed, Scout
from apnap.verify.shortcuts.sight import Sight, sight_of, tapping_seen
from apnap.verify.shortcuts.sleep import Sleep, Sleepers, far_away
from apnap.verify.shortcuts.veils import VeiledSearch
from apnap.verify.shortcuts.wide_families import is_too_wide
from apnap.verify.smt.solver import Solver

# Called with what `Explorer.observe` reports and, under these kinds, with the verifier's own records:
# "loop" (a `Looped`), "fault" (a `Halted`), "obligation" (a `Breach`, `Gap` or `Step`) and "restart" (of the proof).
Watcher: TypeAlias = Callable[[str, Any], None]
Reader: TypeAlias = Callable[[Game, Evaluator, int], Any]
_T = TypeVar("_T")


class NotReplayed(RuntimeError):
    """A board that seemed to fail does not."""


class Boards(NamedTuple):
    """Those of a family that `given` allows. There is at least one."""

    family: Family
    domain: Path
    search: Search
    anew: Callable[[], Search]  # to take its place, once a card has woken


def failure_of(error: Exception) -> tuple[Verdict, str]:
    """The verdict and the reason for a scenario whose examination was cut short."""
    if isinstance(error, Invalid):
        return Verdict.INVALID, str(error)
    if isinstance(error, Unsupported):
        return Verdict.UNSUPPORTED, str(error)
    return Verdict.UNDECIDED, str(error) if isinstance(error, Undecided | Exhausted) else describe_fault(error)


@lru_cache(maxsize=4096)
def by_number(rule: str) -> tuple[tuple[int, ...], str]:
    return tuple(map(int, re.findall(r"\d+", rule))), rule


class Inquiry:
    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        watcher: Watcher | None = None,
        *,
        recording: bool = False,
        hints: Sequence[int] = (),
    ) -> None:
        self.pays_in_one_way = False  # see `Setting`
        self.scenario = scenario
        self.options = options
        self.watcher = watcher
        self.budget = Budget(options)
        self.solver = Solver(self.budget)
        self._root = Path(self.solver)
        self.explorer = Replayer(self.budget, self._root, hints=hints)
        self.explorer.listener = watcher
        self.recording = recording
        self.shortens_rounds = False  # which leaves a number of rounds among a line's variables
        self.questions: Sequence[Question] | None = None  # all that the reader will ask, if it says so beforehand
        self._listed: Listed | None = None
        self.scattered = ""  # the end of a sentence that says why herds were no use
        self.begin(herding=False)

    def begin(self, *, herding: bool) -> None:
        """Forgets all lines of play so far. With `herding`, a line that is not followed to its end ends the search."""
        self.herding = herding
        self.faults: dict[str, None] = {}
        self.looped = False
        self.caveats = Caveats(self.scenario)
        self._runs = count(1)
        self._sleepers = Sleepers(Sleep(), self.budget, lambda *_: Sleep())
        self._settings: dict[tuple[tuple[Card, ...], Sleep, type[Reference] | None], Setting] = {}
        self._dropped: dict[tuple[int, str, tuple[str, ...]], int] = {}

    @cached_property
    def _lookup(self) -> Lookup:
        return Lookup(self.scenario, self.options.cards)

    @cached_property
    def _timed(self) -> dict[str, int | None]:
        """Outside free play, a loop that adds to a count is left to induction, as one that adds life is."""
        asked = times.asked(read_expressions(self.scenario))
        return asked if self.scenario.has_free_play else dict.fromkeys(asked)

    @property
    def _plays_in_full(self) -> bool:
        """Most short cuts postpone choices, or get to an end without each event on the way. Some take the
        entries of a board to say all about it."""
        return self.scenario.has_free_play or bool(self._timed) or self._lookup.has_a_prologue

    @cached_property
    def _sight(self) -> Sight | None:
        """A witness sees every event."""
        return None if self.options.witness else sight_of(read_expressions(self.scenario))

    @cached_property
    def _tapping_seen(self) -> frozenset[str] | None:
        return None if self.options.witness or not self.scenario.has_free_play else tapping_seen(self.scenario)

    @cached_property
    def mirror(self) -> Mirror:
        lookup = self._lookup
        return Mirror(self.scenario, lambda name: is_ageless(lookup.card(name, self.scenario.place), lookup.every_card))

    def with_herds(self, work: Callable[[], _T]) -> _T | None:
        """What the work gives if it is done with herds. After None it is still to be done, count by count, and a
        watcher has been told to start again."""
        options, shortens_rounds = self.options, self.shortens_rounds
        if not self.scenario.variables or not options.reduce or self._lookup.counted() is None:
            return None
        if self._plays_in_full or not is_too_wide(self.scenario, self._lookup.every_card):
            return None
        self.shortens_rounds = True
        self.begin(herding=True)
        try:
            return work()
        except (Invalid, Undecided, Unsupported, NotReplayed) as error:
            self.scattered = f"; counts were tried one by one, since {error}"
        self.shortens_rounds = shortens_rounds
        self.begin(herding=False)
        self.watch("restart", None)
        return None

    def has_no_last_board(self) -> bool:
        """Whether some count on the board has no bound, so that a list of lines without herds would have no end."""
        endless = {e.Var(each.name) for each in self.scenario.variables if each.kind == "int" and each.high is None}
        counts = [entry.copies for _, _, entry in self.scenario.entries()] if endless else []
        return any(not endless.isdisjoint(e.walk(count.tree)) for count in counts if isinstance(count, Expression))

    def boards(
        self, read: Reader, *, numbered: bool = False, asks: bool = False, shows_veils: bool = False
    ) -> Iterator[Boards]:
        """Raises `Invalid` at the end if there were none. For `numbered`, see `families`.

        A reader that `asks` learns of the game only by evaluating expressions, so choices can stay open until then.
        One that `shows_veils` takes in the whole board, but lets a card that nothing has read be one of many.
        """
        may_sleep = asks and self.options.reduce and not self.herding and not self.recording
        may_sleep = may_sleep and not self._plays_in_full
        tells_all = may_sleep and self.questions is not None and not (shows_veils or self.options.witness)
        aside = (bystanders.standing_by(self.scenario, self._lookup), depths.cuts(self._lookup)) if tells_all else ()
        asleep = partial(far_away, self.scenario, self._lookup)
        self._sleepers = Sleepers(asleep(*aside) if may_sleep else Sleep(), self.budget, asleep)
        for family, domain in self.domains(numbered=numbered):
            anew = partial(self._search, family, read, asks, shows_veils)
            yield Boards(family, domain, anew(), anew)

    def domains(self, *, numbered: bool = False) -> Iterator[tuple[Family, Path]]:
        """Each family with the boards of it that `given` allows. Raises `Invalid` at the end if there were none."""
        found = False
        for family in families(self.scenario, self._lookup.unknowns, numbered=numbered):
            self.budget.seconds_left()
            for domain in self._domains(family, self.scenario.given):
                found = True
                yield family, domain
        if not found:
            given = self._conflict()
            shown = " and ".join(map(str, given)) or "the choice of `active`"
            raise Misread(
                given[0].place if given else self.scenario.place, f"no board satisfies what is given: {shown}"
            )

    def _search(self, family: Family, read: Reader, asks: bool, shows_veils: bool) -> Search:
        script = self.script(family, self._sleepers.now)
        script.setting.sight = self._sight if asks else None
        script.setting.tapping_seen = self._tapping_seen if asks else None

        def read_there(g: Game, index: int) -> Any:
            if index == script.end:
                script.play_ends(g)
                if not asks:
                    self.choose_at_last(g)
            return read(g, script.reader(g), index)

        is_fast = isinstance(script.setting.engine, Fast)
        if self.herding and not is_fast:
            raise Scatter("some card is played without short cuts")
        components = Merging if self.options.reduce and script.setting.counted is not None else Components
        shorten = Rounds(self.explorer, script, self._runs).shortened if self.shortens_rounds else None
        veils = (asks or shows_veils) and components is Merging and not self.herding and is_fast
        searching = partial(VeiledSearch, self.scenario, is_shown=not asks) if veils else Search
        search = searching(script, read_there, self.explorer, self.solver, self.budget, components, shorten)
        is_watched = self.watcher or self.options.witness
        if self._listed and isinstance(engine := script.setting.engine, Fast) and not is_watched:
            engine.narrow_totals = Scout(self._listed, search, script, self.explorer, self.budget).totals
        return search

    def lists(self, observe: Callable[[Game, Evaluator], Mapping[str, Any]], known: Container[object]) -> None:
        """The reader only lists what is observed of one board. See `scouting.Listed`."""
        self._listed = Listed(observe, known)

    def choose_at_last(self, g: Game) -> None:
        g.engine.choose_at_last(g)

    def script(self, family: Family, sleep: Sleep = Sleep()) -> Script:
        scenario = bystanders.without(self.scenario, sleep.bystanders)
        return self._script(scenario, family, self._setting(family, sleep))

    def _script(self, scenario: Scenario, family: Family, setting: Setting) -> Script:
        script = Script(scenario, family, self._lookup, setting, self.budget, self.caveats)
        script.lulls = Lulls(script, self.solver, self.budget)
        return script

    def timely_script(self, family: Family, *, reduce: bool) -> Script:
        """In which every choice is made when the rules make it. Without `reduce`, the reference plays: to the
        letter if the options say so, and otherwise with the few short cuts of `Replaying`."""
        reference = Replaying if self.options.reduce else Reference
        setting = self._setting(family, Sleep(), self._timely() if reduce else reference)
        setting.tapping_seen, setting.pays_in_one_way = self._tapping_seen, self.pays_in_one_way
        claimants = [claim.by for claim in self.scenario.forces]
        named = [each for each in claimants if isinstance(each, str)]
        setting.claimants = setting.claimants.union(named if claimants and named == claimants else family.seats)
        return self._script(self.scenario, family, setting)

    def _timely(self) -> type[Reference]:
        return TimelyCounting if self._lookup.counted() is None else Timely

    def _engine(self) -> type[Reference]:
        if not self.options.reduce:
            return Reference
        if self._plays_in_full:
            return self._timely()
        if self.herding:
            from apnap.verify.shortcuts.herds.engine import Herding

            return Herding
        if self._lookup.counted() is None:
            return Counting
        if self.questions is not None and self._has_a_combat_to_plan():
            from apnap.verify.shortcuts.combat.engine import planning

            return planning(self.scenario.play, self.questions)
        return Fast

    def _conflict(self) -> tuple[Expression, ...]:
        """Parts of `given` that no board satisfies together, though one does if any of them is left out."""
        kept = [part for condition in self.scenario.given for part in conjuncts(condition)]
        for part in kept.copy():
            rest = [other for other in kept if other is not part]
            try:
                tables = families(self.scenario, self._lookup.unknowns)
                if not any(True for family in tables for _ in self._domains(family, rest)):
                    kept = rest
            except (Invalid, Undecided):
                continue  # it keeps the others from a division by zero, or the like
        return tuple(kept)

    def reports(self, boards: Boards, *, is_a_proof: bool = False) -> Iterator[Report]:
        """A proof may hear of lines out of their order."""
        found = self._sleepers.reports(boards.search, boards.anew, boards.domain)
        if is_a_proof and self.options.reduce and not self.herding and not self.watcher:
            found = with_last_line(found, self._anew(boards), self.explorer, self.budget, len(self.scenario.play))
        for report in found:
            halts = [report] if isinstance(report, Halted) else report.halts if isinstance(report, Tried) else []
            if self.herding and halts:
                raise Scatter(halts[0].reason)
            self._tally(report)
            yield report

    def _anew(self, boards: Boards) -> Iterator[Report]:
        yield from self._sleepers.reports(boards.anew(), boards.anew, boards.domain)

    def condition(self, boards: Boards, expression: Expression) -> Truth:
        """An expression over the variables, as a formula."""
        explorer, trail, more = self.explorer, Trail(), True
        cases: list[Truth] = []
        while more:
            explorer.begin(trail, boards.domain, 0)
            table = empty_table(boards.family, self._setting(boards.family, self._sleepers.now), explorer)
            truth = Evaluator(table, boards.family.values, self.budget).truth(expression)
            cases.append(and_(explorer.path.formula(boards.domain), truth))
            more = trail.turn()
        return any_of(cases)

    def refuse_idle_questions(self) -> None:
        self._lookup.refuse_idle_questions()

    def watch(self, kind: str, detail: Any) -> None:
        if self.watcher:
            self.watcher(kind, detail)

    def _setting(self, family: Family, sleep: Sleep, wanted: type[Reference] | None = None) -> Setting:
        lookup, options = self._lookup, self.options
        key = tuple(lookup.varying(family.values)), sleep, wanted
        if key not in self._settings:
            deep = depths.cards_in(lookup, sleep.cuts)
            listed = bystanders.others(lookup.cards(family.values), sleep.bystanders, deep)
            cards = [*frozenset(listed).difference(sleep.cards), *sleep.what_is_left()]
            commander = self.scenario.format == "commander"
            counted, engine = lookup.counted(), wanted or self._engine()
            self._settings[key] = Setting(
                cards, lookup.filler, commander, options.without, engine, counted, self.recording, lookup.words()
            )
            self._settings[key].asleep, self._settings[key].shelved = sleep.cards, sleep.shelved
            bystanders.set_aside(self._settings[key], sleep.bystanders, deep)
            self._settings[key].kept = {id(lookup.roster.zones[number].entries): kept for number, kept in sleep.cuts}
            if options.witness:
                self._settings[key].call_witness(options.witness)
            self._settings[key].timed = self._timed
            self._settings[key].heed_the_clock = self.budget.seconds_left
        return self._settings[key]

    def _has_a_combat_to_plan(self) -> bool:
        """A witness is to hear of all that can happen, and an `any` card has text that cannot be looked at."""
        steps = (step for step in self.scenario.play if step.kind in ("attack", "block"))
        has_a_choice = any(step.pairs is None or (step.kind == "block" and step.pairs) for step in steps)
        return has_a_choice and not self.options.witness and all(each.kind != "any" for each in self.scenario.variables)

    def _domains(self, family: Family, given: Sequence[Expression]) -> Iterator[Path]:
        """There are several only if evaluating `given` forks."""
        root, explorer, trail = self._root.assuming(all_of(family.ranges)), self.explorer, Trail()
        active, more = self.scenario.active, True
        self.budget.seconds_left()
        if not given and not isinstance(active, Expression):
            yield root
            return
        while more:
            explorer.begin(trail, root, 0)
            table = empty_table(family, self._setting(family, self._sleepers.now), explorer)
            read = Evaluator(table, family.values, self.budget)
            try:
                if active is not None and read.player(active) != family.first:
                    raise DeadEnd
                for condition in given:
                    explorer.require(read.truth(condition))
            except DeadEnd:
                pass
            else:
                yield explorer.path
            more = trail.turn()

    def _tally(self, report: Report) -> None:
        if isinstance(report, Refused):
            key = (report.index, report.why.why, report.why.rules)
            self._dropped[key] = self._dropped.get(key, 0) + 1
        elif isinstance(report, Looped):
            self.looped = True
            self.watch("loop", report)
        elif isinstance(report, Tried):
            for halt in report.halts:
                self._tally(halt)
        elif isinstance(report, Halted) and report.is_fault:
            self.faults[report.reason] = None
            self.watch("fault", report)

    def summary(self) -> dict[str, Any]:
        """The fields that a `Result` and a `Listing` have in common, but for the verdict and its reason."""
        scenario = self.scenario
        rules = {rule for setting in self._settings.values() for rule in setting.rules_used if rule}
        rules.update(rule for _, _, cited in self._dropped for rule in cited)
        custom = self._lookup.custom_names() if self._settings else ()
        return {
            "id": scenario.id,
            "title": scenario.title,
            "place": scenario.place,
            "rules": tuple(sorted(rules | ({"104.4b"} if self.looped else set()), key=by_number)),
            "scope": self._scope(custom),
            "custom_cards": custom,
            "dropped": self.dropped(),
            "faults": tuple(self.faults),
            "mandatory_loop": self.looped,
            "states": self.budget.states,
            "solver_calls": self.budget.solver_calls,
        }

    def dropped(self) -> tuple[Dropped, ...]:
        return tuple(
            Dropped(index + 1, self.scenario.play[index].place, why, rules, lines)
            for (index, why, rules), lines in sorted(self._dropped.items())
        )

    def _scope(self, custom: tuple[str, ...]) -> str:
        parts = [describe_boards(self.scenario)]
        if custom:
            parts.append(with_custom(custom))
        if self._settings and self._lookup.ignored:
            parts.append(f"assuming that {', '.join(self._lookup.ignored)} has no ability that is not modelled")
        if any(variable.kind == "any" for variable in self.scenario.variables):
            parts.append(ASSUMED)
        parts += sorted({convention for setting in self._settings.values() for convention in setting.conventions})
        parts += self.caveats.for_scope()
        parts += self.scenario.assuming
        if self.scenario.description:
            parts.append("the description was not read, so any condition that it adds is left out")
        if self.options.without:
            parts.append(f"without {', '.join(sorted(self.options.without, key=by_number))}")
        return "; ".join(parts)
