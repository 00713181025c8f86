"""Counters that are moved or chosen, tokens with further details, copies of spells, coins and dice."""

import pytest
from tabletop import (
    AFTER_COMBAT,
    activate,
    advance,
    attack,
    cannot,
    card,
    cast,
    count,
    exactly,
    placed,
    planeswalker,
    proves,
)

GROWN = [placed("ox 1/1", counters={"+1/+1": 2, "stun": 1}), "elk 1/1", "emu 1/1"]
SIZES = ["ox.power", "elk.power", "emu.power"]


def spell(text):
    return {"hand": f"it {{0}} {text}"}


@pytest.mark.parametrize(
    ("text", "targets", "sizes"),
    [
        ("Move all counters from target Otter onto another target Otter.", "ox elk", {(1, 3, 1)}),
        ("Move all counters from target Otter onto target Otter.", "ox ox", {(3, 1, 1)}),
        (
            "Move any number of +1/+1 counters from target Otter onto other creatures.",
            "ox",
            {(3, 1, 1), (2, 2, 1), (2, 1, 2), (1, 3, 1), (1, 2, 2), (1, 1, 3)},
        ),
        ("Remove up to one counter from target Otter.", "ox", {(3, 1, 1), (2, 1, 1)}),
        ("Remove two counters from among Otters you control.", "", {(2, 1, 1), (1, 1, 1)}),
        ("For each kind of counter on target Otter, give it another counter of that kind.", "ox", {(4, 1, 1)}),
        ("Choose a counter on target Otter. Give it another counter of that kind.", "ox", {(4, 1, 1), (3, 1, 1)}),
        ("Put a +1/+0, +2/+0, or reach counter on target Otter.", "elk", {(3, 1, 1), (3, 2, 1), (3, 3, 1)}),
        ("Put a +1/+1 counter on target Otter or remove one from it.", "elk", {(3, 2, 1)}),
    ],
)
def test_counters(text, targets, sizes):
    exactly(sizes, SIZES, cast("it", *targets.split()), **spell(text), A=GROWN)


def test_each_player_puts_their_own_counters():
    watcher = "owl 1/1 Whenever you put one or more +1/+1 counters on a creature, you gain 1 life."
    text = "Each player puts a +1/+1 counter on each creature they control."
    proves(["B.life == 21", "ox.power == owl.power == 2"], cast("it"), **spell(text), A=["ox 1/1"], B=[watcher])


@pytest.mark.parametrize(
    ("text", "lives"),
    [
        ("Flip two coins. For each flip you win, you gain 3 life.", {20, 23, 26}),
        ("Target player flips a coin. If they lose the flip, you gain 1 life.", {20, 21}),
        ("Each player flips a coin. Each player whose coin comes up tails loses 2 life.", {18, 20}),
        ("Roll three d4. For each odd result, you gain 1 life.", {20, 21, 22, 23}),
        (
            "Roll two d4 and choose one result. You gain life equal to that result."
            " You lose life equal to the other result.",
            set(range(17, 24)),
        ),
    ],
)
def test_chance(text, lives):
    exactly(lives, "A.life", cast("it"), **spell(text))


def test_flipping_until_a_flip_is_lost_has_no_bound_but_is_never_negative():
    proves(
        "A.life >= 20", cast("it"), **spell("Flip a coin until you lose a flip. You gain 1 life for each flip you won.")
    )


def test_a_won_flip_is_an_event():
    fan = "fan 1/1 Whenever a player wins a coin flip, you gain 2 life."
    text = "Flip a coin. If you lose the flip, you lose 1 life."
    exactly({(20, 22), (19, 20)}, ["A.life", "B.life"], cast("it"), **spell(text), B=[fan])


def test_a_token_attacks_the_player_that_it_was_made_for():
    text = "for each opponent, create a 3/3 red Elk creature token that's tapped and attacking that player"
    play, lives = (attack("ox B"), AFTER_COMBAT), ["B.life", "C.life"]
    exactly({(16, 17)}, lives, *play, A=[f"ox 1/1 Whenever this creature attacks, {text}."], C=["Urn"])
    ox = f"ox 1/1 Whenever this creature attacks, {text} or a planeswalker they control."
    exactly({(16, 17), (16, 20)}, lives, *play, A=[ox], C=[planeswalker("Sage")])


