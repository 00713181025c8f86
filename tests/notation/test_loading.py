"""Scenario files: what they mean however they are typed, and what is said about bad ones."""

import json
import re

import pytest
import yaml

from apnap.model.errors import Invalid
from apnap.notation import documents, limits
from apnap.notation.commas import refuse_cut_names
from apnap.notation.expressions import Alias, Player, Var
from apnap.notation.loading import from_mapping, read_bytes, read_scenarios, read_text
from apnap.notation.scenario import CardName, PlayerCount, Scenario, Unreadable
from apnap.notation.writing import to_mapping

CLEAN = """\
title: Ann's turn
rules: ["106.10"]
board:
  A:
    mana: BBG
    battlefield: [3 Swamp, {card: "Ajani's Chosen", as: cat, tapped: true, counters: {"+1/+1": 2}}]
    hand: [Murder]
play:
  - {cast: Murder, targets: [cat]}
  - advance: begin_combat
always:
  - cat.zone == "graveyard"
"""
BEAR = "board: {A: {battlefield: [{card: Bear, as: bear}]}}\n"


def one(text):
    (scenario,) = read_text(text, "f.yaml")
    assert isinstance(scenario, Scenario), str(scenario)
    return scenario


def entries(scenario):
    return [entry for _, _, entry in scenario.entries()]


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(documents, "_LOADER", yaml.BaseLoader)


def test_a_clean_file_keeps_its_values_and_lines(either_parser):
    scenario = one(CLEAN)
    swamps, cat, murder = entries(scenario)
    assert (swamps.card, swamps.copies, swamps.order, swamps.place) == ("Swamp", 3, 1, ("f.yaml", 6))
    assert (cat.alias, cat.tapped, cat.counters) == ("cat", True, (("+1/+1", 2),))
    assert (murder.order, murder.place.line) == (3, 7)
    assert scenario.board[0].mana == (("B", 2), ("G", 1))
    cast, advance = scenario.play
    assert (cast.subjects, cast.targets, cast.x) == ((CardName("Murder"),), (Alias("cat"),), None)
    assert (advance.step, advance.place.line, scenario.claims[0].place.line) == ("begin_combat", 10, 12)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("3 Swamp", "3x Swamp"),
        ("3 Swamp", "3 X Swamp"),
        ("3 Swamp", "3× Swamp"),
        ("3 Swamp", "Swamp x3"),
        ("3 Swamp", "3\u00a0Swamp"),
        ("    hand", "\u00a0\u00a0\u00a0\u00a0hand"),
        ('["106.10"]', "106.10"),
        ("Ann's", "Ann’s"),
        ('"Ajani\'s Chosen"', "'Ajani’s Chosen'"),
        ('"Ajani\'s Chosen"', "“Ajani’s Chosen”"),
        ('"+1/+1"', "“+1/+1”"),
        ('"+1/+1"', "+1/+1"),
        ('"graveyard"', "“graveyard”"),
        ('cat.zone == "graveyard"', '"cat.zone == “graveyard”"'),
        ("[Murder]", "Murder"),
        ("[cat]", "Cat"),
        ("always:\n  -", "Always:"),
        ("true", "Yes"),
        ("BBG", "gbb"),
        ("BBG", '"{B}{B}{G}"'),
        ("BBG", "{green: 1, B: 2}"),
        ("begin_combat", "Begin Combat"),
        ("  A:", "  a:"),
        ("title", "%YAML 1.2\n---\n---\n# nothing\n...\n---\nversion: 1\nnever:\ntitle"),
        ("tapped: true", "<<: {tapped: true, as: other}"),
        ("title", "```yaml\ntitle"),
        ("\n", "\r\n"),
        ("\n", "\r"),
    ],
)
def test_other_ways_to_type_it_mean_the_same(clean, typed):
    assert clean in CLEAN
    assert to_mapping(one(CLEAN.replace(clean, typed))) == to_mapping(one(CLEAN))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_other_encodings_mean_the_same(encoding):
    text = CLEAN.replace("Ann", "Zoë")
    assert list(read_bytes(text.encode(encoding), "f.yaml")) == [one(text)]


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("“Flying” matters", '"Flying" matters'),
        ("“a: b” # remark", "a: b"),
        ('“a: b"', "a: b"),
        ("‘Ann’s: b’", "Ann's: b"),
        ("'the players’, too'", "the players', too"),
        ('"a, “b”, c"', 'a, "b", c'),
        ("−1 “b”", '−1 "b"'),
        (r'"\ud83d\udc08 \\ud83d"', r"🐈 \ud83d"),
    ],
)
def test_quotes_are_syntax_only_around_a_whole_value(typed, title):
    (scenario,) = read_bytes(f"title: {typed}\nalways: A.life == 20".encode(), "f.yaml")
    assert scenario.title == title


