"""Instructions that follow one which gave no object, several, or a negative number."""

import pytest
from tabletop import activate, advance, board, cast, exactly, placed, proves, result

LIFT = "lift {0} Return target creature card from your graveyard to the battlefield. "
BAR = "gate [Artifact] Creature cards in graveyards can't enter the battlefield."
DIVERT = "gate [Artifact] If a nontoken creature would enter and it wasn't cast, exile it instead."
TWICE = (
    "font [Artifact] If one or more tokens would be created under your control, "
    "twice that many of those tokens are created instead."
)


def refusal(*play, **keys):
    found = result(board(*play, always=["True"], **keys))
    assert found.verdict == "unsupported"
    return found.reason


@pytest.mark.parametrize(("gate", "zone"), [("Urn", "hand"), (BAR, "graveyard"), (DIVERT, "exile")])
def test_a_delayed_ability_does_not_move_a_card_that_never_arrived(gate, zone):
    lift = LIFT + "Return it to your hand at the beginning of the next end step."
    proves(f"ox.zone == '{zone}'", cast("lift", "ox"), advance("upkeep", 2), A=[lift, gate], graveyard="ox 2/2")


def test_damage_from_a_card_that_never_arrived_is_refused():
    lift = LIFT + "It deals damage equal to its power to each opponent."
    proves("B.life == 18", cast("lift", "ox"), A=lift, graveyard="ox 2/2")
    assert "kept off" in refusal(cast("lift", "ox"), A=[lift, BAR], graveyard="ox 2/2")


@pytest.mark.parametrize("deed", ["fights", "deals damage equal to its power to"])
def test_what_one_token_is_to_do_is_refused_for_two(deed):
    call = f"call {{0}} Create a 3/3 green Elk creature token. It {deed} target creature you don't control."
    proves("ox.damage == 3", cast("call", "ox"), A=call, B="ox 1/20")
    assert "one token" in refusal(cast("call", "ox"), A=[call, TWICE], B="ox 1/20")


def test_a_delayed_ability_that_watches_one_token_is_refused_for_two():
    call = "call {0} Create a 3/3 green Elk creature token. When it leaves the battlefield, you gain 2 life."
    play = cast("call"), {"destroy": "Elk Token"}
    proves("A.life == 22", *play, A=call)
    assert "watches one token" in refusal(*play, A=[call, TWICE])


def test_a_condition_that_measures_no_card_is_refused_where_zero_would_do():
    peek = "peek {0} Reveal the top card of your library. If that card's mana value is %s, you gain 1 life."
    proves("A.life == 21", cast("peek"), A=peek % "2 or less", library="Urn")
    proves("A.life == 20", cast("peek"), A=peek % "2 or greater", library=[])
    assert "107.2" in refusal(cast("peek"), A=peek % "2 or less", library=[])


def imp(text, more=""):
    return placed(f"imp 1/9 {text}, where X is this creature's power.{more}", counters={"-1/-1": 3})


def test_a_negative_x_adds_nothing_to_damage():
    more = imp("If a source you control would deal damage to an opponent, it deals that much damage plus X instead")
    proves("B.life == 17", cast("zap", "B"), A=[more, "zap {0} The Zap deals 3 damage to any target."])


def test_to_discover_a_negative_x_is_to_discover_zero():
    mine = {"A": imp("{0}: Discover X"), "library": "egg {0} 0/1"}
    exactly([("hand", 20), ("battlefield", 20)], ["egg.zone", "A.life"], activate("imp"), **mine)


def test_an_x_that_may_be_negative_cannot_both_set_a_size_and_be_an_amount():
    text = "{0}: Target creature has base power and toughness X/9 until end of turn"
    assert "negative X" in refusal(activate("imp", "imp"), A=imp(text, " You gain X life."))


@pytest.mark.parametrize(
    ("then", "claim"),
    [
        ("You gain life equal to its toughness.", "A.life == 23"),
        ("If it's an Otter, you gain 1 life.", "A.life == 21"),
        ("Create a token that's a copy of it.", "count(type='creature') == 2"),
    ],
)
def test_to_examine_a_card_that_never_arrived_is_refused(then, claim):
    proves(claim, cast("lift", "ox"), A=LIFT + then, graveyard="ox 2/3")
    assert "kept off" in refusal(cast("lift", "ox"), A=[LIFT + then, BAR], graveyard="ox 2/3")


def test_a_card_that_never_arrived_still_has_its_mana_value():
    lift = LIFT + "You gain life equal to its mana value."
    proves("A.life == 24", cast("lift", "ox"), A=[lift, BAR], graveyard="ox {4} 2/2")


def test_a_comparison_with_no_sacrifice_is_refused_where_zero_would_do():
    purge = (
        "purge {0} Sacrifice a creature. "
        "Destroy each artifact with mana value equal to the sacrificed creature's mana value."
    )
    proves("cog.zone == 'graveyard'", cast("purge"), A=[purge, "ox {0} 2/2"], B="cog {0} [Artifact]")
    proves("cog.zone == 'battlefield'", cast("purge"), A=purge, B="cog {1} [Artifact]")
    assert "107.2" in refusal(cast("purge"), A=purge, B="cog {0} [Artifact]")


def test_to_move_what_survived_destruction_is_refused():
    reap = "reap {0} Destroy target creature. Return that card to its owner's hand."
    proves("ox.zone == 'hand'", cast("reap", "ox"), A=reap, B="ox 2/2")
    assert "survived" in refusal(cast("reap", "ox"), A=reap, B="ox 2/2 Indestructible")
