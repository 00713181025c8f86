"""Four-player Commander boards are proved in few states, and twins of them that fail in one rare line are refuted."""

import json

import pytest

from apnap.cli.batch import gather
from apnap.notation.loading import read_text
from apnap.verify.check import check
from apnap.verify.results import Limits, Options

pytestmark = pytest.mark.conformance

FEW = Options(timeout=None, limits=Limits(states=1500))
OUT_OF_REACH = {"turn-cycle-late"}

# By case: aliases for cards of A, and a claim that only a rare line breaks.
TWINS = [
    ("six-mana", {}, "A.life == 40"),
    ("six-mana", {"a": "Plains", "b": "Sol Ring", "c": "Command Tower"}, "a.tapped or b.tapped or c.tapped"),
    ("six-mana-5c", {}, "A.life >= 37"),
    ("fetch-draw3", {"a": "Mox Opal", "b": "Farewell", "c": "Skullclamp"}, "'library' in (a.zone, b.zone, c.zone)"),
    ("fetch-draw3", {}, "count(zone='hand', owner=A, name='Plains') < 3"),
    ("tutor", {}, "count(zone='hand', name='Chrome Mox') == 0"),
    ("wheel-tithe", {}, "count(name='Treasure Token') < 21"),
    ("attack-8v6-any", {}, "count(controller=B, type='creature') > 0"),
    ("attack-8v6-any", {}, "a4.zone == 'battlefield'"),
    ("wrath-one-artist", {}, "A.life > 40"),
    ("storm-10-grapeshot", {}, "B.life > 28"),  # all ten copies, and 2 from a trigger
]


def verdicts(path, leaving_out=()):
    scenarios = [each for each in gather([str(path)]) if each.id not in leaving_out]
    return {each.id or each.title: check(each, FEW).verdict for each in scenarios}


def test_everyday_plays_are_proved(shared, full_store):
    found = verdicts(shared / "cases" / "real-size.jsonl", OUT_OF_REACH)
    assert (len(found), set(found.values())) == (41, {"proved"}), found


def test_the_slow_inputs_are_proved(shared, full_store):
    found = verdicts(shared / "inputs" / "slow")
    assert set(found.values()) == {"proved"}, found


@pytest.mark.parametrize(("name", "aliases", "claim"), TWINS)
def test_one_rare_line_refutes(name, aliases, claim, shared, full_store):
    cases = map(json.loads, (shared / "cases" / "real-size.jsonl").read_text(encoding="utf-8").splitlines())
    case = next(each for each in cases if each["id"] == name)
    for alias, card in aliases.items():
        zone = next(held for held in map(case["board"]["A"].get, ("battlefield", "library")) if card in held)
        zone[zone.index(card)] = {"card": card, "as": alias}
    (twin,) = read_text(json.dumps(case | {"always": [claim]}))
    result = check(twin, FEW)
    assert (result.verdict, result.refuted_by) == ("refuted", "claim"), result.reason
