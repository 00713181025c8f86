"""Footprints are derived from what nodes declare, and the audited game fails on whatever was not declared."""

import pytest
from auditing import audited, declared
from tabletop import assert_proved, result

from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.facets import EVERYTHING, NOTHING, Facet

BOARD = """
    cards:
    - name: Drill
      type: Enchantment
      text: |-
        Tapped creatures you control get +1/+0.
        Sacrifice a land: Tap target creature. You gain 2 life.
        If you would gain life, you gain twice that much life instead.
        This enchantment has hexproof.
    board:
      A: {battlefield: [Drill, Forest, {card: Grizzly Bears, as: bear}]}
    play: [{activate: Drill, targets: [bear]}]
    always: [A.life == 24 and bear.power == 3]
"""


@pytest.fixture
def redeclare(monkeypatch):
    def forget():
        for derived in (footprints.reads, footprints.writes, declared):
            derived.cache_clear()

    def change(kind, reads, writes):
        monkeypatch.setattr(kind, "footprint", (reads, writes))
        forget()

    assert_proved(BOARD)  # so that the short cuts remember what they derive from the true declarations
    yield change
    forget()


def complaints():
    found = set()
    with audited(lambda holder, verb, facets: found.add((type(holder), verb, facets))):
        assert_proved(BOARD)
    return found


def test_a_kind_that_says_nothing_reads_and_writes_everything():
    node = t.Clash()
    assert (footprints.reads(node), footprints.writes(node)) == (EVERYTHING, EVERYTHING)


def test_a_tree_has_the_footprint_of_its_nodes():
    tree = t.Modify(t.Each(t.AllOf((t.IsColor("G"), t.Status("tapped")))), (t.AddPT(t.Stat("life", t.You()), 0),))
    assert Facet.COLORS | Facet.TAPPED | Facet.LIFE | Facet.ZONES in footprints.reads(tree)
    assert not footprints.reads(tree) & (Facet.TYPES | Facet.SIZE)
    assert footprints.writes(tree) == Facet.SIZE


def test_a_granted_ability_is_no_part_of_the_footprint():
    grant = t.Grant(t.Activated((t.TapSymbol(),), t.FlipCoin()))
    assert (footprints.reads(grant), footprints.writes(grant)) == (NOTHING, Facet.ABILITIES)


def test_words_that_are_not_listed_read_everything():
    for node in (t.Status("dizzy"), t.Stat("weight", t.This()), t.When("day_or_night")):
        assert footprints.reads(node) == EVERYTHING


def test_true_declarations_pass():
    assert complaints() == set()


@pytest.mark.parametrize(
    ("kind", "reads", "writes", "complaint"),
    [
        (t.Status, Facet.OBJECTS, NOTHING, ("reads", Facet.TAPPED)),
        (t.IsType, Facet.OBJECTS, NOTHING, ("reads", Facet.TYPES)),
        (t.ControlledBy, Facet.OBJECTS, NOTHING, ("reads", Facet.CONTROL)),
        (t.This, NOTHING, NOTHING, ("reads", Facet.SOURCE)),
        (t.Tap, EVERYTHING, NOTHING, ("writes", Facet.TAPPED)),
        (t.AddPT, NOTHING, Facet.COLORS, ("writes", Facet.SIZE)),
        (t.Scale, NOTHING, Facet.EVENT, ("writes", Facet.QUANTITY)),
    ],
)
def test_the_audit_catches_what_is_not_declared(redeclare, kind, reads, writes, complaint):
    redeclare(kind, reads, writes)
    assert (kind, *complaint) in complaints()


def test_the_audit_sees_a_type_that_is_not_spelled_out(monkeypatch):
    board = BOARD.replace("Tapped creatures you control", "Bears").replace("target creature", "target Bear")
    with audited():
        assert_proved(board)
        monkeypatch.setattr(t.IsType, "spelled", lambda node: ())
        assert "reads ANY_TYPE" in result(board).reason


def test_the_audit_sees_a_count_that_is_negative(monkeypatch):
    board = BOARD.replace("get +1/+0", "get -1/-0 for each enchantment you control")
    monkeypatch.setattr(t.Times, "never_negative", True)
    with audited():
        assert "is negative" in result(board).reason


def test_the_audit_sees_a_write_that_is_no_event(redeclare):
    board = BOARD.replace("You gain 2 life.", "It gains flying until end of turn.")
    redeclare(t.Apply, EVERYTHING, NOTHING)
    with audited():
        found = result(board)
    assert found.verdict == "undecided"
    assert "Undeclared" in found.reason
    assert "writes EFFECTS" in found.reason
