"""Keyword actions, tokens, emblems, dice and exchanges."""

import pytest
from tabletop import (
    card,
    cast,
    count,
    exactly,
    named,
    sorcery,
)

CREATURE = "Creature — Ox"
GROWTH = "it.counters('+1/+1')"


def test_proliferating_adds_one_of_each_kind_to_any_number():
    side = {"battlefield": [named("Urn", "urn", counters={"oil": 1, "charge": 2}), named("Yak", "yak")], "poison": 1}
    exactly(
        {(1, 2, 1, 0), (2, 3, 1, 0), (1, 2, 2, 0), (2, 3, 2, 0)},
        ["urn.counters('oil')", "urn.counters('charge')", "B.poison", "A.poison"],
        cast("it"),
        hand=sorcery("it", "Proliferate."),
        B=side,
    )
    exactly({1, 2, 3}, "B.poison", cast("it"), hand=sorcery("it", "Proliferate twice."), B=side)


@pytest.mark.parametrize(("top", "expected"), [("Bog", {(0, "hand")}), ("Urn", {(1, "library"), (1, "graveyard")})])
def test_exploring(top, expected):
    exactly(
        expected,
        [GROWTH, "top.zone"],
        cast("it"),
        hand=card("it", CREATURE, "When ~ enters, it explores.", "2/2"),
        A={"library": [named(top, "top")]},
    )


def test_conniving():
    side = {"library": ["Urn"], "hand": ["Bog"]}
    exactly(
        {(1, 1), (0, 0)},
        [GROWTH, count("Urn", "graveyard")],
        cast("it"),
        hand=card("it", CREATURE, "When ~ enters, it connives.", "2/2"),
        A=side,
    )


def test_monstrosity_happens_once():
    text = "{0}: Monstrosity 3.\nWhen ~ becomes monstrous, you gain 1 life.\nAs long as ~ is monstrous, it has reach."
    exactly(
        {(3, 21, True)},
        [GROWTH, "A.life", "it.has('reach')"],
        cast("it"),
        *([{"activate": "it"}] * 2),
        hand=card("it", CREATURE, text, "2/2"),
    )


def test_bolstering_picks_the_least_toughness():
    side = {"battlefield": [named("Otter", "otter"), named("Yak", "yak")]}
    exactly(
        {(3, 3)},
        ["otter.power", "yak.power"],
        cast("it"),
        hand=sorcery("it", "Bolster 2."),
        A=side,
        B={"battlefield": ["Newt"]},
    )


def test_support_is_for_others():
    exactly(
        {(2, 3), (2, 4)},
        ["it.power", "yak.power"],
        cast("it"),
        hand=card("it", CREATURE, "When ~ enters, support 2.", "2/2"),
        A={"battlefield": [named("Yak", "yak")]},
    )


def test_amassing_twice_grows_one_army():
    army = "sum(o.power for o in objects(type='army') if o.is_a('orc') and o.is_a('zombie'))"
    exactly({(1, 3)}, [count(), army], cast("it"), hand=sorcery("it", "Amass Zombies 2. Amass Orcs 1."))


def test_enduring():
    exactly(
        {(2, 0), (0, 1)},
        [GROWTH, count("Spirit Token")],
        cast("it"),
        hand=card("it", CREATURE, "When ~ enters, it endures 2.", "2/2"),
    )


def test_manifesting_dread():
    exactly(
        {("battlefield", True, 1), ("graveyard", False, 1)},
        ["top.zone", "top.face_down", count()],
        cast("it"),
        hand=sorcery("it", "Manifest dread."),
        A={"library": [named("Urn", "top"), "Bog"]},
    )


def test_populating_copies_a_creature_token():
    side = {"battlefield": [{"card": "Yak", "token": True}, "Otter"]}
    exactly({(2, 1)}, [count("Yak"), count("Otter")], cast("it"), hand=sorcery("it", "Populate."), A=side)


def test_energy():
    exactly({3}, "A.counters('energy')", cast("it"), hand=sorcery("it", "You get {E}{E}{E}."))


def test_doubling():
    side = {"battlefield": [named("Yak", "yak", counters={"+1/+1": 2, "oil": 1})]}
    counts = ("yak.counters('+1/+1')", "yak.counters('oil')")
    exactly(
        {(4, 1)},
        counts,
        cast("it"),
        hand=sorcery("it", "Double the number of +1/+1 counters on target creature."),
        A=side,
    )
    exactly(
        {(4, 2)},
        counts,
        cast("it"),
        hand=sorcery("it", "Double the number of each kind of counter on target creature."),
        A=side,
    )
    exactly(
        {(10, 6)},
        ["yak.power", "yak.toughness"],
        cast("it"),
        hand=sorcery("it", "Double target creature's power until end of turn."),
        A=side,
    )


def test_counters_of_a_dead_creature_go_on_another():
    then = [{"add_counters": "it", "kind": "oil", "amount": 2}, {"destroy": "it"}]
    text = "When ~ dies, put its counters on target creature you control."
    exactly(
        {2},
        "yak.counters('oil')",
        cast("it"),
        *then,
        hand=card("it", CREATURE, text, "2/2"),
        A={"battlefield": [named("Yak", "yak")]},
    )


