"""Results that the engine does not keep well enough to read."""

import pytest
from tabletop import activate, board, cast, placed, proves, verdict

DEAL = "deal {0} Each opponent draws a card, then you gain 2 life for each opponent who drew a card this way."


@pytest.mark.parametrize("instead", ["draw two cards", "draw three cards and lose 1 life"])
def test_who_drew_this_way_is_not_asked_after_a_draw_is_replaced_by_others(instead):
    lens = f"lens [Artifact] If you would draw a card, {instead} instead."
    proves("A.life == 22", cast("deal"), A=DEAL, their_library=["Bog"] * 3)
    assert verdict(board(cast("deal"), A=DEAL, B=lens, their_library=["Bog"] * 3, always=["True"])) == "unsupported"


def test_an_aura_does_not_copy_a_host_that_left_before_it():
    text = "mold [Enchantment — Aura] Enchant creature\n{0}: Create a token that's a copy of enchanted creature."
    mine = ["ox 2/2", placed(text, attached="ox")]
    proves("count(type='creature') == 2", activate("mold", hold=True), {"destroy": "mold"}, A=mine)
    assert verdict(board(activate("mold", hold=True), {"destroy": "ox"}, A=mine, always=["True"])) == "unsupported"


def test_a_spell_that_was_taken_is_not_held_to_be_cast_by_its_new_controller():
    mine = ["ward [Enchantment] Instant spells you cast can't be countered.", "grab {0} Gain control of target spell."]
    theirs = ["sip {0} You gain 4 life.", "nix {0} Counter target spell."]
    taking = (cast("sip", hold=True), cast("grab", "sip", hold=True), {"resolve": 1, "hold": True})
    assert verdict(board(*taking, cast("nix", "sip"), A=mine, B=theirs, always=["True"])) == "unsupported"
    proves("B.life == 20", taking[0], cast("nix", "sip"), A=mine, B=theirs)
