"""Wordings that are easily taken to mean something near to what they say."""

import pytest
from tabletop import (
    advance,
    card,
    cast,
    creature,
    enchantment,
    instant,
    named,
    placed,
    proves,
)

from apnap.cards.compile import compile_card
from apnap.model.card import PrintedCard, PrintedFace

CUB = named("Cub", "cub")
OX = creature("Ox", pt="3/9")
SILLY = named("Silly", "silly")
USE = [{"activate": "silly"}]


def test_an_intervening_if_keeps_a_state_trigger_from_triggering():
    statue = enchantment(
        "Silly", "When you have 19 or less life, if ~ is an enchantment, it becomes a 7/7 Otter creature."
    )
    proves(["silly.power == 7", "silly.triggered == 1"], {"lose_life": "A", "amount": 1}, cards=[statue], A=[SILLY])


def test_a_negative_x_gives_no_static_bonus():
    leech = creature("Silly", "~ gets +X/+X, where X is your life total minus 21.")
    proves("silly.power == 2", cards=[leech], A=[SILLY])


def test_each_of_those_creatures_deals_its_own_power():
    brawler = creature(
        "Silly", "{0}: Tap two target creatures. Each of those creatures deals damage equal to its power to ~.", "1/9"
    )
    play = [{"activate": "silly", "targets": ["cub", "ox"]}]
    proves("silly.damage == 5", *play, cards=[brawler, OX], A=[SILLY], B=[CUB, named("Ox", "ox")])


def test_the_others_are_those_that_were_not_chosen():
    flood = enchantment("Silly", "{0}: Each player chooses a creature they control. Tap all other permanents.")
    proves(
        ["silly.tapped", "not cub.tapped", "count(tapped=True) == 2"], *USE, cards=[flood], A=[SILLY, CUB], B=["2 Cub"]
    )


@pytest.mark.parametrize(
    ("event", "lives"), [("a player casts a spell", (19, 20, 19)), ("a creature enters", (20, 19, 19))]
)
def test_each_other_player_sets_aside_the_player_just_named(event, lives):
    gossip = enchantment("Silly", f"Whenever {event}, each other player loses 1 life.")
    play = [advance("main1", 2), cast("Cub", by="B")]
    claim = f"(A.life, B.life, C.life) == {lives}"
    proves(claim, *play, cards=[gossip], A=[SILLY], B={"hand": ["Cub"]}, players=["A", "B", "C"])


@pytest.mark.parametrize(
    ("event", "step", "zone"), [("enters", "enter", "hand"), ("becomes tapped", "tap", "battlefield")]
)
def test_that_player_is_who_controlled_it_at_the_time(event, step, zone):
    toll = enchantment("Silly", f"Whenever a creature an opponent controls {event}, that player loses 7 life.")
    play = [{step: "cub", "hold": True}, {"gain_control": "cub", "by": "A"}]
    proves("(A.life, B.life) == (20, 13)", *play, cards=[toll], A=[SILLY], B={zone: [CUB]})


def test_another_is_about_the_first_kind_alone_if_the_second_has_an_article():
    golem = card("Silly", "Artifact Creature", "Sacrifice another creature or an artifact: You gain 7 life.", "1/1")
    proves(["A.life == 27", "silly.zone == 'graveyard'"], *USE, cards=[golem], A=[SILLY])


def test_what_is_done_instead_lasts_as_long():
    text = "Target creature gets +1/+1 until end of turn. That creature gets +7/+7 instead if you control a Bear."
    a = {"battlefield": [CUB], "hand": [SILLY]}
    play = [cast("silly", "cub"), {"check": "cub.power == 9"}, advance("main1", 2)]
    proves("cub.power == 2", *play, cards=[instant("Silly", text)], A=a)


