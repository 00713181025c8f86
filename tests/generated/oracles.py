"""Plays one game in two ways that must agree: fast and by the reference, or symbolically and board by board."""

import itertools
import re
from collections import Counter
from contextlib import nullcontext
from enum import StrEnum
from typing import NamedTuple
from unittest.mock import patch

from auditing import audited
from crowding import crowded

from apnap.game.core.herds import Scatter
from apnap.game.core.veiled import Pool
from apnap.game.events import happening
from apnap.game.shortcuts.libraries import wide_choices
from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.model.node import Node
from apnap.notation.binding import bind
from apnap.notation.scenario import PLAYER_ACTIONS
from apnap.verify.budget import Exhausted
from apnap.verify.exploration.lines import Halted, Reached, Refused, Taken, Tried, describe_fault
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Limits, Options
from apnap.verify.shortcuts import rounds, sleep, veils, wide_families

from .games import Game, entries
from .listings import disagreement, noting_totals
from .views import breaches, disband_herds, glance, unveiled, views

# Here `states` is also the ration of work. Unlike a limit of time, that skips the same games on any machine.
FAST = Options(timeout=5, limits=Limits(states=36, objects=30, resolutions=12, turns=4, values=8))
REFERENCE = FAST._replace(reduce=False, limits=FAST.limits._replace(states=90))
_ROOMY = FAST._replace(limits=FAST.limits._replace(states=300))  # for rounds, and for beginning again
_ROOMY_REFERENCE = _ROOMY._replace(reduce=False)
_EVENTS_A_RUN = 2
_MOST_REPAIRS = 3


class Status(StrEnum):
    COMPARED = "compared"
    SKIPPED = "skipped"  # a limit was reached, or something is not modelled: it says nothing either way
    WRONG = "wrong"


class Judgement(NamedTuple):
    status: Status
    game: Game  # as it was played in the end
    reason: str = ""
    detail: str = ""
    outcomes: int = 0
    herded: bool = False  # it was compared with herds too
    veiled: bool = False  # or with veiled cards

    def as_file(self):
        return "".join(f"# {line}\n" for line in [self.reason, *self.detail.splitlines()]) + self.game.text()


class _Stop(Exception):
    """With a status, a reason and perhaps some detail."""


class Played(NamedTuple):
    endings: set  # the values of the variables, with a view or with the number of an `illegal` step that was taken
    stuck_at: int | None  # the step that no line could take
    glances: set


def _dealt(game, cards, number):
    """`number` is the value of the variable, which some counts are."""
    dealt = Counter()
    for player, _, entry in entries(game.mapping):
        if not entry.get("token"):
            dealt[entry.get("owner", player), cards.find(entry["card"]).name] += {"n": number}.get(
                count := entry.get("count", 1), count
            )
    return dealt


def _rationed(scenario, options):
    """An inquiry that stops after so many runs of a piece of work."""
    runs, most = itertools.count(1), options.limits.states

    def begin(*args):
        if next(runs) > most:
            raise Exhausted("the ration of runs is spent")
        usual(*args)

    inquiry = Inquiry(scenario, options)
    usual, inquiry.explorer.begin = inquiry.explorer.begin, begin
    return inquiry


def _with_events_rationed(options):
    """Those of trials included. A witness could count them, but short cuts that skip events stand aside for one."""
    events, usual = itertools.count(1), happening.announce

    def announce(*args):
        if next(events) > options.limits.states * _EVENTS_A_RUN:
            raise Exhausted("the ration of events is spent")
        usual(*args)

    return patch.object(happening, "announce", announce)


