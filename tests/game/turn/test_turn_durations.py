"""Effects that end, or begin, at some point of a later turn."""

import pytest
from tabletop import advance, board, cannot, cast, check, named, placed, proves, verdict

LIBRARIES = {"library": ["Bog", "Bog"], "their_library": ["Bog", "Bog"]}


@pytest.mark.parametrize(
    ("until", "last", "over"),
    [
        ("your next upkeep", advance("end", 2), advance("upkeep", 3)),
        ("your next end step", advance("main2"), advance("end")),
        ("the next end step", advance("main2"), advance("end")),
    ],
)
def test_an_effect_ends_as_the_step_begins(until, last, over):
    spell = f"zap {{0}} Until {until}, target creature gets +5/+0."
    proves("ox.power == 2", cast("zap", "ox"), last, check("ox.power == 7"), over, A=[spell, "ox 2/2"], **LIBRARIES)


def test_a_rule_for_their_next_turn_holds_in_that_turn_alone():
    hush = "hush {0} Each opponent can't cast instant spells during that player's next turn."
    fizzes = [named("Fizz", alias) for alias in ("one", "two")]
    turn_two = (advance("main1", 2), cannot(cast("two")), advance("main1", 3), cast("two"))
    proves("B.life == 30", cast("hush"), cast("one"), *turn_two, A=hush, their_hand=fizzes, **LIBRARIES)


def test_permanents_miss_another_players_next_untap_step_and_no_more():
    spell = "chill {0} Creatures target player controls don't untap during that player's next untap step."
    play = (cast("chill", "B"), advance("main1", 2), check("ox.tapped"), advance("main1", 4))
    proves("not ox.tapped", *play, A=spell, B=[placed("ox 2/2", tapped=True)], **LIBRARIES)


def test_one_ability_that_waits_this_turn_is_not_read_as_part_of_another():
    elk = "elk 1/1 {0}: Target creature gets +1/+1 until end of turn."
    elk += " When this creature leaves the battlefield this turn, sacrifice that creature."
    elk += " When the creature leaves the battlefield this turn, you gain 1 life."
    assert verdict(board(A=elk, always=["True"])) == "unsupported"


def test_a_ban_in_one_players_untap_step_also_holds_for_the_permanents_of_others():
    spell = "chill {0} Artifacts don't untap during target player's next untap step."
    host = "host 1/1 Untap all permanents you control during each other player's untap step."
    mine = [spell, host, placed("urn [Artifact]", tapped=True), placed("ox 2/2", tapped=True)]
    proves(["urn.tapped", "not ox.tapped"], cast("chill", "B"), advance("main1", 2), A=mine, **LIBRARIES)