def test_json_in_any_layout_and_under_any_name():
    mapping = to_mapping(one(CLEAN)) | {"title": "🐈"}
    line = json.dumps(mapping)
    for name, text, count in [
        ("f.json", json.dumps(mapping, indent="\t"), 1),
        ("f.json", json.dumps([mapping, mapping], indent=2), 2),
        ("f.jsonl", f"{line}\n\n{line}\n", 2),
        ("f.json", f"{line}\n{line}", 2),
        ("f.jsonl", json.dumps([mapping, mapping], indent=2), 2),
        ("f.jsonl", f"```json\n// a remark\n{line}\n```\n", 1),
        ("<stdin>", line, 1),
    ]:
        assert [to_mapping(scenario) for scenario in read_text(text, name)] == [mapping] * count


def test_scalars_stay_text_until_their_position_is_known():
    scenario = one("id: 1.10\nplayers: [No, 007, 李]\nactive: No\nboard: {李: {life: 010}}\nalways: 李.life > No.life")
    assert (scenario.id, scenario.players, scenario.active) == ("1.10", ("No", "007", "李"), "No")
    assert scenario.board[0].life == 10
    assert next(read_text('{"rules": [106.10]}', "f.jsonl")).rules == ("106.10",)


def test_each_kind_of_variable():
    scenario = one("players: 2..\nfor_all: {p: player, b: bool, i: -1..9, j: 0.., c: [Elf, Orc], o: Any Land}")
    p, b, i, j, c, o = scenario.variables
    assert scenario.players == PlayerCount(2, None)
    assert [variable.kind for variable in (p, b, i, j, c, o)] == ["player", "bool", "int", "int", "card", "any"]
    assert (i.low, i.high, j.high, c.cards, o.card_type) == (-1, 9, None, ("Elf", "Orc"), "land")


def test_a_variable_may_count_the_players():
    scenario = one("for_all: {n: 3..5}\nplayers: n")
    assert (scenario.players, scenario.given[0].text) == (PlayerCount(3, 5), "player_count == (n)")


def test_names_in_a_step_are_told_apart():
    scenario = one("""
        for_all: {c: [Elf], p: player}
        board: {A: {battlefield: [{card: Forest, as: forest}, What If]}}
        play: [{cast: c, targets: [forest, Forest, B, p, What If, "Fire // Ice", A if p == B else forest]}]
    """)
    alias, card, player, variable, odd, split, choice = scenario.play[0].targets
    assert (alias, card, player, variable.tree) == (Alias("forest"), CardName("Forest"), Player("B"), Var("p"))
    assert (odd, split, choice.tree.otherwise) == (CardName("What If"), CardName("Fire // Ice"), Alias("forest"))


def test_open_and_closed_options_differ():
    steps = one("""
        play:
          - {cast: Elf, using: none, illegal: 302.6}
          - {cast: Elf}
          - attack: any
          - attack: []
          - attack: [Elf, B]
          - {activate: Elf, ability: 2}
          - {activate: Elf, ability: -2}
    """).play
    assert (steps[0].using, steps[0].illegal, steps[0].rule, steps[1].using) == ((), True, "302.6", None)
    assert [step.pairs for step in steps[2:5]] == [None, (), ((CardName("Elf"), Player("B")),)]
    assert [step.ability for step in steps[5:]] == [2, "-2"]


