"""How instructions hang together, and what they count and compare."""

import pytest
from tabletop import (
    card,
    cast,
    count,
    enchantment,
    exactly,
    instant,
    named,
    proves,
    sorcery,
)

CREATURE = "Creature — Ox"
YAK = {"battlefield": [named("Yak", "yak")]}


def test_a_reflexive_ability_chooses_its_target_after_the_action():
    text = "You may discard a card. When you do, return target creature card from your graveyard to the battlefield."
    exactly(
        {"hand", "battlefield"}, "yak.zone", cast("it"), hand=sorcery("it", text), A={"hand": [named("Yak", "yak")]}
    )


def test_a_reflexive_ability_uses_the_stack_and_needs_the_action():
    text = "Sacrifice a creature. When you do, you gain life equal to that creature's toughness."
    exactly({24}, "A.life", cast("it"), hand=sorcery("it", text), A=YAK)
    exactly({20}, "A.life", cast("it", hold=True), {"resolve": 1}, hand=sorcery("it", text), A=YAK)
    exactly({20}, "A.life", cast("it"), hand=sorcery("it", "Sacrifice a creature. When you do, you gain 1 life."))


def test_a_delayed_ability_knows_what_triggered_its_creator():
    text = (
        "Whenever a creature dies, return that card to the battlefield under your control at the beginning "
        "of the next end step."
    )
    then = [{"destroy": "yak"}, {"advance": "end"}]
    exactly({"A"}, "yak.controller", cast("it"), *then, hand=enchantment("it", text), B=YAK)
    exactly({"exile"}, "yak.zone", cast("it"), then[0], {"exile": "yak"}, then[1], hand=enchantment("it", text), B=YAK)


def test_a_spell_knows_what_its_additional_cost_sacrificed():
    text = (
        "As an additional cost to cast this spell, sacrifice a creature.\nYou gain life equal to the "
        "sacrificed creature's power."
    )
    exactly(
        {25},
        "A.life",
        cast("it"),
        hand=sorcery("it", text),
        A={"battlefield": [named("Yak", "yak", counters={"+1/+1": 2})]},
    )


def test_damage_to_several_is_dealt_at_once():
    text = (
        "Lifelink\nWhen ~ enters, it deals 2 damage to target opponent and 1 damage to each Otter.\nWhenever "
        "you gain life, draw a card."
    )
    exactly(
        {(18, 24, 1)},
        ["B.life", "A.life", count(zone="hand")],
        cast("it"),
        hand=card("it", CREATURE, text, "2/2"),
        B={"battlefield": ["2 Otter"]},
    )


def test_damage_is_worked_out_for_each_player_and_each_source():
    sides = {"A": {"battlefield": ["Yak"]}, "B": {"battlefield": ["2 Otter"]}}
    text = "~ deals damage to each player equal to the number of creatures that player controls."
    exactly({(19, 18)}, ["A.life", "B.life"], cast("it"), hand=sorcery("it", text), **sides)
    exactly(
        {(18, 16)},
        ["A.life", "B.life"],
        cast("it"),
        hand=sorcery("it", "Each creature deals 2 damage to its controller."),
        **sides,
    )


def test_x_is_worked_out_once():
    text = "Create X 1/1 red Goat creature tokens, where X is the number of creatures you control. You gain X life."
    exactly({(4, 22)}, [count(), "A.life"], cast("it"), hand=sorcery("it", text), A={"battlefield": ["2 Yak"]})


def test_those_creatures_are_the_group_as_it_was():
    text = "Gain control of all creatures you don't control until end of turn. Tap those creatures."
    exactly(
        {(True, False)},
        ["yak.tapped", "own.tapped"],
        cast("it"),
        hand=sorcery("it", text),
        A={"battlefield": [named("Newt", "own")]},
        B=YAK,
    )


def test_a_countered_spell_goes_where_the_text_says():
    text = (
        "Counter target spell. If that spell is countered this way, exile it instead of putting it into its "
        "owner's graveyard."
    )
    exactly(
        {("exile", 20)},
        ["fizz.zone", "B.life"],
        {"cast": "fizz", "hold": True},
        cast("it"),
        hand=instant("it", text),
        B={"hand": [named("Fizz", "fizz")]},
    )


def test_this_way_counts_only_what_fits_and_what_happened():
    rock = {"name": "Rock", "type": "Creature — Ox", "pt": "1/1", "text": "Indestructible"}
    text = "Destroy all permanents. You gain 1 life for each creature destroyed this way."
    exactly(
        {22}, "A.life", cast("it"), hand=sorcery("it", text), B={"battlefield": ["2 Yak", "Urn", "Rock"]}, cards=[rock]
    )


def test_what_a_permanent_was_is_its_last_known_information():
    text = (
        "Destroy target creature. If it had a +1/+1 counter on it, you gain 1 life. If its power was 4 or "
        "greater, you gain 2 life."
    )
    exactly(
        {23},
        "A.life",
        cast("it"),
        hand=sorcery("it", text),
        B={"battlefield": [named("Yak", "yak", counters={"+1/+1": 1})]},
    )
    exactly({20}, "A.life", cast("it"), hand=sorcery("it", text), B=YAK)


