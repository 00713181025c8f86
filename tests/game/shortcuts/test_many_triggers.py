"""Boards with more triggers and copies than could be listed, each with a twin that fails in one rare line."""

import pytest
from tabletop import assert_proved, assert_refuted, board, card, cast, count, observed, result

from apnap.verify.results import Limits

_FEW = {"limits": Limits(states=250)}
_DEATH = "Whenever a creature dies, "
_LEECH = card("leech", "Enchantment", f"{_DEATH}target player loses 1 life and you gain 1 life.")
_GHOUL = card("ghoul", "Enchantment", f"{_DEATH}each opponent loses 1 life.")
_DOOM = "doom {0} Destroy all creatures."
_SLEET = "sleet {0} The Sleet deals 1 damage to any target.\nStorm"
_CRUMB = "crumb*{} {{0}} You gain 1 life."


def _massacre(*watchers, deaths=12, life=40, **keys):
    sides = {"A": {"battlefield": list(watchers), "hand": _DOOM, "life": 40}, "C": {"life": 40}, "D": {"life": life}}
    return board(cast("doom"), B={"battlefield": f"mite*{deaths} 1/1", "life": 40}, **sides, **keys)


def _storm(*creatures, spell=_SLEET, copies=8, **keys):
    steps = [*[cast("The Crumb")] * copies, cast("sleet", "B")]
    return board(*steps, hand=[spell, _CRUMB.format(copies)], C=list(creatures), **keys)


def test_like_triggers_with_open_targets_are_a_count_for_each_player():
    assert_proved(_massacre(_LEECH, _GHOUL, exactly=[{"of": "B.life", "are": list(range(16, 29))}]), **_FEW)
    assert_proved(_massacre(_LEECH, always="A.life + B.life + C.life + D.life == 160"), **_FEW)


def test_the_one_sharing_that_breaks_a_claim_is_told_in_plain_numbers():
    found = assert_refuted(_massacre(_LEECH, never="B.life == 35 and C.life == 37 and D.life == 36"), **_FEW)
    story = " ".join(note.text for note in found.counterexample.story)
    assert "5 aimed at B; 3 aimed at C; 4 aimed at D" in story
    assert "#" not in story


def test_outcomes_list_each_sharing():
    assert observed(_massacre(_LEECH, deaths=5, observe=["B.life", "C.life"])) == {
        (40 - one, 40 - other) for one in range(6) for other in range(6 - one)
    }


def test_what_each_trigger_sets_off_is_counted_with_it():
    bond = card("bond", "Enchantment", "Whenever you gain life, target opponent loses that much life.")
    assert_proved(_massacre(_LEECH, bond, always="A.life + B.life + C.life + D.life == 148"), **_FEW)
    assert_refuted(_massacre(_LEECH, bond, always="C.life > 16"), **_FEW)


def test_a_player_may_lose_on_the_way():
    """D has 10 life and loses in every line, after which a trigger that was aimed at D gains A nothing."""
    assert_proved(_massacre(_LEECH, _GHOUL, life=10, never="D.in_game"), **_FEW)
    assert_proved(_massacre(_LEECH, _GHOUL, life=10, possible="A.life + B.life + C.life == 106"), **_FEW)
    assert_refuted(_massacre(_LEECH, _GHOUL, life=10, possible="A.life + B.life + C.life == 107"), **_FEW)
    assert_refuted(_massacre(_LEECH, _GHOUL, life=24, always="D.in_game"), **_FEW)
    assert_proved(_massacre(_LEECH, _GHOUL, life=25, always="D.in_game"), **_FEW)


@pytest.mark.parametrize("stop", [[], [{"resolve": 1}]])
def test_targets_are_chosen_in_time_for_a_step_that_responds(stop):
    """A shield that comes after the targets were chosen makes them illegal, and opens no others."""
    ward = "ward {0} You gain hexproof until end of turn."
    steps = [{"destroy": ["one", "two"], "hold": True}, *stop, cast("ward")]
    text = board(*steps, A=[_LEECH, "one 1/1", "two 1/1"], their_hand=ward, observe=["A.life", "B.life"])
    assert observed(text) == observed(text, reduce=False) == {(20, 20), *([(21, 19)] if stop else [])}


