"""The whole game tree of a small board on the reference engine, and plain minimax over it.

It shares the rules with the search for what can be forced, and nothing else: it has an explorer of its own, prunes
nothing, and is told whose each step is.
"""

from typing import NamedTuple

from apnap.game.query.state_key import state_key
from apnap.model.errors import DeadEnd, Illegal
from apnap.model.explorer import CHANCE
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Options
from apnap.verify.scenario.script import Position, Stage

_MOST_NUMBER = 12


class Unfit(Exception):
    """The board is too large for this, or the contract leaves its value open."""


class Ending(NamedTuple):
    values: tuple  # of `observe`


class Dropped(NamedTuple):
    at_a_step_of: str | None


class Choice:
    def __init__(self, chooser, options):
        self.chooser, self.options = chooser, options


class _Answers:
    """An explorer that gives these answers, and then takes first options. All values are plain."""

    def __init__(self, given):
        self.given, self.asked = given, []

    def pick(self, chooser, guards):
        allowed = [place for place, guard in enumerate(guards) if guard]
        if len(allowed) == 1:
            return allowed[0]
        self.asked.append((chooser, len(allowed)))
        return allowed[self.given[len(self.asked) - 1] if len(self.asked) <= len(self.given) else 0]

    def fresh(self, chooser, _name, allowed):
        guards = [allowed(number) for number in range(_MOST_NUMBER + 1)]
        if guards[-1]:
            raise Unfit("a choice among many numbers")
        if not any(guards):
            raise DeadEnd
        return self.pick(chooser, guards)

    def branch(self, condition):
        return condition

    concrete = valid = branch

    def recall(self, work_out):
        return work_out()

    def note(self, *_):
        pass

    observe = note


class Tree:
    """`takers` says whose each step of play is. Equal states share a node."""

    def __init__(self, scenario, takers, most_runs):
        inquiry = Inquiry(scenario, Options(reduce=False, timeout=None))
        ((family, _),) = inquiry.domains()
        self._script, self._scenario = inquiry.timely_script(family, reduce=False), scenario
        self._takers, self._most_runs = takers, most_runs
        self._known = {}
        self.runs = 0
        self.endings, self.choosers, self.has_dropped_lines = set(), set(), False
        self.root = self._node(None, Position(-1, Stage.SET_UP))

    def _node(self, state, position):
        is_a_step = position.stage in (Stage.START, Stage.DECLARE)
        actor = position.holder or (self._takers[position.step] if is_a_step else None)
        found = self._after(state, position, actor, (), self._run(state, position, ()))
        if found is None:
            assert is_a_step, "play cannot go on"
            self.has_dropped_lines = True
            return Dropped(actor)
        return found

    def _run(self, state, position, answers):
        """The questions that were asked, and the game and position that came of it, or None if it was illegal."""
        self.runs += 1
        if self.runs > self._most_runs or not position.lull:
            raise Unfit("too large")
        explorer, script = _Answers(answers), self._script
        try:
            g = script.set_up(explorer) if state is None else script.resume(state, explorer)
            if position[:2] == (script.end, Stage.READ):
                return explorer.asked, Ending(tuple(map(script.reader(g).value, self._scenario.observe)))
            return explorer.asked, (g, script.work(g, position))
        except (Illegal, DeadEnd):
            return explorer.asked, None

    def _after(self, state, position, actor, answers, run):
        """What follows these answers, or None if nothing legal does. The run went on from them by first options."""
        asked, end = run
        if len(asked) == len(answers):
            return end and self._reached(end)
        chooser, width = asked[len(answers)]
        options = []
        for option in range(width):
            given = (*answers, option)
            options.append(
                self._after(state, position, actor, given, self._run(state, position, given) if option else run)
            )
        legal = [each for each in options if each is not None]
        if legal and len(legal) < width and (chooser == CHANCE or actor not in (None, chooser)):
            raise Unfit("another player or chance can make an action illegal")
        if len(set(map(id, legal))) < 2:
            return legal[0] if legal else None
        self.choosers.add(chooser)
        return Choice(chooser, legal)

    def _reached(self, end):
        if isinstance(end, Ending):
            self.endings.add(end.values)
            return self._known.setdefault(end.values, end)
        g, position = end
        key = position, state_key(g)
        if key not in self._known:
            self._known[key] = None
            self._known[key] = self._node(g.state, position)
        if self._known[key] is None:
            raise Unfit("a loop")
        return self._known[key]

    def can_force(self, player, endings):
        """Whether the player has a strategy that leaves a line, and none but those that have one of these endings."""
        known = {}

        def worth(node):
            """Whether no line fails, and then whether there is a line."""
            if isinstance(node, Ending):
                return (node.values in endings,) * 2
            if isinstance(node, Dropped):
                return node.at_a_step_of != player, False
            if node not in known:
                found = [worth(option) for option in node.options]
                is_safe = all(safe for safe, _ in found)
                known[node] = max(found) if node.chooser == player else (is_safe, is_safe and max(found)[1])
            return known[node]

        return worth(self.root)[1]
