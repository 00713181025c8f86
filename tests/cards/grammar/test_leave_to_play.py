"""Leave to cast and play cards from other zones, and its terms."""

import pytest
from tabletop import activate, advance, cannot, cast, exactly, proves

OX, ELK, ZIP = "ox {2} 2/2", "elk {0} 1/1", "zip {3} You gain 1 life."
FROM_THE_GRAVE = "You may cast creature spells from your graveyard"
THIS_WAY = FROM_THE_GRAVE + ". If you cast a spell this way, "


def shrine(text):
    return f"shrine {{0}} [Enchantment] {text}"


@pytest.mark.parametrize(
    ("text", "mana", "claim"),
    [
        (THIS_WAY + "pay life equal to its mana value rather than pay its mana cost.", None, "A.life == 18"),
        (FROM_THE_GRAVE + " by paying 5 life in addition to paying their other costs.", "{C}{C}", "A.life == 15"),
        (THIS_WAY + "that creature enters with two +1/+1 counters on it.", "{C}{C}", "ox.power == 4"),
        (THIS_WAY + 'it gains "This creature gets +3/+0."', "{C}{C}", "ox.power == 5"),
    ],
)
def test_the_terms_of_a_leave(text, mana, claim):
    proves([claim, "ox.zone == 'battlefield'"], cast("ox"), A=shrine(text), graveyard=OX, mana=mana)


def test_flash_goes_only_with_the_leave():
    text = THIS_WAY + "you may cast it as though it had flash."
    play = advance("end"), cannot(cast("cub")), cast("elk")
    proves("elk.zone == 'battlefield'", *play, A=shrine(text), graveyard=ELK, hand="cub {0} 1/1")


def test_one_spell_of_each_type():
    text = (
        "During each of your turns, you may play a land and cast a permanent spell of each permanent type from exile."
    )
    play = cast("elk"), cannot(cast("cub")), cast("urn")
    proves([], *play, A=shrine(text), exile=[ELK, "cub {0} 1/1", "urn {0} [Artifact]"])


def test_one_of_those_cards():
    rite = "rite {0} Exile the top two cards of your library. You may play one of those cards this turn."
    proves([], cast("rite"), cast("elk"), cannot(cast("cub")), hand=rite, library=[ELK, "cub {0} 1/1"])


def test_leave_ends_when_another_card_is_exiled():
    text = (
        "{0}: Exile the top card of your library. You may cast it until you exile another card with this enchantment."
    )
    play = activate("shrine"), activate("shrine"), cast("cub"), cannot(cast("elk"))
    proves([], *play, A=shrine(text), library=[ELK, "cub {0} 1/1"])


def test_a_copy_of_a_card_is_cast():
    rite = "rite {0} Exile target blue or colorless card from your graveyard and copy it."
    rite += " You may cast the copy without paying its mana cost."
    exactly([(20, "exile"), (21, "exile")], ["A.life", "zip.zone"], cast("rite", "zip"), hand=rite, graveyard=ZIP)


@pytest.mark.parametrize(("most", "lives"), [(2, [20]), (3, [20, 21])])
def test_a_condition_on_the_spell(most, lives):
    rite = (
        "rite {0} Exile the top card of your library. You may cast it without paying its mana cost if that spell's mana"
        f" value is {most} or less."
    )
    exactly(lives, "A.life", cast("rite"), hand=rite, library=ZIP)


def test_a_spell_is_exiled_as_it_resolves_and_comes_back():
    text = (
        "Whenever you cast a colorless spell, exile that spell instead of putting it into your graveyard as it"
        " resolves. If you do, return it to your hand at the beginning of the next upkeep."
    )
    play = cast("fizz"), {"check": ["fizz.zone == 'exile'"]}, advance("upkeep", 2)
    proves("fizz.zone == 'hand'", *play, A=[shrine(text), "fizz {0} You gain 1 life."])


def test_a_card_that_dies_may_be_cast_for_a_while():
    elk = ELK + " When this creature dies, you may cast it from your graveyard this turn."
    proves("elk.zone == 'battlefield'", {"destroy": "elk"}, cast("elk"), A=elk)


def test_who_was_let_look_at_an_exiled_card_may_go_on_looking():
    text = "{0}: Exile the top card of your library face down.\nYou may look at cards exiled with this enchantment."
    claims = ["elk.visible_to(A)", "not elk.visible_to(B)"]
    proves(claims, activate("shrine"), {"destroy": "shrine"}, A=shrine(text), library=ELK)


def test_a_ban_on_playing_from_the_hand_spares_other_zones():
    text = "You can't play lands or cast spells from your hand.\nYou may play lands from your graveyard."
    proves([], cannot({"land": "bog"}), {"land": "fen"}, A=shrine(text), hand="bog", graveyard="fen")


def test_a_copy_may_cost_less():
    rite = "rite {0} Copy target card in your graveyard. You may cast the copy. The copy costs {2} less to cast."
    exactly([20, 21], "A.life", cast("rite", "zip"), hand=rite, graveyard=ZIP, mana="{C}")


def test_only_the_first_draw_may_be_revealed():
    text = (
        "You may reveal the first card you draw each turn as you draw it. Whenever you reveal a creature card this way,"
        " you gain 1 life."
    )
    exactly([20, 21], "A.life", cast("rite"), A=[shrine(text), "rite {0} Draw two cards."], library=[OX, ELK])


def test_a_land_may_be_given_leave_to_be_played():
    rite = 'rite {0} Until end of turn, each card in your graveyard gains "You may play this card from your graveyard."'
    proves([], cast("rite"), {"land": "fen"}, cast("elk"), hand=rite, graveyard=["fen", ELK])
