"""A slip in a claim or on a board is read as it was meant, or refused with a hint. It is never proved."""

import json

import pytest
from tabletop import assert_proved

from apnap.notation.counter_kinds import counter_kind
from apnap.notation.loading import read_scenarios, read_text
from apnap.notation.scenario import Unreadable
from apnap.verify.check import check

BOARD = """
cards:
  - {name: Tricolour Ox, cost: "{W}{U}{G}", type: Creature — Ox, pt: 2/2}
  - {name: Coin Press, cost: "{1}", type: Artifact, text: "{T}: Create a Treasure token."}
  - {name: Dynamo, cost: "{1}", type: Artifact, text: "{T}: Put a charge counter on this artifact."}
board:
  A:
    mana: GWU
    battlefield: [{card: Tricolour Ox, as: ox}, {card: Coin Press, as: press}, {card: Dynamo, as: dynamo}]
    graveyard: [{card: Forest, as: forest}]
play: [activate: press]
"""


def answer(claims):
    (read,) = read_text(BOARD + claims)
    if isinstance(read, Unreadable):
        return "invalid", str(read)
    result = check(read)
    return result.verdict, result.reason


@pytest.mark.parametrize(
    "claim",
    [
        'ox.colors == "GWU"',
        'ox.colors == "green, white and blue"',
        '"{U}{G}{W}" == ox.colors',
        'ox.colors in ("R", "GUW")',
        '"GW" in ox.colors',
        '"green" in ox.colors',
        'ox.colors in "WUBRG"',
        'press.colors == "colorless"',
        'A.pool == "GWU"',
        '"GW" in A.pool',
        '(ox.colors, A.pool) == ("UGW", "UGW")',
        'any(o.colors == "GUW" for o in objects())',
        'any(c == "blue" for c in ox.colors)',
        '(ox.zone if A.life > 0 else forest.zone) == "Battlefield"',
        'any(o.owner == "A" for o in objects())',
        "press.tapped == 1",
        "not ox.blocking and not ox.attached_to and A.pool",
        "sum(o.power or 0 for o in objects()) == 2",
        'ox.counters("+1+1 counters") == 0',
        'dynamo.counters("charge") == 0',
        'count(name="Treasure Token") == 1',
    ],
)
def test_it_is_read_as_it_was_meant(claim):
    assert answer(f"always: [{json.dumps(claim)}]")[0] == "proved"


@pytest.mark.parametrize(
    ("claim", "hint"),
    [
        ("A.life == 3 or 4", "no condition"),
        ("A.life == (3 or 4)", "no condition"),
        ("ox.damage", "ox.damage > 0"),
        ("any(o.damage for o in objects())", "is a number"),
        ("ox.damage if A.life > 0 else False", "is a number"),
        ("not ox.owner", "no condition"),
        ("not ox.zone", "no condition"),
        ('ox.power == "2"', "without quotes"),
        ('ox.power in (1, "2")', "without quotes"),
        ('ox.tapped == "false"', "never equal"),
        ("ox.triggered == True", "never equal"),
        ("A.life == None", "never equal"),
        ("A.pool == 3", "never equal"),
        ("ox.controller == press", "never equal"),
        ("ox.blocking == press", "never equal"),
        ("ox.zone == ox.name", "never equal"),
        ("(ox.power, ox.toughness) == (2, 2, 2)", "never equal"),
        ('(ox.power, ox.toughness) == "2/2"', "never equal"),
        ("A in objects()", "never equal"),
        ('"Forest" in objects(zone="exile")', "never equal"),
        ('"grave" in [o.zone for o in objects()]', "unknown zone"),
        ('ox.colors == "multicolored"', "letters"),
        ('ox.colors == "G" + "W" + "U"', "order"),
        ('A.pool == "2G"', "letters"),
        ('any(o.controller == A for o in objects(zone="graveyard"))', "owner"),
        ('count(zone="hand", controller=A) > 0', "owner"),
        ('count(zone="graveyard", tapped=True) > 0', "permanent"),
        ('dynamo.counters("chrage") > 0', "`charge`"),
        ('dynamo.counters("oil") > 0', "charge"),
        ('ox.counters("+1") > 0', "+1/+1"),
        ('ox.counters("poison") > 0', "nothing in this scenario"),
        ('count(name="Treasure") > 0', "Treasure"),
        ('count(name="Ox") > 0', "Ox"),
        ('(ox.name, 1) == ("Tricolor Ox", 1)', "Tricolour Ox"),
    ],
)
def test_it_is_refused_with_a_hint(claim, hint):
    verdict, reason = answer(f"never: [{json.dumps(claim)}]")
    assert verdict == "invalid" and hint in reason, reason


def test_the_values_of_exactly_are_typed_too():
    assert answer("""exactly: [{of: ox.colors, are: ['"GWU"']}]""")[0] == "proved"
    assert answer("""exactly: [{of: ox.power, are: ['"2"']}]""")[0] == "invalid"


@pytest.mark.parametrize("written", ["+1/+1", "+1+1", "+1 / +1", "P1P1", "+1/+1 Counters"])
def test_ways_to_write_a_counter(written):
    assert counter_kind(written) == "+1/+1"


@pytest.mark.parametrize("kind", ["1/1", "+1", "loyality", "plus one"])
def test_a_board_cannot_hold_a_mistyped_counter(kind):
    (read,) = read_text(f'board: {{A: {{battlefield: [{{card: Forest, counters: {{"{kind}": 1}}}}]}}}}\nalways: True')
    assert isinstance(read, Unreadable) or check(read).verdict == "invalid"


def test_a_counter_may_be_made_up():
    assert_proved(
        """
        board: {A: {battlefield: [{card: Forest, as: f, counters: {zyzzyva: 1}}]}}
        always: f.counters("zyzzyva") == 1
        """
    )


@pytest.mark.conformance
def test_no_shared_slip_is_proved(shared, full_store):
    slips = list(read_scenarios(shared / "cases" / "slips.yaml"))
    assert len(slips) >= 13
    assert {check(slip).verdict for slip in slips if not isinstance(slip, Unreadable)} <= {"refuted", "invalid"}