@pytest.mark.parametrize(
    ("text", "targets", "power"),
    [
        ("Put a +1/+1 counter and a reach counter on target creature.", ["cub"], 4),
        ("Put a +1/+1 counter on target creature and a +1/+1 counter on target Bear.", ["cub", "cub"], 5),
    ],
)
def test_one_instruction_puts_all_its_counters_at_once(text, targets, power):
    bell = enchantment("Bell", "Whenever you put one or more counters on a creature, you gain 1 life.")
    boost = enchantment(
        "Boost",
        "If one or more +1/+1 counters would be put on a Bear, "
        "that many plus one +1/+1 counters are put on it instead.",
    )
    a = {"battlefield": [CUB, "Bell", "Boost"], "hand": [SILLY]}
    proves(
        ["A.life == 21", f"cub.power == {power}"],
        cast("silly", *targets),
        cards=[instant("Silly", text), bell, boost],
        A=a,
    )


def test_each_opponent_who_cannot_leaves_you_out():
    levy = enchantment("Silly", "{0}: Each player discards a card. Each opponent who can't loses 7 life.")
    proves("(A.life, B.life) == (20, 13)", *USE, cards=[levy], A=[SILLY])


def test_an_attack_in_an_earlier_combat_is_not_one_of_this_step():
    text = "Cast this spell only during the declare attackers step and only if you've been attacked this step.\nScry 1."
    again = enchantment("Again", "{0}: After this phase, there is an additional combat phase.")
    first = [{"attack": [["cub", "B"]]}, cast("Silly", by="B"), {"activate": "Again"}, {"advance": "end_combat"}]
    second = [{"attack": [["other", "C"]]}, cast("Silly", by="B", illegal=True)]
    a = [CUB, named("Cub", "other"), "Again"]
    proves(
        "B.life == 18",
        *(first + second),
        cards=[instant("Silly", text), again],
        A=a,
        B={"hand": ["2 Silly"]},
        players=list("ABC"),
    )


def blockers(text):
    return compile_card(PrintedCard("Silly", (PrintedFace("Silly", "{1}", "Artifact — Equipment", text),))).blockers


@pytest.mark.parametrize(
    ("unclear", "clear"),
    [
        (
            "{9}: Destroy target Oko planeswalker. His controller mills nine cards.",
            "{9}: Destroy target Oko planeswalker. Its controller mills nine cards.",
        ),
        (
            "When ~ enters, tap each Otter with power greater than its toughness.",
            "When ~ enters, tap each Otter with power greater than ~'s toughness.",
        ),
        ("Otter Rogues and Crabs you control get +9/+9.", "Otter Rogues you control and Crabs you control get +9/+9."),
        ("{9}: Tap target nontoken Otter Rogue or Crab.", "{9}: Tap target nontoken Otter Rogue or nontoken Crab."),
        (
            "{9}: Search your library for nine cards and exile the rest.",
            "{9}: Search your library for nine cards. Put one of them into your hand and the rest into your graveyard.",
        ),
        (
            "{9}: Tap each equipped Otter and Crab you control.",
            "{9}: Tap each equipped Otter you control.",
        ),
        (
            "Whenever another Otter dies, attach an Aura that was attached to it to target creature, then attach an"
            " Equipment that was attached to it to that creature.",
            "Whenever another Otter dies, attach an Equipment that was attached to it to target creature.",
        ),
        (
            "{9}: Tap all Crabs and up to two target Otters. Regenerate them.",
            "{9}: Tap up to two target Otters. Regenerate them.",
        ),
        (
            "{9}: Tap target Otter. If it's red, you may destroy it instead.",
            "{9}: Tap target Otter. If it's red, destroy it instead.",
        ),
        (
            "If another creature would deal damage to equipped creature, prevent that damage.",
            "If a creature would deal damage to equipped creature, prevent that damage.",
        ),
        (
            "{9}: Each player may discard a card. Each opponent who doesn't mills nine cards.",
            "{9}: Each opponent may discard a card. Each opponent who doesn't mills nine cards.",
        ),
        (
            "{9}: Each Otter with power 2 or less gets +9/+9 until end of turn and deals 1 damage to you.",
            "{9}: Each Otter gets +9/+9 until end of turn and deals 1 damage to you.",
        ),
        (
            "{9}: Exile ~ and target Otter card from your graveyard.",
            "{9}: Return ~ and target Otter card from your graveyard to the battlefield.",
        ),
        (
            "As ~ enters, choose an opponent.\n{9}: An opponent mills nine cards.",
            "As ~ enters, choose an opponent.\n{9}: The chosen player mills nine cards.",
        ),
        (
            "When an Otter dies, exile it if it's an Otter card. You may cast that card this turn.",
            "When an Otter dies, exile it. You may cast that card this turn.",
        ),
        ("~ gets +9/+9 and has cascade.", "~ gets +9/+9 and has flying."),
        ("Otters with flying lose flying and can't block.", "Otters with reach lose flying and can't block."),
        (
            "{9}: Otters with power 2 or less get +9/+9 and can't block this turn.",
            "{9}: Target Otter with power 2 or less gets +9/+9 and can't block this turn.",
        ),
        (
            "{9}: Target player mills nine cards. Each other player mills a card.",
            "{9}: Mill nine cards. Each other player mills a card.",
        ),
        (
            "Whenever you cycle another card, return this card from your graveyard to your hand.",
            "Whenever you cycle another card, you gain 9 life.",
        ),
        ("{9}: Exile two target cards from target player's graveyard.", "{9}: Exile target player's graveyard."),
        ("This permanent has soulshift X, where X is the number of Otters you control.", "Soulshift 9"),
        (
            "{9}: Untap target Otter. When you lose control of that creature this turn, if it's red, you gain 9 life.",
            "{9}: Untap target Otter. When that creature dies this turn, you gain 9 life.",
        ),
    ],
)
def test_what_the_tree_would_get_wrong_is_refused(unclear, clear):
    assert blockers(unclear)
    assert not blockers(clear)