def play(game, options, scenario=None, watch=nullcontext, *, number=None, herding=False, asks=False):
    """Every line of play, with the invariants checked at its end. `number` is the value that `scenario` gives n."""
    scenario = scenario or game.scenario()
    cards, engine = game.cards(scenario), "the fast engine" if options.reduce else "the reference"
    values = []
    endings, refused, ended = set(), [], False
    glances = set()

    def read(g, _reader, _index):
        board = tuple(map(g.concrete, values))
        found = disband_herds(g) if herding else []
        if not values:
            glances.add(glance(g))
        g = unveiled(g) if asks else g
        return board, views(g), [*found, *breaches(g, _dealt(game, cards, board[0] if board else number))]

    try:
        inquiry = _rationed(scenario, options._replace(cards=cards))
        inquiry.shortens_rounds = herding
        inquiry.begin(herding=herding)
        for boards in inquiry.boards(read, asks=asks):
            values = list(boards.family.values.values())
            with watch(), _with_events_rationed(options):
                for report in inquiry.reports(boards):
                    match report:
                        case Reached(value=(_, _, [breach, *_])):
                            raise _Stop(Status.WRONG, f"in {engine}, {breach}")
                        case Reached(value=(board, seen, _)):
                            endings.update((board, view) for view in seen)
                            ended = True
                        case Taken(index=index) if not values:
                            endings.add(((), frozenset({("the illegal step can be taken", index + 1)})))
                        case Refused(index=index):
                            refused.append(index)
                        case Halted(error=error) | Tried(halts=[Halted(error=error), *_]):
                            raise error
    except _Stop:
        raise
    except (Unsupported, Invalid) as error:
        raise _Stop(Status.SKIPPED, type(error).__name__.lower(), str(error)) from None
    except Scatter as error:
        if "a fault in apnap" in str(error):
            raise _Stop(Status.WRONG, f"with herds, {re.sub(r'[0-9]+$', '', str(error))}") from error
        raise _Stop(Status.SKIPPED, "herds were refused", str(error)) from None
    except (Undecided, Exhausted) as error:
        raise _Stop(Status.SKIPPED, f"a limit of {engine}", str(error)) from None
    except Exception as error:
        raise _Stop(Status.WRONG, f"in {engine}, {re.sub(r'[0-9]+$', '', describe_fault(error))}") from error
    return Played(endings, None if ended else max(refused, default=None), glances)


def _repaired(game, index):
    """A player's step that no line can take stays, as one that both engines must refuse, and play goes on after it."""
    steps = list(game.mapping["play"])
    is_a_players = any(key in steps[index] for key in PLAYER_ACTIONS) and "for_all" not in game.mapping
    steps[index : index + 1] = [steps[index] | {"illegal": True}] * is_a_players
    return game._replace(mapping=game.mapping | {"play": steps})


def _shown(value):
    if isinstance(value, frozenset):
        return "{" + ", ".join(sorted(map(_shown, value))) + "}"
    return "(" + " ".join(map(_shown, value)) + ")" if isinstance(value, tuple) else str(value)[:100]


def _require_equal(one, other, names):
    for own, others, (name, other_name) in ((one, other, names), (other, one, names[::-1])):
        if own - others:
            board, view = min(own - others, key=_shown)
            rivals = [rival for values, rival in others if values == board]
            nearest = min(rivals, key=lambda rival: (len(view ^ rival), _shown(rival)), default=view)
            lines = [f"{len(own)} outcomes against {len(others)}" + (f"; this one has n = {board[0]}" if board else "")]
            lines += sorted(f"it has: {_shown(each)}" for each in view - nearest)
            lines += sorted(f"the nearest has: {_shown(each)}" for each in nearest - view)
            raise _Stop(Status.WRONG, f"{name} has an outcome that {other_name} lacks", "\n".join(lines))


def _board_by_board(game, scenario, watch):
    (variable,) = scenario.variables
    return {
        ((value,), view)
        for value in range(variable.low, variable.high + 1)
        for board, view in play(
            game, REFERENCE, bind(scenario, {variable.name: value}, scenario.players), watch, number=value
        ).endings
        if not any(said[0] == "the illegal step can be taken" for said in view)
    }


