"""A card that sleeps costs nothing, and wakes in each way that its text can come to work."""

import pytest
from tabletop import board, card, creature

from apnap.game.setting import Setting
from apnap.notation.loading import read_text
from apnap.verify.check import check
from apnap.verify.results import Options, Verdict

_STING = "When this creature enters, each opponent loses 3 life."
_WASP = creature("Wasp", _STING)
_TICK = creature("Tick", "Whenever you draw a card, if this card is in your graveyard, each opponent loses 3 life.")
_RAT = 'Create a 1/1 black Rat creature token with "Whenever you gain life, each opponent loses 1 life."'
_CHANT = card("Chant", "Instant — Arcane", f"{_RAT}\nSplice onto Arcane {{0}}")
_DRONES = [creature(f"Drone {letter}", "Whenever you draw a card, you gain 1 life.") for letter in "ABCDEFGHIJKL"]


def _result(text, **options):
    return check(next(read_text(text)), Options(**options))


def _with_spell(text, claim="B.life == 20", **zones):
    return board({"cast": "spell"}, hand=f"spell {{0}} {text}", always=[claim], **zones)


_RARE_LINES = {
    "it is found": _with_spell(
        "Search your library for a creature card, put it onto the battlefield, then shuffle.", library=[*_DRONES, _WASP]
    ),
    "it is returned": _with_spell(
        "Return target creature card from your graveyard to the battlefield.", graveyard=[*_DRONES[:3], _WASP]
    ),
    "a token copies it": _with_spell(
        "Create a token that's a copy of target creature card in your graveyard.", graveyard=[*_DRONES[:3], _WASP]
    ),
    "a permanent enters as a copy of it": board(
        {"cast": "mime"},
        hand="mime {0} 1/1 You may have this creature enter as a copy of any creature card in a graveyard.",
        graveyard=[*_DRONES[:3], _WASP],
        always=["B.life == 20"],
    ),
    "it is cast": board(
        {"cast": "spell"},
        hand="spell {1} Cascade",
        mana="G",
        library=[creature("Gnat", "When you cast this spell, each opponent loses 3 life.")],
        always=["B.life == 20"],
    ),
    "it works where it lies": board({"draw": "A"}, graveyard=[_TICK], always=["B.life == 20"]),
    "it works where it is milled to": board(
        {"mill": "A"}, {"draw": "A"}, library=[_TICK, *_DRONES], always=["B.life == 20"]
    ),
    "its cost is lower": board(
        {"cast": "spell"},
        hand="spell {0} Exile the top card of your library. You may cast it.",
        library=[creature("Mite", f"This spell costs {{4}} less to cast.\n{_STING}", cost="{4}")],
        always=["B.life == 20"],
    ),
    "it is spliced": board(
        {"cast": "spell"},
        {"gain_life": "A", "amount": 1},
        hand=["spell {0} [Instant — Arcane] You gain 1 life.", _CHANT],
        always=["B.life == 20"],
    ),
    "its type is chosen": board(
        {"cast": "spell"},
        hand="spell {0} Choose a creature type. You gain 1 life for each card of the chosen type in your graveyard.",
        graveyard=[card("Eel", "Creature — Squid", _STING, "1/1")],
        always=["A.life == 20"],
    ),
}


@pytest.mark.parametrize("way", _RARE_LINES)
def test_one_line_in_which_a_sleeper_acts_refutes(way):
    result = _result(_RARE_LINES[way])
    assert (result.verdict, result.refuted_by) == (Verdict.REFUTED, "claim"), result.reason


def test_the_engine_is_not_told_of_text_that_stays_away(monkeypatch):
    told, usual = [], Setting.__init__

    def init(setting, *args):
        usual(setting, *args)
        told.append(setting.vocabulary.events)

    monkeypatch.setattr(Setting, "__init__", init)
    text = board({"draw": "A", "amount": 3}, library=_DRONES, always=["A.life == 20"])
    assert _result(text).verdict is Verdict.PROVED and told == [frozenset()]
    assert _result(text, reduce=False).verdict is Verdict.PROVED and "draw" in told[-1]
