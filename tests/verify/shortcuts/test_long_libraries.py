"""Cards that do something from a library, a hand or a graveyard cost nothing until the one line in which they do."""

import pytest
from tabletop import (
    activate,
    assert_proved,
    assert_refuted,
    board,
    card,
    count,
    creature,
    enchantment,
    observed,
    placed,
)

from apnap.notation.loading import read_text
from apnap.verify.check import verdict_of
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Limits, Options, Verdict

FEW = {"limits": Limits(states=40)}
PLAIN = [placed(creature(f"Cub {number}", cost="{G}")) for number in range(110)]
SHUFFLER = "urn [Artifact] {0}: Shuffle."
DRAW, MILL = {"draw": "A", "amount": 3}, {"mill": "A", "amount": 3}
SIZED = "{name}'s power and toughness are each equal to your life total."
RAGING = "As long as this card is in your graveyard, creatures you control have haste."
UNBURIED = "If {name} would be put into a graveyard from anywhere, exile it instead."
CHEAP = "This spell costs {{1}} less to cast for each creature you control."
GHOST = "Whenever you gain life, if this card is in your graveyard, each opponent loses 1 life."


def odd(text, name="Oddity"):
    return placed(creature(name, text.format(name=name), "*/*" if text == SIZED else "2/2", cost="{G}"))


def shuffled(*play, rare, A=(), **keys):
    return board(activate("urn"), *play, A=[SHUFFLER, *A], library=[*PLAIN, *rare], **keys)


def test_a_hand_is_counted_in_a_few_states_whatever_may_be_in_it():
    texts = (SIZED, RAGING, UNBURIED, CHEAP, "Changeling", "Devoid", "This spell can't be countered.") * 3
    rare = [odd(text, f"Oddity {number}") for number, text in enumerate(texts)]
    assert_proved(shuffled(DRAW, rare=rare, always=[f"{count(zone='hand')} == 3"]), limits=Limits(states=12))


@pytest.mark.parametrize(
    ("text", "step", "reading", "values"),
    [
        (SIZED, DRAW, "sum(o.power for o in objects(zone='hand'))", {6, 24}),
        ("Changeling", DRAW, "count(zone='hand', type='elf')", {0, 1}),
        ("Devoid", MILL, "sum(1 for o in objects(zone='graveyard') if 'G' in o.colors)", {2, 3}),
        (RAGING, MILL, "ox.has('haste')", {False, True}),
        (UNBURIED, MILL, "count(zone='exile')", {0, 1}),
    ],
)
def test_the_one_odd_card_is_drawn_or_milled(text, step, reading, values):
    assert observed(shuffled(step, rare=[odd(text)], A=["ox 2/2"], observe=[reading]), **FEW) == values


def test_a_card_that_avoids_the_graveyard_does_so_when_another_effect_sends_it_there():
    lamp = enchantment("Lamp", "If you would draw a card, mill a card instead.")
    text = shuffled(DRAW, rare=[odd(UNBURIED)], A=[lamp], observe=["count(zone='graveyard')"])
    assert observed(text, **FEW) == {2, 3}


@pytest.mark.parametrize(
    ("rare", "others"),
    [
        (odd("Changeling"), []),
        (placed(card("Oddity", "Artifact Creature — Otter", pt="1/1")), []),
        (
            placed(card("Oddity", "Artifact Creature — Bear", pt="1/1")),
            [enchantment("Mask", "Artifact creature cards you own that aren't on the battlefield are Otters.")],
        ),
    ],
)
def test_the_one_card_of_a_type_is_found(rare, others):
    seek = "urn [Artifact] {0}: Search your library for an Otter card, put it into your hand, then shuffle."
    text = board(activate("urn"), A=[seek, *others], library=[*PLAIN, rare], never=[f"{count('Oddity', 'hand')} == 1"])
    assert_refuted(text, **FEW)


def _mills_and_a_gain(depth, *others):
    """The Ghost hears of the gain only if both mills resolve before it."""
    effects = ("mill a card", "mill a card", "you gain 1 life", "create a Treasure token")
    bells = [enchantment(f"Bell {n}", f"Whenever a creature dies, {effect}.") for n, effect in enumerate(effects)]
    library = [*PLAIN[:depth], odd(GHOST), *PLAIN[depth:]]
    return board({"destroy": "ox"}, A=["ox 2/2", *bells, *others], library=library, observe=["B.life"])


@pytest.mark.parametrize(("depth", "lives"), [(1, {19, 20}), (2, {20})])
def test_triggers_are_ordered_for_the_last_card_that_they_can_mill_together(depth, lives):
    assert observed(_mills_and_a_gain(depth)) == lives


def test_triggers_are_ordered_for_a_card_that_only_a_doubled_mill_can_reach():
    lamp = enchantment("Lamp", "If you would mill one or more cards, you mill twice that many cards instead.")
    assert observed(_mills_and_a_gain(3, lamp)) == {19, 20}


def test_to_shuffle_one_library_and_count_another_leaves_the_depths_of_that_one_out():
    bell = enchantment("Bell", "Whenever a creature dies, shuffle your library.")
    claim = f"{count(zone='library', owner='B')} == 110"
    text = board({"destroy": "ox"}, A=["ox 2/2", bell], library=PLAIN, their_library=["Bog"] * 110, always=[claim])
    inquiry = Inquiry(next(read_text(text)), Options())
    assert verdict_of(inquiry).verdict is Verdict.PROVED
    assert len(inquiry._sleepers.now.cuts) == 1