def _agrees_with_herds(game, scenario, slow):
    """Every count is a herd here, however small, and rounds are looked for at once. False if herds were refused."""
    try:
        with patch.object(wide_families, "FEW", 0), patch.dict(rounds.LOOKS, {True: (1, 2)}):
            herded = play(game, _ROOMY, scenario, herding=True)
    except _Stop as stop:
        if stop.args[0] is Status.SKIPPED:
            return False
        raise
    _require_equal(herded.endings, slow, ("play with herds", "concrete play"))
    return True


def _agrees_under_veils(game, scenario, slow):
    """Each line must be one of the reference's, and they must leave out nothing that a glance would show. Any two
    unlike cards are veiled here, every card sleeps that can, and any board is crowded. False if none were veiled."""
    made = []
    with (
        patch.object(wide_choices, "FEWEST", 2),
        patch.object(veils, "Pool", lambda *args: _kept(Pool(*args), made)),
        patch.object(sleep, "NAMED_STAY_AWAKE", False),
        crowded(compared=True),
    ):
        try:
            played = play(game, _ROOMY, scenario, asks=True)
        except _Stop as stop:
            if stop.args[0] is Status.SKIPPED:
                return False
            raise
    _require_equal(played.endings | slow.endings, slow.endings, ("play with veils", "the reference"))
    if played.glances != slow.glances:
        raise _Stop(Status.WRONG, "the reference has an outcome that play with veils lacks")
    return bool(made)


def _kept(pool, made):
    made.append(pool)
    return pool


def _audit(game, scenario):
    found = []
    with audited(lambda holder, verb, facets: found.append((holder, f"{verb} {facets.name}"))):
        play(game, FAST, scenario)
    for holder, what in found[:1]:
        name = holder if isinstance(holder, str) else type(holder).__name__
        raise _Stop(Status.WRONG, f"{name} {what}, which it does not declare", str(holder))


def judge(game, watch=nullcontext, *, audits=True):
    """`watch` gives a context in which the reference plays. With `audits`, what nodes read and write is checked too."""
    try:
        for _ in range(_MOST_REPAIRS + 1):
            scenario = game.scenario()
            with noting_totals() as totals:
                fast = play(game, FAST, scenario)
            if fast.stuck_at is None:
                break
            game = _repaired(game, fast.stuck_at)
        if fast.stuck_at is not None or all("illegal" in step for step in game.mapping["play"]):
            return Judgement(Status.SKIPPED, game, "no legal play")
        if scenario.variables:
            names, slow = ("symbolic play", "concrete play"), _board_by_board(game, scenario, watch)
        else:
            plain = play(game, REFERENCE, scenario, watch)
            names, slow = ("the fast engine", "the reference"), plain.endings
        _require_equal(fast.endings, slow, names)
        is_veiled = not scenario.variables and _agrees_under_veils(game, scenario, plain)
        herded = bool(scenario.variables) and _agrees_with_herds(game, scenario, slow)
        if totals and not scenario.variables and (odd := disagreement(game, scenario, _ROOMY, _ROOMY_REFERENCE)):
            raise _Stop(Status.WRONG, "a listing with scouts differs from the reference's", odd)
        if audits and not scenario.variables:
            _audit(game, scenario)
    except _Stop as stop:
        return Judgement(stop.args[0], game, *stop.args[1:])
    except Invalid as error:
        return Judgement(Status.SKIPPED, game, "invalid", str(error))
    return Judgement(Status.COMPARED, game, outcomes=len(slow), herded=herded, veiled=is_veiled)


def differs(game, other):
    """Whether two games are both played to their end by the fast engine, with different outcomes."""
    try:
        return _without_abilities(play(game, FAST)) != _without_abilities(play(other, FAST))
    except _Stop:
        return False


def _without_abilities(played):
    """A card's having other text is no difference in play."""

    def bare(value):
        if isinstance(value, tuple | frozenset):
            return type(value)(
                bare(part) for part in value if not isinstance(part, tuple) or part[:1] != ("abilities",)
            )
        return None if isinstance(value, Node) else value

    return {bare(ending) for ending in played.endings}
