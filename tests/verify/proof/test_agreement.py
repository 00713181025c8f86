"""A symbolic verdict agrees with playing each board of a small family concretely, with and without reductions."""

import itertools
import random

import pytest
from tabletop import options, scenario

from apnap.notation.binding import bind
from apnap.verify.check import check

BOARD = """
players: 2..3
for_all: {p: player, q: player, n: 0..2, m: 1..2}
board:
  p:
    life: m
    mana: {C: n}
    hand: [{card: Endless One, as: one}]
    battlefield: [{card: Grizzly Bears, as: bear, counters: {"+1/+1": n}}, {card: Unholy Indenture, attached: bear}]
  q: {battlefield: [{card: Unholy Indenture, attached: bear}]}
"""
STEPS = [
    "{cast: one}",
    "{cast: one, x: 1}",
    "{cast: one, x: m, illegal: true}",
    "{damage: bear, amount: m + 1}",
    "{destroy: bear}",
    "{lose_life: p, amount: n}",
    "{concede: q}",
    "{check: p.life > 0}",
    "{advance: upkeep}",
]
CLAIMS = [
    "p.in_game",
    "p.mana() <= n",
    "p.mana() == n // 2",
    "bear.controller == p",
    "bear.zone != 'graveyard' or n > 0",
    "one.counters('+1/+1') < m",
    "seat(p) <= seat(q) or bear.counters('+1/+1') == n",
]


def boards():
    """Smallest first."""
    for seating in ("AB", "ABC"):
        for n, m, p, q in itertools.product(range(3), (1, 2), seating, seating):
            yield {"p": p, "q": q, "n": n, "m": m}, seating


@pytest.mark.conformance
def test_a_family_is_proved_just_when_each_of_its_boards_is():
    rng, seen = random.Random(5), set()
    for _ in range(24):
        play = ", ".join(rng.sample(STEPS, rng.randint(1, 2)))
        active = rng.choice(["", "active: p\n"])
        text = f'{BOARD}{active}play: [{play}]\n{rng.choice(["always", "possible", "never"])}: "{rng.choice(CLAIMS)}"'
        family = scenario(text)
        smallest = {}
        for bindings, seating in boards():
            each = check(bind(family, bindings, seating), options(reduce=False))
            assert each.verdict in ("proved", "refuted") and not each.solver_calls, (text, each.reason)
            smallest.setdefault(each.refuted_by, (len(seating), bindings["n"], bindings["m"]))
        expected = next((by for by in ("claim", "step") if by in smallest), None)
        found = check(family)
        assert (found.verdict, found.refuted_by) == ("refuted" if expected else "proved", expected), (
            text,
            found.reason,
        )
        if found.counterexample:
            bindings, board, _ = found.counterexample
            assert (len(board.players), bindings["n"], bindings["m"]) == smallest[expected], text
        seen.add(expected)
    assert seen == {None, "claim", "step"}
