"""Lists of cards and card files as other programs write them."""

import json

import pytest
from typer.testing import CliRunner

import apnap
from apnap.cards.pool import read_pool
from apnap.cards.source import open_cards
from apnap.cli.commands.cards import app

pytestmark = pytest.mark.conformance


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def imported(shared):
    def cards_of(file_name):
        assert run("import", shared / "inputs" / "cards" / file_name).exit_code == 0
        return open_cards()

    return cards_of


def test_each_list_gives_just_its_cards(shared, full_store):
    folder = shared / "inputs" / "pools"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert {path.name for path in folder.iterdir()} == {*expected, "expected.json"}
    for file_name, names in expected.items():
        rows = run("coverage", folder / file_name, "--json").stdout.splitlines()
        assert [json.loads(row)["name"] for row in rows] == names == list(read_pool(folder / file_name).names)


@pytest.mark.parametrize(
    ("file_name", "name", "face", "expected"),
    [
        ("cockatrice-same-cost.xml", "Murderous Rider", 0, {"colors": "B", "cost": ("1", "B", "B")}),
        ("cockatrice-back-colour.xml", "Bala Ged Sanctuary", 1, {"colors": ""}),
        ("cockatrice-vanilla-adventure.xml", "Grizzly Bears", 0, {"power": 2}),
        ("cockatrice-vanilla-adventure.xml", "Tuinvale Treefolk", 0, {"power": 6, "abilities": ()}),
        ("cockatrice-adventure-first.xml", "Virtue of Loyalty", 0, {"types": ("enchantment",)}),
        ("mtgjson-reversible-omen.json", "Bloomvine Regent", 1, {"subtypes": ("omen",)}),
        ("prepare-face.jsonl", "Lightning Bolt", 0, {"types": ("instant",)}),
        ("mse-two-faced.xml", "Pond Novice", 1, {"name": "Pond Sage"}),
        ("mse-twobrid-cost.xml", "Bog Bargain", 0, {"cost": ("1", "2/G", "B")}),
        ("custom-words.xml", "Glimmerkin Chief", 0, {"subtypes": ("glimmerkin",)}),
        ("custom-words.xml", "Marsh Runt", 0, {"power": 3}),
        ("custom-words.xml", "Fork in the Road Home", 0, {"types": ("instant",)}),
    ],
)
def test_a_card_is_supported_and_is_what_its_file_says(imported, file_name, name, face, expected):
    card = imported(file_name).find(name)
    assert card.blockers == ()
    assert {field: getattr(card.faces[face], field) for field in expected} == expected


def test_a_sets_own_creature_type_is_known_in_its_text(imported):
    imported("custom-words.xml")
    chiefs = [{"card": "Glimmerkin Chief", "as": alias} for alias in ("one", "other")]
    board = {"A": {"battlefield": [*chiefs, {"card": "Grizzly Bears", "as": "bear"}]}}
    assert apnap.check({"board": board, "always": "one.power == 3 and bear.power == 2"}).verdict == "proved"


@pytest.mark.parametrize(("options", "life"), [((), 18), (("--replace",), 15)])
def test_a_custom_card_replaces_a_real_one_only_on_request(shared, options, life):
    assert "Shock" in run("import", shared / "inputs" / "cards" / "custom-shock.xml", *options).stdout
    board = {"A": {"hand": ["Shock"], "battlefield": ["Mountain"]}}
    scenario = {"board": board, "play": [{"cast": "Shock", "targets": "B"}], "always": f"B.life == {life}"}
    assert apnap.check(scenario).verdict == "proved"


def test_a_format_that_is_not_read_is_said_not_to_be(shared):
    result = run("import", shared / "inputs" / "cards" / "mse-hub-set.json")
    assert "format is not read" in str(result.exception)
