"""How often abilities trigger, and on which of a turn's events."""

import pytest
from tabletop import (
    advance,
    cast,
    check,
    creature,
    enchantment,
    instant,
    named,
    proves,
)

CUBS = [named("Cub", "one"), named("Cub", "two")]
BOTH = ["one", "two"]
ATTACK = [{"attack": [["one", "B"], ["two", "B"]]}, {"advance": "main2"}]
GROW = {"add_counters": "one", "kind": "+1/+1", "amount": 3, "by": "A"}
HAND = ["3 Cub", "Spare", "Purge", "Tonic"]
CARDS = [
    creature("Spare", "Cycling {0}"),
    instant("Purge", "Discard two cards."),
    instant("Tonic", "Create two Food tokens."),
]
GAIN = {"gain_life": "A", "amount": 1}


@pytest.mark.parametrize(
    ("condition", "play", "times"),
    [
        ("a +1/+1 counter is put on a creature you control", [GROW], 3),
        ("one or more +1/+1 counters are put on a creature you control", [GROW], 1),
        ("you put one or more counters on a creature", [GROW, {**GROW, "by": "B"}], 1),
        ("a creature you control deals combat damage to a player", ATTACK, 2),
        ("one or more creatures you control deal combat damage to a player", ATTACK, 1),
        ("an opponent is dealt damage", ATTACK, 1),
        ("an opponent is dealt noncombat damage", ATTACK, 0),
        ("a creature you control deals damage", ATTACK, 2),
        ("a creature is dealt damage", [{"together": [{"damage": cub, "amount": 1} for cub in BOTH]}], 2),
        ("a creature dies or is put into exile", [{"destroy": "one"}, {"exile": "two"}], 2),
        ("one or more creatures die", [{"destroy": BOTH}], 1),
        ("one or more cards leave your graveyard", [{"destroy": BOTH}, {"exile": BOTH}], 1),
        ("a creature card leaves your graveyard", [{"destroy": BOTH}, {"enter": BOTH}], 2),
        ("a creature enters from your graveyard", [{"destroy": "one"}, {"enter": "one"}, cast("Cub")], 1),
        ("you cast your second spell each turn", [cast("Cub")], 0),
        ("you cast your second spell each turn", [cast("Cub")] * 3, 1),
        ("a player casts their first noncreature spell each turn", [cast("Cub"), cast("Tonic"), cast("Purge")], 1),
        ("you draw your second card each turn", [{"draw": "A", "amount": 3}, {"draw": "B", "amount": 2}], 1),
        ("a player draws their second card each turn", [{"draw": "A", "amount": 1}, {"draw": "B", "amount": 1}], 0),
        ("you gain life for the first time each turn", [GAIN, GAIN, advance("main1", 2), GAIN], 2),
        ("you gain life for the first time each turn", [{"together": [GAIN, GAIN]}], 1),
        ("you gain life during an opponent's turn", [GAIN, advance("main1", 2), GAIN], 1),
        ("you discard a card", [cast("Purge")], 2),
        ("you discard one or more cards", [cast("Purge")], 1),
        ("you cycle a card", [{"activate": "Spare"}, cast("Purge")], 1),
        ("you cycle or discard a card", [{"activate": "Spare"}], 1),
        ("you create a token", [cast("Tonic"), cast("Cub")], 2),
        ("a player mills one or more land cards", [{"together": [{"mill": who, "amount": 2} for who in "AB"]}], 2),
        ("you gain life or lose life", [GAIN, {"lose_life": "A", "amount": 1}], 2),
    ],
)
def test_how_often_it_triggers(condition, play, times):
    bell = enchantment("Bell", f"Whenever {condition}, tap ~.")
    a = {"battlefield": [named("Bell", "bell"), *CUBS], "hand": HAND}
    proves(f"bell.triggered == {times}", *play, cards=[bell, *CARDS], A=a)


def test_a_cycled_card_triggers_and_so_does_its_death():
    relay = creature("Relay", "Cycling {0}\nWhen you cycle ~ and when ~ dies, you gain 1 life.")
    a = {"battlefield": [named("Relay", "old")], "hand": [named("Relay", "new")]}
    proves("A.life == 22", {"activate": "new"}, check("A.life == 21"), {"destroy": "old"}, cards=[relay], A=a)


@pytest.mark.parametrize(
    ("condition", "zone", "step"),
    [
        ("is put into your hand from your graveyard", "graveyard", {"bounce": "it"}),
        ("is put into your graveyard from your library", "library", {"mill": "A", "amount": 1}),
        ("is put into your graveyard from anywhere", "library", {"mill": "A", "amount": 1}),
        ("enters from your graveyard", "graveyard", {"enter": "it"}),
    ],
)
def test_a_card_sees_itself_move_between_other_zones(condition, zone, step):
    proves(
        "A.life == 21",
        step,
        cards=[creature("Moth", f"When ~ {condition}, you gain 1 life.")],
        A={zone: [named("Moth", "it")]},
    )


