"""Every choice is put to the explorer with its chooser."""

import pytest

import apnap
from apnap.model.explorer import CHANCE, RULES_ALONE
from apnap.verify.exploration.replay import Replayer


@pytest.fixture
def choosers(monkeypatch):
    """Plays a scenario, and gives those to whom any `pick` or `fresh` was put."""
    found = set()
    for name in ("pick", "fresh"):

        def asked(self, chooser, *args, usual=getattr(Replayer, name)):
            found.add(chooser)
            return usual(self, chooser, *args)

        monkeypatch.setattr(Replayer, name, asked)

    def play(board, *steps, **more):
        result = apnap.check({"board": board, "play": list(steps), "always": ["true"], **more})
        assert result.verdict == "proved", result.reason
        return found

    return play


def spell(text):
    return {"cards": [{"name": "Trial Spell", "cost": "{0}", "type": "Instant", "text": text}]}


CAST = {"cast": "Trial Spell"}
CASTER = {"hand": ["Trial Spell"]}
TWO_CARDS = {"hand": ["Shock", "Forest"]}


def test_a_player_chooses_their_own_discard(choosers):
    assert choosers({"A": CASTER, "B": TWO_CARDS}, CAST, **spell("Each opponent discards a card.")) == {"B"}


def test_chance_chooses_a_random_discard(choosers):
    (chooser,) = choosers({"A": CASTER, "B": TWO_CARDS}, CAST, **spell("Each opponent discards a card at random."))
    assert chooser is CHANCE


def test_a_number_without_bounds_has_its_chooser(choosers):
    board = {
        "A": {"battlefield": [{"card": "Hill Giant", "as": "g", "counters": {"+1/+1": "n"}}]},
        "B": {"battlefield": [{"card": "Grizzly Bears", "as": "one"}, {"card": "Hill Giant", "as": "other"}]},
    }
    steps = {"attack": [["g", "B"]]}, {"block": [["one", "g"], ["other", "g"]]}, {"advance": "main2"}
    assert choosers(board, *steps, for_all={"n": "0.."}) == {"A"}


def test_the_controller_of_a_player_makes_their_choices(choosers):
    board = {"A": {"battlefield": ["Mindslaver"], "mana": "CCCC"}, "B": {"hand": ["Trial Spell", "Shock", "Forest"]}}
    steps = {"activate": "Mindslaver", "targets": ["B"]}, {"advance": {"turn": 2, "step": "upkeep"}}, CAST
    assert choosers(board, *steps, **spell("Discard a card.")) == {"A"}


def test_turn_order_is_nobodys_choice(choosers):
    board = {"caster": CASTER, "p": {"hand": ["Forest"]}, "q": {"hand": ["Forest"]}}
    family = {
        "players": 3,
        "for_all": dict.fromkeys(("caster", "p", "q"), "player"),
        "given": ["p != q", "p != caster", "q != caster"],
    }
    assert choosers(board, CAST, **family, **spell("Each opponent discards a card.")) == {RULES_ALONE}
