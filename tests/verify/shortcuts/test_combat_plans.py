"""Combats with too many ways to try, in which one rare way decides a claim."""

from itertools import islice

import pytest
from tabletop import AFTER_COMBAT, advance, attack, block, board, card, check, placed, result, scenario

from apnap.verify.check import check as judge
from apnap.verify.outcomes import OutcomeStream
from apnap.verify.results import Limits, Options

pytestmark = pytest.mark.usefixtures("plan_every_combat")

# 24 power in all, against 10 power and 11 toughness: 8 to the 6th blocks, before any damage is divided.
HOST = ["a1 1/1", "a2 2/1", "a3 2/2 First strike", "a4 3/3", "a5 3/2", "a6 4/10", "a7 9/9 Trample"]
GUARD = ["b1 0/1", "b2 1/1", "b3 2/1", "b4 2/3", "b5 2/2", "b6 3/3"]
CHARGE = (attack(", ".join(f"a{number} B" for number in range(1, 8))), block("any"), AFTER_COMBAT)
FEW = Limits(states=1500)


def verdict(*play, host=(), guard=(), life=30, **keys):
    text = board(*play or CHARGE, A=[*HOST, *host], B={"life": life, "battlefield": [*GUARD, *guard]}, **keys)
    return result(text, limits=FEW)


def story(found):
    """Of a counterexample, which must itself be refuted."""
    assert found.verdict == "refuted", found.reason
    assert judge(found.counterexample.scenario, Options(limits=FEW)).verdict == "refuted"
    return "\n".join(note.text for note in found.counterexample.story)


def test_a_block_that_nothing_reads_is_played_once():
    found = verdict(*CHARGE[:2], always="A.life == 20")
    assert found.verdict == "proved"
    assert found.states < 15


def test_only_the_empty_block_is_lethal():
    assert verdict(life=25, always="B.in_game").verdict == "proved"
    assert "B chooses how to block: nothing blocks" in story(verdict(life=24, always="B.in_game"))


def test_the_least_damage_that_gets_through():
    """Six attackers are blocked, and a trampler need not trample over."""
    assert verdict(always="B.life <= 29").verdict == "proved"
    assert "B.life is 29" in verdict(always="B.life <= 28").reason


def test_only_the_whole_guard_kills_the_wall():
    told = story(verdict(always='a6.zone == "battlefield"'))
    assert all(f"(b{number}) blocks The A6" in told for number in range(2, 7))
    assert verdict(never='a6.zone == "graveyard" and a1.zone == "graveyard"').verdict == "proved"


def test_first_strike_spares_the_attacker_only_if_it_kills():
    assert (
        verdict(possible='a3.zone == "battlefield" and b5.zone == "graveyard" and b2.damage == 0').verdict == "proved"
    )
    assert verdict(possible="a3.damage == 1").verdict == "proved"
    assert verdict(possible="a3.damage == 2").verdict == "refuted"


def test_a_game_that_ends_at_first_strike_shows_only_the_first_damage():
    host = ["quick 1/1 First strike"]
    play = (attack("a1 B, a3 B, quick B"), *CHARGE[1:])
    assert verdict(*play, host=host, life=2, possible="not B.in_game and b6.damage == 1").verdict == "proved"
    assert verdict(*play, host=host, life=2, possible="A.won and quick.damage == 1").verdict == "refuted"


def test_deaths_are_counted():
    """Power 1, 2, 2 and 3 kills one attacker each, and the other 2 kills a fifth."""
    assert verdict(always='count(type="creature", controller=A) >= 2').verdict == "proved"
    assert story(verdict(always='count(type="creature", controller=A) >= 3'))


def test_a_death_that_no_claim_names_is_seen_through_its_trigger():
    martyr = "b7 0/13 When this creature dies, each opponent loses 1 life."
    assert verdict(guard=[martyr], always="A.life == 20").verdict == "proved"
    assert "(b7) blocks The A7" in story(verdict(guard=[martyr.replace("13", "9")], always="A.life == 20"))


def test_a_creature_at_home_dies_with_its_lord():
    lord = "b7 0/9 Other artifact creatures you control get +0/+1."
    ward = placed("ward [Artifact Creature] 0/0", tapped=True)
    claim = 'ward.zone == "battlefield"'
    assert "(b7) blocks The A7" in story(verdict(guard=[lord, ward], always=claim))
    assert verdict(guard=[lord.replace("0/9", "0/10"), ward], always=claim).verdict == "proved"


def test_an_aura_goes_with_its_host():
    aura = placed(card("halo", "Enchantment — Aura", "Enchant creature"), attached="a6")
    assert "(b6) blocks The A6" in story(verdict(host=[aura], always='count(type="enchantment") == 1'))


def test_a_check_sees_the_block_itself():
    assert "(b2) blocks The A5" in story(verdict(*CHARGE[:2], check("a5 not in b2.blocking"), AFTER_COMBAT))


def test_a_requirement_holds_in_every_plan():
    eager = "b7 0/9 This creature blocks each combat if able."
    assert verdict(guard=[eager], always="B.life >= 7").verdict == "proved"
    assert story(verdict(guard=[eager], always="B.life >= 8"))


def test_a_free_attack_is_planned_with_its_blocks():
    play, third = (attack("any"), block("any"), advance("end")), {"life": 23, "battlefield": ["c1 1/1"]}
    assert verdict(*play, C=third, always=["B.in_game", "C.life >= 0 or not C.in_game"]).verdict == "proved"
    assert "C loses the game" in story(verdict(*play, C=third, always="C.in_game"))


@pytest.mark.parametrize("reduce", [True, False])
def test_the_first_outcomes_come_before_all_blocks_are_listed(reduce):
    text = board(*CHARGE, A=HOST, B={"life": 30, "battlefield": [*GUARD, "b7 1/2", "b8 1/3"]})
    stream = OutcomeStream(scenario(text), Options(reduce=reduce))
    assert len({outcome.board for outcome in islice(stream, 3)}) == 3
    assert stream.listing().states < 50
