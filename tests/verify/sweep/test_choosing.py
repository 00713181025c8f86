"""Each answer that an added card allows is a board of its own, so one that makes a step illegal is an exception."""

import pytest

import apnap

SPARK = {"name": "Spark", "cost": "{R}", "type": "Instant", "text": "Spark deals 2 damage to any target."}
OGRE = {"name": "Ogre", "cost": "{3}", "type": "Creature — Ogre", "pt": "3/3"}
CAST = {"cast": "Spark", "targets": ["B"]}
BURN = {"cards": SPARK, "board": {"A": {"mana": "R", "hand": ["Spark"]}}, "play": CAST, "always": "B.life == 18"}
NAMES = "As this enchantment enters, choose a {} card name.\nSpells with the chosen name can't be cast."
TYPES = "As this enchantment enters, choose {}.\nPlayers can't cast spells of the chosen type."
WORDS = "As this enchantment enters, choose Calm or Storm.\n• Calm — You have no maximum hand size.\n• Storm — {}"
SHRINKS = "As this enchantment enters, choose a creature type.\n{} of the chosen type get -1/-1."
BROOD = "Whenever you gain life, if you have 27 or more life, create a 1/1 green Saproling creature token."


@pytest.mark.parametrize(
    "scenario, breaks, harmless",
    [
        pytest.param(
            BURN | {"cards": OGRE | {"layout": "adventure", "second": SPARK | {"type": "Instant — Adventure"}}},
            NAMES.format("nonland"),
            NAMES.format("land"),
            id="the name of an adventure",
        ),
        pytest.param(
            BURN | {"board": {"A": {"mana": "R", "library": ["Spark"]}}, "play": [{"draw": "A"}, CAST]},
            NAMES.format("nonland"),
            NAMES.format("land"),
            id="a name from a library",
        ),
        pytest.param(BURN, TYPES.format("artifact or instant"), TYPES.format("artifact or sorcery"), id="a card type"),
        pytest.param(
            BURN | {"for_all": {"k": "0..1"}},
            WORDS.format("Players can't cast instant spells."),
            WORDS.format("Players can't cast sorcery spells."),
            id="a word",
        ),
        pytest.param(
            {
                "for_all": {"k": "0..9"},
                "cards": {"name": "Brood", "type": "Enchantment", "text": BROOD},
                "board": {"A": {"battlefield": ["Brood"]}},
                "play": {"gain_life": "A", "amount": "k"},
                "possible": "k != 8 or count(token=True) == 1",
            },
            SHRINKS.format("Creatures"),
            SHRINKS.format("Red creatures"),
            id="the type of a token",
        ),
    ],
)
def test_an_answer_that_breaks_the_ruling(card_file, tmp_path, scenario, breaks, harmless):
    pool = card_file({"Breaks": breaks, "Allows": harmless})
    result = apnap.sweep(scenario, out=tmp_path, pool=pool, boards=1, jobs=1, timeout=90)
    assert (result.unsupported, result.skipped) == ({}, ())
    assert result.conclusions[0][2:] == (("Breaks",), (), True)
    assert {apnap.check(finding.scenario).verdict for finding in result.findings()} == {"refuted"}
