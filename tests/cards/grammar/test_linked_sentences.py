"""Sentences that depend on an earlier one: reflexive and delayed abilities, "otherwise", "instead", "if they do"."""

import pytest
from tabletop import AFTER_COMBAT, activate, advance, attack, cast, count, exactly, proves

from apnap.cards.compile import compile_card
from apnap.model.card import PrintedCard, PrintedFace

OX = "ox 2/2"


@pytest.mark.parametrize(("held", "life"), [("fen", 20), ("ant {3} 1/1", 23)])
def test_a_reflexive_ability_asks_what_was_discarded(held, life):
    zap = "zap {0} Discard a card. When you discard a nonland card this way, you gain life equal to its mana value."
    proves(f"A.life == {life}", cast("zap"), hand=[zap, held])


def test_one_or_more_trigger_it_once():
    zap = "zap {0} Sacrifice all Otters. When you sacrifice one or more Otters this way, you gain that much life."
    proves("A.life == 22", cast("zap"), A=[zap, OX, "ant 1/1"])


def test_no_counter_no_trigger():
    text = "ant 1/1 Sacrifice ~: Put a tide counter on ~. When you do, you gain 5 life."
    proves("A.life == 20", activate("ant"), A=text)


@pytest.mark.parametrize(("top", "zones"), [("fen", ["battlefield", "graveyard"]), ("fen 1/1", ["graveyard"])])
def test_a_card_that_is_left_goes_the_other_way(top, zones):
    eye = (
        "eye [Artifact] Whenever an Otter enters, reveal the top card of your library."
        " If it's a noncreature permanent card, you may put it onto the battlefield."
        " Otherwise, put it into your graveyard."
    )
    exactly(zones, ["fen.zone"], cast("ox"), A=eye, hand="ox {0} 2/2", library=top)


def test_if_you_do_goes_into_the_delayed_ability():
    zap = "zap {0} Tap target Otter. At the beginning of the next end step, sacrifice it."
    zap += " If you do, each opponent loses 5 life."
    proves(["B.life == 15", "ox.zone == 'graveyard'"], cast("zap", "ox"), advance("cleanup"), A=[zap, OX])
    proves("B.life == 20", cast("zap", "ox"), advance("cleanup"), A=zap, B=OX)


def test_x_is_the_same_after_if_you_do():
    zap = "zap {0} You may sacrifice X Otters, where X is the number of Otters you control. If you do, you gain X life."
    exactly([20, 22], ["A.life"], cast("zap"), A=[zap, OX, "ant 1/1"])


def test_a_delayed_ability_with_no_duration_waits():
    zap = "zap {0} Tap target Otter. When that creature dies, you gain 5 life."
    proves("A.life == 25", cast("zap", "ox"), advance("main1", 2), {"destroy": "ox"}, A=[zap, OX])


def test_a_sentence_about_what_a_branch_brought_belongs_to_it():
    zap = "zap {0} You may pay 1 life. If you do, put an Otter card from your hand onto the battlefield. Tap it."
    exactly([0, 1], [count("The Ox", tapped=True)], cast("zap"), hand=[zap, OX])


def test_control_is_lost_as_the_effect_ends():
    zap = "zap {0} Gain control of target Otter until end of turn. When you lose control of that creature, destroy it."
    proves("ox.zone == 'battlefield'", cast("zap", "ox"), advance("end"), A=zap, B=OX)
    proves("ox.zone == 'graveyard'", cast("zap", "ox"), advance("upkeep", 2), A=zap, B=OX)


def test_exiling_in_place_of_a_death_triggers():
    eye = "eye [Artifact] If an Otter would die, exile it instead. When you do, you gain 2 life."
    proves("A.life == 22", cast("zap"), A=[eye, "zap {0} Destroy all Otters."], B=OX)


def test_what_returns_later_gains_it_then():
    zap = "zap {0} Exile target Otter. Return it to the battlefield at the beginning of the next upkeep. It gets +1/+1."
    proves("ox.power == 3", cast("zap", "ox"), advance("draw", 2), A=[zap, OX])


def test_targets_are_told_apart_by_their_words():
    zap = (
        "zap {0} Tap target Otter you control and target Otter you don't control. Put a tide counter on the creature"
        " you control. Destroy the creature you don't control."
    )
    proves(["ox.zone == 'battlefield'", "ant.zone == 'graveyard'"], cast("zap", "ox", "ant"), A=[zap, OX], B="ant 1/1")


@pytest.mark.parametrize(
    "text",
    [
        "Discard two cards. When you discard a card this way, scry 9.",
        "Tap target Otter. If you control a Crab, scry 9. Put a tide counter on it.",
        "Return target Otter card from your graveyard to the battlefield. When that creature enters, scry 9.",
        "Draw nine cards. When you do, scry 9.",
        "Mill nine cards. If you control an Ox, create a Clue token. Until end of turn, you may cast an Ox spell"
        " from among those cards.",
        "Sacrifice an Otter and discard a card. If you do, scry 9.",
    ],
)
def test_what_is_unclear_is_refused(text):
    assert compile_card(PrintedCard("Wibble", (PrintedFace("Wibble", "{1}", "Sorcery", text),))).blockers


def test_more_of_those_tokens_keep_what_is_said_of_them():
    ox = (
        "ox 1/1 Whenever ~ attacks, create a tapped 2/2 red Crab creature token. If you control an Otter, instead"
        " create two of those tokens that are tapped and attacking."
    )
    proves("B.life == 15", attack("ox B"), AFTER_COMBAT, A=ox)
