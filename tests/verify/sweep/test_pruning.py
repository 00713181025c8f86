"""Pruning loses nothing: a sweep finds what it would by playing every board."""

import random

import pytest

import apnap
from apnap.cards.source import open_cards
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.node import NODE_KINDS
from apnap.verify.results import Options
from apnap.verify.sweep.boards import prepare
from apnap.verify.sweep.pieces import Spot, pieces_of
from apnap.verify.sweep.placing import Group
from apnap.verify.sweep.searching import Table

DIES = {"board": {"A": {"battlefield": [{"card": "Grizzly Bears", "as": "bear"}]}}, "play": {"destroy": "bear"}}
MOURNS = "Whenever a creature dies, you gain 1 life."


def ox(text="", toughness="2", kind="Ox"):
    return f"Creature — {kind}", text, "2", toughness


@pytest.fixture
def both_ways(card_file, gist, tmp_path):
    """The cards that are in any finding, which must be the same with pruning and without."""

    def both_ways(scenario, cards, depth=1):
        pool = card_file(cards)
        pruned, whole = (
            apnap.sweep(scenario, out=tmp_path / str(reduce), pool=pool, depth=depth, reduce=reduce, jobs=1)
            for reduce in (True, False)
        )
        assert (gist(pruned), pruned.boards, pruned.unsupported_cards) == (gist(whole), whole.boards, 0)
        return {name for finding in pruned.findings() for name in finding.cards}

    return both_ways


