"""The rows of the table. Each yields its figures, and remarks as text; it raises if the two sides disagree."""

from __future__ import annotations

import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from apnap.cards.source import open_cards
from apnap.cli.batch import gather
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario
from apnap.notation.writing import to_yaml
from apnap.verify.check import check
from apnap.verify.oracle.boards import sample
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Limits, Options, Verdict
from apnap.verify.sweep.running import Sweep, sweep
from benchmarks import crowds, earlier, forced_wins, workloads
from benchmarks.measuring import Figure, Mismatch, Timed, between, cpu, in_turns, once, peak_memory, require

if TYPE_CHECKING:
    from benchmarks.peer import Answer, Reader

Report = Iterator[Figure | str]
_OPTIONS = Options(timeout=600, limits=Limits(states=10**9))
_PAIR_SAMPLE = 100
_MIXED = 9  # effects; with a second that gives counters, the peer's outcomes are not ours
_ROUNDS, _SHARES = 2, 20  # how often long work is repeated, or in how many parts it is done
_PATIENCE = 20.0  # seconds, for a baseline that may never finish
_REAL_SECONDS = 5.0  # for one real board


class Data(NamedTuple):
    """Files that are no part of the repository."""

    cards: Path | None
    boards: Path | None


def _listed(scenario: Scenario) -> set[Answer]:
    listing = outcomes(scenario, _OPTIONS, graphs=False)
    require(listing.verdict is None, f"{listing.verdict}: {listing.reason}")
    return {tuple(outcome.observed.values()) for outcome in listing.outcomes}


def _prove(*scenarios: Scenario) -> None:
    for scenario in scenarios:
        result = check(scenario, _OPTIONS)
        require(result.verdict is Verdict.PROVED, f"{result.verdict}: {result.reason}")


def _bear(game: Any, table: Any) -> Any:
    return game.object(table.aliases["bear"])


def concrete(data: Data) -> Report:
    from benchmarks.peer import Baseline

    def read(game: Any, table: Any) -> Answer:
        bear = _bear(game, table)
        return bear["zone"].lower(), table.players[bear["controller"]], bear["power"]

    scenario = workloads.murder()
    ours, theirs = in_turns(partial(_listed, scenario), Baseline(scenario, read).one_line)
    require(ours.answer == {theirs.answer}, f"apnap gives {ours.answer}, and the peer {theirs.answer}")
    yield Figure("all outcomes of a concrete board", ours.seconds, "the peer, one line", theirs.seconds, 4)
    yield f"concrete: {1 / ours.seconds:,.0f} boards a second, with all their outcomes"


def _against_search(name: str, work: str, scenario: Scenario, read: Reader, target: int) -> Report:
    from benchmarks.peer import Baseline

    baseline = Baseline(scenario, read)
    ours, ((found,), theirs) = between(partial(_listed, scenario), [baseline.search])
    require(ours.answer == found, f"only one side gives {ours.answer ^ found}")
    yield Figure(work, ours.seconds, "search through the peer", theirs, target)
    share = baseline.copying / theirs
    yield f"{name}: {len(ours.answer)} outcomes; {share:.0%} of the peer's time is copying state"


def replacements(data: Data) -> Report:
    def read(game: Any, table: Any) -> Answer:
        return (_bear(game, table)["counters"]["P1P1"],)

    return _against_search("replacements", "7 replacement effects", workloads.replacements(), read, 500)


def mixed(data: Data) -> Report:
    def read(game: Any, table: Any) -> Answer:
        return _bear(game, table)["counters"]["P1P1"], _bear(game, table)["tapped"]

    yield from _against_search(
        "mixed", f"{_MIXED} replacement effects of three sorts", workloads.mixed(_MIXED), read, 100
    )
    count = len(workloads.ON_ONE_ENTRY)
    many, few = in_turns(partial(_listed, workloads.mixed(count)), partial(_listed, workloads.mixed(_MIXED)))
    ratio = many.seconds / few.seconds
    yield f"mixed: {count} such effects have {len(many.answer)} outcomes, and take {ratio:.1f} times as long"


def triggers(data: Data) -> Report:
    def read(game: Any, table: Any) -> Answer:
        return game.player(0)["life"], game.player(1)["life"], _bear(game, table)["power"]

    return _against_search("triggers", "6 simultaneous triggers", workloads.triggers(), read, 1000)


def commuting(data: Data) -> Report:
    """A baseline that is stopped by a limit gives a lower bound, so arithmetic checks the answer too."""
    scenario, options = workloads.commuting(9, 1), _OPTIONS._replace(reduce=False, timeout=_PATIENCE)
    ours, ((listing,), theirs) = between(
        partial(_listed, scenario), [partial(outcomes, scenario, options, graphs=False)]
    )
    found = {tuple(outcome.observed.values()) for outcome in listing.outcomes}
    require(ours.answer == workloads.life_totals(9, 1), "the totals are not those that arithmetic gives")
    stopped = listing.verdict is Verdict.UNDECIDED and not listing.faults
    require(found <= ours.answer if stopped else found == ours.answer, f"only one side gives {ours.answer ^ found}")
    yield Figure("9 effects that mostly commute", ours.seconds, "--no-reduce" + ", unfinished" * stopped, theirs, 1000)
    if stopped:
        yield f"commuting: the ratio is a lower bound, since with --no-reduce {listing.reason}"


