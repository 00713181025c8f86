"""Boards made for a card, with the starter set alone."""

import pytest

from apnap.cards.source import open_cards
from apnap.model.card import PrintedCard, PrintedFace
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import PLAYER_ACTIONS
from apnap.notation.writing import to_mapping
from apnap.verify.exercises import exercises, workout
from apnap.verify.oracle.states import key_of
from apnap.verify.oracle.vectors import suite
from apnap.verify.results import Options

VARIED = [
    *("Serra Angel", "Vampire Nighthawk", "White Knight", "Boggart Brute", "Bog Wraith", "Ball Lightning"),
    *("Soul Warden", "Doomed Traveler", "Phyrexian Arena", "Young Pyromancer", "Megrim", "Ajani's Pridemate"),
    *("Blood Moon", "Hardened Scales", "Ghostly Prison", "Rule of Law", "Panharmonicon", "Crucible of Worlds"),
    *("Counterspell", "Fog", "Preordain", "Think Twice", "Academy Drake", "Ainok Tracker", "Steam Vents"),
    *("Royal Assassin", "Drudge Skeletons", "Reassembling Skeleton", "Control Magic", "Grizzly Bears"),
]


def made_for(name):
    return exercises(open_cards().find(name))


def made_up(text, type_line="Enchantment", **size):
    cards = open_cards([PrintedCard("Trial Piece", (PrintedFace("Trial Piece", "{1}{G}", type_line, text, **size),))])
    return exercises(cards.find("Trial Piece"), Options(cards=cards))


def permanents(exercise):
    (outcome,) = exercise.outcomes
    return [each for each in outcome.state["objects"] if each["zone"] == "battlefield"]


def life(exercise):
    return {player["life"] for each in exercise.outcomes for player in each.state["players"] if player["name"] == "A"}


@pytest.mark.parametrize("name", VARIED)
def test_every_ability_gets_a_board_that_anyone_can_replay(name):
    found = made_for(name)
    assert found.exercises and not found.missed and not found.faults
    assert len({each.scenario.id for each in found.exercises}) == len(found.exercises)
    for exercise in found.exercises:
        scenario = from_mapping(to_mapping(exercise.scenario))
        assert scenario.play and not scenario.cards
        assert {step.kind for step in scenario.play} <= {*PLAYER_ACTIONS, "advance", "resolve"}
        replayed = suite(scenario, Options(), 1).vectors[-1].outcomes
        assert [key_of(each.state) for each in replayed] == [key_of(each.state) for each in exercise.outcomes]
        assert bool(replayed) != bool(scenario.play[-1].illegal)


def test_the_same_boards_come_whatever_was_asked_before():
    first = made_for("Honor of the Pure")
    made_for("Doom Blade")
    assert made_for("Honor of the Pure") == first


def test_an_anthem_has_a_creature_on_each_side():
    (exercise,) = made_for("Glorious Anthem").exercises
    powers = {each["controller"]: each["power"] for each in permanents(exercise) if "power" in each}
    assert powers["A"] == powers["B"] + 1


def test_a_lord_has_one_of_its_kind_and_one_of_another():
    (exercise,) = made_up("Elves you control have vigilance.").exercises
    own = [each for each in permanents(exercise) if each["controller"] == "A" and "power" in each]
    seen = {("elf" in each["subtypes"], "vigilance" in each.get("keywords", ())) for each in own}
    assert seen == {(True, True), (False, False)}


def test_flying_is_blocked_in_vain_and_then_by_a_flier():
    barred, allowed, _ = made_for("Wind Drake").exercises
    assert barred.scenario.play[-1].kind == "block" and barred.scenario.play[-1].illegal and not barred.outcomes
    assert allowed.contrast and all("flying" in each["keywords"] for each in permanents(allowed))


def test_a_condition_is_met_on_one_board_and_not_on_another():
    met, unmet = made_up("When this enchantment enters, if you control a Swamp, you gain 5 life.").exercises
    assert (life(met), life(unmet)) == ({25}, {20})


def test_a_reduced_cost_is_paid_with_nothing_to_spare():
    exercise = made_up("Creature spells you cast cost {2} less to cast.").exercises[0]
    (side, _), (step,) = exercise.scenario.board, exercise.scenario.play
    cost = open_cards().find(step.subjects[0].name).faces[0].cost
    assert sum(amount for _, amount in side.mana) == sum(int(each) if each.isdigit() else 1 for each in cost) - 2


def test_each_mode_is_chosen_on_a_board_of_its_own():
    found = made_up("Choose one —\n• You gain 2 life.\n• You lose 3 life.", "Sorcery")
    assert [(each.scenario.play[0].modes, life(each)) for each in found.exercises] == [((1,), {22}), ((2,), {17})]


@pytest.mark.parametrize(
    "text",
    ["Creatures you control get +0/+0.", "{1}: You gain 0 life.", "At the beginning of your upkeep, mill 0 cards."],
)
def test_an_ability_that_changes_nothing_is_named_and_not_counted(text):
    found = made_up(text)
    assert not found.exercised
    assert [each.reason for each in found.missed] == ["it made no difference on the boards that were tried"]


def test_a_keyword_does_not_count_for_being_listed():
    found = made_up("Defender\nVigilance", "Creature — Wall", power="1", toughness="1")
    assert [each.ability for each in found.missed] == ["ability 2: Vigilance"]


def test_a_card_that_is_not_modelled_has_no_board():
    found = made_up("Juggle three cards.")
    assert not found.exercises and "not modelled" in found.missed[0].reason


def test_abilities_are_named_when_time_is_up():
    found = exercises(open_cards().find("Serra Angel"), Options(timeout=1, began=-1e9))
    assert not found.exercises and ["time limit" in each.reason for each in found.missed] == [True, True]


def test_a_fault_in_making_a_board_is_told_and_ends_nothing(monkeypatch):
    monkeypatch.setattr(workout, "set_up", lambda *_: 1 / 0)
    found = made_for("Shock")
    assert len(found.missed) == 1 and "ZeroDivisionError" in found.faults[0]


def test_a_lord_of_a_type_that_no_other_card_has_is_shown_on_its_twin():
    found = made_up("Other Camarid creatures you control get +1/+1.", "Creature — Camarid", power="1", toughness="1")
    powers = {
        (each["controller"], each["power"]) for each in permanents(found.exercises[0]) if "camarid" in each["subtypes"]
    }
    assert not found.missed and ("A", 2) in powers
