"""A permanent that is set aside costs no object, and comes back in each way that play can turn on it."""

from functools import partial
from operator import add

import pytest
from tabletop import board, card, creature, enchantment, named

from apnap.game.core import aside
from apnap.notation.loading import read_text
from apnap.verify.check import verdict_of
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Options, Verdict
from apnap.verify.shortcuts import bystanders, depths

_MARTYR = creature("Martyr", "When this creature dies, each opponent loses 3 life.")
_KING = card("King", "Legendary Creature — Bear", "When King dies, each opponent loses 3 life.", "2/2")
_BANNER = enchantment("Banner", "Creatures you control get +1/+1.")
_FANGS = enchantment("Fangs", "Creatures you control have lifelink.")
_SPITE = enchantment("Spite", 'Creatures you control have "When this creature dies, each opponent loses 3 life."')
_MIRE = enchantment("Mire", "Each land is a Swamp in addition to its other land types.")
_LAMP = enchantment("Lamp", 'Lands you control have "{T}: Add {B}."')
_IDLER = card("Idler", "Artifact", "{9}: You gain 1 life.")
_TOKEN = "Create a 1/1 white Soldier creature token."
_FIGHT = ({"attack": [["ox", "B"]]}, {"block": "any"}, {"advance": "main2"})


def _spell(text, claim="B.life == 20", cost="{0}", **keys):
    return board({"cast": "spell"}, hand=f"spell {cost} {text}", always=[claim], **keys)


def _checked(text, monkeypatch, fewest=0):
    monkeypatch.setattr(bystanders, "FEWEST", fewest)
    inquiry = Inquiry(next(read_text(text)), Options())
    return verdict_of(inquiry), {each.card.name for each in inquiry._sleepers.now.bystanders}


_TURNS_ON_ONE = {
    "it is swept away": _spell("Destroy all creatures.", A=[_MARTYR]),
    "it is a target": _spell("Destroy target creature.", A=["ox 2/2", _MARTYR]),
    "it is sacrificed": _spell("Sacrifice a creature.", A=["ox 2/2", _MARTYR]),
    "a step names it": board({"destroy": "Martyr"}, A=[_MARTYR], always=["B.life == 20"]),
    "it is counted": _spell("Each opponent loses 1 life for each Bear you control.", A=[_MARTYR]),
    "its devotion is": _spell(
        "Each opponent loses life equal to your devotion to green.", A=[creature("Elk", cost="{G}")]
    ),
    "a claim counts it": board(A=[_MARTYR], always=['count(controller=A, type="bear") == 0']),
    "a claim counts it by what is not indexed": board(A=[_MARTYR], always=["count(owner=A, tapped=False) == 0"]),
    "a claim lists it": board(A=[_MARTYR], always=["all(each.power == 1 for each in objects(controller=A))"]),
    "an effect shrinks it": board(A=[_MARTYR, enchantment("Rot", "All creatures get -2/-2.")], always=["B.life == 20"]),
    "it is listed twice, as a legend": board(A=[_KING, _KING], always=["B.life == 20"]),
    "its namesake enters": board({"cast": "it"}, A=[_KING], hand=[named(_KING, "it")], always=["B.life == 20"]),
    "it blocks": board(*_FIGHT, A=["ox 2/2"], B=[_MARTYR], always=["A.life == 20"]),
    "it must attack": board(
        {"advance": "main2"},
        A=[_MARTYR, enchantment("Drums", "Creatures you control attack each combat if able.")],
        always=["B.life == 20"],
    ),
    "it is walked on": board(
        *_FIGHT,
        A=["ox 2/2 Swampwalk"],
        B=["wall 0/4", card("Fen", "Land — Swamp", cost=None)],
        possible=["B.life == 20"],
    ),
    "it pays": _spell(
        "You gain 1 life.",
        "A.life == 21",
        "{1}",
        A=["plot {T}: Add {C}.", card("Thorn", "Land", "{T}, Pay 1 life: Add {C}.", cost=None)],
    ),
    "its mana has a rider, though the pool would do": _spell(
        "You gain 1 life.",
        "A.life == 21",
        "{1}",
        mana="G",
        A=[
            card(
                "Well",
                "Land",
                "{T}: Add {C}. When that mana is spent to cast an instant spell, you gain 5 life.",
                cost=None,
            )
        ],
    ),
    "it is given a way to pay": _spell(
        "You gain 1 life.", "plot.tapped", "{B}", A=["plot {T}: Add {B}.", "Bog", _LAMP]
    ),
    "it is given a type": _spell("Each opponent loses 1 life for each Swamp you control.", A=["Bog", _MIRE]),
    "it gives a bonus": board(A=["ox 2/2", _BANNER], always=["ox.power == 2"]),
    "its bonus saves a creature": board(
        {"damage": "ox", "amount": 2}, A=["ox 2/2", _BANNER], always=['ox.zone == "graveyard"']
    ),
    "its bonus saves a token": _spell("Create a 0/0 green Germ creature token.", "count(token=True) == 0", A=[_BANNER]),
    "its bonus is remembered": _spell(
        "Destroy target Otter. Each opponent loses life equal to its power.", "B.life == 18", A=["ox 2/2", _BANNER]
    ),
    "it gives a keyword": board(*_FIGHT, A=["ox 2/2", _FANGS], always=["A.life == 20"]),
    "an effect reads that keyword": board(
        A=["ox 2/2", _FANGS, "feast [Enchantment] Creatures you control with lifelink get +1/+1."],
        always=["ox.power == 2"],
    ),
    "it gives a trigger": board({"destroy": "ox"}, A=["ox 2/2", _SPITE], always=["B.life == 20"]),
    "it gives one to a token that may be made": board(
        {"gain_life": "A"},
        A=[
            "font*2 [Enchantment] Whenever you gain life, you may create a 1/1 white Soldier creature token.",
            enchantment("Cry", 'Creatures you control have "When this creature enters, each opponent loses 3 life."'),
        ],
        always=["B.life == 20"],
    ),
    "it favours a type that nothing else names": _spell(
        "Target Otter becomes the creature type of your choice until end of turn.",
        "ox.power == 2",
        A=["ox 2/2", enchantment("Horde", "Goblins you control get +1/+1.")],
    ),
    "it protects from such a type": board(
        {"cast": "spell", "targets": ["ox"]},
        {"damage": "elk", "amount": 2, "from": "ox"},
        hand="spell {0} Target creature becomes the creature type of your choice until end of turn.",
        A=["ox 2/2", "elk 2/2", enchantment("Fence", "Creatures you control have protection from Goblins.")],
        always=['elk.zone == "graveyard"'],
    ),
    "it took another shape as it entered": board(
        A=[creature("Clay", "As this creature enters, it becomes your choice of a 3/3 creature or a 2/0 creature.")],
        always=['count(type="creature") == 1'],
    ),
    "it leaves with its owner": board(
        {"lose_life": "C", "amount": 20},
        A=[enchantment("Vigil", "Whenever a creature leaves the battlefield, you gain 1 life.")],
        C=[creature("Elk")],
        always=["A.life == 20"],
    ),
}


