"""Holds a sweep's statements to the boards themselves: each card that a ruling is said to hold beside is played on
boards of the family one by one, with no classes, no stand-ins and no variables."""

from random import Random

from apnap.cards.source import open_cards
from apnap.verify.oracle.boards import sample
from apnap.verify.results import Options
from apnap.verify.sweep.boards import prepare
from apnap.verify.sweep.findings import BREAKING
from apnap.verify.sweep.pieces import Placed, Stockroom
from apnap.verify.sweep.running import sweep
from apnap.verify.sweep.searching import Table

_CANDIDATES = 60


def compared(scenario, names, folder, boards=4, seed=0):
    """The conclusion, if there is one, and the cards that break the ruling though it says that they do not."""
    options = Options(timeout=5)
    result = sweep([scenario], folder, pool=names, boards=1, options=options, jobs=1)
    if not result.conclusions:
        return None, set()
    (conclusion,) = result.conclusions
    holding = [open_cards().find(name) for name in sorted({*names} - {*conclusion.exceptions, *conclusion.undecided})]
    stock, every = Stockroom(holding).stock, sample(scenario, _CANDIDATES).boards
    missed = set()
    for each in Random(seed).sample(every, min(boards, len(every))):
        for board in prepare("", each.scenario, 1, options).boards:
            table = Table(board, options)
            for group in (group for player in table.layout.players for group in table.layout.spots(stock, player)):
                for piece in group.pieces:
                    if any(found.kind in BREAKING for found in table.play([Placed(piece, group.spot)])[1]):
                        missed.add(piece.name)
    return conclusion, missed
