"""Declaring attackers and blockers, assigning damage, and leaving combat (506-511)."""

import pytest
from tabletop import (
    AFTER_COMBAT,
    advance,
    assert_proved,
    assert_refuted,
    attack,
    block,
    board,
    card,
    enchantment,
    exactly,
    instant,
    observed,
    placed,
    planeswalker,
    proves,
    values,
)

MUST_ATTACK = "~ attacks each combat if able."
MUST_BLOCK = "~ blocks each combat if able."
LURE = "All creatures able to block ~ do so."
ONE_ATTACKER = enchantment("ring", "No more than one creature can attack each combat.")
ONE_BLOCKER = enchantment("ring", "No more than one creature can block each combat.")
TAX = "Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you."
SWAMP = card("bog", "Land — Swamp")

# A rule, the two sides, and play whose last step only that rule forbids.
FORBIDDEN = [
    ("508.1a", [placed("ox 2/2", tapped=True)], [], [attack("ox B")]),
    ("508.1a", [], ["ox 2/2"], [attack("ox B")]),
    ("302.6", [placed("ox 2/2", sick=True)], [], [attack("ox B")]),
    ("508.1b", ["ox 2/2"], [], [attack("ox A")]),
    ("508.1b", ["ox 2/2", planeswalker("sage")], [], [attack("ox sage")]),
    ("508.1b", ["ox 2/2"], ["elk 2/2"], [attack("ox elk")]),
    ("702.3b", ["ox 2/2 Defender"], [], [attack("ox B")]),
    ("508.1c", ["ox 2/2 ~ can't attack."], [], [attack("ox B")]),
    ("508.1c", ["ox 2/2 ~ can't attack alone.", "elk 2/2"], [], [attack("ox B")]),
    ("508.1c", ["ox 2/2", "elk 2/2"], [ONE_ATTACKER], [attack("ox B, elk B")]),
    ("508.1d", [f"ox 2/2 {MUST_ATTACK}"], [], [attack("")]),
    ("509.1a", ["ox 2/2"], [placed("elk 2/2", tapped=True)], [attack("ox B"), block("elk ox")]),
    ("509.1a", ["ox 2/2", "yak 2/2"], ["elk 2/2"], [attack("ox B"), block("elk yak")]),
    ("509.1a", ["ox 2/2", "yak 2/2"], ["elk 2/2"], [attack("ox B, yak B"), block("elk ox, elk yak")]),
    ("702.9b", ["ox 2/2 Flying"], ["elk 2/2"], [attack("ox B"), block("elk ox")]),
    ("702.14c", ["ox 2/2 Swampwalk"], ["elk 2/2", SWAMP], [attack("ox B"), block("elk ox")]),
    ("702.16f", ["ox 2/2 Protection from Otters"], ["elk 2/2"], [attack("ox B"), block("elk ox")]),
    ("702.111b", ["ox 2/2 Menace"], ["elk 2/2"], [attack("ox B"), block("elk ox")]),
    ("509.1b", ["ox 2/2 ~ can't be blocked."], ["elk 2/2"], [attack("ox B"), block("elk ox")]),
    ("509.1b", ["ox 2/2"], ["elk 2/2", "yak 2/2", ONE_BLOCKER], [attack("ox B"), block("elk ox, yak ox")]),
    ("509.1c", ["ox 2/2"], [f"elk 2/2 {MUST_BLOCK}"], [attack("ox B"), block("")]),
]


@pytest.mark.parametrize(("rule", "ours", "theirs", "play"), FORBIDDEN)
def test_a_named_rule_is_what_forbids_the_declaration(rule, ours, theirs, play):
    text = board(*play[:-1], {**play[-1], "illegal": rule}, A=ours, B=theirs)
    assert_proved(text)
    assert_refuted(text, without=rule)


def test_an_illegal_block_names_every_rule_in_the_way():
    tries = [block("elk ox", illegal=rule) for rule in ("702.9b", "702.111b", "509.1a")]
    proves(None, attack("ox B"), *tries, A=["ox 2/2 Flying, menace"], B=[placed("elk 2/2", tapped=True)])


