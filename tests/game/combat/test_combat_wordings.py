"""Each combat wording and keyword does what it says, on made-up cards."""

import pytest
from tabletop import (
    AFTER_COMBAT,
    advance,
    attack,
    block,
    board,
    card,
    cast,
    enchantment,
    instant,
    placed,
    planeswalker,
    proves,
    values,
    verdict,
)

HIT = [attack("ox B"), AFTER_COMBAT]
DUEL = [attack("ox B"), block("elk ox"), AFTER_COMBAT]
ANY_ATTACK = [attack("any"), AFTER_COMBAT]
ANY_BLOCK = [attack("ox B"), block("any"), AFTER_COMBAT]
ISLAND = card("isle", "Land — Island")
LANDS = [card(f"land{number}", "Land — Swamp") for number in range(2)]


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("~ can't attack or block alone.", {0, 2, 3, 4, 5, 6, 7}),
        ("~ can't attack unless at least two other creatures attack.", {0, 2, 4, 6, 7}),
        ("~ can't attack unless a creature with flying also attacks.", {0, 2, 4, 5, 6, 7}),
        ("~ attacks each turn if able.", {1, 3, 5, 7}),
        ("~ can't attack unless you pay {1}.", {0, 2, 4, 6}),
        ("Defender\n~ can attack as though it didn't have defender.", set(range(8))),
    ],
)
def test_who_attacks(text, totals):
    """The damage spells out the attackers in binary."""
    assert values("20 - B.life", *ANY_ATTACK, A=[f"ox 1/1 {text}", "elk 2/2", "yak 4/4 Flying"]) == totals


@pytest.mark.parametrize(
    ("ox", "elk", "totals"),
    [
        ("~ can't be blocked by more than one creature.", "", {0, 1, 2, 4}),
        ("~ can't be blocked except by three or more creatures.", "", {0, 7}),
        ("", "~ can't block alone.", {0, 2, 3, 4, 5, 6, 7}),
        ("", "~ can't attack or block alone.", {0, 2, 3, 4, 5, 6, 7}),
        ("", "~ can't block unless at least two other creatures block.", {0, 2, 4, 6, 7}),
        ("", "~ attacks or blocks each combat if able.", {1, 3, 5, 7}),
        ("Creatures can't block unless their controller pays {1} for each of those creatures.", "", {0}),
        ("Nonbasic landwalk", "", {0}),
        (
            "Islandwalk",
            "Creatures with islandwalk can be blocked as though they didn't have islandwalk.",
            set(range(8)),
        ),
        ("Islandwalk", "Creatures with swampwalk can be blocked as though they didn't have swampwalk.", {0}),
        ("", "~ can't block if you control an Island.", {0, 2, 4, 6}),
        ("Snow islandwalk", "", set(range(8))),
    ],
)
def test_who_blocks(ox, elk, totals):
    theirs = [f"elk 1/1 {elk}", "yak 2/2", "ant 4/4", placed(card("isle", "Land — Island"), tapped=True)]
    assert values("ox.damage", *ANY_BLOCK, A=[f"ox 0/9 {ox}"], B=theirs) == totals


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("~ can block an additional creature each combat.", 2),
        ("~ can block an additional two creatures each combat.", 3),
        ("~ can block any number of creatures.", 4),
    ],
)
def test_blocking_several(text, most):
    play = [attack("a1 B, a2 B, a3 B, a4 B"), block("any"), AFTER_COMBAT]
    ours = [f"a{number} 1/1" for number in (1, 2, 3, 4)]
    assert values("elk.damage", *play, A=ours, B=[f"elk 0/9 {text}"]) == set(range(most + 1))


def test_a_blocker_divides_its_damage():
    play = [attack("ox B, yak B"), block("elk ox, elk yak"), AFTER_COMBAT]
    theirs = ["elk 2/9 ~ can block any number of creatures."]
    assert values("ox.damage * 10 + yak.damage", *play, A=["ox 0/9", "yak 0/9"], B=theirs) == {20, 11, 2}


@pytest.mark.parametrize(("word", "lives"), [("unless", {(20, 20), (19, 20)}), ("if", {(20, 20), (20, 19)})])
def test_a_restriction_is_asked_of_each_defender(word, lives):
    ours = [f"ox 1/1 ~ can't attack {word} defending player controls an Island."]
    assert values("(B.life, C.life)", *ANY_ATTACK, A=ours, B=[ISLAND], C=[]) == lives