BOARD = {
    "battlefield": ["Yak", "2 Otter", named("Newt", "newt", counters={"oil": 1}), "Urn"],
    "graveyard": ["2 Urn", "Fizz", "Bog"],
}


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("your devotion to green", 4),
        ("your devotion to green and white", 4),
        ("your devotion to white", 1),
        ("the number of card types among cards in your graveyard", 3),
        ("the number of colors among permanents you control", 3),
        ("the number of different powers among creatures you control", 3),
        ("the number of creatures in your party", 1),
        ("your starting life total", 20),
        ("the number of modified creatures you control", 1),
        ("the number of outlaws you control", 1),
        ("the number of creatures that share a color with target creature you don't control", 4),
        ("the number of permanents you control with the same name as a card in your graveyard", 1),
        ("the number of creatures you control with the least power among creatures you control", 2),
    ],
)
def test_amounts(amount, value):
    exactly(
        {20 + value},
        "A.life",
        cast("it"),
        hand=sorcery("it", f"You gain life equal to {amount}."),
        A=BOARD,
        B={"battlefield": ["Otter"]},
    )


def test_a_name_that_is_chosen_must_be_of_the_kind():
    text = "Choose a nonland card name. Destroy all permanents with the chosen name."
    exactly(
        {(0, 1), (1, 1)},
        [count("Urn"), count("Bog")],
        cast("it"),
        hand=sorcery("it", text),
        B={"battlefield": ["Urn", "Bog"]},
    )


def test_its_owner_acts_on_the_object_that_was_just_named():
    text = "When ~ enters, choose target Ox you don't control. Its owner shuffles it into their library."
    exactly(
        {("battlefield", "library")}, ["it.zone", "yak.zone"], cast("it"), hand=card("it", CREATURE, text, "2/2"), B=YAK
    )


def test_choosing_none_is_not_doing_it():
    text = "You may sacrifice any number of creatures. If you do, you gain 1 life."
    exactly({(20, 1), (21, 0)}, ["A.life", count()], cast("it"), hand=sorcery("it", text), A=YAK)


def test_one_mode_knows_nothing_of_another():
    text = "Choose two —\n• Tap target Otter and return a land you control to its owner's hand.\n"
    text += "• You may exile an artifact you control. If it's a land card, you gain 1 life."
    exactly({20}, "A.life", cast("it"), hand=sorcery("it", text), A={"battlefield": ["Otter", "Bog"]})


def test_control_for_as_long_as_you_control_this_ends_when_it_leaves():
    text = "When ~ enters, gain control of target Ox for as long as you control ~."
    for then, controller in (([], "A"), ([{"destroy": "it"}], "B")):
        exactly({controller}, "yak.controller", cast("it"), *then, hand=card("it", "Artifact", text), B=YAK)


def test_equipment_enters_even_if_its_host_is_gone():
    text = "When ~ enters, you may put an Equipment card from your hand onto the battlefield attached to ~."
    pick = {"name": "Pick", "type": "Artifact — Equipment"}
    then = [{"resolve": 1, "hold": True}, {"destroy": "it"}]
    exactly(
        {0, 1},
        count("Pick"),
        cast("it", hold=True),
        *then,
        hand=card("it", CREATURE, text, "2/2"),
        A={"hand": ["Pick"]},
        cards=[pick],
    )


def test_each_player_suffers_unless_they_pay():
    text = "Each player loses 3 life unless they sacrifice a creature of their choice."
    exactly({(17, 17, 1), (17, 20, 0)}, ["A.life", "B.life", count()], cast("it"), hand=sorcery("it", text), B=YAK)


def test_each_player_who_cannot():
    text = "Each player sacrifices a creature of their choice. Each player who can't loses 3 life."
    exactly({(17, 20)}, ["A.life", "B.life"], cast("it"), hand=sorcery("it", text), B=YAK)


def test_each_player_who_does():
    text = "Each player may discard a card. Each player who does gains 1 life."
    exactly({(20, 20), (20, 21)}, ["A.life", "B.life"], cast("it"), hand=sorcery("it", text), B={"hand": ["Bog"]})


def test_what_is_exiled_instead_has_not_died_this_way():
    text = "Destroy all creatures. You gain 1 life for each creature that died this way."
    side = {"battlefield": ["Otter", named("Yak", "yak", counters={"finality": 1})]}
    exactly({21}, "A.life", cast("it"), hand=sorcery("it", text), B=side)


@pytest.mark.parametrize(("cards", "power"), [(1, 2), (4, 3)])
def test_a_negative_x_counts_as_zero(cards, power):
    text = "Target creature gets -X/-0 until end of turn, where X is 2 minus the number of cards in your hand."
    exactly({power}, "yak.power", cast("it"), hand=sorcery("it", text), A={"hand": [f"{cards} Bog"]}, B=YAK)


def test_you_in_the_size_of_a_cost_is_not_who_pays():
    text = "Target opponent loses 9 life unless they pay {1} for each card in your graveyard."
    exactly(
        {(11, 3), (20, 1)},
        ["B.life", "B.mana()"],
        cast("it"),
        hand=sorcery("it", text),
        A={"graveyard": ["2 Bog"]},
        B={"mana": "CCC"},
    )


