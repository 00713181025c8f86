"""How instructions hang together, and what they count and compare."""

import pytest
from spells import an, n, trial

CREATURE = "Creature — Ox"
YAK = {"battlefield": [an("Yak", "yak")]}


def test_a_reflexive_ability_chooses_its_target_after_the_action():
    text = "You may discard a card. When you do, return target creature card from your graveyard to the battlefield."
    trial(text, "yak.zone", a={"hand": [an("Yak", "yak")]}).gives({"hand", "battlefield"})


def test_a_reflexive_ability_uses_the_stack_and_needs_the_action():
    text = "Sacrifice a creature. When you do, you gain life equal to that creature's toughness."
    trial(text, "A.life", a=YAK).gives({24})
    trial(text, "A.life", a=YAK, hold=True, then=[{"resolve": 1}]).gives({20})
    trial("Sacrifice a creature. When you do, you gain 1 life.", "A.life").gives({20})


def test_a_delayed_ability_knows_what_triggered_its_creator():
    text = (
        "Whenever a creature dies, return that card to the battlefield under your control at the beginning "
        "of the next end step."
    )
    then = [{"destroy": "yak"}, {"advance": "end"}]
    trial(text, "yak.controller", kind="Enchantment", b=YAK, then=then).gives({"A"})
    trial(text, "yak.zone", kind="Enchantment", b=YAK, then=[then[0], {"exile": "yak"}, then[1]]).gives({"exile"})


def test_a_spell_knows_what_its_additional_cost_sacrificed():
    text = (
        "As an additional cost to cast this spell, sacrifice a creature.\nYou gain life equal to the "
        "sacrificed creature's power."
    )
    trial(text, "A.life", a={"battlefield": [an("Yak", "yak", counters={"+1/+1": 2})]}).gives({25})


def test_damage_to_several_is_dealt_at_once():
    text = (
        "Lifelink\nWhen ~ enters, it deals 2 damage to target opponent and 1 damage to each Otter.\nWhenever "
        "you gain life, draw a card."
    )
    cast = trial(text, "B.life", "A.life", n(zone="hand"), kind=CREATURE, b={"battlefield": ["2 Otter"]})
    cast.gives({(18, 24, 1)})


def test_damage_is_worked_out_for_each_player_and_each_source():
    sides = {"a": {"battlefield": ["Yak"]}, "b": {"battlefield": ["2 Otter"]}}
    text = "~ deals damage to each player equal to the number of creatures that player controls."
    trial(text, "A.life", "B.life", **sides).gives({(19, 18)})
    trial("Each creature deals 2 damage to its controller.", "A.life", "B.life", **sides).gives({(18, 16)})


def test_x_is_worked_out_once():
    text = "Create X 1/1 red Goat creature tokens, where X is the number of creatures you control. You gain X life."
    trial(text, n(), "A.life", a={"battlefield": ["2 Yak"]}).gives({(4, 22)})


def test_those_creatures_are_the_group_as_it_was():
    text = "Gain control of all creatures you don't control until end of turn. Tap those creatures."
    trial(text, "yak.tapped", "own.tapped", a={"battlefield": [an("Newt", "own")]}, b=YAK).gives({(True, False)})


def test_a_countered_spell_goes_where_the_text_says():
    text = (
        "Counter target spell. If that spell is countered this way, exile it instead of putting it into its "
        "owner's graveyard."
    )
    cast = trial(
        text,
        "fizz.zone",
        "B.life",
        kind="Instant",
        b={"hand": [an("Fizz", "fizz")]},
        before=[{"cast": "fizz", "hold": True}],
    )
    cast.gives({("exile", 20)})


def test_this_way_counts_only_what_fits_and_what_happened():
    rock = {"name": "Rock", "type": "Creature — Ox", "pt": "1/1", "text": "Indestructible"}
    text = "Destroy all permanents. You gain 1 life for each creature destroyed this way."
    trial(text, "A.life", b={"battlefield": ["2 Yak", "Urn", "Rock"]}, cards=[rock]).gives({22})


def test_what_a_permanent_was_is_its_last_known_information():
    text = (
        "Destroy target creature. If it had a +1/+1 counter on it, you gain 1 life. If its power was 4 or "
        "greater, you gain 2 life."
    )
    trial(text, "A.life", b={"battlefield": [an("Yak", "yak", counters={"+1/+1": 1})]}).gives({23})
    trial(text, "A.life", b=YAK).gives({20})