def test_restrictions_on_attacking_one_player():
    few = enchantment("moat", "No more than one creature can attack you each combat.")
    play = [attack("ox B, yak B", illegal="508.1c"), attack("ox B, yak sage")]
    proves(None, *play, A=["ox 1/1", "yak 1/1"], B=[few, planeswalker("sage")])
    vow = enchantment("vow", "Otters can't attack you or planeswalkers you control.")
    play = [attack("ox B", illegal="508.1c"), attack("ox sage", illegal="508.1c"), attack("ox C")]
    proves(None, *play, A=["ox 1/1"], B=[vow, planeswalker("sage")], C=[])


def test_a_toll_is_paid_for_each_attacker():
    tax = "Creatures can't attack you unless their controller pays {2} for each of those creatures."
    play = [attack("ox B, yak B", illegal="508.1j"), attack("ox B, yak sage")]
    proves(
        "count(tapped=True) == 4",
        *play,
        A=["ox 1/1", "yak 1/1", *LANDS],
        B=[enchantment("tax", tax), planeswalker("sage")],
    )


def test_an_attacker_pays_its_own_toll_only_if_it_stays_untapped():
    text = "{T}: Add {G}.\n~ can't attack unless you pay {1}."
    proves(None, attack("ox B", illegal="508.1j"), A=[f"ox 1/1 {text}"])
    proves("B.life == 19 and ox.tapped", *HIT, A=[f"ox 1/1 Vigilance\n{text}"])


def test_other_tolls():
    proves("isle.zone == 'graveyard'", *HIT, A=["ox 1/1 ~ can't attack unless you sacrifice a land.", ISLAND])
    ox = "ox 1/1 Creatures can't block unless their controller pays 2 life for each of those creatures."
    proves("(A.life, B.life) == (20, 18)", *DUEL, A=[ox], B=["elk 1/1"])
    ox = placed("ox 1/1 ~ can't attack unless you pay {1} for each +1/+1 counter on it.", counters={"+1/+1": 2})
    proves("count(tapped=True) == 3", *HIT, A=[ox, *LANDS])


def test_defender_is_ignored_for_a_turn():
    ox = "ox 1/1 Defender\n{0}: ~ can attack this turn as though it didn't have defender."
    play = [{"activate": "ox"}, *HIT, advance("main1", 3), attack("ox B", illegal="702.3b")]
    proves("B.life == 19", *play, A=[ox])


def test_a_goaded_creature_attacks_another_player_if_it_can():
    goad = [instant("jeer", "Goad target creature."), planeswalker("sage")]
    play = [cast("jeer", "ox"), *ANY_ATTACK]
    proves("C.life == 19", *play, A=["ox 1/1"], B=goad, C=[planeswalker("seer")])
    proves("ox.tapped", *play, A=["ox 1/1"], B=goad, possible=["B.life == 19", "B.life == 20"])
    proves("C.life == 19", cast("jeer", "ox"), advance("main2", 4), A=["ox 1/1"], B=goad, C=[])


def test_each_player_who_goads_counts_once():
    aura = "Enchant creature\nEnchanted creature is goaded."
    yokes = [placed(card(f"yoke{number}", "Enchantment — Aura", aura), attached="ox") for number in range(3)]
    assert values("B.life", AFTER_COMBAT, A=["ox 1/1"], B=yokes[:2], C=yokes[2:]) == {19, 20}
    assert values("B.life", AFTER_COMBAT, A=["ox 1/1"], B=yokes[:2], C=[]) == {20}


def test_a_creature_must_attack_one_player():
    taunt = instant("taunt", "Target creature attacks you this turn if able.")
    proves("C.life == 19", cast("taunt", "ox"), *ANY_ATTACK, A=["ox 1/1"], C=[taunt])


def test_a_creature_must_block_one_attacker():
    ox = "ox 1/9 Whenever ~ attacks, target creature blocks it this turn if able."
    play = [attack("ox B, yak B"), block("any"), AFTER_COMBAT]
    assert values("ox.damage * 10 + yak.damage", *play, A=[ox, "yak 0/9"], B=["elk 1/9"]) == {10, 1, 0}
    ox = ox.replace("target creature", "target creature defending player controls")
    assert values("ox.damage * 10 + yak.damage", *play, A=[ox, "yak 0/9"], B=["elk 1/9"]) == {10}


