"""Corners of text changes, mutate, battles and preparation."""

import pytest
from tabletop import activate, board, card, cast, placed, proves, result

RECOLOR = (
    "dye {0} Change the text of target spell or permanent by replacing all instances of one color word with another."
)
RETYPE = "map {0} Change the text of target permanent by replacing all instances of one basic land type with another."
RECAST = "mask {0} Change the text of target permanent by replacing all instances of one creature type with Ogre."


@pytest.mark.parametrize(
    ("change", "text"),
    [
        (RECOLOR, "{3}: This creature gains protection from the color of your choice until end of turn."),
        (RECOLOR, "Protection from each color"),
        (RECOLOR, "When this creature enters, if at least two green mana was spent to cast it, you gain 1 life."),
        (RETYPE, "When this creature dies, choose a land of each basic land type, then destroy those lands."),
        (RECAST, "This creature saddles Mounts and crews Vehicles as though its power were 3 greater."),
    ],
)
def test_a_word_that_a_tree_does_not_show_as_printed_is_refused(change, text):
    mount = "nag [Creature — Mount] 1/1"
    found = result(board(cast(change.split()[0], "ox"), A=[change, f"ox 2/2 {text}", mount], always=["True"]))
    assert found.verdict == "unsupported" and "612.2" in found.reason


def test_a_chosen_color_is_no_color_word():
    shrine = "shrine {T}: Choose a color. Add an amount of mana of that color equal to your devotion to that color."
    steps = cast("dye", "shrine"), activate("shrine")
    proves("A.mana() in (0, 2)", *steps, A=[RECOLOR, shrine, "ox {G}{G} 2/2"], possible=["A.mana('G') == 2"])


def test_a_mutating_spell_whose_text_was_changed_is_refused():
    steps = cast("newt", using="mutate", hold=True), cast("dye", "newt")
    newt = "newt {3} 2/2 Mutate {0}\nProtection from red"
    found = result(board(*steps, A=[RECOLOR, "ox 2/2"], hand=newt, always=["True"]))
    assert found.verdict == "unsupported" and "702.140f" in found.reason


@pytest.mark.parametrize(("slip", "hint"), [({"protector": "A"}, "310.9a"), ({"counters": {"loyalty": 2}}, "defense")])
def test_a_battle_that_cannot_be_as_listed_is_invalid(slip, hint):
    found = result(board(A=[placed(card("raid", "Battle — Siege", loyalty=3), **slip)], always=["True"]))
    assert found.verdict == "invalid" and hint in found.reason


@pytest.mark.parametrize(("owner", "expected"), [("A", "proved"), ("B", "unsupported")])
def test_the_maker_of_a_prepare_spell_leaves(owner, expected):
    sage = {**card("sage", "Creature — Owl", pt="1/1"), "layout": "prepare", "second": card("Hoot", "Sorcery")}
    side = [placed(sage, prepared=True, owner=owner)]
    assert result(board({"concede": "A"}, A=side, C=[], always=["count() == 0"])).verdict == expected
