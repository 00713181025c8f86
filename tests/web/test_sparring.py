"""Strategies in the workbench's answers, and games against them, without a browser."""

import json

import pytest

from apnap.model.errors import Invalid
from apnap.web import service

CARDS = """
cards:
  - {name: "Rex, the Hound", type: Creature, pt: 2/2}
  - {name: Cub, type: Creature, pt: 2/2}
  - {name: Pup, type: Creature, pt: 2/2}
  - {name: "Gate, of Oak", type: Creature, pt: 0/3}
  - {name: Fence, type: Creature, pt: 0/3}
  - {name: Toss, cost: "{0}", type: Sorcery, text: "Flip a coin. If you win the flip, you gain 2 life."}
"""
COMBAT = f"""{CARDS}
board:
  A: {{battlefield: ["Rex, the Hound", Cub, Pup]}}
  B: {{life: 2, battlefield: ["Gate, of Oak", Fence]}}
play: [{{free: all, until: main2}}]
forces: [{{by: A, that: A.won}}]
"""
COIN = CARDS + "board: {A: {hand: [Toss]}}\nplay: [{cast: Toss}]\nforces: [{by: A, that: A.life >= 20}]"


def ask(kind, **fields):
    return json.loads(json.dumps(service.answer({"kind": kind, **fields}, lambda news: None)))


def played(text, *options):
    moves, game = [], ask("spar", text=text)
    for option in options:
        moves.append({"number": game["question"]["number"], "option": option})
        game = ask("spar", text=text, moves=moves)
    return game


def labels(game):
    return [option["label"] for option in game["question"]["options"]]


def test_blocks_are_chosen_creature_by_creature():
    for earlier, blocker in (((), "Fence"), (("Rex, the Hound",), "Gate, of Oak")):
        game = played(COMBAT, *earlier)
        assert game["question"]["text"] == f"B chooses what {blocker} blocks"
        assert labels(game) == ["nothing", "Cub", "Pup", "Rex, the Hound"]
        assert game["board"]["step"] == "attackers"


@pytest.mark.parametrize(
    ("blocks", "life"), [(("nothing", "nothing"), "-4"), (("Cub", "Cub"), "-2"), (("Rex, the Hound", "Pup"), "0")]
)
def test_the_board_follows_the_moves(blocks, life):
    game = played(COMBAT, *blocks)
    assert game["question"] is None
    assert game["board"]["sides"][1]["life"] == life
    assert game["before"]["sides"][1]["life"] == "2"


def test_the_user_decides_for_chance():
    assert labels(played(COIN)) == ["lost", "won"]
    assert [played(COIN, flip)["board"]["sides"][0]["life"] for flip in ("lost", "won")] == ["20", "22"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"moves": [{"number": 0, "option": "edge"}]}, "not among"),
        ({"moves": [{"number": 0, "option": "won"}] * 2}, "play has ended"),
        ({"moves": ["won"]}, "each of `moves`"),
        ({"strategy": 1}, "no strategy"),
        ({"text": COIN.replace(">= 20", ">= 22")}, "cannot force"),
        ({"text": COIN + "\nfor_all: {k: 0..1}"}, "one board only"),
    ],
)
def test_what_cannot_be_played_is_refused(fields, cause):
    with pytest.raises(Invalid, match=cause):
        ask("spar", **{"text": COIN} | fields)


def test_a_family_offers_one_board_to_play_on():
    answer = ask("explain", text=COIN.replace("A: {", "A: {life: k, ").replace("20", "k") + "\nfor_all: {k: 1..}")
    assert answer["verdict"] == "proved"
    assert labels(played(answer["example"])) == ["lost", "won"]


def test_a_draft_keeps_free_play_and_its_claims():
    draft = ask("read", text=COMBAT)["draft"]
    assert draft["play"] == [{"free": "all", "until": "main2"}]
    assert draft["forces"] == [{"by": "A", "that": "A.won"}]
    assert ask("read", text=ask("write", draft=draft)["text"])["draft"] == draft