def test_what_a_card_is_off_the_battlefield_holds_there_and_only_there():
    text = (
        "As long as this artifact isn't on the battlefield, it's a 2/3 Otter creature in addition to its other types."
    )
    cards = [placed(card("Idol", "Artifact", text), zone=zone) for zone in ("battlefield", "graveyard", "library")]
    otters = {"battlefield": 0, "graveyard": 1, "library": 1}
    proves(" and ".join(f"count(zone='{zone}', type='Otter') == {n}" for zone, n in otters.items()), A=cards)


def test_one_of_two_targets_is_destroyed():
    rite = "rite {0} Tap up to two target creatures. Destroy one of them."
    claims = ["ox.zone != elk.zone", "yak.zone == 'battlefield'"]
    proves(claims, cast("rite", "ox", "elk"), hand=rite, B=["ox 2/2", "elk 1/1", "yak 3/3"])


def test_another_player_puts_a_counter_on_their_own_creature():
    rite = "rite {0} Target player puts a reach counter on a creature they control."
    proves(["elk.has('reach')", "not ox.has('reach')"], cast("rite", "B"), hand=rite, A="ox 2/2", B="elk 1/1")


def test_cards_from_an_opponents_graveyard_are_all_one_opponents():
    rite = "rite {0} Exile up to two target cards from an opponent's graveyard."
    sides = {"their_graveyard": "ox 2/2", "C": {"graveyard": "elk 1/1"}}
    proves("ox.zone == 'graveyard' or elk.zone == 'graveyard'", cast("rite"), hand=rite, **sides)


def test_a_copy_of_the_card_that_died_is_no_copy_of_what_it_was():
    keeper = "keeper 0/9 Whenever another Otter dies, exile it. Create a token that's a copy of that card."
    mimic = "mimic 1/1 {0}: ~ becomes a copy of target Otter."
    play = {"activate": "mimic", "targets": ["ox"]}, {"destroy": "mimic"}
    proves("sum(each.power for each in objects(token=True)) == 1", *play, A=[keeper, mimic], B="ox 5/5")


def test_an_attacker_that_has_left_is_still_counted_as_attacking_you():
    text = (
        "Whenever an opponent attacks with Otters, if two or more of those creatures are attacking you and/or"
        " planeswalkers you control, you gain 9 life."
    )
    play = {"attack": [["ant", "B"], ["ox", "B"]], "hold": True}, {"destroy": "ant"}
    proves("B.life == 29", *play, A=["ant 1/1", "ox 2/2"], B=f"guard 0/9 {text}")


def test_an_opponent_with_nothing_to_target_is_passed_over():
    thief = "thief 1/1 {0}: For each opponent, tap target Otter that player controls."
    proves("ox.tapped", {"activate": "thief"}, A=thief, B="ox 2/2", players=["A", "B", "C"])