def scaling(data: Data) -> Report:
    """Two effects commute with each other and not with the rest, so the outcomes themselves multiply."""
    for work, riot in (("16 effects, two of which add", True), ("the same, with no choice for riot", False)):
        many, few = in_turns(*(partial(_listed, workloads.commuting(count, 2, riot=riot)) for count in (16, 8)))
        for count, timed in ((16, many), (8, few)):
            require(timed.answer == workloads.life_totals(count, 2), "the totals are not those of arithmetic")
        yield Figure(work, many.seconds, "8 such effects", few.seconds, 12, ceiling=True)
    yield f"scaling: 16 effects have {len(many.answer)} outcomes, and 8 have {len(few.answer)}"


def proof(data: Data) -> Report:
    scenario = workloads.three_indentures()
    boards, is_all = sample(scenario, 10**5)
    require(is_all, "the baseline does not play every board")
    plain = [board.scenario for board in boards]
    shares = [partial(_prove, *plain[share::_SHARES]) for share in range(_SHARES)]
    ours, theirs = between(partial(_prove, scenario), shares)
    yield Figure("three Indentures, 2 to 8 players", ours.seconds, "playing each board", theirs.seconds, 100)
    yield f"proof: it stands for {len(boards):,} boards, played at {len(boards) / theirs.seconds:,.0f} a second"


def idle(data: Data) -> Report:
    few = partial(_prove, workloads.crowded(20, 60))
    for work, against, sizes in (("200 idle permanents", "20", (200, 60)), ("600 library cards", "60", (20, 600))):
        many = partial(_prove, workloads.crowded(*sizes))
        (_, slow), (_, quick) = in_turns(many, few)
        yield Figure(f"{work}, time", slow, f"{against} of them", quick, 3, True)
        yield Figure(f"{work}, memory", peak_memory(many), f"{against} of them", peak_memory(few), 3, True, "B")


def tenfold(data: Data) -> Report:
    if not (data.boards and data.boards.is_file()):
        yield "tenfold: skipped, since `--boards` names no file of scenarios"
        return
    yield from crowds.figures([each for each in gather([str(data.boards)], None) if isinstance(each, Scenario)])


