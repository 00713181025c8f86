"""Abilities that an effect gives or takes without spelling them out, and abilities that name their granter."""

import pytest
from tabletop import activate, advance, board, cannot, card, cast, check, exactly, named, placed, proves, verdict

ZAP = "zap {R} The Zap deals 1 damage to any target."
WELL = "well [Artifact] {0}: You gain 3 life."


def test_it_has_the_activated_abilities_of_others_while_they_are_there():
    mimic = "mimic 1/1 This creature has all activated abilities of artifacts your opponents control."
    play = (activate("mimic"), {"resolve": "all"}, {"destroy": "well"}, cannot(activate("mimic")))
    proves("A.life == 23", *play, A=mimic, B=WELL)


def test_it_may_be_denied_their_mana_abilities():
    mimic = "mimic 1/1 This creature has all activated abilities of artifacts you control except mana abilities."
    proves(None, cannot(activate("mimic")), A=[mimic, "rock [Artifact] {T}: Add {C}."])


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("Creatures you control have protection from the colors of enchantments you control.", None),
        ("Creatures you control have protection from each mana value among enchantments you control.", None),
        (
            "As this enchantment enters, choose a card type.\nOtters have protection from the chosen card type.",
            "instant",
        ),
    ],
)
def test_protection_is_from_what_the_effect_finds(text, chosen):
    ward = placed(f"ward {{R}} [Enchantment] {text}", **({"chosen": chosen} if chosen else {}))
    proves(None, cannot(cast("zap", "ox")), A=[ward, "ox 2/2", ZAP], mana="R")


def test_a_player_has_protection_from_the_name_chosen_for_the_source():
    text = "As this enchantment enters, choose any card name.\nYou have protection from the chosen card name."
    proves(None, cannot(cast("zap", "A")), A=[placed(f"ward [Enchantment] {text}", chosen="The Zap"), ZAP], mana="R")


@pytest.mark.parametrize(("leader", "is_shielded"), [("Otter", True), (None, False)])
def test_protection_from_colors_outside_an_identity_needs_a_commander(leader, is_shielded):
    text = "Equipped creature has protection from each color that's not in your commander's color identity."
    side = ["ox 2/2", placed(f"mail [Artifact — Equipment] {text}", attached="ox"), ZAP]
    side += [placed(leader, commander=True)] if leader else []
    proves(None, cannot(cast("zap", "ox")) if is_shielded else cast("zap", "ox"), A=side, mana="R")


def test_only_mana_abilities_are_left():
    sun = "sun [Enchantment] Artifacts lose all abilities except mana abilities."
    proves(None, cannot(activate("well")), activate("rock"), A=[sun, WELL, "rock [Artifact] {T}: Add {C}."])


def test_a_quoted_ability_is_lost():
    shield = "Prevent all damage that would be dealt to this creature."
    ox = f'ox 2/2 {shield}\n{{0}}: Until end of turn, this creature loses "{shield}"'
    proves("ox.damage == 1", activate("ox"), {"resolve": "all"}, cast("zap", "ox"), A=[ox, ZAP], mana="R")


def test_a_granted_ability_names_its_granter():
    text = 'Equipped creature has "Sacrifice The Dart: The Dart deals 2 damage to any target."'
    side = ["ox 2/2 Lifelink", placed(f"dart [Artifact — Equipment] {text}", attached="ox")]
    proves(["dart.zone == 'graveyard'", "(A.life, B.life) == (20, 18)"], activate("ox", "B"), A=side)


def test_a_perpetual_change_follows_its_card():
    boost = "boost {0} Creature cards in your hand perpetually get +3/+0."
    play = (
        cast("boost"),
        {"resolve": "all"},
        cast("ox"),
        {"resolve": "all"},
        check("ox.power == 5"),
        {"destroy": "ox"},
    )
    proves(["ox.zone == 'graveyard'", "ox.power == 5"], *play, hand=[boost, "ox {0} 2/2"])


def test_a_perpetual_change_is_refused_beside_copies():
    side = [
        "boost {0} Target creature perpetually gets +3/+0.",
        "ox 2/2 {0}: Create a token that's a copy of this creature.",
    ]
    assert verdict(board(cast("boost", "ox"), A=side, always=["True"])) == "unsupported"


