"""Keyword actions, tokens, emblems, dice and exchanges."""

import pytest
from spells import an, n, trial

CREATURE = "Creature — Ox"
GROWTH = "it.counters('+1/+1')"


def test_proliferating_adds_one_of_each_kind_to_any_number():
    side = {"battlefield": [an("Urn", "urn", counters={"oil": 1, "charge": 2}), an("Yak", "yak")], "poison": 1}
    cast = trial("Proliferate.", "urn.counters('oil')", "urn.counters('charge')", "B.poison", "A.poison", b=side)
    cast.gives({(1, 2, 1, 0), (2, 3, 1, 0), (1, 2, 2, 0), (2, 3, 2, 0)})
    trial("Proliferate twice.", "B.poison", b=side).gives({1, 2, 3})


@pytest.mark.parametrize(("top", "expected"), [("Bog", {(0, "hand")}), ("Urn", {(1, "library"), (1, "graveyard")})])
def test_exploring(top, expected):
    trial("When ~ enters, it explores.", GROWTH, "top.zone", kind=CREATURE, a={"library": [an(top, "top")]}).gives(
        expected
    )


def test_conniving():
    side = {"library": ["Urn"], "hand": ["Bog"]}
    trial("When ~ enters, it connives.", GROWTH, n("Urn", "graveyard"), kind=CREATURE, a=side).gives(
        {
            (1, 1),
            (0, 0),
        }
    )


def test_monstrosity_happens_once():
    text = "{0}: Monstrosity 3.\nWhen ~ becomes monstrous, you gain 1 life.\nAs long as ~ is monstrous, it has reach."
    trial(text, GROWTH, "A.life", "it.has('reach')", kind=CREATURE, then=[{"activate": "it"}] * 2).gives(
        {(3, 21, True)}
    )


def test_bolstering_picks_the_least_toughness():
    side = {"battlefield": [an("Otter", "otter"), an("Yak", "yak")]}
    trial("Bolster 2.", "otter.power", "yak.power", a=side, b={"battlefield": ["Newt"]}).gives({(3, 3)})


def test_support_is_for_others():
    trial(
        "When ~ enters, support 2.", "it.power", "yak.power", kind=CREATURE, a={"battlefield": [an("Yak", "yak")]}
    ).gives({(2, 3), (2, 4)})


def test_amassing_twice_grows_one_army():
    army = "sum(o.power for o in objects(type='army') if o.is_a('orc') and o.is_a('zombie'))"
    trial("Amass Zombies 2. Amass Orcs 1.", n(), army).gives({(1, 3)})


def test_enduring():
    trial("When ~ enters, it endures 2.", GROWTH, n("Spirit Token"), kind=CREATURE).gives({(2, 0), (0, 1)})


def test_manifesting_dread():
    cast = trial("Manifest dread.", "top.zone", "top.face_down", n(), a={"library": [an("Urn", "top"), "Bog"]})
    cast.gives({("battlefield", True, 1), ("graveyard", False, 1)})


def test_populating_copies_a_creature_token():
    side = {"battlefield": [{"card": "Yak", "token": True}, "Otter"]}
    trial("Populate.", n("Yak"), n("Otter"), a=side).gives({(2, 1)})


def test_energy():
    trial("You get {E}{E}{E}.", "A.counters('energy')").gives({3})


def test_doubling():
    side = {"battlefield": [an("Yak", "yak", counters={"+1/+1": 2, "oil": 1})]}
    counts = ("yak.counters('+1/+1')", "yak.counters('oil')")
    trial("Double the number of +1/+1 counters on target creature.", *counts, a=side).gives({(4, 1)})
    trial("Double the number of each kind of counter on target creature.", *counts, a=side).gives({(4, 2)})
    trial("Double target creature's power until end of turn.", "yak.power", "yak.toughness", a=side).gives({(10, 6)})