def real(data: Data) -> Report:
    """A listing that is not finished counts as endless, and a line of the peer's that is no outcome as not played."""
    from benchmarks.peer import commander_line

    def read(game: Any, table: Any) -> Answer:
        controllers = [each["controller"] for each in game.battlefield()]
        seats = range(len(table.players))
        return tuple(each for seat in seats for each in (game.player(seat)["life"], controllers.count(seat)))

    if not (data.boards and data.boards.is_file()):
        yield "real: skipped, since `--boards` names no file of scenarios"
        return
    scenarios = [each for each in gather([str(data.boards)], None) if isinstance(each, Scenario)]
    pairs, unfinished, unlike = [], [], []
    for scenario in scenarios:
        listing = partial(outcomes, workloads.watched(scenario), _OPTIONS._replace(timeout=_REAL_SECONDS), graphs=False)
        try:
            answer, loading, moving = commander_line(scenario, read)
        except Mismatch:
            continue
        found, seconds = once(listing)
        if found.verdict is Verdict.UNSUPPORTED:
            continue
        if found.verdict is not None:
            unfinished.append(scenario.id)
        elif answer not in {tuple(each.observed.values()) for each in found.outcomes}:
            unlike.append(scenario.id)
            continue
        seconds = math.inf if found.verdict else once(listing).seconds if seconds < 1 else seconds
        pairs.append((seconds, loading + moving, moving))
    require(bool(pairs), "the peer plays none of the boards")
    ours, theirs, _ = sorted(pairs, key=lambda each: each[0] / each[1])[len(pairs) // 2]
    yield Figure(f"all outcomes, median of {len(pairs)} real boards", ours, "the peer, one line", theirs, 10, True)
    bare = statistics.median(seconds / moving for seconds, _, moving in pairs if moving)
    yield f"real: of {len(scenarios)} boards; against the peer's moves alone, without loading, {bare:.2g} times as much"
    if unfinished:
        yield f"real: not finished in {_REAL_SECONDS:g} s: {', '.join(map(str, unfinished))}"
    if unlike:
        yield f"real: left out, since the peer's line is none of the outcomes: {', '.join(map(str, unlike))}"


@cache
def _supported() -> list[str]:
    """This also warms the store: every card is compiled."""
    cards = open_cards()
    return [name for name in cards.pool_names() if (card := cards.find(name)) and not card.blockers]


def _swept(
    scenarios: Sequence[Scenario], clock: Callable[[], float] = cpu, **settings: Any
) -> Timed[tuple[Sweep, set[tuple[str, str, str]]]]:
    """Into a new folder, so that nothing is resumed."""
    _supported()
    with tempfile.TemporaryDirectory() as folder:
        swept, seconds = once(lambda: sweep(scenarios, Path(folder), **{"jobs": 1, **settings}), clock)
        require(not swept.unfinished and not swept.skipped, f"work was left out: {swept.unfinished or swept.skipped}")
        found = {(each.source, each.kind, card) for each in swept.findings() for card in each.cards}
    return Timed((swept, found), seconds)


def pool(data: Data) -> Report:
    """`--no-reduce` plays each card's boards by themselves, so a share of the pool shows what all of it would cost."""
    scenarios, share = [from_mapping(workloads.RULING)], _supported()[::_SHARES]
    (swept, found), before = _swept(scenarios)
    then = earlier.sweep(workloads.RULING, data.cards) if data.cards and earlier.is_at_hand() else None
    (_, all_found), theirs = _swept(scenarios, pool=share, options=Options(reduce=False, timeout=10))
    ours = (before + _swept(scenarios).seconds) / 2
    differing = sorted(all_found ^ {each for each in found if each[2] in share})
    require(not differing, f"{len(differing)} findings are one side's: {differing[:5]}")
    if then:
        yield Figure("one scenario over the whole pool", ours, f"commit {earlier.COMMIT}", then[0], 2.5)
        yield f"pool: {earlier.COMMIT} supports {then[1]:,} cards"
    else:
        yield f"pool: not measured against {earlier.COMMIT}, which needs `--cards` and that commit in git's history"
    yield Figure(
        "one scenario over the whole pool", ours, f"--no-reduce, from 1 card in {_SHARES}", theirs * _SHARES, 20
    )
    yield (
        f"pool: {swept.cards:,} cards make {swept.boards:,} boards, of which {swept.played:,} are played; "
        f"{swept.boards / ours:,.0f} boards a second"
    )


def jobs(data: Data) -> Report:
    """Of the samples alone: with the proofs, which share out more evenly, one run would outlast all the other rows."""
    scenarios = [workloads.three_indentures()]
    runs = [_swept(scenarios, time.perf_counter, jobs=count, proofs=False) for count in (2, 1) * _ROUNDS]
    require(all(run.answer[1] == runs[0].answer[1] for run in runs), "the findings differ from run to run")
    two, one = (statistics.mean(run.seconds for run in runs[first::2]) for first in (0, 1))
    yield Figure("a sweep with --jobs 2, wall time", two, "--jobs 1", one, 1.7)


def pairs(data: Data) -> Report:
    """No target. The estimate errs high, since more cards are alike in a larger pool."""
    names, scenarios = _supported(), [from_mapping(workloads.RULING)]
    (swept, _), seconds = _swept(scenarios, pool=random.Random(1).sample(names, _PAIR_SAMPLE), depth=2)
    hours = seconds * (len(names) / _PAIR_SAMPLE) ** 2 / 3600
    yield (
        f"pairs: depth 2 over {_PAIR_SAMPLE} random cards takes {seconds:.1f} s for {swept.boards:,} boards. Scaled by "
        f"the number of pairs, all {len(names):,} supported cards cost about {hours:,.1f} core hours a scenario: "
        f"{hours * 60 / 100:,.0f} minutes on 100 cores"
    )


def forcing(data: Data) -> Report:
    return forced_wins.figures()


def startup(data: Data) -> Report:
    """Both sides read compiled modules, as installed packages do, even where the checkout may not hold any."""

    def run(*command: str) -> None:
        ended = subprocess.run(command, capture_output=True, text=True, env=environment)
        require(ended.returncode == 0, f"{command[0]} failed: {ended.stdout}{ended.stderr}")

    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        file = Path(folder) / "ruling.yaml"
        file.write_text(to_yaml(from_mapping(workloads.RULING)), encoding="utf-8")
        ours, theirs = in_turns(
            partial(run, str(Path(sys.executable).with_name("apnap")), "check", str(file)),
            partial(run, sys.executable, "-c", "import z3, networkx"),
        )
    yield Figure("apnap check, whole process", ours.seconds, "import z3, networkx", theirs.seconds, 1.5, ceiling=True)


ROWS: dict[str, Callable[[Data], Report]] = {
    row.__name__: row
    for row in (
        concrete,
        replacements,
        mixed,
        triggers,
        commuting,
        scaling,
        proof,
        real,
        idle,
        tenfold,
        forcing,
        pool,
        jobs,
        pairs,
        startup,
    )
}