def test_more_of_those_tokens():
    text = "Roll a d4.\n1—3 | Create a tapped Clue token.\n4 | Create three of those tokens."
    exactly({1, 3}, count(tapped=True), cast("it"), **spell(text))


def test_a_copy_of_a_spell_that_is_not_legendary():
    board = {"hand": ["king {0} [Legendary Creature — Ox] 2/2", "it {0} Copy target spell, except it isn't legendary."]}
    proves(f"{count('The King')} == 2", cast("king", hold=True), cast("it", "king"), **board)


def test_a_copy_for_each_other_possible_target():
    text = "Copy target spell for each other creature that spell could target."
    text += " Each copy targets a different one of those creatures."
    hand = ["zap {0} Tap target creature with power 1.", f"it {{0}} {text}"]
    claims = ["ox.tapped and elk.tapped", "not gnu.tapped"]
    proves(claims, cast("zap", "ox", hold=True), cast("it", "zap"), hand=hand, A=["ox 1/1"], B=["elk 1/1", "gnu 2/2"])


def test_an_ability_is_told_by_its_source():
    board = {"A": ["urn [Artifact] {0}: You gain 1 life.", "ox 1/1 {0}: You gain 1 life."]}
    board |= spell("Counter target activated or triggered ability from a creature source.")
    proves("A.life == 20", activate("ox", hold=True), cast("it"), **board)
    proves([], activate("urn", hold=True), cannot(cast("it")), **board)


def test_damage_that_is_divided_evenly():
    text = "This spell deals 7 damage divided evenly, rounded down, among any number of targets."
    proves("A.life == B.life == 17", cast("it", "A", "B"), **spell(text))


def test_exchanging_a_life_total_with_a_power():
    text = "Exchange target player's life total with target creature's power."
    proves(["B.life == 3", "ox.power == 22"], cast("it", "B", "ox"), **spell(text), A=GROWN[:1])


def test_counters_that_are_shared_out_without_targets():
    text = "Distribute two +1/+1 counters among creatures you control."
    exactly({(3, 1), (2, 2), (1, 3)}, SIZES[1:], cast("it"), **spell(text), A=GROWN[1:])


def test_rad_counters_mill_and_hurt_for_each_nonland_card():
    play = [cast("it", "B"), advance("main2", turn=2)]
    board = {"B": {"library": ["Bog", "Cub", "Bog", "Cub", "Cub"]}, **spell("Target player gets three rad counters.")}
    proves(["B.life == 18", f"{count(zone='graveyard', owner='B')} == 3"], *play, **board)


def test_a_die_roll_is_an_event_with_a_result():
    fan = "fan 1/1 Whenever you roll a 4, you gain 5 life."
    exactly({21, 26}, "A.life", cast("it"), **spell("Roll a d4.\n1—4 | You gain 1 life."), A=[fan])


def test_the_source_of_a_countered_ability():
    text = "Counter target activated ability. If a permanent's ability is countered this way, exile that permanent."
    board = {"A": ["urn [Artifact] {0}: You gain 1 life."], **spell(text)}
    proves("urn.zone == 'exile'", activate("urn", hold=True), cast("it"), **board)


def test_limits_that_are_lifted():
    shell = "ox 1/4 Damage isn't removed from this creature during cleanup steps."
    hit = {"damage": "ox", "amount": 2}
    proves("ox.zone == 'graveyard'", hit, advance("upkeep", turn=2), hit, A=[shell])
    sage = card("sage", "Planeswalker", "+1: You gain 1 life.", loyalty=3)
    urn = "urn [Artifact] You may activate loyalty abilities of planeswalkers you control twice"
    urn += " each turn rather than only once."
    proves("A.life == 22", activate("sage"), activate("sage"), cannot(activate("sage")), A=[sage, urn])
