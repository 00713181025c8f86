"""Where the steps so far can lead, and what the engine says to a further step that is tried there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from apnap.constraints import permission, targeting
from apnap.game.core import lookahead
from apnap.game.game import Game
from apnap.model.enums import Zone
from apnap.model.errors import Absent, DeadEnd, Illegal, Invalid, Stuck, Undecided, Unsupported
from apnap.model.objects import Entity, Oid, Player
from apnap.notation import expressions as e
from apnap.notation.scenario import CardName, PlayerCount, Ref, Scenario, Step, Who
from apnap.notation.writing import to_mapping
from apnap.verify.budget import Exhausted
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.exploration.lines import Halted, Line, Reached
from apnap.verify.exploration.replay import Trail
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Options
from apnap.verify.scenario import acts
from apnap.verify.scenario.families import Family
from apnap.web.service.boards import unveiled
from apnap.web.service.requests import Json

OPTIONS = Options(timeout=15)
_MOST = 4  # menus are made from so many lines of play


class Trial(NamedTuple):
    """`legal` is None where apnap cannot tell."""

    legal: bool | None
    refusals: tuple[Illegal, ...] = ()

    def as_json(self) -> Json:
        """Of several ways that were refused, the one that got furthest says most."""
        first = min(self.refusals, key=_earliness, default=None)
        return {"legal": self.legal, "why": first.why if first else "", "rules": list(first.rules) if first else []}


def is_a_misfit(refusal: Illegal) -> bool:
    """Whether it says only that the targets are not what the text calls for."""
    return any(rule.paraphrase in refusal.why for rule in (targeting.fits_the_text, targeting.targets_in_number))


def _earliness(refusal: Illegal) -> tuple[bool, bool, bool]:
    """A name may also fit another player's card, which there is no permission to cast."""
    return isinstance(refusal, Absent), permission.has_permission.number in refusal.rules, is_a_misfit(refusal)


def best(trials: Sequence[Trial]) -> Trial:
    """A step may be added if some line of play can take it."""
    return max(trials, key=lambda trial: (False, None, True).index(trial.legal))


class Position:
    """The end of one line of play. Of the boards that get there, the first that is asked about stands for all."""

    def __init__(self, inquiry: Inquiry, family: Family, line: Line, game: Game) -> None:
        self._inquiry = inquiry
        self._family = family
        self._line = line
        self._game = unveiled(game)

    def game(self) -> Game:
        """A copy, at the smallest table. It can be asked until the next is taken."""
        self._inquiry.explorer.begin(Trail(), self._line.path, self._line.choices)
        g = self._game.fork()
        g.concrete(g.state.player_count)
        return g

    def reader(self, g: Game) -> Evaluator:
        return Evaluator(g, self._family.values, self._inquiry.budget)

    def attempt(self, step: Step) -> Trial:
        """For a step that takes no time."""
        refusals: list[Illegal] = []

        def take(g: Game) -> None:
            try:
                acts.perform(g, self.reader(g), step)
            except Illegal as refusal:
                refusals.append(refusal)
                raise

        try:
            return Trial(True) if lookahead.feasible(self.game(), take) else Trial(False, tuple(refusals))
        except Exhausted as error:
            return Trial(None, (Illegal(str(error)),))
        except (DeadEnd, Stuck, Undecided, Unsupported) as error:
            if step.x is None and self.attempt(step._replace(x=1)).legal:  # an X with no bound cannot be tried out
                return Trial(True)
            return Trial(None, (Illegal(str(error)),))

    def who(self, player: Player) -> Who | None:
        """None for a player whom the scenario has no name for."""
        players = self._inquiry.scenario.players
        if not isinstance(players, PlayerCount):
            return player
        return (
            e.Expression(player, e.Var(player), self._inquiry.scenario.place) if player in self._family.values else None
        )

    def ref(self, g: Game, entity: Entity) -> Ref | None:
        """How a step can name it. An ability on the stack goes by its source."""
        if isinstance(entity, str):
            who = self.who(entity)
            return e.Player(who) if isinstance(who, str) else who
        obj = g.obj(entity)
        if obj.card is None:
            return self.ref(g, obj.context.source) if obj.context and obj.context.source else None
        return e.Alias(obj.alias) if obj.alias else CardName(obj.card.name)

    def things(self, g: Game, zones: Sequence[Zone]) -> Iterator[tuple[Ref, Oid]]:
        for zone in zones:
            yield from ((ref, oid) for oid in g.zone(zone) if (ref := self.ref(g, oid)))


def positions(scenario: Scenario) -> list[Position]:
    """Some ends of play. Raises `Invalid` if there is none, with the reason."""
    inquiry, obstacles = Inquiry(scenario, OPTIONS), list[str]()
    if found := list(islice(_ends(inquiry, obstacles), _MOST)):
        return found
    reason = next(iter([*obstacles, *map(str, reversed(inquiry.dropped()))]), "play never ends")
    raise Invalid(f"no line of play gets this far: {reason}")


def last_step(scenario: Scenario) -> Trial:
    """Whether some line of play can take it, time passing as needed."""
    held = scenario._replace(play=(*scenario.play[:-1], scenario.play[-1]._replace(hold=True)))
    inquiry, obstacles = Inquiry(held, OPTIONS), list[str]()
    if any(_ends(inquiry, obstacles)):
        return Trial(True)
    if obstacles:
        return Trial(None, (Illegal(obstacles[0]),))
    return Trial(False, tuple(Illegal(each.why, *each.rules) for each in reversed(inquiry.dropped())))


def written(scenario: Scenario, steps: Sequence[Step]) -> list[Json]:
    """As they would stand in its draft."""
    return list(to_mapping(scenario._replace(play=tuple(steps))).get("play", ()))


def spelt(scenario: Scenario, refs: Sequence[Ref]) -> list[str]:
    return [step["destroy"] for step in written(scenario, [Step("destroy", subjects=(ref,)) for ref in refs])]


def _ends(inquiry: Inquiry, obstacles: list[str]) -> Iterator[Position]:
    end = len(inquiry.scenario.play)
    for boards in inquiry.boards(lambda g, read, index: g.fork() if index == end else None):
        for report in inquiry.reports(boards):
            if isinstance(report, Halted):
                obstacles.append(report.reason)
            elif isinstance(report, Reached) and report.value is not None:
                yield Position(inquiry, boards.family, report.line, report.value)
