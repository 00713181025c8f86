"""What the reference does at once, and how the short cuts are put together."""

import pytest

from apnap.game.shortcuts.fast import Fast
from apnap.notation.loading import from_mapping
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Options

DAMAGE = "If a source would deal damage to a creature, it deals "
CARDS = [
    {"name": "Doubler", "type": "Enchantment", "text": DAMAGE + "double that damage instead."},
    {"name": "Adder", "type": "Enchantment", "text": DAMAGE + "that much damage plus 1 instead."},
    {"name": "Sweeper", "cost": "{0}", "type": "Instant", "text": "Sweeper deals 1 damage to each creature."},
    {"name": "Gainer", "type": "Enchantment", "text": "Whenever a creature enters, you gain 1 life."},
    {"name": "Loser", "type": "Enchantment", "text": "Whenever a creature enters, you lose 2 life."},
    {
        "name": "Stacker",
        "cost": "{0}",
        "type": "Sorcery",
        "text": "Put all creatures on top of their owners' libraries.",
    },
]


def stories(side, step):
    scenario = from_mapping({"cards": CARDS, "board": {"A": side}, "play": [step]})
    return [outcome.story for outcome in outcomes(scenario, Options(reduce=False)).outcomes]


def test_triggers_are_ordered_before_any_goes_on_the_stack():
    story = stories({"battlefield": ["Gainer", "Loser"], "hand": ["Grizzly Bears"]}, {"enter": "Grizzly Bears"})[0]
    assert [note.chooser for note in story if note.rule == "603.3b"] == ["A", None, None]


def test_cards_are_arranged_as_they_are_put_into_a_library():
    found = stories({"battlefield": ["Grizzly Bears", "Llanowar Elves"], "hand": ["Stacker"]}, {"cast": "Stacker"})
    assert [[note.chooser for note in story if note.rule == "401.4"] for story in found] == [["A"], ["A"]]


def test_no_short_cut_hides_the_answer_of_another():
    answers = [(name, answer) for each in Fast.__bases__ for name, answer in vars(each).items() if name[0] != "_"]
    calls_up = lambda answer: callable(answer) and "super" in answer.__code__.co_names  # noqa: E731
    last_words = {name: place for place, (name, _) in enumerate(answers)}
    assert not [name for place, (name, each) in enumerate(answers) if place < last_words[name] and not calls_up(each)]


@pytest.mark.parametrize(("active", "order"), [("A", ["A", "B"]), ("B", ["B", "A"])])
def test_players_choose_among_replacement_effects_in_apnap_order(active, order):
    board = {
        "A": {"battlefield": ["Grizzly Bears", "Doubler", "Adder"], "hand": ["Sweeper"]},
        "B": {"battlefield": ["Hill Giant"]},
    }
    scenario = from_mapping({"cards": CARDS, "active": active, "board": board, "play": [{"cast": "Sweeper"}]})
    story = outcomes(scenario, Options(reduce=False)).outcomes[0].story
    assert [note.chooser for note in story if note.rule == "616.1"] == order
