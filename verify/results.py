"""What goes into a run of the verifier, and what comes out. Every record here can be pickled."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from apnap.model.explorer import Note
from apnap.model.objects import Player
from apnap.notation.places import Place
from apnap.notation.scenario import CustomCard, Scenario

if TYPE_CHECKING:
    from apnap.cards.source import Cards


class Verdict(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    UNSUPPORTED = "unsupported"  # a card or a rule is not modelled
    UNDECIDED = "undecided"  # a limit was reached, or the engine failed
    INVALID = "invalid"  # a bad scenario, or a `given` that no board satisfies


class Limits(NamedTuple):
    """Passing one of these leaves a scenario `undecided`."""

    states: int = 1_000_000  # visited in one scenario
    objects: int = 10_000  # in one state, libraries included
    resolutions: int = 5_000  # in a row, within one step of play and one turn
    turns: int = 200  # taken in one line of play
    values: int = 128  # tried for one number that has to be plain, such as a count of objects
    conditions: int = 400  # on the variables, in one line of play
    positions: int = 150_000  # kept in the search for what a player can force, and in the replay of a strategy


class Progress(NamedTuple):
    """How far the work on one scenario has got. Nobody knows how many states there will be."""

    seconds: float
    states: int
    step: int  # of `play`, from 1, that the line in hand is in; 0 before the first

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s, {self.states:,} states" + (f", at step {self.step}" if self.step else "")


class Options(NamedTuple):
    without: frozenset[str] = frozenset()  # the numbers of rules to make true
    reduce: bool = True
    timeout: float | None = 60.0  # seconds for one scenario
    limits: Limits = Limits()
    cards: Cards | None = None  # where names are looked up, in place of the store and the scenario's own `cards`
    witness: Callable[[Any, str, Any], None] | None = None  # see `Setting.witness`
    # Called a few times a second, in the thread that does the work. If it returns True, the work ends `undecided`.
    progress: Callable[[Progress], bool | None] | None = None
    began: float | None = None  # when the clock was started, if several searches share `timeout`: see `budget.started`


PRIORITY_RULE = "117.1"  # of the note that tells what a free player does with priority

Binding: TypeAlias = int | bool | str | CustomCard
Story: TypeAlias = tuple[Note, ...]  # a line of play; each note has its text, its rule and, for a choice, a chooser


class Dropped(NamedTuple):
    """Lines of play in which a step was illegal, for one reason. `step` counts from 1."""

    step: int
    place: Place
    why: str
    rules: tuple[str, ...]
    lines: int = 1

    def __str__(self) -> str:
        return f"step {self.step}: {self.why}" + (f" ({', '.join(self.rules)})" if self.rules else "")


class Counterexample(NamedTuple):
    """One board. `scenario` has no variables and is itself refuted, along the line of play in `story`."""

    bindings: dict[str, Binding]
    scenario: Scenario
    story: Story


class Branch(NamedTuple):
    """One way in which play goes on from a point of a strategy."""

    story: Story
    to: int | None  # the number of the next point; None where play ends, or where a defence is not shown any further
    answers: tuple[int, ...] = ()  # to the choices of this piece of work, by which it can be played again


class Strategy(NamedTuple):
    """How a `forces` claim is made good, or how it is defeated.

    Play begins at point 0. Whoever has the strategy makes one choice, so the branches of a point are all that the other
    side can do there. The first branch of each point is the main line.
    """

    by: Player  # who makes the claim
    that: str
    points: tuple[tuple[Branch, ...], ...]
    boards: str = ""  # those that it is for, such as "p is A and k > 3"; empty if it is for all of the scenario's
    has_variables: bool = False  # numbers in its stories may be terms, and its `answers` are not those of plain play

    def main_line(self) -> Story:
        notes: list[Note] = []
        point: int | None = 0
        seen = set()
        while point is not None and point not in seen and self.points[point]:
            seen.add(point)
            story, point, _ = self.points[point][0]
            notes += story
        return tuple(notes)


class Example(NamedTuple):
    """A line of play that ends with a `possible` claim true."""

    claim: str
    story: Story
    is_for_all: bool  # boards of the scenario; if not, it is for some


class Need(NamedTuple):
    """A named constraint without which a proof fails or, if it is not `certain`, is left without a verdict."""

    rule: str
    name: str
    paraphrase: str
    certain: bool = True


class Result(NamedTuple):
    verdict: Verdict
    reason: str
    id: str | None = None
    title: str | None = None
    place: Place = Place()
    expect: str = "proved"
    rules: tuple[str, ...] = ()  # the numbers of the rules that were used
    scope: str = ""  # one line: the boards that the verdict is about, and what was assumed
    dropped: tuple[Dropped, ...] = ()
    refuted_by: str | None = None  # `claim` or `step`
    counterexample: Counterexample | None = None
    faults: tuple[str, ...] = ()  # where the engine failed or had no legal option: our bugs, whatever the verdict
    mandatory_loop: bool = False  # some line that was explored ends in one
    states: int = 0
    solver_calls: int = 0
    why: tuple[Need, ...] | None = None  # only if it was asked for, and only of a proof
    warnings: tuple[str, ...] = ()  # of a proof: steps that no line got to, and what is left on the stack
    custom_cards: tuple[str, ...] = ()  # the names of those that the verdict rests on
    strategies: tuple[Strategy, ...] = ()  # of a proof, for each `forces` claim: as replayed on the reference engine
    defence: Strategy | None = None  # against a `forces` claim that is refuted
    examples: tuple[Example, ...] = ()  # of a proof
    description: str | None = None  # the scenario's, which was not read

    @property
    def as_expected(self) -> bool:
        """An illegal step does not satisfy `expect: refuted`."""
        return self.verdict == self.expect and self.refuted_by != "step"


class SideView(NamedTuple):
    """One player's part of a board, in words. Zones that are empty are left out."""

    player: str
    life: int | str
    zones: tuple[tuple[str, tuple[str, ...]], ...]
    remarks: tuple[str, ...] = ()  # such as their mana, their counters, or that they have won


