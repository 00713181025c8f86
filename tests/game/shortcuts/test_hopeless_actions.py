"""A free player is offered all that is legal, and little that plainly is not. What is not modelled is refused."""

import pytest
from tabletop import board, cast, observed, placed, result

WAIT = "wait {0} You gain 1 life."
BURN = "~ deals 3 damage to target opponent."
PLAY = cast("wait", hold=True), {"free": "A", "until": "resolved"}


def can_burn(*things, **keys):
    """While another spell is on the stack."""
    return 17 in observed(board(*PLAY, A=[WAIT, *things], observe=["B.life"], **keys))


def states(*things, **keys):
    return result(board(*PLAY, A=[WAIT, *things], always=["True"], **keys)).states


@pytest.mark.parametrize(
    "card",
    [
        f"zap {{R}} [Sorcery] {BURN}",
        f"zap {{2}}{{R}} {BURN}",
        f"zap {{R}}{{R}} {BURN}",
        "zap {R} Destroy target artifact.",
        "Forest",
    ],
)
def test_what_plainly_cannot_be_done_is_not_tried(card):
    assert states("Mountain", "Island", hand=[card]) == states("Mountain", "Island")


@pytest.mark.parametrize(
    ("spell", "helper"),
    [
        ("{R} [Sorcery]", "orrery {0} [Artifact] You may cast spells as though they had flash."),
        ("{1}{R}", "medal {0} [Artifact] Red spells you cast cost {1} less to cast."),
        ("{1}{R}", "flare {0} [Enchantment] Whenever you tap a land for mana, add {R}."),
        ("{1}{R}", "altar {0} [Artifact] Sacrifice an artifact: Add {C}{C}."),
        ("{1}{R} Convoke\n", "elf 1/1"),
        ("{1}{R} Affinity for artifacts\n", "Urn"),
        ("{U}", "prism {0} [Artifact] You may spend mana as though it were mana of any color."),
        ("{5}", "hall {0} [Enchantment] You may cast spells from your hand without paying their mana costs."),
        ("{5} You may sacrifice an artifact rather than pay this spell's mana cost.\n", "Urn"),
    ],
)
@pytest.mark.conformance
def test_what_another_card_makes_possible_is_tried(spell, helper):
    zap = f"zap {spell}{'' if spell.endswith(chr(10)) else ' '}{BURN}"
    assert can_burn("Mountain", helper, hand=[zap])
    assert not can_burn("Mountain", hand=[zap])


@pytest.mark.parametrize("cost", ["{R}{U/P}", "{2/R}", "{X}{R}", "{R/G}"])
def test_a_symbol_is_taken_at_its_cheapest(cost):
    assert can_burn("Mountain", hand=[f"zap {cost} {BURN}"])


def test_mana_enough_pays_for_anything():
    assert can_burn(hand=[f"zap {{9}}{{R}} {BURN}"], mana="enough")


@pytest.mark.parametrize(
    ("zone", "card"),
    [
        ("graveyard", f"zap {{9}} {BURN}\nFlashback {{R}}"),
        ("graveyard", "zap 1/1 {R}, Exile ~ from your graveyard: It deals 3 damage to target opponent."),
        ("hand", "zap {9} [Sorcery] Draw a card.\n{R}, Discard ~: It deals 3 damage to target opponent."),
    ],
)
def test_a_card_acts_from_any_zone(zone, card):
    assert can_burn("Mountain", **{zone: [card]})
    assert not can_burn("Island", **{zone: [card]})


def test_an_ability_that_anyone_may_activate():
    idol = "idol 1/3 {R}: ~ deals 3 damage to each player."
    assert can_burn("Mountain", B=f"{idol} Any player may activate this ability.")
    assert not can_burn("Mountain", B=idol)


def test_the_top_of_a_library_is_played_where_it_may_be():
    sight = "sight {0} [Enchantment] You may play lands and cast spells from the top of your library."
    library = [f"zap {{R}} {BURN}"]
    assert can_burn("Mountain", sight, library=library)
    assert not can_burn("Mountain", library=library)


@pytest.mark.parametrize("keyword", ["Foretell {R}", "Suspend 2—{2}", "Plot {2}"])
def test_special_actions_from_the_hand(keyword):
    keys = {"A": ["2 Mountain"], "hand": [f"zap {{9}} [Sorcery] {BURN}\n{keyword}"], "observe": ["zap.zone"]}
    assert observed(board({"free": "A", "until": "begin_combat"}, **keys)) == {"hand", "exile"}


def test_a_card_that_stands_for_any_is_not_passed_over():
    keys = {"A": ["2 Mountain"], "hand": ["X1"], "for_all": {"X1": "any creature"}, "always": ["True"]}
    assert result(board({"free": "A", "until": "begin_combat"}, **keys)).verdict == "unsupported"


def test_a_companion_outside_the_game_is_refused():
    friend = placed("friend {2} 2/2 Companion — Each permanent card in your starting deck has mana value 4 or less.")
    side = {"sideboard": [friend["card"]["name"]]}
    text = board({"free": "A", "until": "begin_combat"}, A=side, cards=[friend["card"]], always=["True"])
    assert "116.2g" in result(text).reason