def test_counters_of_a_dead_creature_go_on_another():
    then = [{"add_counters": "it", "kind": "oil", "amount": 2}, {"destroy": "it"}]
    text = "When ~ dies, put its counters on target creature you control."
    trial(text, "yak.counters('oil')", kind=CREATURE, a={"battlefield": [an("Yak", "yak")]}, then=then).gives({2})


def test_control_is_exchanged_only_if_both_are_there():
    sides = {"a": {"battlefield": [an("Yak", "yak")]}, "b": {"battlefield": [an("Newt", "newt")]}}
    text, owners = "Exchange control of two target creatures.", ("yak.controller", "newt.controller")
    trial(text, *owners, **sides).gives({("B", "A")})
    trial(text, *owners, **sides, hold=True, then=[{"destroy": "newt"}]).gives({("A", None)})


def test_life_is_exchanged_only_if_both_can_change():
    text = "Exchange life totals with target opponent."
    trial(text, "A.life", "B.life", a={"life": 3}).gives({(20, 3)})
    ban = {"name": "Ban", "type": "Artifact", "text": "Players can't gain life."}
    trial(text, "A.life", "B.life", a={"life": 3, "battlefield": ["Ban"]}, cards=[ban]).gives({(3, 20)})


def test_an_emblem_works_from_the_command_zone():
    text = 'You get an emblem with "Creatures you control get +3/+0" and "Whenever you draw a card, you gain 1 life."'
    sides = {"a": {"battlefield": [an("Yak", "yak")]}, "b": {"battlefield": [an("Newt", "newt")]}}
    trial(text, "yak.power", "newt.power", "A.life", **sides, then=[{"draw": "A"}]).gives({(6, 2, 21)})


def test_rolling_a_die():
    trial("Roll a d4. You gain life equal to the result.", "A.life").gives({21, 22, 23, 24})
    text = "Roll a d20.\n1—9 | You gain 1 life.\n10—19 | You gain 2 life. Draw a card.\n20 | You gain 7 life."
    trial(text, "A.life", n(zone="hand")).gives({(21, 0), (22, 1), (27, 0)})


def test_a_token_of_size_x_keeps_its_size():
    text = "Create an X/X green Ooze creature token, where X is the number of artifacts you control."
    cast = trial(
        text, "sum(o.power for o in objects(type='ooze'))", a={"battlefield": ["2 Urn"]}, then=[{"destroy": "Urn"}]
    )
    cast.gives({2})


def test_a_token_copy_with_exceptions():
    text = "Create a token that's a copy of target creature, except it's 7/7. It gains haste until end of turn."
    hasty = "sum(o.power for o in objects(name='Yak') if o.has('haste'))"
    trial(text, hasty, n("Yak"), b={"battlefield": ["Yak"]}).gives({(7, 2)})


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
    trial(text, n(token=True), "A.life", a={"battlefield": ["Bell", "2 Urn"]}, cards=[watcher]).gives({(2, 21)})


def test_a_new_role_replaces_the_old():
    text = "Create a Wicked Role token attached to target creature. Create a Monster Role token attached to it."
    cast = trial(text, "yak.power", "yak.has('trample')", "B.life", a={"battlefield": [an("Yak", "yak")]})
    cast.gives({(4, True, 19)})


def test_a_token_that_enters_attacking():
    text = "Haste\nWhenever ~ attacks, create a 3/3 red Goat creature token that's tapped and attacking."
    trial(text, "B.life", kind=CREATURE, then=[{"attack": [["it", "B"]]}, {"advance": "main2"}]).gives({15})


def test_stun_and_keyword_counters():
    text = "Put a stun counter and a first strike counter on target creature."
    side = {"battlefield": [an("Yak", "yak", tapped=True)]}
    cast = trial(text, "yak.tapped", "yak.counters('stun')", "yak.has('first strike')", b=side, then=[{"untap": "yak"}])
    cast.gives({(True, 0, True)})


def test_an_incubator_has_a_back_face():
    then = [{"activate": "Incubator Token"}]
    power = "sum(o.power for o in objects(name='Phyrexian Token'))"
    trial("Incubate 3.", power, a={"mana": "CC"}, then=then).gives({3})