Observed: TypeAlias = "int | bool | str | tuple[Observed, ...] | None"


class Outcome(NamedTuple):
    """One distinct result of play, and one way to get there."""

    observed: dict[str, Observed]  # by the text of each `observe` expression, in order
    story: Story
    board: tuple[SideView, ...]
    drawn: bool = False
    bindings: dict[str, Binding] | None = None  # the player and card variables, if the scenario has variables
    condition: str = ""  # on the other variables and the seats; empty if there is none

    @property
    def choices(self) -> Story:
        return tuple(note for note in self.story if note.chooser is not None)


class Graph(NamedTuple):
    """A dependency graph that ordered some effects. An edge is two indexes into `nodes`, and what the first can do to
    the second. `parts` are the connected parts, each of which is ordered by itself."""

    title: str
    nodes: tuple[str, ...]
    edges: tuple[tuple[int, int, str], ...]
    rule: str = ""
    parts: tuple[tuple[int, ...], ...] = ()


class Listing(NamedTuple):
    """The outcomes of a scenario. They are all of them only if `verdict` is None; else `reason` says what is amiss.

    `refuted` means that some board has no legal line of play.
    """

    outcomes: tuple[Outcome, ...]
    verdict: Verdict | None = None
    reason: str = ""
    id: str | None = None
    title: str | None = None
    place: Place = Place()
    rules: tuple[str, ...] = ()
    scope: str = ""
    dropped: tuple[Dropped, ...] = ()
    graphs: tuple[Graph, ...] = ()
    faults: tuple[str, ...] = ()
    mandatory_loop: bool = False
    states: int = 0
    solver_calls: int = 0
    custom_cards: tuple[str, ...] = ()


def with_custom(names: tuple[str, ...]) -> str:
    """How a verdict says that it rests on custom cards."""
    listed = ", ".join(f'"{name}"' for name in names)
    return f"with the custom card{'s' * (len(names) > 1)} {listed}"
