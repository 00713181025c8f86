"""Writing scenarios back, and picking one board of a family."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import apnap
from apnap import scenarios
from apnap.notation import boards, loading
from apnap.notation.binding import bind
from apnap.notation.scenario import CardName, CustomCard
from apnap.notation.schema import scenario_schema
from apnap.notation.writing import describe, to_mapping, to_yaml

LIBRARY = Path(scenarios.__file__).parent
(FAMILY,) = apnap.loads("""
title: "Two\\nlines"
players: 2..6
for_all: {p: player, q: player, r: player, k: 0.., b: bool, c: [Elf, Orc], it: any creature}
given: p != q
active: q
turn: k + 1
cards: {name: Imp, cost: "{B}", type: Creature, text: ["Flying", "{T}: Add {B}."], pt: 1/1}
board:
  p: {life: 2 * k, mana: {G: k}, battlefield: [{card: c, as: first, tapped: not b, counters: {time: seat(p)}}]}
  q: {battlefield: [k Swamp, {card: it, owner: p, chosen: r}], library: []}
  r: {mana: GW, battlefield: [{card: Halo, attached: first if b else q}], hand: [Imp]}
play:
  - {cast: c, by: p if b else q, x: "max(k, player_count)", targets: [r, first], hold: b, using: none}
  - together: [{damage: q, amount: k, from: first}, {destroy: [first, Halo]}]
  - advance: {turn: k + 2, step: end}
  - check: p.life == k
always: all(o.name != c for o in objects(owner=p))
exactly: {of: r.life, are: [k - 1, 20]}
""")
IMP = CustomCard("Some Creature", type="Creature", power="1", toughness="2")


def board(**changes):
    bindings = {"p": "Ann", "q": "Bob", "r": "Ann", "k": 2, "b": True, "c": "Orc", "it": IMP} | changes
    return bind(FAMILY, bindings, ["Ann", "Bob", "Cy"])


def test_binding_replaces_every_variable_and_merges_sides():
    mapping = to_mapping(board())
    assert [card["name"] for card in mapping.pop("cards")] == ["Imp", "Some Creature"]
    assert mapping == {
        "title": "Two\nlines",
        "players": ["Ann", "Bob", "Cy"],
        "active": "Bob",
        "turn": 3,
        "board": {
            "Ann": {
                "life": 4,
                "mana": "WGGG",
                "battlefield": [
                    {"card": "Orc", "as": "first", "counters": {"time": 2}, "timestamp": 1},
                    {"card": "Halo", "attached": "first", "timestamp": 4},
                ],
                "hand": ["Imp"],
            },
            "Bob": {
                "battlefield": [
                    {"card": "Swamp", "count": 2, "timestamp": 2},
                    {"card": "Some Creature", "owner": "Ann", "chosen": "Ann", "timestamp": 3},
                ],
                "library": [],
            },
        },
        "play": [
            {"cast": "Orc", "by": "Ann", "targets": ["Ann", "first"], "x": 3, "using": "none", "hold": True},
            {"together": [{"damage": "Bob", "amount": 2, "from": "first"}, {"destroy": ["first", "Halo"]}]},
            {"advance": {"turn": 4, "step": "end"}},
            {"check": ["Ann.life == 2"]},
        ],
        "always": ['all(o.name != "Orc" for o in objects(owner=Ann))'],
        "exactly": [{"of": "Ann.life", "are": ["2 - 1", "20"]}],
    }


def test_timestamps_are_spelt_out_only_if_the_order_changed():
    assert "timestamp" not in to_yaml(board(r="Cy"))
    assert "timestamp" not in to_yaml(board(r="Bob"))


def test_a_board_on_which_an_alias_names_nothing_loads_again():
    (scenario,) = apnap.loads("for_all: {k: 0..1}\nboard: {A: {hand: {card: Elf, as: elf, count: k}}}")
    (again,) = apnap.loads(to_yaml(bind(scenario, {"k": 0}, "AB")))
    assert [(entry.alias, entry.copies) for _, _, entry in again.entries()] == [("elf", 0)]


def test_a_card_named_like_an_alias_stays_a_card():
    (again,) = apnap.loads(to_yaml(board(c="first")))
    assert again.play[0].subjects == (CardName("first"),)


@pytest.mark.parametrize(
    ("sides", "cause"),
    [("{p: {life: 1}, A: {life: 2}}", "differ in `life`"), ("{p: {life: 1 // seat(p)}}", "no value")],
)
def test_a_board_that_makes_no_sense_is_invalid(sides, cause):
    (scenario,) = apnap.loads(f"for_all: {{p: player}}\nboard: {sides}")
    with pytest.raises(apnap.Invalid, match=cause):
        bind(scenario, {"p": "A"}, "AB")


@pytest.mark.parametrize("stride", [10, pytest.param(1, marks=pytest.mark.conformance)])
def test_what_is_written_loads_as_the_same(stride, library):
    for scenario in [FAMILY, board(), *library[::stride]]:
        mapping = to_mapping(scenario)
        assert to_mapping(loading.from_mapping(json.loads(json.dumps(mapping)))) == mapping
        assert [to_mapping(again) for again in apnap.loads(to_yaml(scenario))] == [mapping]


def test_a_step_reads_as_in_a_file():
    assert describe(FAMILY.play[2]) == "advance: {turn: k + 2, step: end}"


def test_the_schema_has_the_loaders_keys_and_fits_the_library():
    schema = scenario_schema()
    jsonschema.Draft7Validator.check_schema(schema)
    assert set(schema["properties"]) == set(loading.KEYS)
    assert set(schema["definitions"]["side"]["properties"]) == set(boards.SIDE_KEYS)
    assert set(schema["definitions"]["object"]["anyOf"][1]["properties"]) == set(boards.ENTRY_KEYS)
    validator = jsonschema.Draft7Validator(schema)
    validator.validate(to_mapping(FAMILY))
    for file in LIBRARY.glob("*.yaml"):
        validator.validate(next(yaml.safe_load_all(file.read_text(encoding="utf-8"))))
    for bad in ({"alwys": []}, {"board": {"A": {"hnad": []}}}, {"play": [{"cast": "Elf", "amount": 1}]}):
        assert not validator.is_valid(bad)