BOARD = {
    "battlefield": ["Yak", "2 Otter", an("Newt", "newt", counters={"oil": 1}), "Urn"],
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
    trial(f"You gain life equal to {amount}.", "A.life", a=BOARD, b={"battlefield": ["Otter"]}).gives({20 + value})


def test_a_name_that_is_chosen_must_be_of_the_kind():
    text = "Choose a nonland card name. Destroy all permanents with the chosen name."
    trial(text, n("Urn"), n("Bog"), b={"battlefield": ["Urn", "Bog"]}).gives({(0, 1), (1, 1)})


def test_its_owner_acts_on_the_object_that_was_just_named():
    text = "When ~ enters, choose target Ox you don't control. Its owner shuffles it into their library."
    trial(text, "it.zone", "yak.zone", kind=CREATURE, b=YAK).gives({("battlefield", "library")})


def test_choosing_none_is_not_doing_it():
    text = "You may sacrifice any number of creatures. If you do, you gain 1 life."
    trial(text, "A.life", n(), a=YAK).gives({(20, 1), (21, 0)})


def test_one_mode_knows_nothing_of_another():
    text = "Choose two —\n• Tap target Otter and return a land you control to its owner's hand.\n"
    text += "• You may exile an artifact you control. If it's a land card, you gain 1 life."
    trial(text, "A.life", a={"battlefield": ["Otter", "Bog"]}).gives({20})


def test_control_for_as_long_as_you_control_this_ends_when_it_leaves():
    text = "When ~ enters, gain control of target Ox for as long as you control ~."
    for then, controller in (([], "A"), ([{"destroy": "it"}], "B")):
        trial(text, "yak.controller", kind="Artifact", b=YAK, then=then).gives({controller})


def test_equipment_enters_even_if_its_host_is_gone():
    text = "When ~ enters, you may put an Equipment card from your hand onto the battlefield attached to ~."
    pick = {"name": "Pick", "type": "Artifact — Equipment"}
    then = [{"resolve": 1, "hold": True}, {"destroy": "it"}]
    trial(text, n("Pick"), kind=CREATURE, a={"hand": ["Pick"]}, cards=[pick], hold=True, then=then).gives(
        {
            0,
            1,
        }
    )


def test_each_player_suffers_unless_they_pay():
    text = "Each player loses 3 life unless they sacrifice a creature of their choice."
    trial(text, "A.life", "B.life", n(), b=YAK).gives({(17, 17, 1), (17, 20, 0)})


def test_each_player_who_cannot():
    text = "Each player sacrifices a creature of their choice. Each player who can't loses 3 life."
    trial(text, "A.life", "B.life", b=YAK).gives({(17, 20)})


def test_each_player_who_does():
    text = "Each player may discard a card. Each player who does gains 1 life."
    trial(text, "A.life", "B.life", b={"hand": ["Bog"]}).gives({(20, 20), (20, 21)})


def test_what_is_exiled_instead_has_not_died_this_way():
    text = "Destroy all creatures. You gain 1 life for each creature that died this way."
    side = {"battlefield": ["Otter", an("Yak", "yak", counters={"finality": 1})]}
    trial(text, "A.life", b=side).gives({21})


@pytest.mark.parametrize(("cards", "power"), [(1, 2), (4, 3)])
def test_a_negative_x_counts_as_zero(cards, power):
    text = "Target creature gets -X/-0 until end of turn, where X is 2 minus the number of cards in your hand."
    trial(text, "yak.power", a={"hand": [f"{cards} Bog"]}, b=YAK).gives({power})


def test_you_in_the_size_of_a_cost_is_not_who_pays():
    text = "Target opponent loses 9 life unless they pay {1} for each card in your graveyard."
    cast = trial(text, "B.life", "B.mana()", a={"graveyard": ["2 Bog"]}, b={"mana": "CCC"})
    cast.gives({(11, 3), (20, 1)})


def test_who_looked_at_a_card_may_look_at_it_in_exile():
    text = "Look at the top card of target opponent's library, then exile it face down."
    side = {"library": [an("Yak", "yak")]}
    trial(text, "yak.visible_to(A)", "yak.visible_to(B)", b=side).gives({(True, False)})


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
        ("Discard a card at random. Investigate twice.", n("Clue Token"), {2}),
    ],
)
def test_plain_instructions(text, expression, values):
    side = {
        "battlefield": [an("Yak", "yak"), an("Newt", "newt", counters={"oil": 1})],
        "library": [an("Urn", "top"), "Bog"],
    }
    trial(text, expression, a=side).gives(values)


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
    trial(f"If {condition}, you gain 1 life.", "A.life", a={"battlefield": ["Yak", "Urn"]}).gives({20 + holds})


def test_a_main_phase_is_not_the_end_step():
    trial("If it's your main phase, you gain 1 life.", "A.life", kind="Instant", before=[{"advance": "end"}]).gives(
        {20}
    )


def test_an_attacker_knows_the_defending_player_and_how_much_it_dealt():
    text = (
        "Haste\nWhenever ~ attacks, defending player loses 1 life.\nWhenever ~ deals damage, you gain that much life."
    )
    then = [{"attack": [["it", "B"]]}, {"advance": "main2"}]
    trial(text, "A.life", "B.life", kind=CREATURE, then=then).gives({(22, 17)})


def test_only_cards_exiled_with_this_come_back():
    text = "When ~ enters, exile target Ox.\nWhen ~ leaves the battlefield, put the exiled card onto the battlefield."
    side = {**YAK, "exile": ["Otter"]}
    trial(text, n("Yak"), n(), kind="Artifact", b=side, then=[{"destroy": "it"}]).gives({(1, 1)})