@pytest.mark.parametrize(
    ("scenario", "like", "unlike"),
    [
        pytest.param(
            {**DIES, "always": 'count(zone="hand") == 0'},
            MOURNS,
            f"{MOURNS}\nWhenever you gain life, draw a card.",
            id="an ability that only the card's other one wakes",
        ),
        pytest.param(
            {
                "cards": {"name": "Jab", "cost": "{0}", "type": "Sorcery", "text": "Target player loses 1 life."},
                "board": {"A": {"hand": ["Jab"]}},
                "play": {"cast": "Jab", "targets": ["B"]},
                "always": "A.life == 20",
            },
            "",
            "Whenever you commit a crime, you gain 1 life.",
            id="a crime, which is noticed only if a card asks",
        ),
        pytest.param(
            {"board": DIES["board"], "play": {"damage": "bear", "amount": 5}, "always": "B.life == 20"},
            "",
            "Whenever a creature an opponent controls is dealt excess noncombat damage, you gain 1 life.",
            id="excess damage, likewise",
        ),
        pytest.param({"always": 'count(type="Elf") == 0'}, ox(), ox(kind="Elf"), id="a type that a claim counts"),
        pytest.param({"always": "all(o.toughness < 3 for o in objects())"}, ox(), ox(toughness="3"), id="a size"),
        pytest.param({"never": 'any(o.has("flying") for o in objects())'}, ox(), ox("Flying"), id="a keyword"),
        pytest.param(
            {"board": {"A": {"battlefield": ["Virulent Plague"]}}, "always": 'count(zone="graveyard") == 0'},
            ox(),
            ox(toughness="0"),
            id="a card that dies at once",
        ),
        pytest.param(
            {
                "cards": {
                    "name": "Hail",
                    "cost": "{0}",
                    "type": "Sorcery",
                    "text": "Hail deals 2 damage to each creature.",
                },
                "board": {"A": {"hand": ["Hail"]}},
                "play": {"cast": "Hail"},
                "always": "count() == 0",
            },
            ox(),
            ox("Indestructible"),
            id="a keyword that the engine looks for",
        ),
        pytest.param(
            {
                "board": {"A": {"hand": ["Grizzly Bears"], "mana": "C"}},
                "play": {"cast": "Grizzly Bears", "illegal": True},
            },
            ("Artifact", "{T}: Add {U}."),
            ("Artifact", "{T}: Add {G}."),
            id="mana for a step that was illegal",
        ),
        *(
            pytest.param(
                {
                    "board": {"A": {"hand": ["Llanowar Elves"], "battlefield": ["Swamp"]}},
                    "play": {"cast": "Llanowar Elves", "illegal": True},
                },
                "",
                text,
                id=f"{name} for a step that was illegal",
            )
            for name, text in [
                ("triggered mana", "Whenever a Swamp is tapped for mana, its controller adds an additional {G}."),
                ("replaced mana", "If a land is tapped for mana, it produces {G} instead of any other type."),
            ]
        ),
        pytest.param(
            {
                "board": {"A": {"battlefield": [{"card": "Reflecting Pool", "as": "it"}]}},
                "always": 'it.could_produce == ""',
            },
            ("Land", ""),
            ("Land — Island", ""),
            id="what a land could produce",
        ),
        pytest.param(
            {
                "board": {"A": {"battlefield": [{"card": "Reflecting Pool", "as": "it"}]}},
                "always": 'it.could_produce == ""',
            },
            ("Land", "When this land enters, you gain 1 life."),
            ("Land", "When this land enters, add {U}."),
            id="mana from an ability that never triggers",
        ),
        pytest.param(
            {"board": {"A": {"battlefield": [{"card": "Forest", "as": "it"}]}}, "always": 'it.could_produce == "G"'},
            "",
            "If a land is tapped for mana, it produces {B} instead of any other type and amount.",
            id="a replacement of mana that is never made",
        ),
        pytest.param(
            {"play": {"lose_life": "A", "amount": 20}, "always": "B.won"},
            "",
            "You can't lose the game.",
            id="an event that is only asked about",
        ),
        pytest.param(
            {"play": {"advance": "main2"}, "always": "B.life == 20"},
            ox(),
            ox("This creature attacks each combat if able."),
            id="a requirement to attack",
        ),
        pytest.param(
            {**DIES, "always": "A.life == 20"},
            "Creatures are Goblins in addition to their other types.\nWhenever an Elf dies, you gain 1 life.",
            "Creatures are Elves in addition to their other types.\nWhenever an Elf dies, you gain 1 life.",
            id="a type that only a dormant ability asks for",
        ),
        pytest.param(
            {**DIES, "always": "A.life == 20"},
            "Creatures are blue.\nWhenever a red creature dies, you gain 1 life.",
            "Creatures are red.\nWhenever a red creature dies, you gain 1 life.",
            id="a colour that only a dormant ability asks for",
        ),
        pytest.param(
            {"board": DIES["board"], "always": 'bear.colors == "G"'},
            "",
            "Creatures are red.",
            id="a colour that a claim asks of one object",
        ),
        pytest.param(
            {"board": DIES["board"], "always": "bear.power == 2"},
            "",
            "Creatures have base power and toughness 3/3.",
            id="a base size that a claim asks of one object",
        ),
        pytest.param(
            {"board": DIES["board"], "never": 'bear.is_a("Elf" if A.life == 20 else "Ox")'},
            "Creatures are Goblins in addition to their other types.",
            "Creatures are Elves in addition to their other types.",
            id="a type that a claim works out",
        ),
        pytest.param(
            {
                "format": "commander",
                "board": {"A": {"battlefield": [{"card": "Grizzly Bears", "as": "bear", "commander": True}]}},
                "always": "bear.power == 2",
            },
            "",
            "Commander creatures you own get +1/+1.",
            id="a commander",
        ),
        pytest.param(
            {
                "board": {"A": {"battlefield": [{"card": "Grizzly Bears", "as": "bear", "owner": "B"}]}},
                "play": [{"gain_control": "bear", "by": "B"}, {"destroy": "bear"}],
                "always": "B.life == 20",
            },
            "Whenever an artifact you control dies, you gain 1 life.",
            "Whenever a creature you control dies, you gain 1 life.",
            id="a controller that an effect gave",
        ),
        pytest.param(
            {
                "board": {"A": {"battlefield": [{"card": "Grizzly Bears", "as": "bear", "owner": "B"}]}},
                "play": {"destroy": "bear"},
                "always": "B.life == 20",
            },
            "Whenever a creature you control dies, you gain 1 life.",
            "Whenever a creature is put into your graveyard from the battlefield, you gain 1 life.",
            id="an owner who is not the controller",
        ),
        pytest.param(
            {**DIES, "always": 'count(zone="graveyard") == 1'},
            ox("This creature gets -2/-2 for each land card in your graveyard."),
            ox("This creature gets -2/-2 for each creature card in your graveyard."),
            id="a count that is 0 only at first",
        ),
        pytest.param(
            {"always": 'count(zone="graveyard") == 0'},
            ox("This creature gets -2/-2 as long as you control an Elf."),
            ox("This creature gets -2/-2 as long as you control an Ox."),
            id="a condition that the card itself fulfils",
        ),
        pytest.param(
            {
                "board": {"A": {"library": [{"card": "Forest", "as": "top"}]}},
                "never": "top.visible_to(B)",
            },
            "",
            "Play with the top card of your library revealed.",
            id="who sees a card",
        ),
        pytest.param(
            {
                "cards": {"name": "Rite", "cost": "{0}", "type": "Legendary Sorcery", "text": "You gain 1 life."},
                "board": {"A": {"hand": ["Rite"]}},
                "play": {"cast": "Rite", "illegal": True},
            },
            ox(),
            ("Legendary Creature — Ox", "", "2", "2"),
            id="a supertype that only the rules ask for",
        ),
        pytest.param(
            {
                "cards": {
                    "name": "Bribe",
                    "cost": "{1}",
                    "type": "Sorcery",
                    "text": "If mana from a Treasure was spent to cast this spell, you gain 1 life.",
                },
                "board": {"A": {"hand": ["Bribe"], "battlefield": ["Forest"]}},
                "play": {"cast": "Bribe"},
                "observe": "A.life",
                "always": "A.life == 20",
            },
            ("Artifact", "{T}: Add {C}."),
            ("Artifact — Treasure", "{T}: Add {C}."),
            id="a type that the record of a payment asks for",
        ),
        pytest.param(
            {
                "board": {"A": {"hand": ["Forest", "Island"]}},
                "play": [{"land": "Forest"}, {"land": "Island", "illegal": True}],
            },
            "You have no maximum hand size.",
            "You may play an additional land on each of your turns.",
            id="a rule that the game looks for",
        ),
        pytest.param(
            {
                "cards": {
                    "name": "Ward",
                    "type": "Enchantment",
                    "text": "Prevent all damage that would be dealt to you.",
                },
                "board": {"A": {"battlefield": ["Ward"]}},
                "play": {"damage": "A", "from": "Ward"},
                "always": "A.life == 20",
            },
            "You have no maximum hand size.",
            "Whenever damage that would be dealt to you is prevented, you gain 1 life.",
            id="an event that is made only for a card that watches for it",
        ),
    ],
)
def test_cards_that_differ_in_one_thing_that_matters(scenario, like, unlike, both_ways):
    assert both_ways(scenario, {"A Like": like, "B Unlike": unlike, "C Like": like}) == {"B Unlike"}


