"""Choices and payments that are made for each player, by another player, or as a spell or ability resolves."""

import pytest
from tabletop import activate, advance, board, cannot, cast, count, exactly, proves, verdict

TABLE = {"A": ["ox 2/2"], "B": ["elk 2/2", "emu 1/1"], "C": ["gnu 3/3"]}
EVICT = "it {0} For each opponent, exile target creature that player controls."


def spell(text):
    return {"hand": f"it {{0}} {text}"}


def test_a_target_for_each_opponent():
    zones = ["ox.zone", "elk.zone == emu.zone", "gnu.zone"]
    exactly({("battlefield", False, "exile")}, zones, cast("it"), hand=EVICT, **TABLE)
    proves("emu.zone == gnu.zone == 'exile'", cast("it", "gnu", "emu"), hand=EVICT, **TABLE)
    proves([], cannot(cast("it", "elk", "emu")), hand=EVICT, **TABLE)
    assert verdict(board(cast("it"), hand=EVICT, B=["elk 2/2"], C=["Urn"], always=["True"])) == "unsupported"


def test_a_target_that_passes_to_another_opponent_is_illegal():
    play = [cast("it", "elk", "gnu", hold=True), {"gain_control": "elk", "by": "C", "hold": True}, {"resolve": 1}]
    proves(["elk.zone == 'battlefield'", "gnu.zone == 'exile'"], *play, hand=EVICT, **TABLE)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("For each player, choose a creature that player controls. Exile those creatures.", {1}),
        ("For any number of opponents, exile target creature that player controls.", {2, 3, 4}),
        ("Exile target creature of an opponent's choice they control.", {3}),
        ("Exile target creature chosen at random.", {3}),
        ("Each opponent sacrifices a creature and an Otter of their choice.", {1}),
        ("Choose a number between 1 and 2. Exile each creature with power equal to the chosen number.", {2, 3}),
        ("Choose odd or even. Exile each creature with power of the chosen quality.", {2}),
        ("For each creature, its controller sacrifices it unless they pay 15 life.", {0, 1, 2, 3}),
    ],
)
def test_how_many_creatures_are_left(text, left):
    exactly(left, count(), cast("it"), **spell(text), **TABLE)


def test_the_player_who_chooses_a_target_chooses_among_their_own():
    proves([], cannot(cast("it", "ox")), **spell("Tap target creature of an opponent's choice they control."), **TABLE)


@pytest.mark.parametrize(
    ("text", "lives"),
    [
        ("Any opponent may sacrifice a creature of their choice. If a player does, you gain 1 life.", {20, 21}),
        ("Any opponent may pay 2 life. If no one does, you gain 1 life.", {20, 21}),
        ("You lose 1 life unless any player pays {5}.", {19}),
        ("Each opponent may draw a card. For each opponent who doesn't, you gain 2 life.", {20, 22, 24}),
        ("You may pay any amount of life. If you do, you gain twice that much life.", set(range(20, 41))),
        ("You may pay {0} up to three times. When you do, you gain that much life.", {20, 21, 22, 23}),
        ("Choose one at random —\n• You gain 1 life.\n• You gain 3 life.", {21, 23}),
        ("An opponent chooses one —\n• You gain 1 life.\n• That player loses 1 life.", {20, 21}),
        (
            "Each opponent chooses sun or rain. For each player who chose sun, you gain 1 life."
            " For each player who chose rain, you gain 5 life.",
            {22, 26, 30},
        ),
        (
            "Choose up to three {P} worth of modes. You may choose the same mode more than once."
            "\n{P} — You gain 1 life.\n{P}{P} — You gain 10 life.",
            {20, 21, 22, 23, 30, 31},
        ),
    ],
)
def test_what_you_gain(text, lives):
    exactly(lives, "A.life", cast("it"), **spell(text), **TABLE)


def test_each_player_picks_one_way_out_or_suffers():
    text = "Each opponent loses 2 life unless that player sacrifices a creature of their choice or discards a card."
    ends = {(18, "battlefield", "hand"), (20, "graveyard", "hand"), (20, "battlefield", "graveyard")}
    board = {"B": ["elk 2/2", "zap {9} Draw a card."]}
    exactly(ends, ["B.life", "elk.zone", "zap.zone"], cast("it"), **spell(text), **board)


def test_modes_for_different_players():
    text = "Choose two. Each mode must target a different player."
    text += "\n• Target player gains 1 life.\n• Target player gains 2 life."
    exactly({(21, 22), (22, 21)}, ["A.life", "B.life"], cast("it"), **spell(text))


def test_a_mode_is_free_again_in_the_next_turn():
    urn = "urn [Artifact] {0}: Choose one that hasn't been chosen this turn —\n• You gain 1 life.\n• You gain 2 life."
    use = activate("urn", modes=[1])
    proves("A.life == 22", use, cannot(use), advance("upkeep", turn=2), use, A=[urn])


def test_an_x_that_is_chosen_as_a_trigger_resolves():
    ox = "ox 2/2 Whenever you draw a card, you may pay {X}. If you do, you gain X life."
    exactly({20, 21, 22}, "A.life", {"draw": "A"}, A=[ox, "Forest", "Forest"])


def test_what_is_done_only_once_each_turn_may_be_put_off_but_not_repeated():
    ox = "ox 2/2 Whenever you draw a card, you may gain 1 life. Do this only once each turn."
    ends = {(20, 2), (21, 1), (21, 2)}
    exactly(ends, ["A.life", "ox.triggered"], {"draw": "A"}, {"draw": "A"}, A=[ox])


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("Tap target Otter unless its controller has this spell deal 3 damage to them.", {(20, 20), (20, 17)}),
        ("Each opponent discards a card. For each opponent who can't, you gain 2 life.", {(22, 20)}),
        ("Each player sacrifices an Otter. Each player who sacrificed an Otter this way gains 1 life.", {(20, 21)}),
        ("For each opponent, you gain 4 life unless that player sacrifices an Otter.", {(24, 20), (20, 20)}),
        ("Choose land or nonland. You gain 1 life for each permanent of the chosen kind.", {(21, 20), (22, 20)}),
        ("Roll a d4 and add the number of lands.\n1—2 | You gain 1 life.\n3+ | You gain 2 life.", {(22, 20)}),
        (
            "Starting with you, each player may pay any amount of mana. You gain X life, where X is the total amount"
            " of mana paid this way.",
            {(20, 20), (21, 20), (22, 20)},
        ),
        ("You get {E}{E}. You may pay any amount of {E}. You gain that much life.", {(20, 20), (21, 20), (22, 20)}),
    ],
)
def test_ways_out_and_open_amounts(text, ends):
    exactly(ends, ["A.life", "B.life"], cast("it"), **spell(text), A=["Forest"], B=["elk 2/2", "Island"])


def test_a_target_that_only_had_to_be_ahead_as_it_was_chosen():
    text = "Choose target opponent who has more life than you do as you activate this ability. Scry 7. You gain 1 life."
    urn = [f"urn [Artifact] {{0}}: {text}"]
    proves([], cannot(activate("urn")), A=urn)
    play = [activate("urn", hold=True), {"lose_life": "B", "amount": 9, "hold": True}, {"resolve": 1}]
    proves("A.life == 21", *play, A=urn, B={"life": 25})
