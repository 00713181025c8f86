from __future__ import annotations

from typing import ClassVar

import pytest

from apnap.cards.source import open_cards
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.english.events import _EVENTS
from apnap.model.english.wording import WORDINGS
from apnap.model.node import NODE_KINDS, descendants

CREATURE = t.AllOf((t.InZone("battlefield"), t.IsType("creature")))
YOURS = t.AllOf((CREATURE, t.ControlledBy(t.You())))
EQUIP = t.Activated((t.ManaCost(("2",)),), t.Attach(t.This(), t.Target(0, YOURS)), as_sorcery=True)
DIES = t.When("move", t.Is(t.This()), origin="battlefield", destination="graveyard")


@pytest.mark.parametrize(
    ("node", "english"),
    [
        (t.Activated((t.TapSymbol(),), t.AddMana(("G",))), "{T}: Add {G}."),
        (t.Activated((t.LoyaltyCost(-2),), t.Draw(2)), "−2: Draw two cards."),
        (
            t.Keyword("equip", (EQUIP,)),
            "Equip {2} ({2}: Attach this to target creature you control. Activate only as a sorcery.)",
        ),
        (
            t.Triggered((DIES,), t.LoseLife(2, t.Each(t.Opponent(t.You())))),
            "Whenever this dies, each opponent loses 2 life.",
        ),
        (t.Static(t.Modify(t.Each(YOURS), (t.AddPT(1, -1),))), "Each creature you control gets +1/-1."),
        (t.Activated((t.Perform(t.Sacrifice(t.Chosen(YOURS))),), t.Scry(1)), "Sacrifice a creature: Scry 1."),
        (
            t.Triggered((t.When("step", player=t.Is(t.You()), detail="upkeep"),), t.Draw()),
            "At the beginning of your upkeep, draw a card.",
        ),
        (t.Forbid(t.When("counter", t.Is(t.This()))), "this can't be countered"),
        (t.Tap(t.Target(0, CREATURE, 0, 2)), "Tap up to two target creatures."),
        (
            t.AllOf((t.InZone("graveyard"), t.IsType("elf"), t.Not(t.IsColor("B")), t.OwnedBy(t.You()))),
            "a nonblack Elf card in your graveyard",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_trees_read_as_english(node, english):
    assert describe(node) == english


@pytest.fixture
def scratch_kinds():
    known = set(NODE_KINDS)
    yield
    for name in set(NODE_KINDS) - known:
        del NODE_KINDS[name]


def test_a_new_kind_of_node_brings_its_own_wording_or_is_spelt_out(scratch_kinds):
    class Wibble(t.Effect):
        english: ClassVar[str] = "{who:does wibble} {count:of card}[ loudly{loud:?}]"
        who: t.Ref
        count: int = 1
        loud: bool = False
        unworded: int = 0

    class Wobble(t.Effect):
        what: t.Ref

        def say(self, phrase):
            return f"wobble {phrase(self.what)}"

    class WubbleAbout(t.Effect):
        what: t.Ref
        face_up: bool = False

    assert describe(Wibble(t.You())) == "Wibble a card."
    assert describe(Wibble(t.ActivePlayer(), 2, True, 3)) == "The active player wibbles two cards loudly [unworded: 3]."
    assert describe(Wobble(t.This())) == "Wobble this."
    assert describe(WubbleAbout(t.This(), True)) == "Wubble about [what: this; face up]."


def test_every_wording_is_for_a_kind_that_exists():
    assert set(WORDINGS) <= set(NODE_KINDS)


@pytest.mark.parametrize("kind", [*_EVENTS, "move", "step", "any"])
def test_every_part_of_an_event_is_said(kind):
    parties = {field: t.Named(f"The{field}") for field in ("subject", "player", "source")}
    when = t.When(kind, **parties, origin="hand", destination="exile", detail="odd", tags=("red",), at_least=7)
    for node in (when, t.Forbid(when), t.Triggered((when,), t.Draw())):
        for word in ("Thesubject", "Theplayer", "Thesource", "hand", "exile", "odd", "red", "7"):
            assert word in describe(node)


def assert_no_field_is_lost(cards):
    """Putting any optional field back to its default must change what is said."""
    nodes = {node for card in cards for face in card.faces for node in descendants(face)}
    assert nodes
    for node in nodes:
        said = describe(node)
        for name, default in node.defaults.items():
            if isinstance(node, t.When) and isinstance(getattr(node, name), t.Filter):
                continue  # it may only say what goes without saying; the test of events covers these
            if type(default) is not object and (plainer := node.but(**{name: default})) is not node:
                assert describe(plainer) != said, (node, name)


def test_no_field_of_a_starter_card_is_lost():
    cards = open_cards()
    assert_no_field_is_lost(map(cards.find, cards.pool_names()))


@pytest.mark.conformance
def test_no_field_of_a_real_card_is_lost(full_store):
    cards = open_cards()
    assert_no_field_is_lost(map(cards.find, cards.pool_names()[::10]))