def test_a_second_card_is_judged_by_what_the_first_does(both_ways):
    cards = {"Mourner": MOURNS, "Idler": "", "Reader": "Whenever you gain life, draw a card.", "Sleeper": ""}
    assert both_ways({**DIES, "always": 'count(zone="hand") == 0'}, cards, depth=2) == {"Mourner", "Reader"}


def test_a_pair_of_which_neither_does_anything_alone(both_ways):
    cards = {"An Ox": ox(), "An Elf": ox(kind="Elf"), "A Charm": "", "Elf Bane": "Elves get -2/-2."}
    assert both_ways({"always": 'count(zone="graveyard") == 0'}, cards, depth=2) == {"An Elf", "Elf Bane"}


def test_a_card_with_an_anchor_word_is_swept(both_ways):
    anchored = "As ~ enters, choose Sun or Moon.\n• Sun — Elves get +1/+0.\n• Moon — Elves get +0/+1."
    assert both_ways({"always": "count() == 0"}, {"Blank": "", "Fork": anchored}) == {"Blank", "Fork"}


def test_a_pair_of_which_one_gives_the_type_that_the_other_waits_for(both_ways):
    cards = {
        "A Charm": "",
        "Giver": "Creatures are Elves in addition to their other types.",
        "Waiter": "Whenever an Elf dies, you gain 1 life.",
    }
    assert both_ways({**DIES, "always": "A.life == 20"}, cards, depth=2) == {"Giver", "Waiter"}