def test_control_is_exchanged_only_if_both_are_there():
    sides = {"A": {"battlefield": [named("Yak", "yak")]}, "B": {"battlefield": [named("Newt", "newt")]}}
    text, owners = "Exchange control of two target creatures.", ("yak.controller", "newt.controller")
    exactly({("B", "A")}, owners, cast("it"), hand=sorcery("it", text), **sides)
    exactly({("A", None)}, owners, cast("it", hold=True), {"destroy": "newt"}, hand=sorcery("it", text), **sides)


def test_life_is_exchanged_only_if_both_can_change():
    text = "Exchange life totals with target opponent."
    exactly({(20, 3)}, ["A.life", "B.life"], cast("it"), hand=sorcery("it", text), A={"life": 3})
    ban = {"name": "Ban", "type": "Artifact", "text": "Players can't gain life."}
    exactly(
        {(3, 20)},
        ["A.life", "B.life"],
        cast("it"),
        hand=sorcery("it", text),
        A={"life": 3, "battlefield": ["Ban"]},
        cards=[ban],
    )


def test_an_emblem_works_from_the_command_zone():
    text = 'You get an emblem with "Creatures you control get +3/+0" and "Whenever you draw a card, you gain 1 life."'
    sides = {"A": {"battlefield": [named("Yak", "yak")]}, "B": {"battlefield": [named("Newt", "newt")]}}
    exactly(
        {(6, 2, 21)},
        ["yak.power", "newt.power", "A.life"],
        cast("it"),
        {"draw": "A"},
        hand=sorcery("it", text),
        **sides,
    )


def test_rolling_a_die():
    exactly({21, 22, 23, 24}, "A.life", cast("it"), hand=sorcery("it", "Roll a d4. You gain life equal to the result."))
    text = "Roll a d20.\n1—9 | You gain 1 life.\n10—19 | You gain 2 life. Draw a card.\n20 | You gain 7 life."
    exactly({(21, 0), (22, 1), (27, 0)}, ["A.life", count(zone="hand")], cast("it"), hand=sorcery("it", text))


def test_a_token_of_size_x_keeps_its_size():
    text = "Create an X/X green Ooze creature token, where X is the number of artifacts you control."
    exactly(
        {2},
        "sum(o.power for o in objects(type='ooze'))",
        cast("it"),
        {"destroy": "Urn"},
        hand=sorcery("it", text),
        A={"battlefield": ["2 Urn"]},
    )


def test_a_token_copy_with_exceptions():
    text = "Create a token that's a copy of target creature, except it's 7/7. It gains haste until end of turn."
    hasty = "sum(o.power for o in objects(name='Yak') if o.has('haste'))"
    exactly({(7, 2)}, [hasty, count("Yak")], cast("it"), hand=sorcery("it", text), B={"battlefield": ["Yak"]})


@pytest.mark.parametrize(
    "text",
    [
        "Create a 1/1 red Goat creature token and a 2/2 blue Fish creature token.",
        "For each artifact you control, create a token that's a copy of it.",
    ],
)
def test_tokens_of_one_instruction_enter_together(text):
    watcher = {
        "name": "Bell",
        "type": "Enchantment",
        "text": "Whenever one or more tokens you control enter, you gain 1 life.",
    }
    exactly(
        {(2, 21)},
        [count(token=True), "A.life"],
        cast("it"),
        hand=sorcery("it", text),
        A={"battlefield": ["Bell", "2 Urn"]},
        cards=[watcher],
    )


def test_a_new_role_replaces_the_old():
    text = "Create a Wicked Role token attached to target creature. Create a Monster Role token attached to it."
    exactly(
        {(4, True, 19)},
        ["yak.power", "yak.has('trample')", "B.life"],
        cast("it"),
        hand=sorcery("it", text),
        A={"battlefield": [named("Yak", "yak")]},
    )


def test_a_token_that_enters_attacking():
    text = "Haste\nWhenever ~ attacks, create a 3/3 red Goat creature token that's tapped and attacking."
    exactly(
        {15},
        "B.life",
        cast("it"),
        {"attack": [["it", "B"]]},
        {"advance": "main2"},
        hand=card("it", CREATURE, text, "2/2"),
    )


def test_stun_and_keyword_counters():
    text = "Put a stun counter and a first strike counter on target creature."
    side = {"battlefield": [named("Yak", "yak", tapped=True)]}
    exactly(
        {(True, 0, True)},
        ["yak.tapped", "yak.counters('stun')", "yak.has('first strike')"],
        cast("it"),
        {"untap": "yak"},
        hand=sorcery("it", text),
        B=side,
    )


def test_an_incubator_has_a_back_face():
    then = [{"activate": "Incubator Token"}]
    power = "sum(o.power for o in objects(name='Phyrexian Token'))"
    exactly({3}, power, cast("it"), *then, hand=sorcery("it", "Incubate 3."), A={"mana": "CC"})
