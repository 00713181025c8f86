"""Results that the engine does not keep well enough to read."""

import pytest
from tabletop import activate, board, cast, placed, proves, verdict

DEAL = "deal {0} Each opponent draws a card, then you gain 2 life for each opponent who drew a card this way."


@pytest.mark.parametrize("instead", ["draw two cards", "draw three cards and lose 1 life"])
def test_who_drew_this_way_is_not_asked_after_a_draw_is_replaced_by_others(instead):
    lens = f"lens [Artifact] If you would draw a card, {instead} instead."
    proves("A.life == 22", cast("deal"), A=DEAL, their_library=["Bog"] * 3)
    assert verdict(board(cast("deal"), A=DEAL, B=lens, their_library=["Bog"] * 3, always=["True"])) == "unsupported"


def test_an_aura_does_not_copy_a_host_that_left_before_it():
    text = "mold [Enchantment — Aura] Enchant creature\n{0}: Create a token that's a copy of enchanted creature."
    mine = ["ox 2/2", placed(text, attached="ox")]
    proves("count(type='creature') == 2", activate("mold", hold=True), {"destroy": "mold"}, A=mine)
    assert verdict(board(activate("mold", hold=True), {"destroy": "ox"}, A=mine, always=["True"])) == "unsupported"


def test_a_spell_that_was_taken_is_not_held_to_be_cast_by_its_new_controller():
    mine = ["ward [Enchantment] Instant spells you cast can't be countered.", "grab {0} Gain control of target spell."]
    theirs = ["sip {0} You gain 4 life.", "nix {0} Counter target spell."]
    taking = (cast("sip", hold=True), cast("grab", "sip", hold=True), {"resolve": 1, "hold": True})
    assert verdict(board(*taking, cast("nix", "sip"), A=mine, B=theirs, always=["True"])) == "unsupported"
    proves("B.life == 20", taking[0], cast("nix", "sip"), A=mine, B=theirs)


def test_a_spell_that_was_taken_is_not_held_to_have_lost_its_caster():
    mine = ["ward [Enchantment] Instant spells you cast can't be countered.", "sip {0} You gain 1 life."]
    play = cast("sip", hold=True), cast("grab", "sip", by="B")
    assert verdict(board(*play, A=mine, B="grab {0} Gain control of target spell.", always=["True"])) == "unsupported"


@pytest.mark.parametrize("more", ["", " or discards a card"])
def test_a_sacrifice_that_bears_on_the_life_that_another_loses_is_refused(more):
    toll = f"toll {{0}} Each opponent loses 2 life unless that player sacrifices a creature of their choice{more}."
    leech = "ox 2/2 If an opponent would lose life during your turn, they lose twice that much life instead."
    proves("C.life == 18", cast("toll"), A=toll, B="ox 2/2", C=["Bog"])
    assert verdict(board(cast("toll"), A=toll, B=leech, C=["Bog"], always=["True"])) == "unsupported"


def test_what_is_done_for_each_flip_is_refused_where_the_events_could_be_counted():
    for deed, watcher in [
        ("put a +1/+1 counter on this creature", "one or more +1/+1 counters are put on a creature you control"),
        ("this creature deals 1 damage to you", "a creature you control deals damage"),
    ]:
        imp = f"imp 1/1 {{0}}: Flip two coins. For each flip you lose, {deed}."
        eye = f"eye [Artifact] Whenever {watcher}, you gain 1 life."
        proves("imp.power + 20 - A.life <= 3", activate("imp"), A=imp)
        assert verdict(board(activate("imp"), A=[imp, eye], always=["True"])) == "unsupported"


def test_to_lose_a_landwalk_is_to_lose_its_snow_form():
    trip = "trip {0} Target creature loses forestwalk until end of turn."
    for walk, kept in [("Snow forestwalk", False), ("Snow swampwalk", True)]:
        proves(f"ox.has('landwalk') == {kept}", cast("trip", "ox"), A=trip, B=f"ox 2/2 {walk}")
