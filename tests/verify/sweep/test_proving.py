"""A sweep proves or refutes each card on the whole family. With one sample, the exceptions are left to the proofs."""

import json

import pytest

import apnap
from apnap.cli.reports import conclusions

BEAR = {"card": "Grizzly Bears", "as": "bear"}
IDLE = {"A Idle": "You have no maximum hand size.", "Z Idle": "At the beginning of your upkeep, you gain 1 life."}
CAP = "If a Bear would deal {} or more damage to a player, it deals 3 damage to that player instead."
DAMAGE = {
    "for_all": {"k": "1.."},
    "board": {"A": {"battlefield": [BEAR]}, "B": {"life": "k + 1"}},
    "play": {"damage": "B", "amount": "k", "from": "bear"},
    "always": "B.life == 1",
}
HERD = {
    "for_all": {"n": "0.."},
    "board": {"A": {"battlefield": [BEAR, {"card": "Hill Giant", "count": "n"}]}},
    "play": {"destroy": "bear"},
    "always": "A.life == 20",
}
TABLE = {
    "players": "2..",
    "for_all": {"p": "player"},
    "active": "p",
    "board": {"p": {"battlefield": [BEAR]}},
    "play": {"destroy": "bear"},
    "always": "p.life == 20",
}
MOURN = "Whenever a creature dies, if {}, each player gains 1 life."


def aura(text, host="creature"):
    return "Enchantment — Aura", f"Enchant {host}\n{text}"


@pytest.fixture
def concluded(card_file, tmp_path):
    def concluded(scenario, cards):
        result = apnap.sweep(scenario, out=tmp_path / "out", pool=card_file(IDLE | cards), boards=1, jobs=1, timeout=90)
        assert not result.unsupported
        (conclusion,) = result.conclusions
        assert conclusion.is_complete
        for finding in result.findings():
            assert finding.kind != "exception" or apnap.check(finding.scenario).verdict == "refuted"
        return conclusion, result

    return concluded


@pytest.mark.parametrize(
    "scenario, breaks, harmless",
    [
        pytest.param(
            DAMAGE,
            CAP.format(1000),
            "Whenever an opponent is dealt damage, you gain 1 life.",
            id="a large amount",
        ),
        pytest.param(
            HERD,
            MOURN.format("you control fifty or more creatures"),
            MOURN.format("you control fifty or more artifacts"),
            id="a large number of objects",
        ),
        pytest.param(
            HERD | {"always": 'count(name="Hill Giant") == n'},
            aura("When a Bear dies, if you control nine or more Giants, destroy enchanted creature."),
            aura("When a Bear dies, if you control nine or more Giants, tap enchanted creature."),
            id="one of any number as a host",
        ),
        pytest.param(
            TABLE,
            MOURN.format("you have five or more opponents"),
            "Whenever a creature dies, you scry 1.",
            id="a large table",
        ),
        pytest.param(
            TABLE | {"players": "2..3", "for_all": {"p": "player", "q": "player"}},
            aura(
                "Whenever a creature dies, if you have two or more opponents, enchanted player gains 1 life.", "player"
            ),
            aura("Whenever a creature you control dies, enchanted player gains 1 life.", "opponent"),
            id="any player as a host",
        ),
        pytest.param(
            TABLE | {"always": 'count(zone="graveyard") == 1 + count(zone="graveyard", type="aura", owner=p)'},
            aura("Enchanted creature gets +1/+1."),
            aura("Enchanted creature gets +1/+1.", "creature you control"),
            id="an Aura only where it would stay",
        ),
        pytest.param(
            {
                "for_all": {"c": ["Grizzly Bears", "Hill Giant", "Wastes"]},
                "board": {"A": {"battlefield": [{"card": "c", "as": "it"}]}},
                "play": {"destroy": "it"},
                "always": 'it.zone == "graveyard"',
            },
            "Giants have indestructible.",
            "Elves have indestructible.",
            id="a card variable",
        ),
        pytest.param(
            {
                "for_all": {"n": "0.."},
                "board": {"A": {"battlefield": [{"card": "Forest", "count": "n + 2"}], "hand": [BEAR]}},
                "play": {"cast": "bear"},
                "always": "A.life == 20",
            },
            "Whenever a player taps a land for mana, if you control nine or more lands, you gain 1 life.",
            "Whenever a creature dies, you gain 1 life.",
            id="paying from any number of lands",
        ),
        pytest.param(
            {
                "cards": {"name": "Shrink", "type": "Enchantment", "text": "Bears have base power and toughness 1/1."},
                "board": {"A": {"battlefield": [BEAR]}, "B": {"battlefield": ["Shrink"]}},
                "possible": "bear.power == 1 or count(controller=B) == 2",
            },
            "Creatures you control have base power and toughness 5/5.",
            "Creatures you control have reach.",
            id="a timestamp that its place in the file would not give it",
        ),
    ],
)
def test_an_exception_on_a_board_that_no_sample_has(concluded, scenario, breaks, harmless):
    conclusion, _ = concluded(scenario, {"Breaks": breaks, "Harmless": harmless})
    assert (conclusion.exceptions, conclusion.undecided) == (("Breaks",), ())


def test_the_example_is_the_smallest_board_and_the_statement_is_stored(concluded, tmp_path):
    _, result = concluded({"id": "burn", **DAMAGE}, {"Cap": CAP.format(40), "Second Cap": CAP.format(41)})
    (finding,) = result.findings()
    assert (finding.cards, finding.scenario["play"][0]["amount"]) == (("Cap", "Second Cap"), 40)
    (stored,) = json.loads((tmp_path / "out" / "summary.json").read_text())["conclusions"]
    assert (stored["source"], stored["exceptions"], stored["undecided"]) == ("burn", ["Cap", "Second Cap"], [])
    (sentence,) = conclusions.lines(result)
    assert "k 1 or more" in sentence and "any one of the 4 supported cards" in sentence and "Second Cap" in sentence


