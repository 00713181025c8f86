"""The closed sets: trees hold members however they are made, and the source spells none as a bare word."""

import ast
from pathlib import Path

import pytest
from tabletop import scenario

import apnap.model
from apnap.cards import cache
from apnap.cards.starter import read_tree
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, TurnStep, Until, Zone
from apnap.notation.scenario import Entry
from apnap.notation.writing import to_yaml
from apnap.verify.sweep.pieces import with_entry

ROOT = Path(apnap.model.__file__).resolve().parents[1]
FIELDS = {"zone": Zone, "origin": Zone, "destination": Zone, "to": Zone, "step": TurnStep, "until": Until}
HOLDERS_OF_EVENTS = {"event", "when", "action", "sight"}


def test_a_tree_that_is_read_from_its_notation_holds_members():
    notation = "When('move', origin='command', destination='stack', detail='read back')"
    when = read_tree(notation)
    assert (type(when.kind), type(when.origin), type(when.destination)) == (EventKind, Zone, Zone)
    assert when is t.When(EventKind.MOVE, origin=Zone.COMMAND, destination=Zone.STACK, detail="read back")
    assert repr(when) == notation


def test_a_tree_that_is_read_from_the_cache_holds_members():
    stored = cache._encoded(Card("Stored", (t.DuringStep((TurnStep.END,)),), "normal", ""))
    (read,) = cache._decoded(stored.replace(b'"end"', b'"cleanup","untap","cleanup"')).faces
    assert [step.name for step in read.steps] == ["CLEANUP", "UNTAP", "CLEANUP"]


def test_a_node_refuses_a_word_that_is_not_in_the_set():
    with pytest.raises(ValueError, match="graveyeard"):
        t.InZone("graveyeard")


def closed_set_of(syntax):
    match syntax:
        case ast.Attribute(attr="kind", value=ast.Name(id=holder) | ast.Attribute(attr=holder)):
            return EventKind if holder in HOLDERS_OF_EVENTS else None
        case ast.Attribute(attr=field):
            return FIELDS.get(field)
    return None


def bare_words(source):
    for syntax in ast.walk(ast.parse(source)):
        if isinstance(syntax, ast.Compare) and closed_set_of(syntax.left):
            other = syntax.comparators[0]
            if any(isinstance(getattr(each, "value", None), str) for each in getattr(other, "elts", [other])):
                yield ast.unparse(syntax)


def test_the_engine_compares_with_members():
    """The type checker lets a member be compared with any string, even a misspelt one."""
    assert len([*bare_words("obj.zone == 'hand' or hit.event.kind in ('tap', 'untap') or obj.zone == Zone.HAND")]) == 2
    paths = [path for folder in ("model", "constraints", "game") for path in (ROOT / folder).rglob("*.py")]
    assert paths
    assert [(path.name, found) for path in paths for found in bare_words(path.read_text(encoding="utf-8"))] == []


def test_a_scenario_that_was_built_with_members_is_written_in_words():
    built = with_entry(scenario("always: A.life == 20"), "A", Zone.EXILE, Entry("Forest"))
    assert "exile: [Forest]" in to_yaml(built)
