"""What a state shows, and how a result is compared with one."""

import random
from copy import deepcopy

import pytest
from tabletop import options, scenario

from apnap.verify.oracle import keywords, libraries
from apnap.verify.oracle.audit import compare
from apnap.verify.oracle.states import normal
from apnap.verify.oracle.vectors import suite

CARDS = """
    cards:
      - {name: Dusk, type: Enchantment, text: Nonbasic lands are Mountains.}
      - {name: Crag, type: Legendary Land — Cave}
      - {name: Kite, type: Creature — Bird, pt: 1/1, text: "Flying, ward {2}, protection from red, islandwalk"}
      - {name: Weight, type: Enchantment, text: All creatures lose all abilities.}
      - {name: Blob, type: Creature — Shapeshifter, pt: 1/1, text: Changeling}
      - {name: Ox, type: Creature — Ox, pt: 1/4}
      - {name: Dial, type: Artifact, text: "{0}: Scry 1."}
      - {name: Lens, type: Artifact, text: "{T}: Scry 1."}
      - {name: Coil, type: Artifact, text: "{0}: You get {E}."}
      - {name: Crown, type: Artifact, text: "{0}: You become the monarch."}
      - {name: Veil, type: Artifact, text: "{0}: Target creature phases out."}
      - name: Mask
        type: Creature — Ox
        pt: 1/1
        text: "{0}: ~ becomes the creature type of your choice until end of turn."
"""
FIRST_KEYS = """
    name life in_game poison pool zone card as owner count id attached_to controller types colors power toughness token
    tapped face_down damage
"""


def vector(battlefield, play="", theirs=""):
    text = f"""{CARDS}
    board:
      A: {{battlefield: [{battlefield}], library: [Plains, Island, Swamp]}}
      B: {{battlefield: [{theirs}]}}
    play: [{play}]
    """
    made = suite(scenario(text), options(), 1)
    assert not made.omitted
    return made.vectors[0]


def shown(made, card):
    (outcome,) = made.outcomes
    (found,) = [obj for obj in outcome.state["objects"] if obj.get("card") == card]
    return found


class Echo:
    """A right engine, since it is told the outcomes."""

    def __init__(self, made):
        self.states = [each.state for each in made.outcomes]

    def play(self, scenario, line):
        return deepcopy(self.states[line.choose("which", list(map(str, range(len(self.states)))))])


class Terse(Echo):
    """The same, with an adapter that reports no optional key."""

    def play(self, scenario, line):
        state = super().play(scenario, line)
        kept = FIRST_KEYS.split()
        return {
            part: [{key: value for key, value in each.items() if key in kept} for each in state[part]]
            for part in ("players", "objects")
        }


def test_a_permanent_shows_its_types_and_keywords():
    made = vector("Dusk, Crag, Kite, Blob")
    assert (shown(made, "Crag")["supertypes"], shown(made, "Crag")["subtypes"]) == (["legendary"], ["mountain"])
    assert shown(made, "Kite")["keywords"] == ["flying", "landwalk", "protection", "ward"]
    assert shown(made, "Blob")["subtypes"] == ["every creature type"]
    assert shown(vector("Kite, Weight"), "Kite")["keywords"] == []


def test_a_state_shows_who_attacks_whom_and_what_blocks_it():
    made = vector("Ox, Kite", "{attack: [[Ox, B], [Kite, B]]}, {block: [[Blob, Ox]]}", "Blob")
    ox, kite, blob = (shown(made, card) for card in ("Ox", "Kite", "Blob"))
    assert (ox["attacking"], ox["blocked"], blob["blocking"]) == ("B", True, [ox["id"]])
    assert (kite["attacking"], "blocked" in kite) == ("B", False)


def test_every_creature_type_that_may_be_chosen_is_an_outcome():
    outcomes = vector("Mask", "{activate: Mask}").outcomes
    chosen = {name for each in outcomes for obj in each.state["objects"] for name in obj.get("subtypes", ())}
    assert {"ox", "goblin", "zubera"} <= chosen


@pytest.mark.parametrize(
    ("board", "key"),
    [
        (("Dusk, Crag",), "subtypes"),
        (("Kite, Weight",), "keywords"),
        (("Ox", "{attack: [[Ox, B]]}"), "attacking"),
        (("Veil, Ox", "{activate: Veil}"), "phased_out"),
        (("Coil", "{activate: Coil}"), "counters"),
        (("Crown", "{activate: Crown}"), "monarch"),
        (("Dial", "{activate: Dial}"), "library"),
    ],
)
def test_an_adapter_that_leaves_out_what_has_changed_differs(board, key):
    made = vector(*board)
    assert compare(Echo(made), made).status == "agrees"
    found = compare(Terse(made), made)
    assert found.status == "differs"
    assert f"did not report `{key}`" in found.reason


@pytest.mark.parametrize("board", [("Crag, Kite, Blob",), ("Lens", "{activate: Lens}"), ("Ox", "{advance: end}")])
def test_an_adapter_may_leave_out_what_is_as_printed(board):
    made = vector(*board)
    assert compare(Terse(made), made).status == "agrees"


def test_the_order_of_a_library_is_compared_if_it_is_reported():
    made = vector("Lens", "{activate: Lens}")
    engine = Echo(made)
    engine.states = deepcopy(engine.states[:1])
    engine.states[0]["players"][0]["library"] = ["Swamp", "Island", "Plains"]
    assert len(compare(engine, made).illegal) == 1


@pytest.mark.parametrize(
    ("found", "allowed"), [("abcc", True), ("acbc", True), ("accb", False), ("bacc", False), ("abc", False)]
)
def test_cards_in_one_pile_may_lie_in_any_order(found, allowed):
    assert libraries.allows([{"a": 1}, {"b": 1, "c": 1}, {"c": 1}], libraries.in_piles(found)) == allowed


def test_keywords_may_be_spelt_in_an_engines_own_way():
    spellings = ["FirstStrike", "double_strike", "Ward {2}", "Protection from red", "Swampwalk", "Hexproof from blue"]
    expected = ["double strike", "first strike", "hexproof from", "landwalk", "protection", "ward"]
    assert keywords.shown([*spellings, "Kicker {1}", ""]) == expected


def combat(blocks, rng):
    """Four like attackers, and a like blocker for each list of them, with any numbers and in any order."""
    ids = rng.sample(range(20), 4 + len(blocks))
    permanent = {"zone": "battlefield", "owner": "A", "card": "Ox"}
    objects = [{**permanent, "id": number, "attacking": "B"} for number in ids[:4]]
    objects += [{**permanent, "id": ids[4 + n], "blocking": [ids[k] for k in each]} for n, each in enumerate(blocks)]
    rng.shuffle(objects)
    return normal({"players": [{"name": name, "life": 20} for name in "AB"], "objects": objects})


def test_combats_are_equal_just_if_they_are_alike_but_for_numbering():
    rng = random.Random(0)
    shapes = [[[0], [0]], [[0], [1]], [[0, 1], [1, 2]], [[0, 1], [2, 3]], [[0, 1], [0, 1]], [[0, 1], [1], [2]]]
    states = [combat(shape, rng) for shape in shapes]
    assert [states.count(state) for state in states] == [1] * len(shapes)
    for shape, state in zip(shapes, states, strict=True):
        assert normal(state) == state
        assert all(combat(shape, rng) == state for _ in range(10))
