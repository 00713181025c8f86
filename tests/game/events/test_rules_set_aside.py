"""Effects that set a rule aside, that may be ended at a price, or that read a number chosen earlier."""

import pytest
from tabletop import activate, cannot, cast, check, count, exactly, proves

ZAP = "zap {0} The Zap deals 1 damage to any target."


def test_hexproof_is_set_aside_for_one_player():
    lamp = "lamp [Artifact] Otters can be the targets of spells and abilities you control"
    lamp += " as though they didn't have hexproof."
    proves("ox.damage == 1", cast("zap", "ox"), A=[lamp, ZAP], B="ox 2/2 Hexproof")
    proves(None, cannot(cast("zap", "ox")), B=[lamp, "ox 2/2 Hexproof"], A=ZAP)


def test_a_spell_is_not_copied():
    side = ["balm {0} This spell can't be copied.\nYou gain 1 life.", "echo {0} Copy target instant spell."]
    proves("A.life == 21", cast("balm", hold=True), cast("echo", "balm"), A=side)


def test_the_milled_player_orders_what_changes_the_number():
    more = "if an opponent would mill one or more cards, they mill {} instead."
    side = [f"one [Artifact] I{more[1:].format('twice that many cards')}", "mill {0} Target player mills a card."]
    side.append(f"two [Artifact] I{more[1:].format('that many cards plus two')}")
    exactly({4, 6}, count("Bog", "graveyard"), cast("mill", "B"), A=side, their_library=["Bog"] * 7)


def test_an_effect_is_ended_at_a_price():
    text = (
        "{0}: This creature loses this ability and becomes an Aura enchantment with enchant creature."
        " Attach it to target creature. You may pay {0} to end this effect.\nEnchanted creature gets +3/+0."
    )
    play = (activate("leech", "ox"), check("ox.power == 5"), activate("leech"))
    proves(["ox.power == 2", "leech.power == 1"], *play, A=[f"leech 1/1 {text}", "ox 2/2"])


@pytest.mark.parametrize("choice", ["a number between 1 and 2", "odd or even"])
def test_a_number_chosen_as_it_enters_is_kept(choice):
    which = "equal to the chosen number" if "number" in choice else "of the chosen quality"
    text = f"As this artifact enters, choose {choice}.\nCreatures with mana value {which} get +3/+0."
    exactly({2, 5}, "ox.power", cast("idol"), A="ox {1} 2/2", hand=f"idol {{0}} [Artifact] {text}")