def test_what_lets_a_creature_through():
    ours = [placed("ox 1/4 Flying, haste, vigilance", sick=True), "yak 2/2 Swampwalk", SWAMP]
    play = [attack("ox B, yak B"), block("elk ox, ant yak"), AFTER_COMBAT]
    always = "B.life == 20 and yak.tapped and not ox.tapped"
    proves(always, *play, A=ours, B=["elk 1/4 Reach", placed("ant 0/4", sick=True)])


def test_any_attack_is_every_way_to_spread_the_attackers():
    found = observed(board(attack("any"), A=["ox 2/2"], B=[planeswalker("sage")], C=[], observe="ox.attacking"))
    assert len(found) == 4


def test_only_the_attacked_side_blocks():
    play = [attack("ox B, yak sage"), block("ant ox", illegal="802.4a"), block("elk ox, ant yak"), AFTER_COMBAT]
    always = "elk.damage == 1 and ant.damage == 2 and sage.counters('loyalty') == 3"
    proves(always, *play, A=["ox 1/1", "yak 2/2"], B=["elk 0/4"], C=["ant 0/4", planeswalker("sage")])


def test_each_defender_has_a_limit_of_its_own():
    play = [attack("ox B, yak C"), block("elk ox, ant yak"), AFTER_COMBAT]
    proves("B.life + C.life == 40", *play, A=["ox 1/1", "yak 2/2", ONE_BLOCKER], B=["elk 0/4"], C=["ant 0/4"])


def test_a_name_means_whichever_creature_makes_the_declaration_legal():
    theirs = ["ox*4 1/9", placed("ox*1 1/9", tapped=True)]
    play = [
        {"attack": [["The Ox", "B"]] * 6, "illegal": True},
        {"attack": [["The Ox", "B"]] * 5},
        {"block": [["The Ox", "The Ox"]] * 5, "illegal": True},
        {"block": [["The Ox", "The Ox"]] * 4},
        AFTER_COMBAT,
    ]
    exactly({16, 17, 18, 19}, "B.life", *play, A="ox*5 1/9", B=theirs, always="count(tapped=True) == 6")


def test_a_trampler_assigns_the_rest_to_the_battle_that_it_attacks():
    play = attack("ox fort"), block("yak ox"), AFTER_COMBAT
    siege = card("fort", "Battle — Siege", loyalty=5)
    exactly({3, 4, 5}, "fort.counters('defense')", *play, A=["ox 3/3 Trample", siege], B=["yak 1/1"])


# Requirements


def test_left_alone_only_what_is_forced_attacks():
    assert values("(B.life, C.life)", AFTER_COMBAT, A=[f"ox 2/2 {MUST_ATTACK}", "elk 5/5"], C=[]) == {
        (18, 20),
        (20, 18),
    }


def test_a_forced_attacker_that_needs_company_brings_exactly_one_other():
    ours = [f"ox 1/1 {MUST_ATTACK}\n~ can't attack alone.", "elk 2/2", "yak 4/4"]
    assert values("B.life", AFTER_COMBAT, A=ours) == {17, 15}


def test_two_that_cannot_attack_alone_stay_home_unless_sent():
    ours = ["ox 1/1 ~ can't attack alone.", "elk 2/2 ~ can't attack alone."]
    assert values("B.life", AFTER_COMBAT, A=ours) == {20}
    assert values("B.life", attack("any"), AFTER_COMBAT, A=ours) == {20, 17}


def test_two_requirements_outweigh_one():
    ours = [f"ox 1/1 {MUST_ATTACK}\n{MUST_ATTACK}", f"elk 2/2 {MUST_ATTACK}"]
    assert values("B.life", attack("any"), AFTER_COMBAT, A=ours, B=[ONE_ATTACKER]) == {19}


def test_no_one_is_made_to_pay_to_attack():
    ours = [f"ox 2/2 {MUST_ATTACK}", SWAMP, card("fen", "Land — Swamp")]
    assert values("B.life", AFTER_COMBAT, A=ours, B=[enchantment("tax", TAX)]) == {20}
    assert values("B.life", attack("any"), AFTER_COMBAT, A=ours, B=[enchantment("tax", TAX)]) == {20, 18}
    assert values("B.life + C.life", attack("any"), AFTER_COMBAT, A=ours, B=[enchantment("tax", TAX)], C=[]) == {38}


