"""Looking through cards, and searching."""

from tabletop import (
    cast,
    count,
    exactly,
    named,
    sorcery,
)

FOUR = {"library": ["Otter", "Bog", "Yak", "Urn"]}
DRAW = [{"draw": "A"}]


def test_one_is_taken_and_the_rest_go_elsewhere():
    text = (
        "Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard."
    )
    exactly(
        {(1, 0, 3, 1), (0, 1, 3, 1), (0, 0, 3, 1)},
        [count("Otter", "hand"), count("Yak", "hand"), count(zone="graveyard"), count(zone="library", owner="A")],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
    )


def test_a_card_that_is_declined_is_among_the_rest():
    text = (
        "Look at the top two cards of your library. You may reveal a creature card from among them and put it into "
        "your hand. Then put the rest on the bottom of your library in any order. Draw a card."
    )
    exactly(
        {(1, 1, 2), (0, 1, 1)},
        [count("Otter", "hand"), count("Yak", "hand"), count(zone="hand")],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
    )


def test_a_card_put_on_top_is_not_among_the_rest():
    text = (
        "Look at the top two cards of your library. Put one of them on top of your library and the rest into "
        "your graveyard."
    )
    exactly(
        {(1, 0), (0, 1)},
        [count("Otter", "hand"), count("Otter", "graveyard")],
        cast("it"),
        *DRAW,
        hand=sorcery("it", text),
        A=FOUR,
    )


def test_cards_put_back_come_in_any_order():
    text = "Look at the top two cards of your library, then put them back in any order."
    exactly(
        {(1, 0), (0, 1)},
        [count("Otter", "hand"), count("Bog", "hand")],
        cast("it"),
        *DRAW,
        hand=sorcery("it", text),
        A=FOUR,
    )


def test_milled_cards_are_a_pool_that_older_cards_are_no_part_of():
    text = "Mill two cards. Put a creature card from among the milled cards into your hand."
    exactly(
        {(1, 0)},
        [count("Otter", "hand"), count("Newt", "hand")],
        cast("it"),
        hand=sorcery("it", text),
        A={**FOUR, "graveyard": ["Newt"]},
    )


def test_looking_is_not_revealing():
    text = (
        "Look at the top card of your library. You may reveal that card. If a creature card is revealed this "
        "way, you gain 1 life."
    )
    exactly({20, 21}, "A.life", cast("it"), hand=sorcery("it", text), A=FOUR)


def test_revealing_until():
    text = (
        "Reveal cards from the top of your library until you reveal a land card. Put that card onto the "
        "battlefield and the rest into your graveyard."
    )
    exactly(
        {(1, 1, 2)},
        [count("Bog"), count("Otter", "graveyard"), count(zone="library", owner="A")],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
    )
    exactly(
        {(0, 3)},
        [count(), count("Otter", "graveyard")],
        cast("it"),
        hand=sorcery("it", text),
        A={"library": ["3 Otter"]},
    )


def test_exiling_until():
    text = "Target player exiles cards from the top of their library until they exile two creature cards."
    exactly({3}, count(zone="exile"), cast("it", "B"), hand=sorcery("it", text), B=FOUR)


def test_choosing_from_a_revealed_hand():
    text = "Target opponent reveals their hand. You choose a nonland card from it. That player discards that card."
    exactly(
        {(1, 0, 1), (0, 1, 1)},
        [count("Otter", "graveyard"), count("Urn", "graveyard"), count("Bog", "hand")],
        cast("it"),
        hand=sorcery("it", text),
        B={"hand": ["Otter", "Urn", "Bog"]},
    )


def test_another_player_searches_and_controls_what_they_find():
    text = (
        "Destroy target artifact. Its controller may search their library for a land card, put it onto the "
        "battlefield, then shuffle."
    )
    exactly(
        {(0, 0), (1, 1)},
        [count("Bog", controller="B"), count()],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
        B={**FOUR, "battlefield": ["Urn"]},
    )


def test_each_player_may_search():
    text = "Each player may search their library for a land card, put it onto the battlefield, then shuffle."
    exactly(
        {(0, 0), (0, 1), (1, 0), (1, 1)},
        [count(controller="A"), count(controller="B")],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
        B=FOUR,
    )


