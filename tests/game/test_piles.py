"""Looking through cards, and searching."""

from spells import an, n, trial

FOUR = {"library": ["Otter", "Bog", "Yak", "Urn"]}
DRAW = [{"draw": "A"}]


def test_one_is_taken_and_the_rest_go_elsewhere():
    text = (
        "Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard."
    )
    cast = trial(text, n("Otter", "hand"), n("Yak", "hand"), n(zone="graveyard"), n(zone="library", owner="A"), a=FOUR)
    cast.gives({(1, 0, 3, 1), (0, 1, 3, 1), (0, 0, 3, 1)})


def test_a_card_that_is_declined_is_among_the_rest():
    text = (
        "Look at the top two cards of your library. You may reveal a creature card from among them and put it into "
        "your hand. Then put the rest on the bottom of your library in any order. Draw a card."
    )
    trial(text, n("Otter", "hand"), n("Yak", "hand"), n(zone="hand"), a=FOUR).gives({(1, 1, 2), (0, 1, 1)})


def test_a_card_put_on_top_is_not_among_the_rest():
    text = (
        "Look at the top two cards of your library. Put one of them on top of your library and the rest into "
        "your graveyard."
    )
    trial(text, n("Otter", "hand"), n("Otter", "graveyard"), a=FOUR, then=DRAW).gives({(1, 0), (0, 1)})


def test_cards_put_back_come_in_any_order():
    text = "Look at the top two cards of your library, then put them back in any order."
    trial(text, n("Otter", "hand"), n("Bog", "hand"), a=FOUR, then=DRAW).gives({(1, 0), (0, 1)})


def test_milled_cards_are_a_pool_that_older_cards_are_no_part_of():
    text = "Mill two cards. Put a creature card from among the milled cards into your hand."
    trial(text, n("Otter", "hand"), n("Newt", "hand"), a={**FOUR, "graveyard": ["Newt"]}).gives({(1, 0)})


def test_looking_is_not_revealing():
    text = (
        "Look at the top card of your library. You may reveal that card. If a creature card is revealed this "
        "way, you gain 1 life."
    )
    trial(text, "A.life", a=FOUR).gives({20, 21})


def test_revealing_until():
    text = (
        "Reveal cards from the top of your library until you reveal a land card. Put that card onto the "
        "battlefield and the rest into your graveyard."
    )
    trial(text, n("Bog"), n("Otter", "graveyard"), n(zone="library", owner="A"), a=FOUR).gives({(1, 1, 2)})
    trial(text, n(), n("Otter", "graveyard"), a={"library": ["3 Otter"]}).gives({(0, 3)})


def test_exiling_until():
    text = "Target player exiles cards from the top of their library until they exile two creature cards."
    trial(text, n(zone="exile"), b=FOUR, targets=["B"]).gives({3})


def test_choosing_from_a_revealed_hand():
    text = "Target opponent reveals their hand. You choose a nonland card from it. That player discards that card."
    cast = trial(
        text, n("Otter", "graveyard"), n("Urn", "graveyard"), n("Bog", "hand"), b={"hand": ["Otter", "Urn", "Bog"]}
    )
    cast.gives({(1, 0, 1), (0, 1, 1)})


def test_another_player_searches_and_controls_what_they_find():
    text = (
        "Destroy target artifact. Its controller may search their library for a land card, put it onto the "
        "battlefield, then shuffle."
    )
    trial(text, n("Bog", controller="B"), n(), a=FOUR, b={**FOUR, "battlefield": ["Urn"]}).gives(
        {
            (0, 0),
            (1, 1),
        }
    )


def test_each_player_may_search():
    text = "Each player may search their library for a land card, put it onto the battlefield, then shuffle."
    trial(text, n(controller="A"), n(controller="B"), a=FOUR, b=FOUR).gives({(0, 0), (0, 1), (1, 0), (1, 1)})