@pytest.mark.parametrize(
    ("evasion", "gang"), [("Menace", 2), ("~ can't be blocked except by three or more creatures.", 3)]
)
@pytest.mark.parametrize("urge", [LURE, "~ must be blocked if able.", "Creatures block each combat if able."])
def test_a_requirement_binds_only_once_there_are_enough_blockers(urge, evasion, gang):
    for count in (gang - 1, gang):
        theirs = [f"elk{number} 1/9" for number in range(count)]
        play = [attack("ox B"), block("any"), AFTER_COMBAT]
        assert values("ox.damage", *play, A=[f"ox 1/9 {evasion}\n{urge}"], B=theirs) == {gang if count == gang else 0}


def test_must_be_blocked_takes_one_blocker_and_a_lure_takes_all():
    theirs, play = ["elk 1/9", "yak 2/9"], [attack("ox B"), AFTER_COMBAT]
    assert values("ox.damage", *play, A=["ox 0/9 ~ must be blocked if able."], B=theirs) == {1, 2}
    assert values("ox.damage", *play, A=[f"ox 0/9 {LURE}"], B=theirs) == {3}


def test_a_gang_that_a_requirement_needs_cannot_block_elsewhere():
    ours = ["ox 0/9 ~ can't be blocked except by three or more creatures.\n~ must be blocked if able.", "yak 1/1"]
    play = [attack("ox B, yak B"), block("any"), AFTER_COMBAT]
    proves("ox.damage == 3 and B.life == 19", *play, A=ours, B=["elk 1/1", "ant 1/1", "eel 1/1"])


def test_a_large_declaration_is_judged():
    """Each lure takes one blocker at most, so six of the sixty requirements can be obeyed."""
    ours = [f"ox{number} 0/9 {LURE}\n~ can't be blocked by more than one creature." for number in range(6)]
    blocks = [f"elk{number} ox{number}" for number in range(6)]
    play = [
        attack(", ".join(f"ox{number} B" for number in range(6))),
        block(", ".join(blocks[:5]), illegal="509.1c"),
        block(", ".join(blocks)),
    ]
    proves(None, *play, A=ours, B=[f"elk{number} 1/1" for number in range(10)])


def test_idle_creatures_do_not_widen_a_forced_declaration():
    ours = [*(f"elk{number} 1/1" for number in range(30)), f"ox 2/2 {MUST_ATTACK}"]
    assert values("B.life", AFTER_COMBAT, A=ours) == {18}


@pytest.mark.parametrize(
    "taking", ["Gain control of target creature.", "Gain control of target creature until end of turn."]
)
def test_a_creature_that_changes_hands_cannot_attack_even_if_it_must(taking):
    play = [{"cast": "theft", "targets": ["ox"]}, attack("ox B", illegal="302.6"), AFTER_COMBAT]
    proves("B.life == 20", *play, A=[instant("theft", taking)], B=[f"ox 2/2 {MUST_ATTACK}"])


# Damage

DUEL = [attack("ox B"), block("elk ox"), AFTER_COMBAT]


@pytest.mark.parametrize(
    ("ox", "elk", "claim"),
    [
        ("2/2", "2/2", "count(zone='graveyard') == 2"),
        ("2/2 First strike", "2/2", "ox.damage == 0 and elk.zone == 'graveyard'"),
        ("2/2 First strike", "1/9", "ox.damage == 1 and elk.damage == 2"),
        ("2/2", "2/2 First strike", "elk.damage == 0 and ox.zone == 'graveyard'"),
        ("2/2 Double strike", "1/9", "ox.damage == 1 and elk.damage == 4"),
        ("2/2 Double strike", "1/1", "B.life == 20"),
        ("2/2 Double strike, trample", "1/2", "B.life == 18"),
        ("0/2 Deathtouch", "1/1", "elk.zone == 'battlefield'"),
        ("2/2 Lifelink", "0/1", "A.life == 22 and B.life == 20"),
    ],
)
def test_a_duel(ox, elk, claim):
    proves(claim, *DUEL, A=[f"ox {ox}"], B=[f"elk {elk}"])


def test_first_strike_gained_or_lost_between_the_steps_changes_nothing():
    gains = "Whenever ~ deals combat damage to a player, creatures you control gain first strike until end of turn."
    loses = "Whenever ~ deals combat damage to a player, it loses first strike until end of turn."
    play = [attack("ox B, yak B"), AFTER_COMBAT]
    for text in (gains, loses):
        proves("B.life == 17", *play, A=[f"ox 1/1 First strike\n{text}", "yak 2/2"])


