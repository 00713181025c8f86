"""What a player can force: `check` agrees with plain minimax, and would not if its search were a little bolder."""

from collections import Counter

import pytest
from generated import contests
from generated.refereeing import judge

from apnap.game.shortcuts.free_play import ample_mana, engines
from apnap.game.shortcuts.libraries.lazy_piles import LazyPiles
from apnap.game.shortcuts.paying.open_payments import OpenPayments
from apnap.game.shortcuts.timely import Timely
from apnap.game.shortcuts.triggers.lazy_triggers import LazyTriggers
from apnap.model.explorer import CHANCE
from apnap.verify import inquiry
from apnap.verify.forcing.families.board import Board
from apnap.verify.forcing.pieces import Asking

_MOST_GAMES = 400


def agreed(seeds, **how):
    tally = Counter()
    for seed in seeds:
        found = judge(seed, **how)
        assert not found.wrong, found.wrong
        tally += found.tally
    return tally


def test_the_search_agrees_with_minimax_on_tiny_boards():
    tally = agreed(range(5), most_runs=60)
    assert tally["forces proved"] and tally["forces refuted"]


@pytest.mark.conformance
@pytest.mark.parametrize(("seeds", "plainly"), [(range(100, 130), False), (range(130, 145), True)])
def test_the_search_agrees_with_minimax(seeds, plainly):
    tally = agreed(seeds, most_runs=200, plainly=plainly)
    assert min(tally["forces proved"], tally["forces refuted"]) >= tally["boards"] >= len(seeds) // 3
    assert tally["contested"] and not [each for each in tally if each.startswith("undecided")]


@pytest.mark.conformance
def test_the_search_agrees_with_minimax_on_each_board_of_a_family():
    tally = agreed(range(200, 215), most_runs=150, family=True)
    assert min(tally["forces proved"], tally["forces refuted"]) >= 4


@pytest.mark.conformance
def test_one_way_to_pay_stands_for_all_only_where_minimax_agrees(monkeypatch):
    """No board here has many sources of mana, so every opponent is taken to have."""
    attempts = Counter()

    def settled(self, usual=Board._settled):
        attempts[self._inquiry.pays_in_one_way] += 1
        return usual(self)

    def gather(*given, usual=ample_mana.gather):
        done = usual(*given)
        attempts["stood in"] += bool(done)
        return done

    monkeypatch.setattr(engines, "FEW_SOURCES", 0)
    monkeypatch.setattr(Board, "_settled", settled)
    monkeypatch.setattr(ample_mana, "gather", gather)
    agreed(range(12), most_runs=400, opening=contests.two_bills)
    assert attempts["stood in"] and 0 < attempts[False] < attempts[True]


class LateTriggers(LazyTriggers, Timely):
    resolves_in_bulk = False


class LatePiles(LazyPiles, Timely):
    pass


class LatePayments(OpenPayments, Timely):
    pass


class Unanswered(Timely):
    def actions_to_try(self, g, player, actions):
        kept = super().actions_to_try(g, player, actions)
        return kept[:-1] if g.setting.claimants - {player} else kept


class Unready(Timely):
    def actions_to_try(self, g, player, actions):
        kept = super().actions_to_try(g, player, actions)
        return kept[:-1] if player in g.setting.claimants else kept


# Each with an opening, and a seed from which it is soon caught.
SLIPS = {
    LateTriggers: (contests.triggers, 10),
    LatePiles: (contests.libraries, 2),
    LatePayments: (contests.mana, 12),
    Unanswered: (contests.responses, 1),
    Unready: (contests.responses, 0),
}


def first_wrong(opening, first):
    for seed in range(first, _MOST_GAMES):
        if (found := judge(seed, opening=opening)).wrong:
            assert '"forces"' in found.wrong
            return found.result
    pytest.fail("it was not caught")


@pytest.mark.conformance
@pytest.mark.parametrize("engine", SLIPS)
def test_a_bolder_engine_is_caught_and_gets_no_false_proof_past_the_checker(engine, monkeypatch):
    monkeypatch.setattr(inquiry, "Timely", engine)
    assert first_wrong(*SLIPS[engine]).verdict != "proved"


@pytest.mark.conformance
def test_a_slip_that_the_search_shares_with_the_checker_is_caught(monkeypatch):
    def pick(self, chooser, guards, usual=Asking.pick):
        return usual(self, "A" if chooser is CHANCE else chooser, guards)

    monkeypatch.setattr(Asking, "pick", pick)
    assert first_wrong(contests.libraries, 9).verdict == "proved"
