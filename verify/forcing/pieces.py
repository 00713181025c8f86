"""One piece of work, played with given answers to its first choices. It tells who chose what on the way."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, TypeAlias

from apnap.game.core import offers
from apnap.game.game import Game
from apnap.game.query.state_key import state_key
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Illegal, Invalid, Undecided
from apnap.model.explorer import CHANCE, RULES_ALONE, Chooser, Rules
from apnap.model.objects import Player
from apnap.model.state import State
from apnap.model.terms import Truth
from apnap.notation.expressions import Expression
from apnap.verify.blame import Moment
from apnap.verify.budget import Budget, Exhausted
from apnap.verify.exploration.lines import Halted, Line, Reached, Refused
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Replayer, Trail
from apnap.verify.results import Story
from apnap.verify.scenario import actors
from apnap.verify.scenario.free_play import PASS
from apnap.verify.scenario.script import Checkpoint, Position, Script, Stage

Answers: TypeAlias = tuple[int, ...]
Recalled: TypeAlias = dict[Hashable, tuple[Any, int]]  # see `Trail.known`
# Tried among too many numbers to play each. The rest is one more option, which only `families` can decide.
LIKELY_NUMBERS = (0, 1, 2, 3, 5, 10, 20, 100, 1_000, 1_000_000)

REPEATS = "any number of times"  # chooses whether another player's repeated action was taken once more: see `growth`


class Offer(NamedTuple):
    """What a search that guesses makes of the options of a question: see `hunting.first_sight`."""

    labels: tuple[Hashable, ...]
    costs: tuple[float, ...]


class Question(NamedTuple):
    """A fork of a run. The rules alone decide one that depends on the board."""

    chooser: Chooser | Rules
    width: int
    told: int  # how many notes of the run came before it
    offer: Offer | None = None


Guide: TypeAlias = Callable[[Question], int]  # the option to take where no answer is given


class Run(NamedTuple):
    """`end` is None if an option turned out to be unavailable. `Reached` has the truth of the claim as its value."""

    questions: tuple[Question, ...]
    answers: Answers
    story: Story
    end: Checkpoint | Reached | Refused | Halted | None


def is_priority(at: Checkpoint, questions: Sequence[Question], place: int) -> bool:
    """Whether the options of that question are to pass, and then the actions of `legal_actions.open_to`. It is the
    first that a player answers: the board, or a look at the top of a library, may come before."""
    personal = (number for number, each in enumerate(questions) if each.chooser not in (CHANCE, RULES_ALONE))
    return at.position.stage is Stage.PRIORITY and next(personal, None) == place


def must_stop(at: Checkpoint, questions: Sequence[Question], answers: Sequence[int], claimant: Player) -> bool:
    """Whether another player takes an optional action in a run, as nobody may do for ever."""
    return any(
        answer != PASS
        and question.chooser != claimant
        and (question.chooser == REPEATS or is_priority(at, questions, place))
        for place, (question, answer) in enumerate(zip(questions, answers, strict=False))
    )


def _resolves(g: Game, at: Position) -> bool:
    """Whether the whole stack is resolving, and the script lets nobody act."""
    return at.stage in (Stage.RESOLVE, Stage.MOVE) and at.left is None and bool(g.zone(Zone.STACK))


class Asking(Replayer):
    """It keeps the questions of the run in hand."""

    describe: Callable[[Game, Sequence[offers.Offered], Player, int], Offer | None] | None = None
    guide: Guide | None = None

    def begin(self, trail: Trail, path: Path, choices: int) -> None:
        super().begin(trail, path, choices)
        self.questions: list[Question] = []
        self._chooser: Chooser | Rules = RULES_ALONE
        self._told: list[tuple[Game, offers.Offered]] = []

    def observe(self, kind: str, detail: Any) -> None:
        if kind == offers.KIND:
            self._told.append(detail)
        else:
            super().observe(kind, detail)

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        self._chooser = chooser
        try:
            return super().pick(chooser, guards)
        finally:
            self._chooser, self._told = RULES_ALONE, []

    def answers(self) -> Sequence[int]:
        """To those questions, and perhaps to some that are still to come."""
        return self._trail.taken

    def _fork(self, width: int) -> int:
        is_new, chooser, offer = not self.replaying, self._chooser, None
        if is_new and self.describe and self._told and chooser is not RULES_ALONE:
            offer = self.describe(self._told[-1][0], [each for _, each in self._told], chooser, width)
        self.questions.append(question := Question(chooser, width, len(self.notes), offer))
        if is_new and self.guide:
            self._trail.taken.append(self.guide(question))
            self._trail.widths.append(width)
        return super()._fork(width)


class Pieces:
    """The pieces of one script, for one claim. `check` and `illegal` steps are claims of their own, and passed over."""

    def __init__(self, script: Script, that: Expression, explorer: Asking, budget: Budget) -> None:
        self.script = script
        self.explorer = explorer
        self.budget = budget
        self.that = that
        self._last_keyed: tuple[State | None, Hashable] = None, None

    @staticmethod
    def start(domain: Path) -> Checkpoint:
        return Checkpoint(None, Position(-1, Stage.SET_UP), Line(domain))

    def run(
        self,
        at: Checkpoint,
        answers: Answers = (),
        widths: Sequence[int] = (),
        recalled: Recalled | None = None,
        guide: Guide | None = None,
    ) -> Run:
        """Once the answers are used up, each choice takes its first option, or the guide's. Runs from one checkpoint
        may share what is `recalled`. The checkpoint that is reached has the game as `live`: drop that to keep it."""
        position, explorer, trail = at.position, self.explorer, Trail()
        self.budget.spend_state(Moment(min(position.step, self.script.end - 1), self.script.may_be_illegal(position)))
        trail.taken, trail.widths, trail.known = list(answers), list(widths), {} if recalled is None else recalled
        explorer.begin(trail, at.line.path, at.line.choices)
        explorer.guide = guide
        end: Checkpoint | Reached | Refused | Halted | None
        try:
            end = self._work(at)
        except DeadEnd:
            end = None
        except Illegal as illegal:
            end = Refused(self._line(), position.step, illegal.with_traceback(None))
        except (Invalid, Exhausted):
            raise
        except Exception as error:
            end = Halted(self._line(), position.step, error)
        finally:
            explorer.guide = None
        return Run(tuple(explorer.questions), tuple(trail.taken), tuple(explorer.notes), end)

    def _line(self) -> Line:
        return Line(self.explorer.path, self.explorer.choices, True)

    def _game(self, at: Checkpoint) -> Game:
        if at.state is None:
            return self.script.set_up(self.explorer)
        g = self.script.resume(at.state, self.explorer)
        if at.layered and at.layered[0] is at.state:
            _, g.layered, g.former = at.layered
        return g

    def _work(self, at: Checkpoint) -> Checkpoint | Reached:
        script, g = self.script, self._game(at)
        if at.position[:2] == (script.end, Stage.READ):
            script.play_ends(g)
            holds = g.branch(script.reader(g).truth(self.that))
            return Reached(self._line(), script.end, holds)
        position = at.position
        if _resolves(g, position) and not position.lull:
            position = position if position.is_caught else script.lulls.looked_ahead(g, position)
            if position.is_caught:
                holds = script.lulls.holds_in_the_draw(g, position.step, lambda it: script.reader(it).truth(self.that))
                return Reached(self._line(), script.end, holds)
        following = script.work(g, position)
        if following[:2] == position[:2] and _resolves(g, following):
            following = following._replace(lull=max(position.lull - 1, 0))
        if following.stage is Stage.TRY:
            following = script.after(following.step)
        if len(g.state.objects) > (most := self.budget.limits.objects):
            raise Undecided(f"a line of play passed the limit of {most:,} objects")
        return Checkpoint(g.state, following, self._line(), live=g, layered=(g.state, g.layered, g.former))

    def look(self, at: Checkpoint) -> Game:
        """The game there, to be read and not played on. It may have been reached by another engine."""
        if at.live is not None and at.live.setting is self.script.setting:
            return at.live
        assert at.state is not None
        self.explorer.begin(Trail(), at.line.path, at.line.choices)
        return self.script.resume(at.state, self.explorer)

    def key(self, at: Checkpoint) -> Hashable:
        """Equal for two checkpoints only if play from them is the same."""
        if at.state is not self._last_keyed[0]:  # a pass leaves the state as it is
            self._last_keyed = at.state, at.state and state_key(self.look(at))
        return at.position, at.line.path.key, at.line.choices, self._last_keyed[1]

    def actors(self, at: Checkpoint) -> frozenset[Player]:
        """Who takes the action that begins there: nobody if the game goes on by itself, and several if a step of the
        scenario could be either's."""
        return actors.at(self.look(at), self.script, at.position) if at.state else frozenset()
