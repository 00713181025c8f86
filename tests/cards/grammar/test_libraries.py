"""Instructions about libraries, hands, graveyards and exile."""

import pytest
from tabletop import activate, cast, count, exactly, proves

DECK = ["ox 2/2", "fen", "zip {1} You gain 1 life."]
ZONES = ["ox.zone", "fen.zone", "zip.zone"]
L, H, G, X, F = "library", "hand", "graveyard", "exile", "battlefield"
LOOK = "Reveal the top three cards of your library. "


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("Put the bottom card of your library into your hand.", [(L, L, H)]),
        ("Seek a permanent card, then mill a card.", [(H, G, L), (G, H, L)]),
        ("Exile all but the bottom card of your library.", [(X, X, L)]),
        ("Exile two cards from the top of your library.", [(X, X, L)]),
        ("Search your library for a card with mana cost {1} and exile it.", [(L, L, X), (L, L, L)]),
        (LOOK + "Exile a creature card and a land card from among them.", [(X, X, L)]),
        (LOOK + "Exile a creature card and/or a land card from among them.", [(X, X, L), (X, L, L), (L, X, L)]),
        (LOOK + "Exile a creature card and a nonland card from among them.", [(X, L, X)]),
        ("Mill two cards, then exile a permanent card milled this way.", [(X, G, L), (G, X, L)]),
        (
            LOOK + "Put a land card from among them onto the battlefield. Exile all cards revealed this way that"
            " weren't put onto the battlefield.",
            [(X, F, X)],
        ),
        (
            "Exile the top three cards of your library. You may cast an instant spell from among them without paying"
            " its mana cost. Put the exiled cards not cast this way into your hand.",
            [(H, H, G), (H, H, H)],
        ),
        (
            "Reveal cards from the top of your library until you reveal a land card. Exile that card and put all other"
            " cards revealed this way into your graveyard.",
            [(G, X, L)],
        ),
        (
            "Reveal the top two cards of your library and separate them into two piles. Exile the pile of an"
            " opponent's choice and put the other into your graveyard.",
            [(X, X, L), (X, G, L), (G, X, L), (G, G, L)],
        ),
        ("Mill a card. If a creature card was milled this way, repeat this process.", [(G, G, L)]),
        ("Mill a card. Repeat this process once.", [(G, G, L)]),
        ("Mill a card. You may repeat this process any number of times.", [(G, L, L), (G, G, L), (G, G, G)]),
        ("Draw two cards, then choose a card in your hand and exile the rest.", [(H, X, L), (X, H, L)]),
        (
            "Draw a card. Put the cards in your hand on the bottom of your library in a random order, then draw"
            " that many cards plus one.",
            [(L, H, H)],
        ),
    ],
)
def test_where_the_cards_of_a_library_end_up(text, ends):
    exactly(ends, ZONES, cast("rite"), hand=f"rite {{0}} {text}", library=DECK)


def test_its_owner_chooses_an_end_of_the_library():
    text = "The owner of target Otter puts it on their choice of the top or bottom of their library. They mill a card."
    exactly([(G, L), (L, G)], ZONES[:2], cast("rite", "ox"), hand=f"rite {{0}} {text}", B="ox 2/2", their_library="fen")


def test_one_permanent_may_be_kept_for_two_kinds():
    text = (
        "Each player chooses a land, an artifact, and a creature from among the permanents they control, then"
        " sacrifices the rest."
    )
    board = ["cog [Artifact Creature — Golem] 1/1", "ox 2/2"]
    exactly([(F, F), (F, G)], ["cog.zone", "ox.zone"], cast("rite"), hand=f"rite {{0}} {text}", B=board)


def test_only_those_who_searched_shuffle():
    text = (
        "Each opponent may search their library for a Dragon card and exile it. Then each player who searched their"
        " library this way shuffles. Each player mills a card."
    )
    sides = {"library": DECK[:2], "their_library": ["elk 2/2", "bog"]}
    exactly([(G, G), (G, L)], ["ox.zone", "elk.zone"], cast("rite"), hand=f"rite {{0}} {text}", **sides)


def test_each_player_gets_back_what_they_exiled():
    text = (
        "Each player exiles all land cards from their graveyard, then sacrifices all lands they control, then puts all"
        " cards they exiled this way onto the battlefield."
    )
    claims = ["fen.zone == 'battlefield'", "fen.controller == B", "bog.zone == 'graveyard'"]
    proves(claims, cast("rite"), hand=f"rite {{0}} {text}", B="bog", their_graveyard="fen")


def test_cards_drawn_this_turn_are_kept_for_life_or_put_back_in_any_order():
    text = (
        "Draw two cards. Choose two nonartifact cards in your hand drawn this turn. For each of those cards,"
        " pay 30 life or put the card on top of your library. Mill a card."
    )
    exactly([(G, L, H), (L, G, H)], ZONES, cast("rite"), hand=[f"rite {{0}} {text}", DECK[2]], library=DECK[:2])


def test_a_permanent_finds_the_cards_exiled_with_it():
    jar = (
        "jar {0} [Artifact] {0}: Exile target creature.\nWhen this artifact leaves the battlefield, put each card"
        " exiled with it into its owner's hand."
    )
    play = activate("jar", "ox"), {"destroy": "jar"}
    proves(["ox.zone == 'hand'", "fen.zone == 'exile'"], *play, A=jar, B="ox 2/2", exile="fen")


def test_a_card_is_turned_up_in_exile_and_then_read():
    jar = (
        "jar {0} [Artifact] {0}: Exile the top card of your library face down.\nWhen this artifact leaves the"
        " battlefield, turn the exiled card face up. If it's a land card, you gain 3 life."
    )
    proves("A.life == 23", activate("jar"), {"destroy": "jar"}, A=jar, library="fen")


