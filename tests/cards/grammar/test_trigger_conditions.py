"""How often abilities trigger whose conditions count attackers, damage, zones or the turn's events."""

import pytest
from tabletop import AFTER_COMBAT, advance, attack, block, board, cast, exactly, placed, planeswalker, proves, result

CREW = ["ant 1/1", "bee 1/1", "cow 3/3"]


def watcher(condition, **state):
    return placed(f"eye [Enchantment] {condition}, you gain 1 life.", **state)


@pytest.mark.parametrize(
    ("condition", "times"),
    [
        ("Whenever one or more Otters you control attack a player", 2),
        ("Whenever two or more Otters attack an opponent", 1),
        ("Whenever you attack with exactly two Otters", 0),
        ("Whenever a player attacks one or more of your opponents", 1),
        ("Whenever you attack a player with one or more Otters with power 3 or greater", 1),
        ("Whenever one or more Otters deal combat damage to one or more players", 1),
        ("Whenever an Otter deals 2 or more damage to a player", 1),
        ("Whenever an Otter deals exactly 1 damage to a player", 2),
        ("Whenever one or more opponents each lose exactly 2 life", 1),
        ("Whenever one or more opponents each lose exactly 1 life", 0),
    ],
)
def test_an_attack_on_two_players(condition, times):
    play = attack("ant B, bee B, cow C"), AFTER_COMBAT
    proves(f"A.life == {20 + times}", *play, A=[*CREW, watcher(condition)], C=[])


def test_all_the_damage_of_one_moment_is_added_up():
    ox = "ox 4/9 Whenever ~ is dealt 2 or more damage, you gain 1 life."
    proves("A.life == 21", attack("ox B"), block("ant ox, bee ox"), AFTER_COMBAT, A=ox, B=CREW)


def test_several_blockers_are_one_event():
    ox = "ox 0/9 Whenever ~ blocks or becomes blocked by one or more Otters, you gain 1 life."
    proves("A.life == 21", attack("ox B"), block("ant ox, bee ox"), AFTER_COMBAT, A=ox, B=CREW)


def test_an_attacker_that_has_left_is_still_counted():
    eye = (
        "eye [Enchantment] Whenever an opponent attacks with Otters, if two or more of those creatures are attacking"
        " you and/or planeswalkers you control, you gain 7 life."
    )
    ant = "ant 1/1 Whenever ~ attacks, sacrifice it."
    walker = placed(planeswalker("sage"))
    proves("B.life == 27", attack("ant B, bee sage"), advance("blockers"), A=[ant, "bee 1/1"], B=[eye, walker])


@pytest.mark.parametrize(
    ("condition", "times"),
    [
        ("Whenever you cast a spell other than your first spell each turn", 2),
        ("Whenever the third spell of a turn is cast", 1),
        ("Whenever you discard one or more cards for the first time each turn", 1),
        ("Whenever one or more cards are put into your graveyard from anywhere other than the battlefield", 5),
        ("Whenever you play a card", 3),
    ],
)
def test_three_spells(condition, times):
    hand = ["one {0} Discard a land card.", "two {0} Discard a land card.", "three {0} Scry 0.", "fen", "bog"]
    proves(f"A.life == {20 + times}", cast("one"), cast("two"), cast("three"), A=watcher(condition), hand=hand)


def test_from_the_command_zone():
    lord = "lord [Legendary Creature] 1/1 Whenever you cast a spell, if ~ is in the command zone, you gain 9 life."
    proves("A.life == 29", cast("zap"), A=[placed(lord, zone="command"), "zap {0} Scry 0."])


@pytest.mark.parametrize(("held", "life"), [("fen", 20), ("zap*1 {0} Scry 0.", 21)])
def test_their_is_the_one_who_casts(held, life):
    eye = watcher("Whenever a player casts a spell with the same name as a card in their graveyard")
    proves(f"B.life == {life}", cast("zap"), A="zap {0} Scry 0.", B=eye, graveyard=held)


def test_paying_life_is_not_just_losing_it():
    zap = "zap {0} You lose 3 life. You may pay 5 life. If you do, scry 0."
    exactly([17, 13], ["A.life"], cast("zap"), A=[zap, watcher("Whenever you pay life")])


def test_cast_from_elsewhere_than_exile():
    proves(
        "A.life == 21", cast("ox"), hand="ox {0} 2/2 When you cast ~ from anywhere other than exile, you gain 1 life."
    )


def test_a_loss_of_control_triggers_for_the_loser():
    ox = "ox 2/2 When you lose control of ~, you gain 5 life."
    proves(["A.life == 20", "B.life == 25"], cast("zap", "ox"), A="zap {0} Gain control of target Otter.", B=ox)


def test_each_fighter_fights():
    zap = "zap {0} Target Otter fights another target Otter."
    proves("A.life == 22", cast("zap", "ant", "cow"), A=[*CREW, zap, watcher("Whenever an Otter you control fights")])


def test_a_batch_that_half_looks_back_is_refused():
    eye = watcher("Whenever one or more cards are put into exile from your hand or graveyard")
    zap = "zap {0} Exile all cards from your hand or graveyard."
    found = result(board(cast("zap"), A=[eye, zap], hand="fen", graveyard="bog", always=["True"]))
    assert (found.verdict, "looks back in time" in found.reason) == ("unsupported", True)


@pytest.mark.parametrize(("pairs", "life"), [("ox ant", 20), ("ox ant, ox bee", 21)])
def test_the_creatures_that_it_blocks_are_counted(pairs, life):
    ox = "ox 0/9 ~ can block any number of creatures.\nWhenever ~ blocks two or more creatures, you gain 1 life."
    proves(f"B.life == {life}", attack("ant B, bee B"), block(pairs), A=CREW, B=ox)


def test_what_it_enlists():
    ox = "ox 1/1 Enlist\nWhenever ~ enlists a nontoken creature, you gain 1 life."
    exactly({(20, False), (21, True)}, ["A.life", "ant.tapped"], attack("ox B"), A=[ox, "ant 1/1"])
