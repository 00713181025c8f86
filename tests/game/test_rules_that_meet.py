"""Corners in which one rule bears on another, and the conventions that a verdict must then name."""

import pytest
from tabletop import activate, assert_proved, board, card, cast, count, exactly, placed, proves, result, verdict

TOLL = "toll {0} For each creature, its controller sacrifices it unless they pay 2 life."


def refusal(*play, **keys):
    found = result(board(*play, always=["A.life < 99"], **keys))
    assert found.verdict == "unsupported"
    return found.reason


def test_an_effect_on_a_mutating_spell_goes_on_to_the_permanent():
    hand = ["elk {G} 3/3 Mutate {0}", "tint {0} Target spell becomes blue."]
    play = cast("elk", "ox", using="mutate", hold=True), cast("tint", "elk")
    proves("ox.colors == 'U'", *play, A="ox 2/2", hand=hand)


def test_compleated_counts_only_the_life_for_phyrexian_symbols():
    priest = "priest 1/1 For each {U} in a cost, you may pay 2 life rather than pay that mana."
    walker = card("walker", "Planeswalker", "Compleated", cost="{U}{U/P}", loyalty=6)
    # The second symbol is announced as life, or else as {U} (601.2b).
    exactly([(4, 16), (6, 16)], ["walker.counters('loyalty')", "A.life"], cast("walker"), A=priest, hand=[walker])


@pytest.mark.parametrize(("ban", "zone"), [("", "graveyard"), ("This spell can't be copied.\n", "battlefield")])
def test_a_spell_that_cannot_be_copied_is_not_copied_for_each_target(ban, zone):
    echo = (
        "echo 2/2 Whenever you cast an instant spell that targets only this creature, copy it for each other"
        " creature that the spell could target. Each copy targets a different one of those creatures."
    )
    proves(f"ox.zone == '{zone}'", cast("zap", "echo"), A=[echo, "ox 1/1", f"zap {{0}} {ban}Destroy target creature."])


@pytest.mark.parametrize(
    "watcher",
    [
        "imp 2/2 Whenever you lose life, draw a card.",
        "imp 2/2 This creature gets +1/+1 as long as you have 19 or more life.",
    ],
)
def test_life_that_is_paid_as_a_watcher_goes_is_refused(watcher):
    assert "101.4" in refusal(cast("toll"), A=[TOLL, watcher, "ox 1/1"], library=["Bog"])


def test_a_card_of_two_types_does_not_block_a_later_pick():
    dig = "dig {0} Return a creature card and a Dryad card from your graveyard to your hand."
    proves(count(zone="hand") + " == 2", cast("dig"), A=dig, graveyard=["tree [Land Creature — Dryad] 1/1", "ox 2/2"])


def test_the_oubliette_takes_as_many_as_it_can():
    side = {"room": "Trapped Entry", "battlefield": ["ox 2/2", "golem [Artifact Creature — Golem] 1/1"]}
    outcomes = [(True, 0), (False, 2)]
    side["hand"] = ["delve {0} Venture into the dungeon."]
    exactly(outcomes, ["A.is_in('Oubliette')", count(controller="A")], cast("delve"), A=side)


def test_whether_a_commander_counts_among_that_many_is_refused():
    wheel = "wheel {0} Shuffle the cards from your hand into your library, then draw that many cards."
    hand = [wheel, placed("ox [Legendary Creature — Ox] 2/2", commander=True)]
    assert "commander" in refusal(cast("wheel"), hand=hand, library=["Bog"], format="commander")


def test_gaining_control_of_what_one_controls_is_refused():
    ox = "ox 2/2 {0}: Target opponent gains control of this creature. If they do, you gain 3 life."
    proves("A.life == 23", activate("ox", "B"), A=ox)
    assert "already control" in refusal(activate("ox", "B", hold=True), activate("ox", "B"), A=ox)


@pytest.mark.parametrize(("ward", "life"), [("", 23), ("Protection from enchantments", 20)])
def test_a_role_that_is_not_created_sets_nothing_off(ward, life):
    crown = "crown {0} Create a Royal Role token attached to target creature you control. When you do, you gain 3 life."
    proves(f"A.life == {life}", cast("crown", "ox"), A=[crown, f"ox 2/2 {ward}".strip()])


def test_a_limit_that_a_copy_effect_may_have_renewed_is_refused():
    ox = "ox 2/2 Whenever you cast a spell, you may gain 1 life. Do this only once each turn."
    mimic = "mimic 1/1 {9}: This creature becomes a copy of target creature."
    hand = ["one {0} Scry 1.", "two {0} Scry 1."]
    assert "copied anew" in refusal(cast("one"), cast("two"), A=[ox, mimic], hand=hand)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Seek a land card.", "to seek"),
        ("Creatures you control perpetually get +1/+0.", "a perpetual change"),
        ('You get a one-time boon with "When you cast a creature spell, you gain 1 life."', "one-time boon"),
        ("You can't cast this spell during your first, second, or third turns of the game.\nScry 1.", "no turn was"),
    ],
)
def test_the_scope_names_the_convention(text, words):
    found = assert_proved(board(cast("spell"), A=f"spell {{0}} {text}", turn=7, always=["A.life == 20"]))
    assert words in found.scope


def test_a_card_that_makes_its_own_perpetual_change_unclear_is_unsupported():
    spell = "spell {0} Casualty 1\nCreatures you control perpetually get +1/+0."
    assert verdict(board(A=spell, always=["A.life == 20"])) == "unsupported"
