"""Costs with several parts or options, and mana with limits or riders."""

import pytest
from tabletop import activate, advance, board, cannot, cast, count, creature, exactly, proves, verdict

GAIN = "You gain 1 life."
DEAD = count(zone="graveyard")


def urn(cost, effect=GAIN):
    return f"urn [Artifact] {cost}: {effect}"


def test_things_that_are_sacrificed_together_see_each_other_go():
    mourner = "ox 1/1 Whenever another creature dies, you gain 2 life."
    proves(["A.life == 23", f"{DEAD} == 2"], activate("urn"), A=[urn("Sacrifice an Otter and a Bear"), mourner, "Cub"])


@pytest.mark.parametrize(
    ("cost", "too_few", "more", "gone"),
    [
        ("Sacrifice a Goat and a creature", ["goat [Creature — Goat] 1/1"], ["Cub"], 2),
        ("Sacrifice ~ and another artifact", [], ["Urn"], 2),
        ("Sacrifice two lands and ~", ["Bog"], ["Forest"], 3),
        ("Sacrifice one or more Bears", ["Otter"], ["Cub"], 1),
        ("Sacrifice a Bear or discard a card", [], ["Cub"], 1),
    ],
)
def test_a_cost_takes_all_that_it_names(cost, too_few, more, gone):
    proves("A.life == 20", cannot(activate("urn")), A=[urn(cost), *too_few])
    proves(["A.life == 21", f"{DEAD} == {gone}"], activate("urn"), A=[urn(cost), *too_few, *more])


def test_counters_may_come_from_several_permanents():
    herd = [{"card": "Cub", "as": name, "counters": {"+1/+1": 1}} for name in ("one", "two")]
    source = urn("Remove two +1/+1 counters from among Bears you control")
    proves("one.power + two.power == 4", activate("urn"), A=[source, *herd])
    proves("A.life == 20", cannot(activate("urn")), A=[source, herd[0]])
    source = urn("Remove one or more +1/+1 counters from among Bears you control", "You gain that much life.")
    exactly({21, 22}, "A.life", activate("urn"), A=[source, *herd])


def test_either_kind_of_counter_will_do():
    source = urn("Remove a stun counter or a charge counter from a Bear you control")
    proves(
        "cub.counters('charge') == 0",
        activate("urn"),
        A=[source, {"card": "Cub", "as": "cub", "counters": {"charge": 1}}],
    )


def test_either_price_taps_it():
    proves("urn.tapped and A.life == 21", activate("urn"), A=[urn("{4}, {T} or {G}, {T}"), "Forest"])


def test_each_thing_given_up_takes_its_share_off():
    text = (
        "As an additional cost to cast ~, you may sacrifice any number of Bears. ~ costs {3} less to cast for each"
        " permanent sacrificed this way."
    )
    exactly({2, 3}, DEAD, cast("ox"), hand=f"ox {{6}} 1/1 {text}", A=["3x Cub"])
    proves("A.life == 20", cannot(cast("ox")), hand=f"ox {{6}} 1/1 {text}", A=["Cub"])


def test_life_may_buy_a_discount_of_colored_mana_only():
    text = (
        "As an additional cost to cast creature spells, you may pay 3 life. Those spells cost {G} less to cast if "
        "you paid life this way. This effect reduces only the amount of green mana you pay."
    )
    proves("A.life == 17", cast("Otter"), cannot(cast("ox")), hand=["Otter", "ox {1} 1/1"], A=f"idol [Artifact] {text}")


def test_life_may_stand_in_for_mana_of_one_color():
    idol = "idol [Artifact] For each {G} in a cost, you may pay 3 life rather than pay that mana."
    proves("A.life == 17", cast("Otter"), cannot(cast("Newt")), hand=["Otter", "Newt"], A=idol)


@pytest.mark.parametrize(
    "text",
    [
        "Once each turn, you may pay 4 life rather than pay the mana cost for a nonartifact spell you cast.",
        "The first creature spell you cast each turn may be cast without paying its mana cost.",
    ],
)
def test_another_cost_for_one_spell_a_turn(text):
    play = cast("Yak"), cannot(cast("Newt")), advance("main1", 3), cast("Newt")
    proves(f"{count()} == 3", *play, hand=["Yak", "Newt"], A=f"idol [Artifact] {text}")


def test_another_cost_for_the_first_use_of_a_keyword():
    idol = "idol [Artifact] You may pay 1 life rather than pay the cycling cost of the first card you cycle each turn."
    hand = ["ox {9} 1/1 Cycling {5}", "elk {9} 1/1 Cycling {5}"]
    proves(["A.life == 19", "ox.zone == 'graveyard'"], activate("ox"), cannot(activate("elk")), hand=hand, A=idol)