def test_damage_is_divided_freely():
    play = [attack("ox B"), block("elk ox, yak ox"), AFTER_COMBAT]
    assert values("elk.damage * 10 + yak.damage", *play, A=["ox 2/2"], B=["elk 0/9", "yak 0/9"]) == {20, 11, 2}


def test_trample_counts_damage_already_marked():
    sides = {"A": ["ox 4/4 Trample"], "B": [placed("elk 0/3", damage=1)]}
    assert values("B.life", *DUEL, **sides) == {18, 19, 20}
    assert observed(board(*DUEL, **sides, observe="B.life"), without="702.19b") == {16, 17, 18, 19, 20}


@pytest.mark.parametrize(("yak", "most"), [("1/1", 2), ("1/1 Deathtouch", 4), ("2/2 Trample", 3)])
def test_trample_counts_what_others_assign(yak, most):
    play = [attack("ox B, yak B"), block("elk ox, elk yak"), AFTER_COMBAT]
    theirs = ["elk 0/3 ~ can block an additional creature each combat."]
    assert values("20 - B.life", *play, A=["ox 4/4 Trample", f"yak {yak}"], B=theirs) == set(range(most + 1))


def test_trample_for_every_size():
    sides = {
        "A": [placed("ox 1/1 Trample", counters={"+1/+1": "n"})],
        "B": [placed("elk 0/1", counters={"+0/+1": "k"})],
    }
    sizes = {"n": "0..", "k": "0.."}
    proves("20 - B.life <= max(0, n - k)", *DUEL, **sides, for_all=sizes, possible="20 - B.life == max(0, n - k)")
    assert_refuted(board(*DUEL, **sides, for_all=sizes, always="20 - B.life == max(0, n - k)"))


def test_trample_goes_to_the_planeswalker_and_no_further():
    play = [attack("ox sage"), block("elk ox"), AFTER_COMBAT]
    sides = {"A": ["ox 5/5 Trample"], "B": ["elk 0/1", planeswalker("sage", 2)]}
    proves("B.life == 20", *play, **sides, possible="sage.zone == 'graveyard'")


# Leaving combat


@pytest.mark.parametrize(("text", "life"), [("", 20), (" Trample", 17)])
def test_an_attacker_stays_blocked(text, life):
    play = [attack("ox B"), block("elk ox"), {"destroy": "elk"}, AFTER_COMBAT]
    proves(f"B.life == {life}", *play, A=[f"ox 3/3{text}"], B=["elk 1/1"])


@pytest.mark.parametrize("gone", [{"destroy": "sage"}, {"gain_control": "sage", "by": "A"}])
def test_an_attacker_whose_planeswalker_is_gone_can_be_blocked_and_harms_no_player(gone):
    play = [attack("ox sage, yak sage"), gone, block("elk ox"), AFTER_COMBAT]
    always = "B.life == 20 and elk.damage == 3 and sage.counters('loyalty') in (0, 3)"
    proves(always, *play, A=["ox 3/3 Trample", "yak 2/2"], B=["elk 0/9", planeswalker("sage")])


def test_a_change_of_control_removes_from_combat_and_tapping_does_not():
    play = [attack("ox B, yak B"), block("elk ox"), {"gain_control": "yak", "by": "B"}, {"tap": "elk"}, AFTER_COMBAT]
    proves("B.life == 20 and ox.damage == 1", *play, A=["ox 1/9", "yak 2/2"], B=["elk 1/9"])


def test_what_stops_being_a_creature_is_removed():
    ours = [card("idol", "Artifact"), enchantment("spark", "Artifacts you control are 2/2 artifact creatures.")]
    play = [attack("idol B"), {"check": "idol.attacking == B"}, {"destroy": "spark"}]
    proves("idol.attacking == None", *play, A=ours)


def test_no_damage_goes_to_a_player_who_has_left():
    proves("A.life == 20", attack("ox B"), {"concede": "B"}, AFTER_COMBAT, A=["ox 2/2 Lifelink"], C=[])


def test_creatures_attack_until_the_end_of_combat_step_ends():
    play = [attack("ox B"), advance("end_combat"), {"check": "ox.attacking == B"}, AFTER_COMBAT]
    proves("ox.attacking == None", *play, A=["ox 2/2"])