def test_a_discarded_card_triggers():
    cards = [creature("Scrap", "When you discard ~, you gain 1 life."), instant("Drop", "Discard a card.")]
    proves("A.life == 21", cast("Drop"), cards=cards, A={"hand": ["Scrap", "Drop"]})


def test_a_trigger_for_this_turn_repeats_and_then_ends():
    vigil = instant("Vigil", "Whenever a creature dies this turn, you gain 1 life.")
    a = {"battlefield": [*CUBS, named("Cub", "late")], "hand": ["Vigil"]}
    proves(
        "A.life == 22",
        cast("Vigil"),
        {"destroy": "one"},
        {"destroy": "two"},
        advance("main1", 2),
        {"destroy": "late"},
        cards=[vigil],
        A=a,
    )


def test_a_trigger_for_one_creature_or_the_next_spell():
    cards = [
        instant("Vigil", "When target creature dies this turn, you gain 1 life."),
        instant("Omen", "When you next cast a creature spell this turn, you gain 10 life."),
    ]
    play = [cast("Vigil", "one"), cast("Omen"), {"destroy": BOTH}, cast("x"), cast("y")]
    proves(
        "A.life == 31",
        *play,
        cards=cards,
        A={"battlefield": CUBS, "hand": ["Vigil", "Omen", named("Cub", "x"), named("Cub", "y")]},
    )


HUSH = creature("Hush", "Creatures entering or dying don't cause abilities to trigger.")
ECHO = creature(
    "Echoer",
    "If a creature dying causes a triggered ability of a nonland permanent you control to trigger, that ability"
    " triggers an additional time.",
)
BELLS = enchantment(
    "Bells",
    "Whenever a creature leaves the battlefield, you gain 1 life.\n"
    "Whenever you sacrifice a creature, you gain 10 life.\n"
    "Whenever a creature enters, you gain 100 life.",
)


@pytest.mark.parametrize(
    ("other", "play", "life"),
    [
        ("Hush", [{"destroy": ["one", "Hush"]}], 20),
        ("Hush", [{"exile": "one"}], 21),
        ("Hush", [{"sacrifice": "one"}], 30),
        ("Hush", [{"exile": "one"}, {"enter": "one"}], 21),
        ("Echoer", [{"destroy": ["one", "Echoer"]}], 24),
        ("Echoer", [{"exile": "one"}], 21),
        ("Echoer", [{"sacrifice": "one"}], 32),
    ],
)
def test_dying_is_the_cause_of_leaving_but_not_of_a_sacrifice(other, play, life):
    proves(f"A.life == {life}", *play, cards=[HUSH, ECHO, BELLS], A=["Bells", other, *CUBS])


def test_creating_a_token_is_not_its_entering():
    cards = [
        HUSH,
        enchantment("Bell", "Whenever you create a token, you gain 1 life."),
        instant("Call", "Create a 1/1 green Elf creature token."),
    ]
    proves("A.life == 21", cast("Call"), cards=cards, A={"battlefield": ["Hush", "Bell"], "hand": ["Call"]})


def test_only_the_named_holders_are_hushed_or_repeated():
    cards = [
        enchantment(
            "Gag", "Permanents entering don't cause abilities of permanents your opponents control to trigger."
        ),
        enchantment(
            "Gong",
            "If a triggered ability of an enchantment you control triggers, it triggers an additional time.",
        ),
        BELLS,
    ]
    a = {"battlefield": ["Gag", "Gong", "Bells"], "hand": ["Cub"]}
    proves(["A.life == 220", "B.life == 20"], cast("Cub"), cards=cards, A=a, B=["Bells"])


def test_casting_it_is_an_event_and_not_a_state():
    proves(
        "A.life == 21",
        cast("Titan"),
        cards=[creature("Titan", "When you cast ~, you gain 1 life.")],
        A={"hand": ["Titan"]},
    )


def test_a_state_trigger_waits_for_its_state():
    a = [named("Eel", "eel"), "Island"]
    play = [check('eel.zone == "battlefield"'), {"destroy": "Island"}]
    proves('eel.zone == "graveyard"', *play, cards=[creature("Eel", "When you control no Islands, sacrifice ~.")], A=a)


def test_a_state_trigger_does_not_trigger_again_while_another_ability_gets_its_target():
    cards = [
        enchantment("Vigil", "When you have 21 or more life, you lose 1 life."),
        enchantment("Toll", "Whenever you gain life, target opponent loses 1 life."),
    ]
    proves(["A.life == 20", "B.life == 19"], GAIN, cards=cards, A=["Toll", "Vigil"])