def test_only_mana_from_some_sources():
    ox = "ox {2} 1/1 Spend only mana produced by artifacts to cast this spell."
    rock = "rock*{} [Artifact] {{T}}: Add {{C}}."
    proves("A.life == 20", cannot(cast("ox")), hand=ox, A=[rock.format(1), "2x Forest"])
    proves(f"{count('Forest', tapped=True)} == 0", cast("ox"), hand=ox, A=[rock.format(2), "2x Forest"])


def test_a_creature_card_in_a_hand_is_no_creature():
    hand = [
        "ox {1} 1/1 Spend only mana produced by creatures to cast ~.",
        "elk {9} 1/1 Exile ~ from your hand: Add {G}.",
    ]
    proves("A.life == 20", cannot(cast("ox")), hand=hand)
    proves("ox.zone == 'battlefield'", cast("ox"), hand=hand, A="bee 1/1 Sacrifice ~: Add {G}.")


def test_only_mana_of_the_chosen_color():
    text = (
        "As ~ enters, choose a color.\n{2}: You gain 1 life. Spend only mana of the chosen color to activate this "
        "ability."
    )
    side = [{"card": "Idol", "as": "idol", "chosen": "green"}, "3x Forest", "2x Island"]
    proves("A.life == 21", activate("idol"), cannot(activate("idol")), A=side, cards=[creature("Idol", text)])


def test_mana_for_costs_with_x():
    well = "well {T}: Add {C}{C}. Spend this mana only on costs that contain {X}."
    proves("A.life == 22", cannot(cast("Urn")), cast("zap", x=2), hand=["Urn", "zap {X} You gain X life."], A=well)


@pytest.mark.parametrize(
    ("boon", "claim"),
    [
        ("that creature enters with an additional +1/+1 counter on it", "ox.power == 3"),
        ("it gains reach", "ox.has('reach')"),
        ("it gains riot", "ox.power == 3 or ox.has('haste')"),
    ],
)
def test_what_mana_does_to_a_spell(boon, claim):
    well = f"well {{T}}: Add {{C}}{{C}}. If this mana is spent to cast a creature spell, {boon}."
    proves(claim, cast("ox"), hand="ox {2} 1/1", A=well)


def test_mana_may_count_the_casts_of_a_commander():
    text = (
        "it enters with a number of additional stun counters on it equal to the number of times it's been cast "
        "from the command zone this game"
    )
    well = f"well {{T}}: Add {{G}}. If you spend this mana to cast your commander, {text}."
    side = {"battlefield": well, "command": [{"card": "Otter", "as": "ox", "commander": True}]}
    proves("ox.counters('stun') == 1", cast("ox"), A=[side], format="commander")


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("For each {G}{G} spent to cast this spell, you gain 1 life.", 21),
        ("If at least two mana of the same color was spent to cast this spell, you gain 1 life.", 21),
        ("If at least two colorless mana was spent to cast this spell, you gain 1 life.", 20),
        ("If four or more mana from lands was spent to cast this spell, you gain 1 life.", 21),
    ],
)
def test_questions_about_the_mana_spent(text, life):
    proves(f"A.life == {life}", cast("zap"), hand=f"zap {{4}} {text}", A=["3x Forest", "Wastes"])


def test_life_for_mana_is_refused_where_x_must_be_of_that_color():
    pact = "pact [Enchantment] For each {G} in a cost, you may pay 2 life rather than pay that mana."
    spell = "zap {X} Spend only green mana on X.\nYou gain X life."
    assert verdict(board(cast("zap", x=1), hand=spell, A=[pact, "Forest"], always="A.life == 21")) == "unsupported"
    proves("A.life == 21", cast("zap", x=1), hand=spell, A="Forest")
    proves("A.life == 19", cast("zap"), hand="zap {G} You gain 1 life.", A=pact)


def test_another_cost_only_for_a_spell_from_your_hand():
    text = "Once each turn, you may pay 1 life rather than pay the mana cost for a blue spell you cast from your hand."
    elk = "elk {U} 1/1 You may cast this card from your graveyard."
    play = cannot(cast("elk")), cast("ox"), cannot(cast("emu"))
    proves("A.life == 19", *play, hand=["ox {U} 1/1", "emu {U} 1/1"], graveyard=[elk], A=f"idol [Artifact] {text}")