@pytest.mark.parametrize(("cost", "zone"), [("Sacrifice an Otter", "graveyard"), ("Sacrifice ~", "hand")])
def test_a_source_that_is_picked_to_pay_is_not_found_by_its_name(cost, zone):
    proves(f"elk.zone == '{zone}'", {"activate": "elk"}, A=f"elk 1/1 {cost}: Return ~ to its owner's hand.")


def test_a_card_exiled_face_down_from_the_hand_is_hidden_whatever_else_is_on_the_board():
    hand = [sorcery("it", "Exile a card from your hand face down."), named("Yak", "yak")]
    bystander = "elk 1/1 {9}: Search your library for a card, put it into your hand, then shuffle."
    proves("yak.zone == 'exile' and not yak.visible_to(A)", cast("it"), hand=hand, A=bystander)


def test_who_looked_at_a_card_may_look_at_it_in_exile():
    text = "Look at the top card of target opponent's library, then exile it face down."
    side = {"library": [named("Yak", "yak")]}
    exactly({(True, False)}, ["yak.visible_to(A)", "yak.visible_to(B)"], cast("it"), hand=sorcery("it", text), B=side)


@pytest.mark.parametrize(
    ("text", "expression", "values"),
    [
        (
            "Flip a coin. If you win the flip, you gain 1 life. If you lose the flip, you lose 2 life.",
            "A.life",
            {21, 18},
        ),
        ("Target opponent's life total becomes 7.", "B.life", {7}),
        ("Target opponent loses half their life, rounded up.", "B.life", {10}),
        ("You win the game.", "A.won", {True}),
        ("You lose the game.", "B.won", {True}),
        ("You may tap or untap target Ox.", "yak.tapped", {True, False}),
        ("Target Ox fights target Wizard.", "(yak.damage, newt.zone)", {(2, "graveyard")}),
        ("Move a counter from target Wizard onto target Ox.", "(yak.counters('oil'), newt.counters('oil'))", {(1, 0)}),
        ("Remove all counters from target Wizard.", "newt.counters('oil')", {0}),
        ("Regenerate target Ox. Destroy all creatures.", "(yak.tapped, newt.zone)", {(True, "graveyard")}),
        ("Regenerate target Ox. Destroy all creatures. They can't be regenerated.", "yak.zone", {"graveyard"}),
        ("Scry 1. Draw a card.", "top.zone", {"hand", "library"}),
        ("Surveil 1.", "top.zone", {"graveyard", "library"}),
        ("An opponent gains control of target Ox.", "yak.controller", {"B"}),
        ("Sacrifice an Otter. If you can't, you lose 3 life.", "A.life", {17}),
        ("You gain life equal to the greatest toughness among creatures you control.", "A.life", {24}),
        ("The owner of target Ox loses 2 life. You gain life equal to the life lost this way.", "A.life", {20}),
        ("Draw a card. If you control a tapped creature, you gain 1 life.", "A.life", {20}),
        ("Discard a card at random. Investigate twice.", count("Clue Token"), {2}),
    ],
)
def test_plain_instructions(text, expression, values):
    side = {
        "battlefield": [named("Yak", "yak"), named("Newt", "newt", counters={"oil": 1})],
        "library": [named("Urn", "top"), "Bog"],
    }
    exactly(values, expression, cast("it"), hand=sorcery("it", text), A=side)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("it's your turn", True),
        ("it's your main phase and you control a Crab", False),
        ("you control a Crab or you control a blue Ox", False),
        ("you control a creature with flying", False),
        ("you control an Ox with a counter on it", False),
        ("you control a creature named Otter", False),
        ("you control an artifact that's attached to a creature", False),
        ("you control an Ox with power 3", True),
    ],
)
def test_conditions(condition, holds):
    exactly(
        {20 + holds},
        "A.life",
        cast("it"),
        hand=sorcery("it", f"If {condition}, you gain 1 life."),
        A={"battlefield": ["Yak", "Urn"]},
    )


def test_a_main_phase_is_not_the_end_step():
    exactly(
        {20}, "A.life", {"advance": "end"}, cast("it"), hand=instant("it", "If it's your main phase, you gain 1 life.")
    )


def test_an_attacker_knows_the_defending_player_and_how_much_it_dealt():
    text = (
        "Haste\nWhenever ~ attacks, defending player loses 1 life.\nWhenever ~ deals damage, you gain that much life."
    )
    then = [{"attack": [["it", "B"]]}, {"advance": "main2"}]
    exactly({(22, 17)}, ["A.life", "B.life"], cast("it"), *then, hand=card("it", CREATURE, text, "2/2"))


def test_only_cards_exiled_with_this_come_back():
    text = "When ~ enters, exile target Ox.\nWhen ~ leaves the battlefield, put the exiled card onto the battlefield."
    side = {**YAK, "exile": ["Otter"]}
    exactly({(1, 1)}, [count("Yak"), count()], cast("it"), {"destroy": "it"}, hand=card("it", "Artifact", text), B=side)
