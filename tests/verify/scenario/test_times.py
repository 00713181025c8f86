"""`times` counts what has happened since play began."""

import json

import pytest
from tabletop import activate, advance, assert_proved, board, cast, exactly, instant, placed, proves, result, verdict

KINDS = ("enters", "dies", "cast", "draw", "untap", "combat", "extra_turn")
FIDGET = "fidget [Artifact] {T}: Untap this artifact."
FREE = {"free": "all", "until": "resolved"}


def counts(**expected):
    return [f"times('{kind}') == {expected.get(kind, 0)}" for kind in KINDS]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Create two 1/1 white Soldier creature tokens. Create a Treasure token.", {"enters": 2}),
        ("Create a 0/0 black Germ creature token.", {"enters": 1, "dies": 1}),
        ("Destroy all permanents.", {"dies": 2}),
        ("Exile all creatures.", {}),
        ("Each player draws two cards.", {"draw": 3}),  # B has one left
        ("Put the top card of your library into your hand.", {}),
        ("Untap all permanents.", {"untap": 1}),
        ("Take an extra turn after this one.", {}),
    ],
)
def test_what_one_spell_adds(text, expected):
    sides = {"A": [f"spell {{0}} {text}", placed("ox 2/2", tapped=True), "Urn"], "B": "yak 2/2"}
    proves(counts(cast=1, **expected), cast("spell"), their_library="Forest", **sides)


def test_a_copy_of_a_spell_is_not_cast():
    play = cast("Fizz", hold=True), cast("twin", "Fizz")
    proves([*counts(cast=2), "A.life == 30"], *play, hand=["Fizz", "twin {0} Copy target instant spell."])


def test_turns_count_their_steps():
    things = ["walk {0} Take an extra turn after this one.", placed("ox 2/2", tapped=True), "Urn"]
    proves(counts(cast=1, extra_turn=1, untap=1, draw=2, combat=2), cast("walk"), advance("main1", 3), A=things)


def test_what_dies_before_play_begins_is_not_counted():
    proves(counts(), A="germ 0/0")


def test_what_resolved_earlier_is_not_counted():
    earlier = [{"by": "A", "text": "Draw two cards. Create a 1/1 white Soldier creature token. Destroy all Otters."}]
    proves([*counts(), "ox.zone == 'graveyard'"], A="ox 2/2", earlier=earlier)


def test_a_spell_that_begins_on_the_stack_was_cast_before_play():
    spell, earlier = instant("Peek", "Draw a card."), [{"by": "A", "card": "Peek", "on_stack": True}]
    proves(counts(draw=1), {"resolve": "all"}, cards=[spell], earlier=earlier)


@pytest.mark.parametrize(
    ("text", "claim", "expected"),
    [
        ("Each player draws two cards.", "times('draw') == 2 * player_count", "proved"),
        ("Each opponent draws a card. Each player draws a card.", "times('draw') == 2 * player_count - 1", "proved"),
        ("Each player mills a card.", "times('draw') == 0", "proved"),
        ("Each player draws a card.", "times('draw') <= 3", "refuted"),
    ],
)
def test_each_of_any_number_of_players_draws(text, claim, expected):
    keys = {"players": "2..", "for_all": {"p": "player"}, "cards": [instant("Wheel", text)], "always": [claim]}
    assert verdict(json.dumps({**keys, "board": {"p": {"hand": ["Wheel"]}}, "play": [cast("Wheel")]})) == expected


def test_lines_that_end_alike_keep_their_own_counts():
    spell = "spell {0} You may create a 0/0 black Germ creature token. You may create a 0/0 black Germ creature token."
    exactly({0, 1, 2}, ["times('dies')"], cast("spell"), advance("main2"), A=spell)


@pytest.mark.parametrize(
    ("by", "that", "expected"),
    [
        ("A", "times('untap') == 7", "proved"),
        ("B", "times('untap') < 7", "refuted"),
        ("B", "times('untap') != 3 or B.in_game", "proved"),  # A must stop in the end
        ("B", "times('untap') >= 2", "refuted"),
    ],
)
def test_an_optional_loop_that_adds_to_a_count_is_still_a_loop(by, that, expected):
    play = {"free": "all", "until": "main2"}
    assert verdict(board(play, A=FIDGET, step="end_combat", forces=[{"by": by, "that": that}])) == expected


def test_free_play_reaches_every_count():
    play = activate("fidget", hold=True), FREE
    assert_proved(board(*play, A=FIDGET, always=["times('untap') == 1"]))
    play = {"free": "A", "until": "main2"}
    assert_proved(board(play, A=FIDGET, step="end_combat", possible=["times('untap') == 0", "times('untap') > 9"]))


def test_a_mandatory_loop_that_adds_to_a_count_draws_the_game():
    loop = "spring [Artifact] Whenever a creature dies, create a 0/0 black Germ creature token."
    keys = {"A": [loop, "ox 2/2"]}
    assert_proved(board({"destroy": "ox"}, always=["game_drawn", "times('dies') >= 1", "times('cast') == 0"], **keys))
    assert verdict(board({"destroy": "ox"}, always=["times('dies') < 1000"], **keys)) == "refuted"


@pytest.mark.parametrize(
    ("claim", "hint"),
    [("times('die') == 0", "dies"), ("times(A.pool) == 0", "in quotes"), ("times() == 0", "1 argument")],
)
def test_a_slip_is_invalid(claim, hint):
    with pytest.raises(AssertionError, match=hint):
        result(board(always=[claim]))