def test_searching_another_players_library():
    text = (
        "Search target opponent's library for an artifact card and put it onto the battlefield under your "
        "control. Then that player shuffles."
    )
    trial(text, n(controller="A", owner="B"), n(owner="A"), a=FOUR, b=FOUR).gives({(0, 0), (1, 0)})


def test_searching_for_one_of_each():
    text = "Search your library for a creature card and a land card, put them into your hand, then shuffle."
    cast = trial(text, n(zone="hand", type="'creature'"), n("Bog", "hand"), a=FOUR)
    cast.gives({(0, 0), (0, 1), (1, 0), (1, 1)})


def test_a_library_that_is_not_searched_is_not_shuffled():
    text = (
        "Search your library and/or graveyard for a Wizard card and put it onto the battlefield. If you "
        "search your library this way, shuffle."
    )
    side = {"library": ["Otter", "Bog"], "graveyard": ["Newt"]}
    trial(text, n("Newt"), n("Otter", "hand"), a=side, then=DRAW).gives({(1, 1), (1, 0), (0, 1), (0, 0)})
    trial(text.replace("shuffle", "you gain 1 life"), n("Newt"), "A.life", a=side).gives(
        {
            (1, 20),
            (1, 21),
            (0, 21),
        }
    )


def test_one_and_the_other():
    text = (
        "Search your library for up to two land cards, reveal those cards, put one onto the battlefield and "
        "the other into your hand, then shuffle."
    )
    trial(text, n("Bog"), n("Bog", "hand"), a={"library": ["3 Bog"]}).gives({(0, 0), (1, 0), (1, 1)})


def test_third_from_the_top():
    text = "Put target creature into its owner's library third from the top."
    side = {**FOUR, "battlefield": [an("Newt", "newt")]}
    for drawn, zone in ((2, "library"), (3, "hand")):
        trial(text, "newt.zone", a=side, then=[{"draw": "A", "amount": drawn}]).gives({zone})


def test_each_player_draws_for_their_own_discards():
    text = "Each player discards their hand, then draws that many cards."
    cast = trial(text, n(zone="hand", owner="A"), n(zone="hand", owner="B"), a={"hand": ["Bog"]}, b={"hand": ["3 Bog"]})
    cast.gives({(1, 3)})


def test_each_player_returns_their_own():
    text = "Each player returns all creature cards from their graveyard to the battlefield."
    sides = {"a": {"graveyard": ["Otter"]}, "b": {"graveyard": ["2 Yak", "Urn"]}}
    trial(text, n(controller="A"), n(controller="B"), **sides).gives({(1, 2)})


def test_shuffling_zones_into_libraries():
    text = "Each player shuffles their hand and graveyard into their library."
    side = {"hand": ["Bog"], "graveyard": ["Urn"], "library": ["Otter"]}
    trial(text, n(zone="library", owner="B"), n("Otter", "hand"), b=side, then=[{"draw": "B"}]).gives(
        {
            (2, 0),
            (2, 1),
        }
    )


def test_a_card_exiled_face_down_has_no_name():
    trial(
        "Exile the top card of your library face down.", "top.zone", "top.name", a={"library": [an("Yak", "top")]}
    ).gives({("exile", "")})


def test_two_piles():
    text = "Reveal the top two cards of your library. An opponent separates those cards into two piles. "
    text += "Put one pile into your hand and the other into your graveyard."
    cast = trial(text, n("Otter", "hand"), n("Bog", "hand"), n(zone="library", owner="A"), a=FOUR)
    cast.gives({(0, 0, 2), (0, 1, 2), (1, 0, 2), (1, 1, 2)})


def test_a_clash_is_won_only_with_the_higher_mana_value():
    text = "Clash with an opponent. If you win, you gain 1 life."
    trial(text, "A.life", n("Otter", "hand"), a=FOUR, then=DRAW).gives({(21, 0), (21, 1)})
    trial(text, "A.life", a=FOUR, b={"library": ["Newt"]}).gives({20})
