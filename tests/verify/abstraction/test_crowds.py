"""`players: 2..` with effects on each opponent or each player."""

import json

import pytest
from tabletop import assert_proved, assert_refuted, result

DRAIN = "Each opponent loses X life. You gain life equal to the life lost this way."


def spell(text, claim, *, x="0..", players="2..", beside="", then=""):
    """`p` casts a spell with this text, with X = k, beside an enchantment with that text."""
    return f"""
        players: {players}
        for_all: {{p: player, q: player, k: {x}}}
        given: [p != q]
        active: p
        cards:
          - {{name: Spell, cost: "{{X}}", type: Sorcery, text: "{text}"}}
          - {{name: Idol, type: Enchantment, text: "{beside}"}}
        board:
          p: {{mana: {{C: k}}, hand: [Spell], battlefield: [Idol]}}
          q: {{life: 25}}
        play: [{{cast: Spell, x: k}}{then}]
        always: {json.dumps(claim)}
    """


THE_REST = "for r in players() if r != p and r != q"
TRUE = [
    (DRAIN, "p.life == 20 + k * (player_count - 1)"),
    (DRAIN, f"all(r.life == 20 - k and r.in_game == (k < 20) {THE_REST})"),
    (DRAIN, "p.won == (k >= 25) and sum(r.life for r in players()) == 20 * len(players()) + 5"),
    ("Each player loses X life.", "q.won == (20 <= k and k < 25) and game_drawn == (k >= 25)"),
    ("Each player gains X life.", "all(r.life >= 20 + k for r in players())"),
    ("~ deals X damage to each creature and each player.", f"all(r.life == p.life {THE_REST})"),
    ("Each player draws two cards.", "all(count(zone='hand', owner=r) == 2 for r in players())"),
    ("Each opponent mills three cards.", "all(count(zone='graveyard', owner=r) == 3 for r in players() if r != p)"),
    ("Each opponent gets X poison counters.", "p.won == (k >= 10)"),
    ("Each player sacrifices an enchantment of their choice.", "count() == 0"),
    ("Each opponent discards a card and loses 2 life.", "q.life == 23"),
    ("Target opponent loses 2 life.", "sum(r.life for r in players()) == 20 * player_count + 3"),
    ("You gain 2 life for each opponent you have.", "p.life == 18 + 2 * player_count"),
]


@pytest.mark.parametrize(("text", "claim"), TRUE)
def test_it_holds_for_every_count_as_it_does_where_each_player_is_named(text, claim):
    assert "2 or more players" in assert_proved(spell(text, claim)).scope
    assert_proved(spell(text, claim, players="2..4"))


@pytest.mark.parametrize(
    ("claim", "players", "k"),
    [
        ("p.life <= 20 + k", 3, 1),
        ("p.life < 50 or k > 2", 16, 2),
        (f"all(r.in_game {THE_REST})", 3, 20),
        ("sum(r.in_game for r in players()) != 13", 13, 0),
    ],
)
def test_a_counterexample_has_the_fewest_players(claim, players, k):
    bindings, board, _ = assert_refuted(spell(DRAIN, claim)).counterexample
    assert (len(board.players), bindings["k"]) == (players, k)


def test_a_target_may_sit_anywhere():
    then = ", {advance: {turn: 2, step: main1}}"
    claim = "all(r.life >= 20 or count(zone='hand', owner=r) == %d for r in players())"
    for cards in (0, 1):
        found = assert_refuted(
            spell("Target opponent loses 2 life.", claim % cards, x="0..0", players="12..", then=then)
        )
        assert len(found.counterexample.scenario.players) == 12


def test_a_player_whose_turn_comes_has_had_the_same_as_the_rest():
    claim = "sum(count(zone='hand', owner=r) for r in players()) == player_count + 1"
    assert_proved(spell("Each player draws a card.", claim, x="0..0", then=", {advance: {turn: 2, step: main1}}"))


def test_turns_pass_over_any_number_of_players_who_have_left():
    then = ", {advance: {turn: 2, step: main1}}"
    assert_proved(spell(DRAIN, "count(zone='hand', owner=q) == 1", x="20..24", then=then))


@pytest.mark.parametrize(
    ("text", "beside", "claim"),
    [
        ("Each opponent loses X life.", "Whenever an opponent loses life, you gain 1 life.", "p.life <= 32"),
        ("Each opponent loses X life.", "Whenever a player loses the game, you gain 1 life.", "p.life <= 32"),
        ("Each player draws a card.", "Whenever an opponent draws a card, you gain 1 life.", "p.life <= 32"),
        ("Each player draws a card.", "", "count(zone='hand') <= 12"),
        ("Each opponent mills a card.", "", "count(zone='graveyard') <= 12"),
        ("Each opponent mills a card. You gain 1 life for each land card in all graveyards.", "", "p.life <= 32"),
        ("Each opponent draws a card. Each opponent discards a card.", "", "count(zone='graveyard') <= 12"),
        ("Lifelink\\n~ deals X damage to each opponent.", "", "p.life <= 20 + 12 * k"),
        (DRAIN, "", "all(seat(r) <= 12 for r in players())"),
        (
            DRAIN,
            "",
            "all(r == s or r in (p, q) or s in (p, q) for r in players() for s in players())",
        ),
    ],
)
def test_what_tells_the_players_apart_is_never_summarised(text, beside, claim):
    """Each claim is false, but only at a table larger than can be named."""
    small = spell(text, claim, beside=beside).replace("2..\n", "12..\n", 1)
    assert result(small).verdict in ("undecided", "refuted")
    assert not result(small).faults


def test_naming_a_player_while_layers_are_applied_counts_nothing_twice():
    assert_proved("""
        players: 2..4
        for_all: {p: player}
        cards: [{name: Host, type: Creature, pt: 1/1, text: "~ gets +1/+1 for each opponent you have."}]
        board: {p: {battlefield: [{card: Host, as: host}]}}
        always: host.power == player_count
    """)


@pytest.mark.conformance
def test_each_player_orders_what_changes_their_own_milling():
    """616.1. One may mill (1 + 4) * 2 cards and another 1 * 2 + 4."""
    more = "If an opponent would mill one or more cards, they mill {} instead."
    beside = "\\n".join(map(more.format, ("twice that many cards", "that many cards plus four")))
    text = spell("Each opponent mills a card.", "true", beside=beside)
    assert result(text).verdict == "undecided"
