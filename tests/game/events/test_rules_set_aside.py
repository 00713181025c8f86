"""Effects that set a rule aside, that may be ended at a price, or that read a number chosen earlier."""

import pytest
from tabletop import activate, attack, block, cannot, cast, check, count, exactly, proves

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


def test_a_required_target_is_chosen_if_it_can_be():
    flag = "flag [Artifact] While an opponent is choosing targets as part of casting a spell they control or activating"
    flag += " an ability they control, that player must choose at least one Otter on the battlefield if able."
    exactly({(1, 20)}, ["ox.damage", "B.life"], cast("zap"), A=ZAP, B=[flag, "ox 2/2"])
    proves("B.life == 19", cast("zap", "B"), A=ZAP, B=[flag, "ox 2/2 Shroud"])


def test_abilities_from_some_sources_cannot_target():
    ox, imp = "ox 2/2 Otters can't be the targets of abilities from red sources.", "imp {%s} 1/1 {0}: Tap target Otter."
    proves(None, cannot(activate("imp", "ox")), A=[imp % "R", ox])
    proves("ox.tapped", activate("imp", "ox"), A=[imp % "G", ox])


def test_some_costs_cannot_be_paid():
    ban = "ban [Artifact] Players can't pay life or sacrifice Otters to activate abilities."
    side = [
        ban,
        "ox 2/2 Sacrifice this creature: Add {G}.",
        "imp 1/1 Pay 1 life: Scry 1.",
        "well Pay 1 life, {T}: Add {G}.",
    ]
    steps = (cannot(activate("ox")), cannot(activate("imp")), cannot(cast("Otter")))
    proves(None, *steps, A=side, hand="Otter")
    side = [ban, "ox 2/2", "rite {0} As an additional cost to cast this spell, sacrifice a creature.\nYou gain 1 life."]
    proves("A.life == 21", cast("rite"), A=side)


def test_a_permanent_does_not_phase_out():
    side = ["ox 2/2 Otters can't phase out.", "mist {0} Target creature phases out."]
    proves(f"{count('The Ox')} == 1", cast("mist", "ox"), A=side)


def test_changed_odds_leave_every_result():
    luck = "luck [Artifact] If you would flip a coin, instead flip two coins and ignore one."
    exactly({20, 21}, "A.life", cast("toss"), A=[luck, "toss {0} Flip a coin. If you win the flip, you gain 1 life."])


def test_permanents_are_told_apart_by_their_abilities():
    side = ["drum [Artifact] Creatures with a mana ability get +1/+0.", "elf 1/1 {T}: Add {G}.", "ox 1/1 {T}: Scry 1."]
    side.append("tree [Land Creature — Forest Otter] 1/1")
    proves("(elf.power, ox.power, tree.power) == (2, 1, 2)", A=side)


def test_control_goes_back_to_owners():
    side = ["grab {0} Gain control of target creature.", "home {0} Each player gains control of all Otters they own."]
    proves("ox.controller == B", cast("grab", "ox"), cast("home"), A=side, B="ox 2/2")


def test_a_spell_keeps_its_new_color_as_a_permanent():
    side = ["dye {0} Target spell or permanent becomes blue.", "drum [Artifact] Blue creatures get +1/+0."]
    proves("ox.power == 3", cast("ox", hold=True), cast("dye", "ox"), A=side, hand="ox {0} 2/2")


def test_what_was_dealt_damage_cannot_block():
    jab = "jab {0} The Jab deals 1 damage divided as you choose among one or two targets."
    jab += " Creatures dealt damage this way can't block this turn."
    proves(None, cast("jab", "wall"), attack("ox B"), cannot(block("wall ox")), A=[jab, "ox 2/2"], B="wall 0/5")


def test_a_cost_is_incorporated():
    mix = "mix {0} Choose a creature card in your hand. It perpetually incorporates {R} and gets +1/+0."
    proves("ox.power == 3", cast("mix"), cast("ox"), A=mix, hand="ox {0} 2/2", mana="{R}")
    proves(None, cast("mix"), cannot(cast("ox")), A=mix, hand="ox {0} 2/2")