def test_a_boon_waits_for_a_later_turn_and_works_once():
    gift = 'gift {0} You get a one-time boon with "When you cast a creature spell,'
    gift += ' that creature enters tapped and with a stun counter on it."'
    play = (cast("gift"), advance("main1", 3), cast("ox"), {"resolve": "all"}, cast("elk"))
    hand = [gift, "ox {0} 2/2", "elk {0} 2/2"]
    proves(["ox.tapped", "not elk.tapped"], *play, hand=hand, library="Bog", their_library="Bog")


def test_a_shape_is_chosen_as_it_enters_and_is_copied():
    clay = (
        "clay {0} 0/0 As this creature enters, it becomes your choice of a 4/1 creature or a 1/5 creature with reach."
    )
    twin = "twin 1/1 {0}: This creature becomes a copy of target creature."
    play = (cast("clay"), {"resolve": "all"}, activate("twin", "clay"))
    exactly({(4, 1), (1, 5)}, ["clay.power", "twin.toughness"], *play, A=twin, hand=clay)


def test_it_enters_as_a_copy_for_a_turn():
    text = "As this artifact enters, you may have it become a copy of any Otter you control until end of turn."
    play = (cast("glass"), {"resolve": "all"}, advance("upkeep", 2))
    ox = "ox 3/3 When this creature enters, you gain 4 life."
    expected = {(20, "The Glass"), (24, "The Glass")}
    exactly(expected, ["A.life", "glass.name"], *play, A=ox, hand=f"glass {{0}} [Artifact] {text}")


HASTENER = "clock [Artifact] You may cast artifact spells as though they had flash."


@pytest.mark.parametrize(
    ("step", "others", "zones"),
    [
        ("main1", [], ["battlefield"]),
        ("end", [], ["graveyard"]),
        ("main1", [HASTENER], ["battlefield"]),
        ("end", [HASTENER], ["battlefield", "graveyard"]),
    ],
)
def test_what_is_cast_early_by_its_own_leave_is_sacrificed(step, others, zones):
    text = (
        "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the"
        " controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step."
    )
    play = (advance(step), cast("wall"), advance("upkeep", 2))
    exactly(set(zones), "wall.zone", *play, A=others, hand=f"wall {{0}} [Artifact] {text}")


def test_a_spell_has_what_its_card_gained_about_its_damage():
    gift = 'gift {0} Instant cards in your hand perpetually gain "If this spell would deal noncombat damage to a'
    gift += ' permanent or player, it deals that much damage plus 2 instead."'
    proves("B.life == 17", cast("gift"), {"resolve": "all"}, cast("zap", "B"), A=[gift, ZAP], mana="R")


def test_a_card_that_an_effect_has_exiled_gains_an_ability_that_works_there():
    gift = "gift {0} Exile target creature."
    gift += ' It gains "At the beginning of your upkeep, if this card is exiled, you gain 1 life."'
    libraries = {"library": ["Bog"], "their_library": ["Bog"]}
    proves("A.life == 21", cast("gift", "ox"), advance("main1", 3), A=[gift, "ox 2/2"], **libraries)


def test_a_card_that_an_effect_has_put_in_a_hand_gains_a_way_to_be_cast():
    gift = "gift {0} Seek a creature card. That card gains warp {0} until end of turn."
    play = (cast("gift"), {"resolve": "all"}, cast("ox"), check("ox.zone == 'battlefield'"), advance("cleanup"))
    proves("ox.zone == 'exile'", *play, A=gift, library=["ox {5} 2/2"])


def test_an_ability_that_exiles_is_gained_if_nothing_could_be_linked_to_it():
    mimic = "mimic 1/1 This creature has all activated abilities of artifacts your opponents control."
    pit = "pit [Artifact] {0}: Exile target creature."
    proves("ox.zone == 'exile'", activate("mimic", "ox"), A=[mimic, "ox 2/2"], B=pit)


def test_a_narrower_landwalk_is_a_landwalk_of_that_type():
    spell = "zap {0} Destroy target creature with swampwalk."
    play = (cannot(cast("zap", "elk")), cast("zap", "ox"))
    proves("ox.zone == 'graveyard'", *play, A=spell, B=["ox 2/2 Snow swampwalk", "elk 2/2 Snow forestwalk"])


def test_a_grant_that_a_later_loss_of_abilities_undid_cannot_be_used():
    text = 'Enchant creature\nEnchanted creature loses all abilities and has "{0}: Put a tide counter on Yoke."'
    yokes = [named(card("Yoke", "Enchantment — Aura", text), alias, attached="ox") for alias in ("old", "new")]
    proves("(old.counters('tide'), new.counters('tide')) == (0, 1)", activate("ox"), A=["ox 1/1", *yokes])  # 613.7