def test_a_pronoun_never_makes_a_creature_its_own_blocker():
    ox = "ox 1/1 Whenever ~ attacks, target creature an opponent controls can't block it this turn."
    text = board(attack("ox B"), block("elk ox", illegal=True), A=[ox], B=["elk 1/1"])
    assert verdict(text) in ("proved", "unsupported")


def test_provoke():
    theirs = [placed("elk 1/9", tapped=True)]
    assert values("ox.damage * 10 + (1 if elk.tapped else 0)", *ANY_BLOCK, A=["ox 1/9 Provoke"], B=theirs) == {10, 1}


# Damage


def test_damage_by_toughness():
    law = enchantment("law", "Each creature assigns combat damage equal to its toughness rather than its power.")
    proves("ox.damage == 1 and elk.zone == 'graveyard'", *DUEL, A=["ox 0/5", law], B=["elk 9/1"])


def test_damage_as_though_unblocked_is_all_or_nothing():
    ox = "ox 3/3 You may have ~ assign its combat damage as though it weren't blocked."
    assert values("elk.damage * 100 + B.life", *DUEL, A=[ox], B=["elk 0/9"]) == {320, 17}


def test_assigning_no_damage():
    ox = "ox 3/3 Whenever ~ attacks and isn't blocked, it assigns no combat damage this turn."
    proves("B.life == 20", *HIT, A=[ox])


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("Remove target creature from combat.", "ox.damage == 0"),
        ("Target unblocked attacking creature becomes blocked.", "ox.damage == 1"),
    ],
)
def test_stopping_an_attacker(text, claim):
    ox = "ox 3/3 Whenever ~ becomes blocked, it deals 1 damage to itself."
    play = [attack("ox B"), block(""), cast("fog", "ox"), AFTER_COMBAT]
    proves([claim, "B.life == 20"], *play, A=[ox], B=[instant("fog", text)])


MELEE = [attack("ox B, yak B"), block("elk ox, ant yak"), AFTER_COMBAT]


@pytest.mark.parametrize(
    ("ox", "elk", "dead"),
    [
        ("0/9 At end of combat, destroy all creatures blocking ~.", "0/9", "elk"),
        ("0/9", "0/9 At end of combat, destroy all creatures blocked by ~.", "ox"),
        ("0/1 When ~ dies, destroy all creatures blocking or blocked by it.", "1/9", "ox elk"),
        ("1/9", "0/1 When ~ dies, destroy all creatures blocking or blocked by it.", "ox elk"),
    ],
)
def test_who_fights_whom(ox, elk, dead):
    always = [f"({alias}.zone == 'graveyard') == {alias in dead.split()}" for alias in ("ox", "elk", "yak", "ant")]
    proves(always, *MELEE, A=[f"ox {ox}", "yak 0/9"], B=[f"elk {elk}", "ant 0/9"])


def test_creatures_attacking_you():
    theirs = [instant("wrath", "Destroy each creature that's attacking you."), planeswalker("sage")]
    play = [attack("ox B, yak sage"), cast("wrath")]
    proves("(ox.zone, yak.zone) == ('graveyard', 'battlefield')", *play, A=["ox 1/1", "yak 1/1"], B=theirs)


# Triggers


@pytest.mark.parametrize(
    ("event", "attackers", "times"),
    [
        ("~ and at least two other creatures attack", "ox B, yak B, ant C", 1),
        ("~ and at least two other creatures attack", "ox B, yak B", 0),
        ("you attack with two or more creatures", "ox B, yak B, ant C", 1),
        ("you attack with two or more creatures with flying", "ox B, yak B, ant C", 0),
        ("you attack with one or more creatures with flying", "ox B, yak B", 0),
        ("you attack with one or more creatures with flying", "ant C", 1),
        ("two or more creatures attack", "yak B, ant C", 1),
        ("two or more creatures attack", "yak B", 0),
        ("a creature attacks one of your opponents", "ox B, yak sage, ant C", 2),
        ("~ attacks a player", "ox sage", 0),
        ("a player attacks", "ox B, yak C", 1),
        ("you attack a player", "ox B, yak B, ant C", 2),
        ("you attack a player", "ox sage", 0),
    ],
)
def test_attack_triggers(event, attackers, times):
    ours = [f"ox 1/1 Whenever {event}, you gain 1 life.", "yak 1/1", "ant 1/1 Flying"]
    proves(f"A.life == {20 + times}", attack(attackers), A=ours, B=[planeswalker("sage")], C=[])


