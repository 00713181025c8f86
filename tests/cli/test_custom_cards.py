"""A verdict that rests on a custom card says so."""

import json
from pathlib import Path

import pytest

import apnap

CUB = {"name": "Cub", "cost": "{G}", "type": "Creature — Bear", "pt": "2/2"}
SAID = 'with the custom card "Cub"'


def scenario(card, **more):
    board = {"A": {"battlefield": [{"card": card, "as": "bear"}]}}
    return {"board": board, "always": "bear.power == 2", **more}


def test_a_card_of_the_scenario_is_named_in_every_form_of_the_verdict(run):
    Path("s.jsonl").write_text(f"{json.dumps(scenario('Cub', cards=[CUB]))}\n" * 4)
    assert run("check", "s.jsonl", "--html", "page.html").out.count(SAID) == 4
    assert "with the custom card" in Path("page.html").read_text(encoding="utf-8")
    assert SAID in run("outcomes", "s.jsonl").out
    for command in ("check", "outcomes"):
        assert run(command, "s.jsonl", "--json").records[0]["custom_cards"] == ["Cub"]


@pytest.mark.parametrize(("rating", "custom"), [({}, ("Cub",)), ({"legalities": {"vintage": "legal"}}, ())])
def test_an_imported_card_is_custom_unless_its_data_is_a_real_cards(run, rating, custom):
    record = {"name": "Cub", "type_line": "Creature — Bear", "power": "2", "toughness": "2", **rating}
    Path("set.json").write_text(json.dumps([record]))
    run("cards", "import", "set.json")
    for judged in (scenario("Cub"), scenario("c", for_all={"c": ["Grizzly Bears", "Cub"]})):
        result = apnap.check(judged)
        assert (result.verdict, result.custom_cards, SAID in result.scope) == ("proved", custom, bool(custom))


def test_a_custom_card_that_is_on_no_board_is_not_named():
    assert "custom" not in apnap.check(scenario("Grizzly Bears", cards=[CUB])).scope