@pytest.mark.parametrize(
    "text",
    [
        "Creatures are Elves in addition to their other types.",
        "Creatures are red.",
        "Creatures have base power and toughness 3/3.",
        "Creatures get -1/-1 as long as you control an Elf.",
        "Play with the top card of your library revealed.",
        "Whenever a commander you control dies, you gain 1 life.",
    ],
)
def test_text_that_can_make_no_difference_is_not_played(text, card_file, tmp_path):
    result = apnap.sweep(DIES, out=tmp_path / "out", pool=card_file({"Blank": "", "Other": text}), jobs=1)
    assert (result.boards, result.played) == (4, 2)


class UnheardOfRule(t.Continuous):
    pass


class UnheardOfFilter(t.Filter):
    pass


for kind in (UnheardOfRule, UnheardOfFilter):
    del NODE_KINDS[kind.__name__]  # other tests go through every kind that the package has


def classes(faces, on_the_board=()):
    (board,) = prepare("it", apnap.loads("play: {draw: A}")[0], 1, Options()).boards
    board = board._replace(cards={**board.cards, "Other": Card("Other", (t.Face("Other", abilities=on_the_board),))})
    pieces = pieces_of([Card(face.name, (face,)) for face in faces])
    return sorted(len(group.pieces) for group in Table(board, Options()).first_guess(Group(Spot("A"), pieces)))


def test_a_kind_of_node_that_is_not_known_is_taken_to_matter():
    plain = [t.Face(name, types=("artifact",)) for name in "abc"]
    dormant = t.Triggered((t.When("gain_life"),), t.Draw())
    watchful = t.Triggered((t.When("draw", player=UnheardOfFilter()),), t.Draw())
    assert classes([*plain, plain[0].but(name="d", abilities=(dormant,))]) == [4]
    assert classes([*plain, plain[0].but(name="d", abilities=(watchful,))]) == [1, 3]
    assert classes([*plain, plain[0].but(name="d", abilities=(t.Static(UnheardOfRule()),))]) == [1, 3]
    assert classes(plain, on_the_board=(t.Static(UnheardOfRule()),)) == [1, 1, 1]


@pytest.mark.conformance
@pytest.mark.exhaustive
def test_a_sample_of_real_cards_gives_the_same_findings_without_pruning(shared, full_store, gist, tmp_path):
    pool = random.Random(6).sample(open_cards().pool_names(), 300)
    scenarios = apnap.load(shared / "cases" / "core.yaml")[::4]
    pruned, whole = (
        apnap.sweep(scenarios, out=tmp_path / str(reduce), pool=pool, boards=1, reduce=reduce)
        for reduce in (True, False)
    )
    assert gist(pruned) == gist(whole)
    assert len(gist(pruned)) > 20
    assert pruned.played * 2 < pruned.boards == whole.boards


def test_any_number_of_objects_is_swept_on_small_boards():
    (scenario,) = apnap.loads("""
        for_all: {n: 1..}
        board: {A: {battlefield: [{card: Soul Warden, count: n}], hand: [Memnite]}}
        play: [{cast: Memnite}]
        always: A.life == 20 + n
    """)
    boards = prepare("it", scenario, 8, Options(timeout=10)).boards
    assert {1, 2} <= {max(entry.copies for _, _, entry in each.scenario.entries()) for each in boards}
