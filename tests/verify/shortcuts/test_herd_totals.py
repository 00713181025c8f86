"""What an instruction adds up after it has acted on any number of objects."""

import pytest
from tabletop import board, card, cast, placed, result

KITS = placed(card("Kit", "Creature — Otter", "", "2/2"), count="n")


def verdict(spell, claim, **steps):
    keys = {"for_all": {"n": "0.."}, "A": [KITS, "urn [Artifact]", f"rite {{0}} {spell}"], "always": claim}
    found = result(board(cast("rite", **steps), **keys))
    return found.verdict, found.counterexample and found.counterexample.bindings


def test_those_of_a_kind_that_were_destroyed_are_counted():
    spell = "Destroy all artifacts and creatures. You gain 1 life for each creature destroyed this way."
    assert verdict(spell, "A.life == 20 + n") == ("proved", None)
    assert verdict(spell, "A.life < 29") == ("refuted", {"n": 9})


def test_damage_to_one_player_is_added_up_beside_a_herd():
    spell = "~ deals damage to target player equal to the number of Otters you control."
    spell += " You gain life equal to the damage dealt this way."
    assert verdict(spell, "A.life == 20 + n or not B.in_game", targets=["B"]) == ("proved", None)


@pytest.mark.parametrize(("what", "each"), [("damage", 3), ("excess damage", 1)])
def test_damage_to_a_herd_counts_once_for_each_member(what, each):
    spell = f"~ deals 3 damage to each creature. You gain life equal to the {what} dealt this way."
    assert verdict(spell, f"A.life <= 20 + {each}") == ("refuted", {"n": 2})