def test_copies_are_aimed_only_at_what_a_claim_can_see():
    crowd = [f"{name} 1/1" for name in ("ant", "bee", "cat", "doe", "eel", "fox", "gnu", "hen")]
    assert_proved(_storm(*crowd, exactly=[{"of": "B.life", "are": list(range(11, 20))}]), **_FEW)
    assert_refuted(_storm(*crowd, never="B.life == 17 and hen.zone == 'graveyard' and C.life == 15"), **_FEW)


def test_a_target_is_seen_through_what_its_death_sets_off():
    martyr = "martyr 0/8 When this creature dies, each opponent gains 5 life."
    assert_refuted(_storm("ant 1/1", "bee 1/1", martyr, always="B.life < 20"), **_FEW)
    assert_proved(_storm("ant 1/1", "bee 1/1", martyr, copies=7, always="B.life < 20"), **_FEW)


def test_a_target_is_seen_through_the_effect_that_ends_with_it():
    lord = "lord 0/8 Other creatures you control get +0/+9."
    assert_proved(_storm(lord, "ant 1/0", copies=7, always="ant.zone == 'battlefield'"), **_FEW)
    assert_refuted(_storm(lord, "ant 1/0", always="ant.zone == 'battlefield'"), **_FEW)


def _landfall(*texts, **keys):
    when = "Whenever a land you control enters, "
    return board({"land": "Bog"}, A=[text.replace("...", when) for text in texts], hand="Bog", **keys)


def test_triggers_that_make_tokens_draw_and_add_mana_are_ordered_once():
    texts = (
        "swarm*10 1/1 ...create a token that's a copy of this creature.",
        "snake 1/1 ...add one mana of any color.",
        "sage 1/1 ...you gain 1 life and draw a card.",
        "cook 1/1 ...create a Food token or a Treasure token.",
        "nurse 1/1 Whenever another creature enters, you gain 1 life.",
    )
    assert result(_landfall(*texts, always=[f"{count('The Swarm')} == 20", "A.life == 31"])).states < 60
    assert_refuted(_landfall(*texts, never=f"{count('Treasure Token')} == 1 and A.pool == 'G'"), **_FEW)


def test_a_trigger_that_counts_tokens_is_ordered_among_those_that_make_them():
    texts = (
        "swarm*6 1/1 ...create a token that's a copy of this creature.",
        "census 1/1 ...you gain 1 life for each creature you control.",
    )
    assert_proved(_landfall(*texts, exactly=[{"of": "A.life", "are": list(range(27, 34))}]), **_FEW)


def test_one_line_is_played_of_triggers_that_no_claim_can_see():
    text = "Whenever an opponent draws a card, that player may pay {1}. If the player doesn't, you create a Food token."
    sides = {"A": [card("toll", "Enchantment", text)], "B": ["3 Forest"]}
    sides["C"] = ["thorn {T}: Add {G}. This land deals 1 damage to you."]
    draws = {"together": [{"draw": player, "amount": 7} for player in "BC"]}
    assert result(board(draws, **sides, always=f"{count(zone='hand')} == 14")).states < 25
    assert_refuted(board(draws, **sides, always="C.life == 20"), **_FEW)


def _drain(**keys):
    bond = card("bond", "Enchantment", "Whenever you gain life, target opponent loses that much life.")
    thirst = card("thirst", "Enchantment", "Whenever an opponent loses life, you gain that much life.")
    return board({"gain_life": "A", "amount": 1}, A=[bond, thirst], C={"life": 30}, D={"life": 40}, **keys)


def test_a_drain_loop_among_three_opponents_is_a_count_for_each():
    """The game ends with the last point of life, before that is gained."""
    assert_proved(_drain(always=["A.won", "A.life == 110"]), **_FEW)
    assert_refuted(_drain(never="A.life == 110"), **_FEW)