def test_samples_alone_prove_nothing_and_the_next_run_goes_on_from_them(card_file, tmp_path):
    pool = card_file({"Cap": CAP.format(40)})
    sampled = apnap.sweep(DAMAGE, out=tmp_path, pool=pool, jobs=1, proofs=False)
    assert not sampled.conclusions[0].is_complete and "holds" not in next(conclusions.lines(sampled))
    proved = apnap.sweep(DAMAGE, out=tmp_path, pool=pool, jobs=1)
    assert (proved.played, proved.conclusions[0][2:]) == (sampled.played, (("Cap",), (), True))


def test_text_that_has_no_proof_for_any_number_leaves_its_card_undecided_only_if_it_is_live(card_file, tmp_path):
    recalls = "{}, if you gained life this turn, you discard a card."
    cards = {"Live": recalls.format("Whenever a creature dies"), "Dormant": recalls.format("Whenever you attack")}
    result = apnap.sweep(HERD, out=tmp_path, pool=card_file(cards), boards=1, jobs=1)
    assert (result.conclusions[0].exceptions, result.conclusions[0].undecided) == ((), ("Live",))


def test_a_step_that_is_illegal_for_another_reason_than_the_one_claimed(concluded):
    scenario = {
        "board": {"A": {"hand": [BEAR]}},
        "play": {"cast": "bear", "illegal": "601.2h"},
    }
    conclusion, _ = concluded(scenario, {"Ban": "Players can't cast creature spells."})
    assert conclusion.exceptions == ("Ban",)


def test_a_scenario_that_claims_nothing_or_is_refuted_has_no_statement(card_file, tmp_path):
    illegal_if = {
        "for_all": {"poor": "bool"},
        "board": {"A": {"hand": [BEAR], "mana": {"G": "0 if poor else 2"}}},
        "play": {"cast": "bear", "illegal": "poor"},
        "always": "A.life == 3",
    }
    scenarios = [{"play": {"draw": "A"}}, DAMAGE | {"always": "B.life == k"}, illegal_if]
    result = apnap.sweep(scenarios, out=tmp_path, pool=card_file(IDLE), jobs=1)
    assert (result.conclusions, list(result.refuted)) == ((), ["scenario 2", "scenario 3"])
    assert "refuted with no card added: `B.life == k`" in next(conclusions.lines(result))


def test_the_statement_names_what_the_proof_assumed(card_file, tmp_path):
    scenario = {
        "cards": {"name": "Riddle", "type": "Artifact", "text": "Hop on one foot."},
        "board": {"A": {"battlefield": [{"card": "Riddle", "ignore_text": True}]}},
        "always": "A.life == 20",
    }
    result = apnap.sweep(scenario, out=tmp_path, pool=card_file(IDLE), jobs=1, without=["704.5f"])
    (sentence,) = conclusions.lines(result)
    assert "assuming that Riddle has no ability" in sentence and "without 704.5f" in sentence


def test_a_misspelt_card_is_explained_as_check_would(card_file, tmp_path):
    scenario = DAMAGE | {"board": {"A": {"battlefield": [BEAR, "Ridle"]}}, "cards": {"name": "Riddle", "type": "Land"}}
    (sentence,) = apnap.sweep(scenario, out=tmp_path, pool=card_file(IDLE), jobs=1).skipped
    assert sentence.endswith(apnap.check(scenario).reason) and "Riddle" in sentence


def test_a_loop_that_no_sample_has_is_an_exception_though_the_claims_hold(concluded):
    scenario = {"for_all": {"k": "1..60"}, "board": {"A": {"life": "k"}}, "play": {"gain_life": "A"}}
    again = "Whenever you gain life, if you have {} or more life, you gain 1 life."
    cards = {"Loops": again.format(50), "Never Starts": again.format(70)}
    conclusion, result = concluded(scenario | {"always": "B.life == 20"}, cards)
    assert (conclusion.exceptions, conclusion.undecided) == (("Loops",), ())
    (finding,) = result.findings()
    assert (finding.kind, apnap.check(finding.scenario).mandatory_loop) == ("loop", True)


def test_an_aura_that_stays_for_some_open_choice_is_judged(concluded):
    text = "As ~ enters, choose a color.\nReach\n~ has protection from the chosen color."
    scenario = {
        "cards": {"name": "Wary", "type": "Creature — Bear", "pt": "2/2", "text": text},
        "board": {"A": {"battlefield": [{"card": "Wary", "as": "bear"}]}},
        "always": "bear.power == 2",
    }
    white = aura("Enchanted creature gets +1/+1.\nThis Aura is white.")
    assert concluded(scenario, {"White": white})[0].exceptions == ("White",)


def test_an_aura_of_the_board_is_not_added_again_where_it_would_fall_off(tmp_path):
    ward = {"name": "Ward", "type": "Creature — Bear", "pt": "2/2", "text": "Protection from white"}
    scenario = {
        "cards": ward,
        "board": {"A": {"battlefield": [BEAR, {"card": "Pacifism", "attached": "bear"}, "Ward"]}},
        "always": 'count(zone="graveyard") == 0',
    }
    (conclusion,) = apnap.sweep(scenario, out=tmp_path, pool=["Pacifism"], jobs=1).conclusions
    assert (conclusion.exceptions, conclusion.undecided) == ((), ())