def test_searching_another_players_library():
    text = (
        "Search target opponent's library for an artifact card and put it onto the battlefield under your "
        "control. Then that player shuffles."
    )
    exactly(
        {(0, 0), (1, 0)},
        [count(controller="A", owner="B"), count(owner="A")],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
        B=FOUR,
    )


def test_searching_for_one_of_each():
    text = "Search your library for a creature card and a land card, put them into your hand, then shuffle."
    exactly(
        {(0, 0), (0, 1), (1, 0), (1, 1)},
        [count(zone="hand", type="'creature'"), count("Bog", "hand")],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
    )


def test_a_library_that_is_not_searched_is_not_shuffled():
    text = (
        "Search your library and/or graveyard for a Wizard card and put it onto the battlefield. If you "
        "search your library this way, shuffle."
    )
    side = {"library": ["Otter", "Bog"], "graveyard": ["Newt"]}
    exactly(
        {(1, 1), (1, 0), (0, 1), (0, 0)},
        [count("Newt"), count("Otter", "hand")],
        cast("it"),
        *DRAW,
        hand=sorcery("it", text),
        A=side,
    )
    exactly(
        {(1, 20), (1, 21), (0, 21)},
        [count("Newt"), "A.life"],
        cast("it"),
        hand=sorcery("it", text.replace("shuffle", "you gain 1 life")),
        A=side,
    )


def test_one_and_the_other():
    text = (
        "Search your library for up to two land cards, reveal those cards, put one onto the battlefield and "
        "the other into your hand, then shuffle."
    )
    exactly(
        {(0, 0), (1, 0), (1, 1)},
        [count("Bog"), count("Bog", "hand")],
        cast("it"),
        hand=sorcery("it", text),
        A={"library": ["3 Bog"]},
    )


def test_third_from_the_top():
    text = "Put target creature into its owner's library third from the top."
    side = {**FOUR, "battlefield": [named("Newt", "newt")]}
    for drawn, zone in ((2, "library"), (3, "hand")):
        exactly({zone}, "newt.zone", cast("it"), {"draw": "A", "amount": drawn}, hand=sorcery("it", text), A=side)


def test_each_player_draws_for_their_own_discards():
    text = "Each player discards their hand, then draws that many cards."
    exactly(
        {(1, 3)},
        [count(zone="hand", owner="A"), count(zone="hand", owner="B")],
        cast("it"),
        hand=sorcery("it", text),
        A={"hand": ["Bog"]},
        B={"hand": ["3 Bog"]},
    )


def test_each_player_returns_their_own():
    text = "Each player returns all creature cards from their graveyard to the battlefield."
    sides = {"A": {"graveyard": ["Otter"]}, "B": {"graveyard": ["2 Yak", "Urn"]}}
    exactly({(1, 2)}, [count(controller="A"), count(controller="B")], cast("it"), hand=sorcery("it", text), **sides)


def test_shuffling_zones_into_libraries():
    text = "Each player shuffles their hand and graveyard into their library."
    side = {"hand": ["Bog"], "graveyard": ["Urn"], "library": ["Otter"]}
    exactly(
        {(2, 0), (2, 1)},
        [count(zone="library", owner="B"), count("Otter", "hand")],
        cast("it"),
        {"draw": "B"},
        hand=sorcery("it", text),
        B=side,
    )


def test_a_card_exiled_face_down_has_no_name():
    exactly(
        {("exile", "")},
        ["top.zone", "top.name"],
        cast("it"),
        hand=sorcery("it", "Exile the top card of your library face down."),
        A={"library": [named("Yak", "top")]},
    )


def test_two_piles():
    text = "Reveal the top two cards of your library. An opponent separates those cards into two piles. "
    text += "Put one pile into your hand and the other into your graveyard."
    exactly(
        {(0, 0, 2), (0, 1, 2), (1, 0, 2), (1, 1, 2)},
        [count("Otter", "hand"), count("Bog", "hand"), count(zone="library", owner="A")],
        cast("it"),
        hand=sorcery("it", text),
        A=FOUR,
    )


def test_a_clash_is_won_only_with_the_higher_mana_value():
    text = "Clash with an opponent. If you win, you gain 1 life."
    exactly({(21, 0), (21, 1)}, ["A.life", count("Otter", "hand")], cast("it"), *DRAW, hand=sorcery("it", text), A=FOUR)
    exactly({20}, "A.life", cast("it"), hand=sorcery("it", text), A=FOUR, B={"library": ["Newt"]})
