"""The rooms whose effects are more than one plain instruction."""

import pytest
from tabletop import cast, proves

DELVE = "delve {0} Venture into the dungeon."
COFFER = "coffer [Artifact]"


def on_reaching(room, *claims):
    return [f'implies(A.is_in("{room}"), {claim})' for claim in claims]


def test_each_player_pays_the_toll_or_loses_life():
    claims = on_reaching("Veils of Fear", "A.life == 18", "(B.life == 18) == (ant.zone == 'hand')")
    sides = {"A": {"room": "Trapped Entry", "hand": DELVE}, "B": {"hand": "ant 1/1"}}
    proves(claims, cast("delve"), **sides, possible=["ant.zone == 'graveyard'"])


def test_the_oubliette_takes_one_of_each():
    claims = on_reaching("Oubliette", "count(controller=A) == 1", "coffer.zone == 'graveyard'", "ant.zone != 'hand'")
    side = {"room": "Trapped Entry", "hand": [DELVE, "ant 1/1"], "battlefield": ["ox 2/2", "elk 3/3", COFFER, "Bog"]}
    proves(claims, cast("delve"), A=side, possible=['A.is_in("Oubliette")'])


def test_the_caverns_keep_a_creature_from_attacking():
    side = {"room": "Dungeon Level", "hand": DELVE, "battlefield": "ox 2/2"}
    possible = ['A.is_in("Goblin Bazaar")']
    proves('not A.is_in("Twisted Caverns")', cast("delve"), {"attack": [["ox", "B"]]}, A=side, possible=possible)


def test_the_exiled_cards_can_be_played_later():
    side = {"room": "Lost Level", "hand": DELVE, "library": ["ant {0} 1/1", "3 Bog"]}
    proves("ant.zone == 'battlefield'", cast("delve"), {"advance": {"turn": 3}}, cast("ant"), A=side)


@pytest.mark.parametrize(
    ("room", "claim", "possible"),
    [
        ("Deep Mines", "count(zone='hand', owner=A) + count(type='otter') == 3", "ant.zone == 'battlefield'"),
        ("Archives", "count(type='otter') == 1", "ant.power == 4 and ant.has('hexproof')"),
    ],
)
def test_a_last_room(room, claim, possible):
    side = {"room": room, "hand": DELVE, "library": ["ant {9} 1/1", "ox {9} 2/2", "Bog"]}
    proves([claim, "count(zone='command') == 0"], cast("delve"), A=side, possible=[possible])
