"""The principles that decide among several things which a pronoun, or "other", could mean."""

import pytest
from tabletop import cast, proves

from apnap.cards.compile import compile_card
from apnap.model import tree as t
from apnap.model.card import PrintedCard, PrintedFace
from apnap.model.node import find

THIS, SUBJECT, SOURCE, FIRST = t.This(), t.Role("subject"), t.Role("source"), t.Targeted(0)


def card(text, type_line="Creature — Crab"):
    size = "2" if "Creature" in type_line else None
    return compile_card(PrintedCard("Wibble", (PrintedFace("Wibble", "{1}", type_line, text, size, size),)))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Whenever an Otter enters, put a tide counter on ~. Tap it.", THIS),
        ("Whenever ~ becomes the target of a spell, tap it.", THIS),
        ("Whenever you cast a spell that targets ~, tap it.", THIS),
        ("Whenever ~ attacks, you may sacrifice an Otter. If you do, tap it.", THIS),
        ("Whenever an Otter attacks you or a planeswalker you control, tap it.", SUBJECT),
        ("Whenever an Otter deals damage to a creature, tap that creature.", SUBJECT),
        ("Whenever a creature deals damage to an Otter, tap that creature.", SOURCE),
        ("When ~ enters, until end of turn, whenever an Otter blocks, tap it.", SUBJECT),
        ("{9}: Untap target Otter and up to two target Crabs. Tap them.", t.Together((FIRST, t.Targeted(1)))),
        ("{9}: Destroy target Otter. Put a tide counter on target Crab. Tap that creature.", t.Targeted(1)),
    ],
)
def test_what_is_tapped(text, meaning):
    assert [tap.what for tap in find(card(text).faces[0], t.Tap)] == [meaning]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("{9}: Tap target Otter and each other creature that shares a color with it.", FIRST),
        ("Whenever a land enters, tap each other creature.", THIS),
        ("Whenever an Otter enters, tap each other Otter.", SUBJECT),
        ("Each Otter gets +9/+0 for each other Otter.", t.Candidate()),
    ],
)
def test_what_other_leaves_out(text, left_out):
    assert [test.part.ref for test in find(card(text).faces[0], t.Not)] == [left_out]


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a Crab enters, tap each other Crab.",
        "Whenever an Otter dies, each player chooses an Otter they control and exiles it.",
        "Whenever an Otter becomes tapped, scry 9 if you control that creature. If you don't control it, mill a card.",
        "Whenever an Otter enters, put a tide counter on ~. If it's red, scry 9.",
        "Whenever an Otter dies, you may exile ~. If you do, return it to the battlefield.",
        "Whenever an Otter enters, you may sacrifice ~. If you do, put a tide counter on it.",
        "Whenever ~ attacks, you may exile a card from your graveyard. If you do, it gains flying.",
        "Whenever an Otter deals damage to a Crab, tap that creature.",
        "{9}: Destroy target Otter. Create a 9/9 red Crab creature token. That creature's controller mills nine cards.",
        "{9}: Choose a land you control. Tap target Otter if it shares a color with that permanent.",
        "{9}: Create a token that's a copy of target Otter, except it's an Ox. Tap all other Oxen.",
        "{9}: Exile target card from a graveyard. If it was an Otter card, scry 9. If it was an Ox card, scry 8."
        " Otherwise, scry 7.",
        "Whenever ~ deals damage, roll a d8. If the result is 5 or greater, you gain that much life.",
    ],
)
def test_what_is_left_open_is_refused(text):
    assert card(text).blockers


def test_an_enchantment_has_no_power_to_deal_damage_by():
    assert card("Whenever an Otter enters, ~ deals damage equal to its power to any target.", "Enchantment").blockers


def test_those_that_were_counted_are_fixed():
    text = "zap {0} You gain 1 life for each creature you control with power 1. Those creatures get +2/+0."
    proves(["A.life == 21", "ant.power == 3", "ox.power == 2"], cast("zap"), A=["ant 1/1", "ox 2/2", text])


def test_each_leaves_out_itself():
    text = "zap {0} Otters get +1/+0 until end of turn for each other Otter."
    proves(["ant.power == 2", "ox.power == 3"], cast("zap"), A=["ant 1/1", "ox 2/2", text])


def test_the_creatures_of_each_opponent():
    text = "zap {0} ~ deals 3 damage to each opponent and each Otter they control."
    proves(["B.life == 17", "ox.zone == 'graveyard'", "ant.damage == 0"], cast("zap"), A=["ant 1/1", text], B="ox 2/2")


@pytest.mark.parametrize(("kicked", "life"), [("kicker", 23), ("none", 17)])
def test_that_much_is_what_the_other_alternative_states(kicked, life):
    zap = (
        "zap {0} Kicker {0}\nTap target Otter. If ~ was kicked, you gain life equal to that creature's power."
        " Otherwise, you lose that much life."
    )
    proves(f"A.life == {life}", cast("zap", "ox", using=kicked), A=[zap, "ox 3/3"])


def test_that_many_is_how_many_were_moved():
    zap = "zap {0} Exile up to three target Otters. You gain that much life."
    proves("A.life == 22", cast("zap", "ox", "ant", "none"), A=[zap, "ox 3/3", "ant 1/1"])


def test_it_is_the_card_that_was_sought():
    ox = "ox {0} 3/3 When ~ enters, seek an Otter card and put it onto the battlefield."
    proves("ant.zone == 'battlefield'", cast("ox"), hand=ox, library="ant 1/1")


def test_a_token_that_names_its_maker_does_not_mean_itself():
    text = '{9}: Create a 9/9 red Ox creature token with "This token gets +1/+0 for each tide counter on Wibble."'
    assert [counted.of for counted in find(card(text).faces[0], t.CountersOn)] == [t.Giver()]


@pytest.mark.parametrize(
    ("life", "is_clear"), [("9 life", True), ("life equal to the greatest mana value among those cards", False)]
)
def test_cards_that_left_a_graveyard_are_not_measured(life, is_clear):
    face = card(f"Whenever one or more Otter cards leave your graveyard, you gain {life}.").faces[0]
    assert bool(find(face, t.GainLife)) == is_clear
