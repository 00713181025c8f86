"""Test vectors: which boards are taken, and that a set of outcomes is whole or absent."""

import itertools
import json
from pathlib import Path

import pytest
from tabletop import options, scenario

from apnap.model.errors import Unsupported
from apnap.notation.loading import from_mapping
from apnap.verify.oracle.boards import sample
from apnap.verify.oracle.states import normal
from apnap.verify.oracle.vectors import suite
from apnap.verify.results import Limits

INDENTURES = """
    players: 2..3
    for_all: {p: player, q: player, now: player}
    given: [p != q]
    active: now
    board:
      p: {battlefield: [{card: grizzly bears, as: bear}, {card: Unholy Indenture, attached: bear}], hand: [2 Forest]}
      q: {battlefield: [{card: Unholy Indenture, attached: bear}], mana: GG}
    play: [{destroy: bear}]
"""
REEF = """
    board: {A: {battlefield: [Shivan Reef]}}
    play: [{activate: shivan reef}, {check: [A.life == 0]}, {activate: Shivan Reef, illegal: true}]
    observe: [A.life < 20]
"""


def test_a_finite_family_is_exported_whole(command):
    run = command("export", INDENTURES)
    (record,) = run.records
    assert (run.status, record["version"], record["all_boards"], len(record["vectors"])) == (0, 1, True, 2 + 6)
    for vector in record["vectors"]:
        (outcome,) = vector["outcomes"]
        (bear,) = [obj for obj in outcome["state"]["objects"] if obj.get("as") == "bear"]
        last = max(vector["bindings"]["p"], vector["bindings"]["q"], key=vector["scenario"]["players"].index)
        assert (bear["controller"], bear["counters"], bear["power"]) == (last, {"+1/+1": 1}, 3)


@pytest.mark.parametrize("text", [INDENTURES, INDENTURES.replace("2..3", "2.."), "for_all: {k: 0..}"])
def test_a_bounded_export_says_so(command, text):
    (record,) = command("export", text, "--boards", 7).records
    assert (record["all_boards"], len(record["vectors"])) == (False, 7)
    assert record["scope"].startswith("only the 7 smallest")


def test_every_board_comes_once():
    boards, is_all = sample(scenario("{for_all: {k: -1..2, b: bool, p: player}, given: [k != 1]}"), 12)
    found = sorted(tuple(board.bindings.values()) for board in boards)
    assert (found, is_all) == (list(itertools.product([-1, 0, 2], [False, True], "AB")), True)


def test_every_outcome_is_listed_and_an_illegal_step_has_none(command):
    played, attempt = command("export", REEF).records[0]["vectors"]
    ends = {(each["state"]["players"][0]["pool"], each["observed"]["A.life < 20"]) for each in played["outcomes"]}
    assert ends == {("C", False), ("U", True), ("R", True)}
    assert played["scenario"]["play"] == [{"activate": "Shivan Reef"}]
    assert (attempt["attempt"], attempt["outcomes"]) == (3, [])


def test_a_vector_is_a_scenario_with_nothing_left_to_defaults():
    for vector in suite(scenario(INDENTURES), options(), 4).vectors:
        side = vector.scenario["board"][vector.bindings["p"]]
        assert side["life"] == 20
        assert (side["hand"], side["library"]) == ([{"card": "Forest", "count": 2}], [{"card": "Wastes", "count": 30}])
        assert side["battlefield"][0] == {
            "card": "Grizzly Bears",
            "as": "bear",
            "timestamp": side["battlefield"][0]["timestamp"],
        }
        (again,) = suite(from_mapping(json.loads(json.dumps(vector.scenario))), options(), 1).vectors
        assert [each.state for each in again.outcomes] == [each.state for each in vector.outcomes]


def test_outcomes_are_the_same_without_reductions():
    reduced, plain = (suite(scenario(INDENTURES), options(reduce=flag), 8).vectors for flag in (True, False))
    assert [[o.state for o in v.outcomes] for v in reduced] == [[o.state for o in v.outcomes] for v in plain]


def test_a_search_that_is_cut_short_exports_no_outcome():
    counts = set()
    for states in range(1, 30):
        made = suite(scenario(REEF), options(limits=Limits(states=states)), 1)
        played = [vector for vector in made.vectors if vector.attempt is None]
        assert played or (made.omitted[0].verdict == "undecided" and not made.all_boards)
        counts.add(len(played[0].outcomes) if played else None)
    assert counts == {None, 3}


def test_only_the_boards_with_an_unsupported_card_are_left_out(command):
    text = """
        cards: [{name: Oddity, type: Artifact, text: Frobnicate twice.}]
        for_all: {thing: [Forest, Oddity]}
        board: {A: {battlefield: [{card: thing}]}}
    """
    run = command("export", text)
    (record,) = run.records
    assert [each["bindings"] for each in record["vectors"]] == [{"thing": "Forest"}]
    assert [(each["bindings"], each["verdict"]) for each in record["omitted"]] == [({"thing": "Oddity"}, "unsupported")]
    assert (run.status, record["all_boards"]) == (3, False)
    assert "Oddity" in run.err


@pytest.mark.parametrize("text", ["bored: {}", "{for_all: {k: 0..3}, given: [k > 3]}"])
def test_bad_input(command, text):
    run = command("export", text)
    assert (run.status, run.records[0]["vectors"], run.records[0]["omitted"][0]["verdict"]) == (2, [], "invalid")


def test_only_an_earlier_export_is_replaced(command):
    assert [command("export", REEF, "--out", "new/vectors.jsonl").status for _ in range(2)] == [0, 0]
    assert len(json.loads(Path("new/vectors.jsonl").read_text())["vectors"]) == 2
    assert command("export", REEF, "--out", "case.yaml").status == 2
    assert "Shivan Reef" in Path("case.yaml").read_text()


def state(*hosts):
    """Two like creatures, numbered 1 and 2, and an Aura on each of the hosts."""
    permanent = {"zone": "battlefield", "owner": "A"}
    objects = [{**permanent, "id": number, "card": "Bear"} for number in (1, 2)]
    objects += [{**permanent, "id": 3 + n, "card": "Aura", "attached_to": host} for n, host in enumerate(hosts)]
    return normal({"players": [{"name": name, "life": 20} for name in "AB"], "objects": objects})


def test_states_are_equal_up_to_numbering():
    assert state(1, 1) == state(2, 2) != state(1, 2) == state(2, 1)
    assert state(1, "A") == state("A", 2) != state("B", 2)
    assert normal(state(1, 3, "B")) == state(1, 3, "B")
    with pytest.raises(Unsupported, match="ring"):
        state(4, 3)