def test_a_card_returns_face_down():
    rite = "rite {0} Return target card from your graveyard to the battlefield face down."
    proves(["zip.zone == 'battlefield'", "zip.power == 2"], cast("rite", "zip"), hand=rite, graveyard=DECK[2])


def test_a_depth_that_is_announced():
    rite = "rite {X} Put target Otter into its owner's library just beneath the top X cards of that library."
    rite += " Mill two cards."
    ends = ["ox.zone == 'graveyard'", "zip.zone == 'library'"]
    proves(ends, cast("rite", "ox", x=1), hand=rite, A=DECK[0], library=DECK[1:], mana="{C}")


def test_only_an_aura_that_could_enchant_it_is_found():
    cub = "cub 1/1 {0}: Search your library for an Aura card that could enchant this creature and exile it."
    auras = ["halo {0} [Enchantment — Aura] Enchant creature", "moss {0} [Enchantment — Aura] Enchant land"]
    exactly([(X, L), (L, L)], ["halo.zone", "moss.zone"], activate("cub"), A=cub, library=auras)


def test_one_card_is_taken_from_each_graveyard():
    rite = "rite {0} Exile a card at random from each graveyard."
    exactly([(X, G, X), (G, X, X)], ZONES, cast("rite"), hand=rite, graveyard=DECK[:2], their_graveyard=DECK[2])


def test_each_player_counts_their_own_discards():
    rite = "rite {0} Each player discards their hand, then creates that many Clue tokens."
    claims = [count(controller="A") + " == 1", count(controller="B") + " == 2"]
    proves(claims, cast("rite"), hand=[rite, DECK[0]], their_hand=DECK[1:])


def test_cards_are_exiled_until_their_mana_values_add_up():
    rite = (
        "rite {0} Exile cards from the top of your library until you exile cards with total mana value 3 or greater."
        " You may cast any number of instant spells from among them without paying their mana costs."
    )
    deck = ["zip {2} You gain 1 life.", "fen", "zap {1} You gain 2 life.", "ox 2/2"]
    exactly([20, 21, 22, 23], "A.life", cast("rite"), hand=rite, library=deck)
    proves("ox.zone == 'library'", cast("rite"), hand=rite, library=deck)


@pytest.mark.parametrize(
    ("words", "claims"),
    [
        ("It's an Island land.", ["ox.is_a('island')", "not ox.is_a('creature')"]),
        ("It's a 4/1 Golem artifact creature.", ["ox.power == 4", "ox.is_a('artifact')"]),
    ],
)
def test_a_face_down_permanent_is_what_the_effect_lists(words, claims):
    rite = "rite {0} Return target creature card from your graveyard to the battlefield face down. " + words
    proves([*claims, "ox.face_down"], cast("rite", "ox"), hand=rite, graveyard="ox 2/2")


def test_the_other_exiled_cards_are_not_the_one_just_exiled():
    vat = (
        "vat 0/4 Whenever another Otter dies, you may exile it. If you do, return each other card exiled"
        " with this creature to its owner's hand."
    )
    ends = [(G, G), (X, G), (G, X), (H, X)]
    exactly(ends, ["ox.zone", "elk.zone"], {"destroy": "ox"}, {"destroy": "elk"}, A=[vat, "ox 2/2", "elk 1/1"])


def test_a_card_may_be_revealed_from_the_hand_or_the_top():
    rite = (
        "rite {0} Reveal a card from your hand or the top card of your library. If you reveal an Otter card this"
        " way, exile it."
    )
    ends = [(X, H, L), (L, X, L)]
    exactly(
        ends, ["ox.zone", "elk.zone", "yak.zone"], cast("rite"), hand=[rite, "elk 1/1"], library=["ox 2/2", "yak 3/3"]
    )


def test_a_spell_or_a_permanent_may_be_sent_home():
    rite = "rite {0} The owner of target spell or land puts it on their choice of the top or bottom of their library."
    proves("fen.zone == 'library'", cast("rite", "fen"), hand=rite, B="fen")


def test_rounds_go_on_until_nobody_acts():
    rite = (
        "rite {0} Starting with you, each player may put an Otter card from their hand onto the battlefield tapped."
        " Repeat this process until no one puts a card onto the battlefield."
    )
    ends = [(H, H), (F, H), (H, F), (F, F)]
    exactly(ends, ["ox.zone", "elk.zone"], cast("rite"), hand=[rite, "ox 2/2", "elk 1/1"])


def test_another_card_is_not_the_one_just_sacrificed():
    rite = (
        "rite {0} Each player sacrifices a creature. If you sacrificed a creature this way, exile another card from"
        " your graveyard."
    )
    exactly([(G, X)], ["ox.zone", "fen.zone"], cast("rite"), hand=rite, A="ox 2/2", graveyard="fen")


def test_what_others_discarded_was_not_discarded_by_you():
    rite = "rite {0} Each player discards a card. If you discarded a card this way, you gain 3 life."
    proves(["A.life == 20", "ox.zone == 'graveyard'"], cast("rite"), hand=rite, their_hand="ox 2/2")


def test_a_hand_may_be_swapped_for_what_was_exiled_before():
    vat = "vat 0/4 {0}: Exile all cards from your hand. Put all other cards you own exiled with ~ into your hand."
    claims = ["ox.zone == 'hand'", "elk.zone == 'exile'"]
    proves(claims, activate("vat"), {"draw": "A"}, activate("vat"), A=vat, hand="ox 2/2", library="elk 1/1")
