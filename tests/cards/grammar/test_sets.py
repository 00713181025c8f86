"""Objects that are picked together, and must go together."""

import pytest
from tabletop import activate, cannot, cast, count, exactly, proves

YARDS = {"graveyard": ["ant {1} 1/1", "bee {2} 2/2", "cow {3} 3/3"], "their_graveyard": ["doe {1} 1/1"]}
GONE = [f"{name}.zone != 'graveyard'" for name in ("ant", "bee", "cow", "doe")]


def _sets(*words):
    return {tuple(letter in word for letter in "abcd") for word in words}


@pytest.mark.parametrize(
    ("phrase", "sets"),
    [
        ("two target creature cards from a single graveyard", ["ab", "ac", "bc"]),
        ("two creature cards from a single graveyard", ["ab", "ac", "bc"]),
        ("three target creature cards with different powers from graveyards", ["abc", "bcd"]),
        ("two target creature cards with the same mana value from graveyards", ["ad"]),
        ("any number of target creature cards with total power 3 or less from your graveyard", ["", *"abc", "ab"]),
        ("any number of creature cards with total mana value 5 or greater from your graveyard", ["bc", "abc"]),
        ("three creature cards with the same power from graveyards", ["ad"]),  # as many as can be (609.3)
    ],
)
def test_only_sets_that_go_together_are_picked(phrase, sets):
    exactly(_sets(*sets), GONE, cast("zap"), hand=f"zap {{0}} Exile {phrase}.", **YARDS)


def test_named_targets_must_go_together():
    hand = "zap {0} Exile up to five target cards from a single graveyard."
    proves([], cannot(cast("zap", "ant", "doe")), cast("zap", "ant", "bee"), hand=hand, **YARDS)


def test_a_cost_needs_a_whole_set():
    hand = "zap {0} As an additional cost to cast this spell, sacrifice two creatures with the same name.\nScry 1."
    proves([], cannot(cast("zap")), hand=hand, A=["Cub", "Yak"])


@pytest.mark.parametrize(
    ("answer", "tapped"), [("Gain control of target creature.", False), ("Exile target Ox.", True)]
)
def test_targets_are_judged_together_again(answer, tapped):
    hand = ["zap {0} Tap two target creatures controlled by different players.", f"foil {{0}} {answer}"]
    steps = cast("zap", "ant", "ox", hold=True), cast("foil", "ox")
    proves(f"ant.tapped == {tapped}", *steps, hand=hand, A="ant 1/1", B="ox [Creature — Ox] 2/2")


def test_a_search_finds_no_two_of_a_name():
    hand = "zap {0} Search your library for up to five creature cards with different names, exile them, then shuffle."
    found = [count("Cub", "exile"), count("Yak", "exile")]
    exactly({(0, 0), (0, 1), (1, 0), (1, 1)}, found, cast("zap"), hand=hand, library=["Cub", "Cub", "Yak"])


@pytest.mark.parametrize(("mine", "life"), [(["Cub", "Cub", "Yak"], 21), (["Cub", "Yak", "Newt"], 20)])
def test_having_enough_that_are_alike(mine, life):
    hand = "zap {0} If you control two or more creatures that share a creature type, you gain 1 life."
    proves(f"A.life == {life}", cast("zap"), hand=hand, A=mine)


@pytest.mark.parametrize(("graveyard", "life"), [(["Cub", "Urn", "Fizz"], 21), (["Cub", "Yak", "Otter"], 20)])
def test_kinds_among_what_is_picked(graveyard, life):
    text = "You may exile any number of cards from your graveyard with three or more card types among them."
    hand = f"zap {{0}} {text} If you do, you gain 1 life."
    exactly({20, life}, "A.life", cast("zap"), hand=hand, graveyard=graveyard)


def test_a_cost_needs_enough_kinds():
    ox = "ox 1/1 Exile any number of cards from your graveyard with two or more card types among them: You gain 1 life."
    steps = activate("ox"), cannot(activate("ox"))
    proves("A.life == 21", *steps, A=ox, graveyard=["Cub", "Yak", "Urn"])


def test_different_mana_costs():
    hand = "zap {0} You gain 1 life for each different mana cost among cards in your graveyard."
    graveyard = ["ant {0} 1/1", "bee {X} 1/1", "cow {1}{G} 1/1", "doe {1}{G} 2/2", "Bog"]
    proves("A.life == 23", cast("zap"), hand=hand, graveyard=graveyard)