def test_checks_and_illegal_steps_are_claims():
    texts = ["play: {land: Forest}", "play: {land: Forest, illegal: true}", "play: {check: A.won}", "never: A.won"]
    assert [one(text).has_claim for text in texts] == [False, True, True, True]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# nothing\n", 0, "no scenario"),
        ("just words", 1, "`key: value`"),
        ("title: a\nnovelty: b\nversion: 2", 3, "version 1"),
        ("title: a\nalwys: b", 2, "did you mean `always`"),
        ("title: a\nTitle: b", 2, "duplicate key `Title` (first on line 1)"),
        ("board:\n  A: {}\n  a: {}", 3, "duplicate key"),
        ("board:\n\tA: {}", 2, "tab"),
        ("title: a\nid: b\x07", 2, "control character"),
        ("title: !!python/name:os.system x", 1, "tag `!!python/name:os.system`"),
        ("title: !include other.yaml", 1, "tag `!include`"),
        ("tags: &a [*a]", 1, "no finished anchor"),
        ('always:\n  - "G" in A.pool', 2, "in quotes as a whole"),
        ("always: [max(1, 2) > 1]", 1, "holds a comma"),
        ("board: {A: {hand: [{card: Rex, King of Dogs}]}}", 1, 'put it in quotes: "Rex, King of Dogs"'),
        ("board: {A: {hand: [-1 Elf]}}", 1, "negative"),
        ("board: {A: {hand: [{card: Elf, count: 2, as: e}]}}", 1, "must name one object"),
        ("board: {A: {hand: [{card: Elf, as: B}]}}", 1, "already a player"),
        ("board: {A: {hand: [{card: Elf, tapped: true}]}}", 1, "only a permanent"),
        ("board: {A: {hand: [{as: e}]}}", 1, "needs the key `card`"),
        ("board: {A: {mana: GX}}", 1, "`X` is no type of mana"),
        ("board: {A: {life: B}}", 1, "must be a number"),
        ("board: {A: {life: B.life}}", 1, "only variables"),
        ("players: [Ann, Bob]\nboard: {Anne: {}}", 2, "did you mean `Ann`"),
        ("players: 3\nboard: {A: {}}", 2, "declare players under `for_all`"),
        ("players: [A]", 1, "two or more"),
        ("players: [A, A]", 1, "duplicate name"),
        ("for_all: {k: 9..1}", 1, "empty"),
        ("for_all: {k: int}", 1, "a range like 1..9"),
        ("for_all: {k: any artifact}", 1, "any permanent"),
        ("for_all: {in: bool}", 1, "cannot name a variable"),
        ("given: count() > 1", 1, "only variables"),
        ("play:\n  - destory: Elf", 2, "did you mean `destroy`"),
        ("play:\n  - cast: Elf\n    tap: Elf", 2, "one thing"),
        ("play:\n  - cast: Elf\n    target: Elf", 3, "did you mean `targets`"),
        ("play: {destroy: Elf, illegal: true}", 1, "unknown key `illegal`"),
        ("play: {destroy: A}", 1, "needs an object"),
        ("play: {together: [{cast: Elf}]}", 1, "not `cast`"),
        ("play: {add_counters: Elf}", 1, "needs the key `kind`"),
        ("play: {advance: main}", 1, "did you mean"),
        ("play: {attack: [[Rex, King of Dogs, B]]}", 1, "comma"),
        ("cards: {name: Elf, type: Creature, pt: 2}", 1, "like 2/2"),
        ("cards: {name: Elf, type: Creature, cost: {G}}", 1, "in quotes"),
        (BEAR + "exactly: {of: bear.zone, are: [exile]}", 2, "write '\"exile\"'"),
        (BEAR + "exactly: {of: bear.zone, are: ['\"exiled\"']}", 2, "did you mean `exile`"),
        ("tags: " + "[" * 5000, 1, "nested too deeply"),
        ("board: {A: {hand: [6000 Elf, 6000 Orc]}}", 1, "limit of 10,000 objects"),
        ("players: 2..101", 1, "limit is 100 players"),
        ("turn: " + "9" * 5000, 1, "limit of 100 digits"),
        ("title: " + "a" * 100_001, 1, "limit"),
        ("play: [" + "{draw: A}, " * 2001 + "]", 1, "limit of 2,000 steps"),
        ("tags: [&a0 [x], " + ", ".join(f"&a{n + 1} [*a{n}, *a{n}]" for n in range(60)) + "]", 1, "aliases"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_gives_its_line_and_cause(text, line, cause):
    (error,) = read_text(text, "f.yaml")
    assert isinstance(error, Unreadable)
    assert cause in error.cause
    assert error.place == ("f.yaml", line)


def test_one_bad_document_spares_the_others(either_parser):
    first, broken, unknown, last = read_text("id: a\n---\ntags: [x\nid: b\n---\nid: c\nfoo: 1\n--- # last\nid: d\n")
    assert (first.id, last.id, last.place.line) == ("a", "d", 9)
    assert (type(broken), broken.place.line) == (Unreadable, 4)
    assert (type(unknown), unknown.id, unknown.place.line) == (Unreadable, "c", 7)


def test_one_bad_json_line_spares_the_others():
    found = list(read_text('{"id": "a", "id": "b"}\n{"id": \n' + "[" * 9999 + '\n{"id": "d"}', "f.jsonl"))
    assert [(type(item), item.place.line) for item in found] == [*((Unreadable, n) for n in (1, 2, 3)), (Scenario, 4)]


def test_files_that_cannot_be_read(tmp_path, monkeypatch):
    def cause(path):
        (error,) = read_scenarios(path)
        return error.cause

    assert "no scenario file" in cause(tmp_path)
    assert "No such file" in cause(tmp_path / "absent.yaml")
    (tmp_path / "a.yaml").write_bytes(b"\x1f\x8b\x08\x00\x00\x81")
    assert "not a text file" in cause(tmp_path / "a.yaml")
    monkeypatch.setattr(limits, "FILE_BYTES", 5)
    assert "larger than the limit" in cause(tmp_path / "a.yaml")


def test_a_folder_gives_its_scenario_files_in_order(tmp_path):
    for name in ("b.yaml", "a.yml", "sub/c.YAML", "notes.txt", ".hidden/d.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"id: {name}")
    assert [scenario.id for scenario in read_scenarios(tmp_path)] == ["a.yml", "b.yaml", "sub/c.YAML"]


def test_a_mapping_that_holds_itself_or_an_object_is_refused():
    looped = {}
    looped["board"] = looped
    for mapping, cause in [(looped, "too deeply"), ({"title": object()}, "not a object")]:
        with pytest.raises(Invalid, match=cause):
            from_mapping(mapping)


CARDS = {"Moor", "Moor, Tomb of Kings", "Tomb of Kings", "Me, Myself, and I"}


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("board: {A: {hand: [Elf, Moor, Tomb of Kings]}}", "Moor, Tomb of Kings"),
        ("board: {A: {hand: [2 Moor, Tomb of Kings]}}", "2 Moor, Tomb of Kings"),
        ("for_all: {c: [Me, Myself, and I]}", "Me, Myself, and I"),
        ("play: {cast: Elf, targets: [Moor, Tomb of Kings]}", "Moor, Tomb of Kings"),
    ],
)
def test_a_name_cut_at_its_comma_is_reported_even_if_the_pieces_are_cards(text, whole):
    with pytest.raises(Invalid, match=f'f.yaml:1: .*comma.*"{re.escape(whole)}"'):
        refuse_cut_names(one(text), CARDS.__contains__)


@pytest.mark.parametrize(
    "zone", ['["Moor", Tomb of Kings]', "\n   - Moor\n   - Tomb of Kings", "[Tomb of Kings, Moor]"]
)
def test_two_cards_can_still_be_listed(zone):
    scenario = one(f"board:\n A:\n  hand: {zone}")
    refuse_cut_names(scenario, CARDS.__contains__)
    assert len(entries(scenario)) == 2


@pytest.mark.conformance
def test_every_reference_case_loads_and_is_written_back(shared):
    """But for the files that ask about combos, or that hold slips on purpose."""
    others = ("README", "loops", "noncombos", "slips")
    cases = [case for file in (shared / "cases").iterdir() if file.stem not in others for case in read_scenarios(file)]
    assert len(cases) > 2000
    assert [str(case) for case in cases if isinstance(case, Unreadable)] == []
    for mapping in map(to_mapping, cases):
        assert to_mapping(from_mapping(mapping)) == mapping