def test_blocking_or_becoming_blocked_is_about_the_other_creature():
    text = "Whenever ~ blocks or becomes blocked by a nonblack creature, put a -1/-1 counter on that creature."
    ours, theirs = [f"ox 0/9 {text}"], [f"elk 0/9 {text}", "yak {B} 0/9", "ant 0/9"]
    play = [attack("ox B"), block("elk ox, yak ox, ant ox")]
    proves("[ox.toughness, elk.toughness, yak.toughness, ant.toughness] == [8, 8, 9, 8]", *play, A=ours, B=theirs)


def test_the_other_creature_is_destroyed_at_end_of_combat():
    text = "Whenever ~ blocks or becomes blocked by a creature, destroy that creature at end of combat."
    always = "(ox.damage, elk.zone) == (1, 'graveyard')"
    proves(always, *DUEL, A=[f"ox 0/9 {text}"], B=["elk 1/9"])


def test_attacking_alone():
    ours = ["ox 1/1 ~ can't be blocked as long as it's attacking alone.", "yak 1/1"]
    proves(None, attack("ox B"), block("elk ox", illegal="509.1b"), A=ours, B=["elk 0/9"])
    proves(None, attack("ox B, yak B"), block("elk ox"), A=ours, B=["elk 0/9"])


def test_the_player_or_planeswalker_that_is_attacked():
    ox = "ox 0/1 Whenever ~ attacks, it deals 2 damage to the player or planeswalker it's attacking."
    assert values("(B.life, sage.counters('loyalty'))", *ANY_ATTACK, A=[ox], B=[planeswalker("sage")]) == {
        (20, 3),
        (18, 3),
        (20, 1),
    }


def test_the_power_attacked_with_is_that_at_the_declaration():
    pack = "you attacked with creatures with total power 4 or greater this combat"
    ox = f"ox 1/1 Whenever ~ attacks, if {pack}, you gain 1 life."
    proves("A.life == 21", attack("ox B, yak B", hold=True), {"destroy": "yak"}, A=[ox, "yak 3/3"])
    proves("A.life == 20", *HIT, A=[ox, "yak 3/3"])


def test_what_is_last_known_of_a_fighter():
    elk = "elk 0/1 Sacrifice ~: It deals 2 damage to target creature it's blocking."
    proves(
        "ox.damage == 2", attack("ox B, yak B"), block("elk ox"), {"activate": "elk"}, A=["ox 0/9", "yak 0/9"], B=[elk]
    )
    ox = "ox 0/1 Whenever ~ attacks, it deals 2 damage to the player or planeswalker it's attacking."
    proves("C.life == 18", attack("ox C", hold=True), {"destroy": "ox"}, A=[ox], C=[])


@pytest.mark.parametrize(("attackers", "life"), [("ox B", 21), ("ox B, yak B", 20), ("yak B", 20)])
def test_dying_while_fighting_alone(attackers, life):
    eye = enchantment("eye", "Whenever a creature dies, if it was attacking or blocking alone, you gain 1 life.")
    play = [attack(attackers), {"destroy": ["ox", "yak"] if "," in attackers else "ox"}]
    proves(f"A.life == {life}", *play, A=["ox 1/1", "yak 1/1", eye])


@pytest.mark.parametrize("power", [0, 9])
def test_equipment_is_found_even_if_its_bearer_has_died(power):
    text = "Whenever ~ blocks or becomes blocked by an equipped creature, "
    ox = f"ox {power}/9 {text}destroy all Equipment attached to that creature at end of combat."
    gear = [
        placed(card(alias, "Artifact — Equipment"), attached=host) for alias, host in (("axe", "elk"), ("bow", "yak"))
    ]
    proves("(axe.zone, bow.zone) == ('graveyard', 'battlefield')", *DUEL, A=[ox], B=["elk 1/1", "yak 1/1", *gear])