@pytest.mark.parametrize("way", _TURNS_ON_ONE)
def test_a_claim_that_fails_only_by_a_bystander_is_refuted(way, monkeypatch):
    for fewest in (100, 0):
        result, _ = _checked(_TURNS_ON_ONE[way], monkeypatch, fewest)
        assert (result.verdict, result.refuted_by) == (Verdict.REFUTED, "claim"), result.reason


_LEAVES_THEM_ASIDE = {
    "a round of turns": board(
        {"advance": {"turn": 3}}, A=["ox 2/2", _MARTYR, _BANNER, _FANGS], always=["A.life == 20"]
    ),
    "a count": _spell("You gain 1 life for each Bear.", "A.life == 21", A=[_MARTYR, _BANNER, _FANGS]),
    "a mild effect": board(
        A=["Bog", "plot {9}: Scry 1.", _MIRE, _MARTYR, _BANNER, _FANGS], always=['plot.is_a("swamp")']
    ),
    "a token that nothing reads": _spell(_TOKEN, "count(token=True) == 1", A=[_MARTYR, _BANNER, _FANGS]),
    "another player's combat": board(*_FIGHT, A=["ox 2/2"], C=[_MARTYR, _BANNER, _FANGS], always=["B.life == 18"]),
}


@pytest.mark.parametrize("play", _LEAVES_THEM_ASIDE)
def test_what_takes_no_part_stays_aside(play, monkeypatch):
    result, left = _checked(_LEAVES_THEM_ASIDE[play], monkeypatch)
    assert result.verdict is Verdict.PROVED, result.reason
    assert left >= {"Martyr", "Banner", "Fangs"}


def test_a_crowded_board_has_bystanders_by_default(monkeypatch):
    text = _spell(
        "Destroy all creatures.", 'B.life == 17 and count(type="artifact") == 120', A=[_MARTYR, *[_IDLER] * 120]
    )
    result, left = _checked(text, monkeypatch, bystanders.FEWEST)
    assert (result.verdict, left) == (Verdict.PROVED, {"Idler"})


_DEEP = {
    "they are drawn": _spell("Draw three cards.", 'count(zone="hand") < 3', library=["Cub", "Urn", "Bog"]),
    "they are searched": _spell(
        "Search your library for a creature card, put it onto the battlefield, then shuffle. Sacrifice a creature.",
        library=["Urn", "Bog", _MARTYR],
    ),
    "they are shuffled": _spell(
        "Shuffle your library. Mill a card.", 'count(zone="graveyard", type="land") == 0', library=["Urn", "Cub", "Bog"]
    ),
    "they are counted": _spell(
        "You gain 1 life.", 'count(zone="library", owner=A) == 1', library=["Urn", "Cub", "Bog"]
    ),
    "a step names one": board({"enter": "Cub"}, library=["Urn", "Bog", "Cub"], always=['count(type="bear") == 0']),
}


@pytest.mark.parametrize("way", _DEEP)
def test_a_claim_that_fails_only_by_the_depths_of_a_library_is_refuted(way, monkeypatch):
    monkeypatch.setattr(depths, "searched", lambda _: [])
    for kept in (100, 1):
        monkeypatch.setattr(depths, "KEPT", kept)
        result, _ = _checked(_DEEP[way], monkeypatch)
        assert (result.verdict, result.refuted_by) == (Verdict.REFUTED, "claim"), result.reason


def test_the_depths_of_a_library_stay_out_while_its_top_is_drawn():
    text = _spell("Draw two cards.", 'count(zone="hand") == 2', library=["Urn", "Cub", "Bog"] * 50)
    inquiry = Inquiry(next(read_text(text)), Options())
    assert verdict_of(inquiry).verdict is Verdict.PROVED
    assert [kept for _, kept in inquiry._sleepers.now.cuts] == [depths.KEPT]


@pytest.mark.parametrize("read", [list, len, bool, lambda it: it[0], lambda it: (*it,), partial(add, ()), sorted])
def test_no_ordinary_read_gets_past_a_partial_list(read):
    with pytest.raises(aside.Needed):
        read(aside.Partial((), None))
