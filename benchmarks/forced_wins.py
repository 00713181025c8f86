"""The row `forcing`: the search for a forced win, with its guesses and without them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario
from apnap.verify.budget import Exhausted
from apnap.verify.check import check
from apnap.verify.forcing.deepening import Deepening
from apnap.verify.forcing.one_board import Contest
from apnap.verify.forcing.values import Value
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Options, Verdict
from benchmarks.measuring import Figure, once, peak_memory, require

_PATIENCE = 20.0  # seconds, for the search without guesses
BOARDS = {
    "six spells and an attack past two blockers": {
        "A": {
            "battlefield": ["4 Mountain", "2 Forest", "Kiln Fiend", "Grizzly Bears"],
            "hand": ["Lightning Bolt", "Shock", "Giant Growth", "Rancor", "Raging Goblin", "Lava Spike"],
        },
        "B": {"life": 23, "battlefield": ["Wall of Wood", "Hill Giant"]},
    },
    "an attack through a removal spell": {
        "A": {
            "battlefield": ["2 Island", "2 Forest", "Mountain", "Wind Drake", "Grizzly Bears", "Hill Giant"],
            "hand": ["Giant Growth", "Unsummon", "Shock", "Dispel"],
        },
        "B": {"life": 9, "battlefield": ["Mountain", "Wall of Wood", "Giant Spider"], "hand": ["Lightning Bolt"]},
    },
}


def _searched(scenario: Scenario, *, guesses: bool) -> Contest:
    inquiry = Inquiry(scenario, Options(timeout=None if guesses else _PATIENCE))
    ((family, domain),) = inquiry.domains()
    contest = Contest(inquiry, family, domain, scenario.forces[0])
    with suppress(Exhausted):
        (contest.solve if guesses else Deepening(contest.graph).solve)(contest.root)
    return contest


def figures() -> Iterator[Figure | str]:
    for work, board in BOARDS.items():
        scenario = from_mapping({"board": board, "play": [{"free": "all"}], "forces": [{"by": "A", "that": "A.won"}]})
        hunt = partial(_searched, scenario, guesses=True)
        hunt()  # reads the cards
        ours, plain = once(hunt), once(partial(_searched, scenario, guesses=False))
        whole = once(partial(check, scenario, Options(timeout=None)))
        require(whole.answer.verdict is Verdict.PROVED, f"{work} is {whole.answer.verdict}: {whole.answer.reason}")
        require(plain.answer.root.value in (None, Value.WIN), f"without guesses, {work} is no win")
        against = "no guesses" + ", unfinished" * (plain.answer.root.value is None)
        yield Figure(work, ours.seconds, against, plain.seconds, 5)
        positions = len(ours.answer.graph.spots)
        yield (
            f"forcing: {work} takes {positions:,} positions of {peak_memory(hunt) / positions / 1000:.0f} kB each, and "
            f"{whole.seconds:.1f} s with the replay on the reference"
        )
