"""Seeded generated games, and the parts of the harness that could hide a fault. `make fuzz` plays more."""

import pytest
from generated import every_card
from generated.games import read
from generated.mutants import MUTANTS
from generated.oracles import Status, judge
from generated.reach import Reach, playable_kinds
from generated.running import play_batch
from generated.shrinking import shrunk

from apnap.game.core import zones
from apnap.game.reference import Reference
from apnap.verify.shortcuts.herds.engine import Herding

_GAMES = 250


def game(board, play):
    return read(f"{{board: {{A: {{library: [], {board}}}, B: {{library: []}}}}, play: [{play}]}}")


@pytest.mark.parametrize("seed", [0, 1, 2, *(pytest.param(n, marks=pytest.mark.conformance) for n in (3, 4, 5))])
def test_generated_games_agree_and_keep_the_invariants(seed):
    score = play_batch(seed, _GAMES, playable_kinds(), most_wrong=1)
    assert not score.wrong, score.wrong[0].as_file()
    assert len(score.compared) > _GAMES * 0.4, score.skipped
    assert min(score.with_trees, score.with_choices) > 10
    assert len(score.reached) > 100


def test_most_cards_get_a_game_of_their_own():
    cards = every_card.real_cards(whole_store=False)[::40]
    judged = [every_card.judged(card, whole_store=False) for card in cards]
    assert [found.as_file() for found in judged if found.status is Status.WRONG] == []
    assert sum(found.status is Status.COMPARED for found in judged) > 0.85 * len(cards)


def test_a_game_that_meets_a_limit_is_skipped():
    found = judge(game("battlefield: [40 Memnite]", "{gain_life: A}"))
    assert (found.status, found.reason) == (Status.SKIPPED, "a limit of the fast engine")


def test_a_card_that_vanishes_breaks_an_invariant(monkeypatch):
    add = zones.add
    monkeypatch.setattr(zones, "add", lambda g, oid, obj: add(g, oid, obj._replace(token=obj.zone == "graveyard")))
    assert "cards are not conserved" in judge(game("battlefield: [Memnite]", "{destroy: Memnite}")).reason


@pytest.mark.parametrize(("play", "unreached"), [("{draw: B}", {"Damage"}), ("{cast: Shock}", set())])
def test_a_kind_is_reached_by_play_and_not_by_being_there(play, unreached):
    with Reach({"Damage"}) as reach:
        found = judge(game("mana: R, hand: [Shock]", play), reach.watch)
        reach.conclude(found.game)
    assert (found.status, reach.wanted) == (Status.COMPARED, unreached)


def test_a_disagreement_shrinks_to_what_it_needs():
    board = "life: 7, battlefield: [Forest, Sanguine Bond, {card: Memnite, tapped: true}], hand: [Shock]"
    with MUTANTS["that_much_does_not_read_the_event"].in_force():
        wrong = judge(game(board, "{untap: Memnite}, {gain_life: A, amount: 2}"), audits=False)
        small = shrunk(wrong, audits=False).game.mapping
    assert small["board"]["A"] == {"library": [], "battlefield": [{"card": "Sanguine Bond"}]}
    assert small["play"] == [{"gain_life": "A"}]


def test_herds_agree_with_the_reference_on_small_counts():
    score = play_batch(0, _GAMES // 2, symbolic=True, most_wrong=1)
    assert not score.wrong, score.wrong[0].as_file()
    assert score.with_herds > 10


def test_a_herd_whose_anthem_counts_once_is_caught(monkeypatch):
    family = read("""
        for_all: {n: 1..2}
        board: {A: {library: [], battlefield: [{card: Glorious Anthem, count: n}], hand: [Memnite]}, B: {library: []}}
        play: [{cast: Memnite}]
    """)
    assert judge(family).herded
    monkeypatch.setattr(Herding, "stacked", Reference.stacked)
    assert "among the members of a herd" in judge(family).reason


def test_a_herd_that_triggers_once_is_caught(monkeypatch):
    family = read("""
        for_all: {n: 0..3}
        board: {A: {library: [], battlefield: [{card: Soul Warden, count: n}], hand: [Memnite]}, B: {library: []}}
        play: [{cast: Memnite}]
    """)
    assert judge(family).herded
    monkeypatch.setattr(Herding, "heard", Reference.heard)
    assert "play with herds" in judge(family).reason


def test_a_vehicle_that_is_no_creature_has_no_base_size_however_the_layers_were_worked_out():
    found = judge(
        read("""
        cards: [{name: Cart, type: Artifact — Vehicle, pt: 2/2, text: Cart gets +1/+1 for each Elf you control.}]
        board: {A: {library: [], battlefield: [Cart], hand: [Island]}, B: {library: []}}
        play: [{land: Island}]
    """)
    )
    assert found.status is Status.COMPARED, found.reason
