"""A family is passed over only if it really mirrors one that was proved."""

import random

import pytest
from tabletop import assert_refuted

from apnap.notation.loading import from_mapping
from apnap.verify.check import check
from apnap.verify.results import Options

BEAR = {"card": "Grizzly Bears", "as": "bear"}
INDENTURE = {"card": "Unholy Indenture", "attached": "bear"}
LAST = "seat(bear.controller) == max(seat(p), seat(q))"


def two_holders(claim=LAST, p=None, q=None, players="2..4", **rest):
    sides = {"p": p or {"battlefield": [INDENTURE]}, "q": q or p or {"battlefield": [INDENTURE]}}
    return from_mapping(
        {
            "players": players,
            "for_all": dict.fromkeys(("p", "q", "boss"), "player"),
            "board": {"boss": {"battlefield": [BEAR]}, **sides},
            "play": [{"destroy": "bear"}],
            "always": claim,
            **rest,
        }
    )


def states(scenario, watcher=None):
    found = check(scenario, watcher=watcher)
    assert found.verdict == "proved", found.reason
    return found.states


def is_mirrored(scenario):
    """A watcher is shown every family."""
    return states(scenario) < states(scenario, lambda kind, detail: None)


@pytest.mark.parametrize("players", ["2..4", ["A", "B", "C"]])
@pytest.mark.parametrize("given", [[], ["p != q"], ["boss != p and q != boss"]])
def test_interchangeable_players_are_examined_once(players, given):
    assert is_mirrored(two_holders(players=players, given=given))


@pytest.mark.parametrize(
    "differences",
    [
        {"given": ["p != boss"]},
        {"active": "p"},
        {"claim": "seat(bear.controller) >= seat(p)"},
        {"q": {"battlefield": [INDENTURE], "hand": ["Wastes"]}},
        {"q": {"battlefield": [{**INDENTURE, "tapped": True}]}},
        {"p": {"battlefield": [INDENTURE, "Glorious Anthem"]}},
        {"p": {"battlefield": [INDENTURE], "library": ["Wastes"]}},
        {"p": {"battlefield": [{**INDENTURE, "counters": {"flying": 1}}]}},
        {"play": [{"destroy": "bear"}, {"gain_life": "q", "amount": 1}]},
    ],
    ids=str,
)
def test_players_that_anything_may_tell_apart_are_not(differences):
    assert not is_mirrored(two_holders(**differences))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("You gain 1 life.", True),
        ("Create a Monster Role token attached to target creature you control.", False),
    ],
)
def test_becoming_a_copy_tells_them_apart_only_beside_a_role(text, expected):
    cards = [
        {"name": "Mimic", "type": "Artifact", "text": "{2}: ~ becomes a copy of target enchantment."},
        {"name": "Boon", "type": "Sorcery", "cost": "{1}", "text": text},
    ]
    holder = {"battlefield": [INDENTURE]}
    board = {"boss": {"battlefield": [BEAR, "Mimic"], "hand": ["Boon"]}, "p": holder, "q": holder}
    assert is_mirrored(two_holders(cards=cards, board=board)) == expected


@pytest.mark.parametrize("holder", "pq")
def test_timestamps_tell_like_entries_apart(holder):
    """The later Aura, q's, decides. So the claim fails only where p is the one that is not A, or only where q is."""
    assert_refuted(f"""
        cards: [{{name: Leash, type: Enchantment — Aura, text: "Enchant creature\\nYou control enchanted creature."}}]
        for_all: {{p: player, q: player}}
        board:
          A: {{battlefield: [{{card: Grizzly Bears, as: bear}}]}}
          p: {{battlefield: [{{card: Leash, attached: bear}}]}}
          q: {{battlefield: [{{card: Leash, attached: bear}}]}}
        given: p != q
        always: bear.controller == {"A" if holder == "p" else "B"}
    """)


@pytest.mark.parametrize("chosen", "pq")
def test_a_chosen_player_tells_them_apart(chosen):
    for guess in "AB":
        assert_refuted(f"""
            cards:
              - name: Grudge
                type: Enchantment
                text: |-
                  As ~ enters, choose a player.
                  Whenever you gain life, the chosen player loses 1 life.
            for_all: {{p: player, q: player}}
            board: {{A: {{battlefield: [{{card: Grudge, chosen: {chosen}}}]}}}}
            given: p != q
            play: [{{gain_life: A, amount: 2}}]
            always: B.life == {19 if guess == "B" else 20}
        """)


@pytest.mark.parametrize("seed", range(25))
def test_the_same_verdict_and_counterexample_without_reductions(seed):
    rng = random.Random(seed)
    terms = ["seat(p)", "seat(q)", "seat(boss)", "max(seat(p), seat(q))", "min(seat(q), seat(p))", "0", "1", "2"]
    claim = f"seat(bear.controller) {rng.choice(['==', '!=', '<=', '>='])} {rng.choice(terms)}"
    given = rng.sample(["p != q", "p != boss", "q != boss", "seat(p) > 0", "seat(q) > 0"], rng.randint(0, 2))
    scenario = two_holders(claim, players=rng.choice(["2..4", ["A", "B", "C"]]), given=given)
    reduced, plain = check(scenario), check(scenario, Options(reduce=False))
    assert reduced.verdict == plain.verdict in ("proved", "refuted")
    assert reduced.reason == plain.reason


def test_the_order_of_a_graveyard_tells_them_apart():
    ghoul = {"name": "Ghoul", "type": "Artifact", "text": "Exile the top card of your graveyard: You gain 1 life."}
    holder = {"battlefield": [INDENTURE]}
    board = {"boss": {"battlefield": [BEAR, "Ghoul"]}, "p": holder, "q": holder}
    assert not is_mirrored(two_holders(cards=[ghoul], board=board))
