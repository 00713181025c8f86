"""Plays a batch of generated games, and keeps the score."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b

from hypothesis import HealthCheck, Phase, given, seed, settings

from .oracles import Judgement, Status, judge
from .reach import Reach
from .shrinking import shrunk
from .stock import stock
from .strategies import games

_AUDIT_ONE_IN = 8


@dataclass
class Score:
    compared: set[bytes] = field(default_factory=set)  # digests, so that a game that comes up twice counts once
    symbolic: int = 0
    with_herds: int = 0
    with_veils: int = 0
    with_trees: int = 0
    with_choices: int = 0
    skipped: Counter = field(default_factory=Counter)
    wrong: list[Judgement] = field(default_factory=list)
    reached: set[str] = field(default_factory=set)

    def add(self, other):
        self.compared |= other.compared
        self.symbolic += other.symbolic
        self.with_herds += other.with_herds
        self.with_veils += other.with_veils
        self.with_trees += other.with_trees
        self.with_choices += other.with_choices
        self.skipped += other.skipped
        self.wrong += other.wrong
        self.reached |= other.reached


class _Enough(BaseException):
    """Ends a batch. Hypothesis would take an `Exception` for a failure, and play the game again."""


def play_batch(number, size, wanted=(), *, whole_store=False, symbolic=False, most_wrong=3, audits=True):
    """The same arguments give the same games. `wanted` are the kinds of node to steer towards and to watch for."""
    score, met = Score(), set()

    @seed(number)
    @settings(
        max_examples=size,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(games(stock(whole_store), wanted, symbolic=symbolic))
    def play(game):
        digest = blake2b(game.fingerprint().encode(), digest_size=8).digest()
        if digest in met:
            return
        met.add(digest)
        found = judge(game, reach.watch, audits=audits and digest[0] % _AUDIT_ONE_IN == 0)
        reach.conclude(found.game if found.status is Status.COMPARED else None)
        if found.status is Status.COMPARED:
            score.compared.add(digest)
            score.symbolic += "for_all" in game.mapping
            score.with_herds += found.herded
            score.with_veils += found.veiled
            score.with_trees += any(not card.name.startswith("Plain ") for card in game.trees)
            score.with_choices += found.outcomes > 1
        elif found.status is Status.SKIPPED:
            score.skipped[found.reason] += 1
        else:
            score.wrong.append(shrunk(found, audits=audits))
            if len(score.wrong) >= most_wrong:
                raise _Enough

    with Reach(wanted) as reach, suppress(_Enough):
        play()
    score.reached = set(wanted) - reach.wanted
    return score