def test_a_card_that_seeks_what_is_on_a_dead_creature_is_refused():
    ox = "ox 1/1 Whenever another creature dies, destroy all Equipment attached to that creature."
    assert verdict(board(A=[ox], always="True")) == "unsupported"
    assert verdict(board(A=[ox.replace("dies", "attacks")], always="True")) == "proved"


# Keywords


@pytest.mark.parametrize(
    ("keyword", "claim"),
    [
        ("Toxic 2, toxic 1", "B.poison == 3 and B.life == 19"),
        ("Poisonous 2", "B.poison == 2 and B.life == 19"),
        ("Frenzy 2", "B.life == 17"),
        ("Dethrone", "B.life == 18"),
        ("Melee", "B.life == 18"),
        ("Decayed", "B.life == 19 and ox.zone == 'graveyard'"),
        ("Mobilize 2", "B.life == 17 and count(token=True, tapped=True) == 2"),
    ],
)
def test_an_unblocked_attack(keyword, claim):
    proves(claim, *HIT, A=[f"ox 1/1 {keyword}"])


def test_where_keywords_do_nothing():
    proves("(B.poison, elk.damage) == (0, 1)", *DUEL, A=["ox 1/1 Toxic 1, poisonous 1, frenzy 1"], B=["elk 0/9"])
    proves("B.life == 18", *HIT, A=["ox 1/1 Dethrone"], B=[{"life": 19}])
    proves(None, attack("ox B"), block("elk ox", illegal="509.1b"), A=["ox 1/1"], B=["elk 1/1 Decayed"])
    proves("count(token=True) == 0", *HIT, advance("end"), A=["ox 1/1 Mobilize 1"])


def test_renown_works_once():
    ox = "ox 1/1 Double strike, renown 2\nAs long as ~ is renowned, it has flying."
    proves("B.life == 16 and ox.power == 3 and ox.has('flying')", *HIT, A=[ox])


def test_training_needs_a_stronger_attacker():
    ours = ["ox 1/1 Training", "yak 1/1", "ant 2/2"]
    proves("(ox.power == 2) == (ox.tapped and ant.tapped)", *ANY_ATTACK, A=ours, possible="ox.power == 2")


def test_rampage():
    assert values("ox.power", *ANY_BLOCK[:2], A=["ox 0/99 Rampage 2"], B=["elk 0/9", "yak 0/9", "ant 0/9"]) == {0, 2, 4}


def test_melee_counts_players_that_were_attacked():
    play = [attack("ox B, yak C, ant sage", hold=True), {"destroy": "yak"}]
    proves("ox.power == 3", *play, A=["ox 1/1 Melee", "yak 1/1", "ant 1/1"], C=[], D=[planeswalker("sage")])


def test_myriad():
    sides = {"A": ["ox 2/2 Myriad"], "B": [], "C": [], "D": [planeswalker("sage")]}
    proves("B.life == 18 and count(token=True) == 0", *HIT, **sides)
    assert values("(C.life, D.life, sage.counters('loyalty'))", *HIT, **sides) == {
        (third, *fourth) for third in (18, 20) for fourth in ((20, 3), (18, 3), (20, 1))
    }


def test_enlist_taps_one_creature_that_could_have_attacked():
    ours = ["ox 1/1 Enlist", "yak 2/2", placed("ant 4/4", sick=True), placed("eel 8/8", tapped=True)]
    assert values("B.life * 10 + count(tapped=True)", *HIT, A=ours) == {192, 173}


def test_exerting_keeps_a_creature_tapped_for_one_untap_step():
    ox = "ox 1/1 You may exert ~ as it attacks. When you do, it gets +2/+2 until end of turn."
    watcher = enchantment("eye", "Whenever you exert a creature, you gain 1 life.")
    play = [*HIT, advance("main1", 3), {"check": "ox.tapped == (B.life == 17) == (A.life == 21)"}, advance("main1", 5)]
    proves("not ox.tapped", *play, A=[ox, watcher], exactly={"of": "B.life", "are": [17, 19]})


def test_exerting_as_a_cost():
    play = [{"activate": "ox"}, advance("main1", 3)]
    proves("ox.tapped and A.life == 21", *play, A=["ox 1/1 {T}, Exert ~: You gain 1 life."])
