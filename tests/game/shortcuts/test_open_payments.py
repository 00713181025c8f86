"""A payment that is left open costs few states, and still has each of its rare lines."""

import itertools

import pytest
from tabletop import advance, assert_proved, assert_refuted, board, cannot, cast, exactly, listing, proves, result

from apnap.verify.results import Limits

PAIRS = list(itertools.combinations("WUBRG", 2)) * 2
DUALS = [f"dual{number} {{T}}: Add {{{one}}} or {{{other}}}." for number, (one, other) in enumerate(PAIRS)]
# A line that begins with a symbol would be read as a cost.
DUALS = [line.replace(" ", " [Land] ", 1) for line in DUALS]
GIANT = "giant {12} 9/9"
THORN = "thorn [Land] {T}: Add {C}.\n{T}: Add {B}. This land deals 1 damage to you."
FEW = Limits(states=60)


def land(alias, mana):
    return f"{alias} [Land] {{T}}: Add {mana}."


def test_twelve_of_twenty_lands_are_counted_without_being_told_apart():
    text = board(cast("giant"), A=DUALS, hand=GIANT, always=["count(tapped=True) == 12", "count(tapped=False) == 9"])
    assert_proved(text, limits=FEW)


def test_the_one_way_in_125970_is_found_and_told():
    spared = " or ".join(f"dual{number}.tapped" for number in range(0, 16, 2))
    found = assert_refuted(board(cast("giant"), A=DUALS, hand=GIANT, always=[spared]), limits=FEW)
    said = [note.text for note in found.counterexample.story if note.chooser == "A"]
    assert "A chooses whether The Dual0 (dual0) was tapped for mana: no" in said


def test_a_second_payment_takes_only_what_the_first_has_left():
    keys = {"A": DUALS, "hand": [GIANT, "ogre {8} 3/3", "imp {1} 1/1"]}
    proves("count(tapped=True) == 20", cast("giant"), cast("ogre"), cannot(cast("imp")), **keys)


def test_ways_that_leave_too_little_are_dropped_and_said_to_be():
    lands = [land("fen", "{B}"), land("lea", "{W}"), land("isle", "{U}")]
    text = board(
        cast("urn"), cast("imp"), A=lands, hand=["urn {1} 0/1", "imp {B} 1/1"], always=["lea.tapped != isle.tapped"]
    )
    (dropped,) = assert_proved(text).dropped
    assert (dropped.step, "601.2h" in dropped.rules) == (2, True)


def test_pain_and_mana_left_over_are_lines_of_their_own():
    sources = [THORN, land("fen", "{B}"), land("hoop", "{C}{C}")]
    ends = {(20, "", False), (19, "", False), (20, "C", True), (19, "C", True)}
    exactly(ends, ["A.life", "A.pool", "hoop.tapped"], cast("imp"), A=sources, hand="imp {1}{B} 1/1")


def test_the_untap_step_does_not_ask():
    text = board(cast("giant"), advance("upkeep", turn=3), A=DUALS, hand=GIANT, always=["count(tapped=True) == 0"])
    assert_proved(text, limits=FEW)


def test_a_look_back_and_the_game_agree_on_what_was_tapped():
    wake = "wake [Enchantment] Whenever a tapped creature dies, you gain 1 life."
    sources = [wake, "elf 1/1 {T}: Add {G}.", land("fen", "{B}")]
    ends = {(21, False), (20, True)}
    exactly(ends, ["A.life", "fen.tapped"], cast("end"), A=sources, hand="end {1} Destroy all creatures.")


def test_a_creature_can_be_tapped_for_mana_and_then_sacrificed_for_more():
    sources = ["pyre [Artifact] Sacrifice a creature: Add {C}{C}.", "elf 1/1 {T}: Add {G}.", land("fen", "{B}")]
    exactly({(False,), (True,)}, ["fen.tapped,"], cast("ox"), A=sources, hand="ox {3} 3/3")


@pytest.mark.parametrize("zone", ["library", "hand", "graveyard"])
def test_a_card_that_is_not_at_work_does_not_stop_it(zone):
    flare = "flare [Enchantment] Whenever you tap a land for mana, add an additional {B}."
    sides = {"A": DUALS, "hand": GIANT, f"their_{zone}": flare}
    assert_proved(board(cast("giant"), always=["count(tapped=True) == 12"], **sides), limits=FEW)


def test_outcomes_that_observe_nothing_tell_every_way_apart():
    assert len(listing(board(cast("ox"), A=DUALS[:5], hand="ox {3} 3/3")).outcomes) == 10


def test_a_loop_that_only_some_ways_can_pay_to_leave_is_not_passed_over():
    spring = "spring [Enchantment] Whenever you gain life, you lose 1 life."
    well = "well [Enchantment] Whenever you lose life, you may pay {B}. If you don't, you gain 1 life."
    sources = [spring, well, land("fen", "{B}"), land("lea", "{W}")]
    text = board(cast("sip"), A=sources, hand="sip {1} You gain 1 life.", never=["game_drawn"])
    assert result(text, reduce=False).verdict != "proved"
    assert result(text).verdict != "proved"


GONG = "gong [Artifact] {T}, Tap an untapped creature you control: Add {B}."


@pytest.mark.parametrize(
    "odd",
    [
        [GONG, "ox 2/2"],
        [THORN, "urn [Artifact] {T}: Add {C} for each charge counter on this artifact."],
        [THORN, "veil [Enchantment] Prevent all combat damage that would be dealt to you."],
        ["jar [Artifact] Remove a charge counter from this artifact: Add {W}."],
    ],
)
def test_an_odd_source_does_not_stop_it(odd):
    text = board(cast("giant"), A=[*DUALS, *odd], hand=GIANT, always=["giant.zone == 'battlefield'"])
    assert_proved(text, limits=FEW)


def test_a_creature_is_tapped_for_its_own_mana_or_for_another_source_but_not_both():
    sources = [GONG, "elf 1/1 {T}: Add {G}.", land("fen", "{B}"), land("lea", "{W}")]
    ends = {(False, False, 2), (True, False, 1), (True, True, 1)}
    seen = ["elf.tapped", "gong.tapped", "count(type='land', tapped=True)"]
    exactly(ends, seen, cast("ox"), A=sources, hand="ox {2} 3/3")
    proves("not elf.tapped", cannot(cast("ox")), A=sources, hand="ox {4} 3/3")


def test_pain_that_makes_another_source_usable_is_not_lost():
    leech = "leech [Artifact] {T}: Add {W}. Activate only if you have 19 or less life."
    proves("A.life == 19 and leech.tapped", cast("imp"), A=[THORN, leech, land("isle", "{U}")], hand="imp {W}{B} 1/1")
