"""What has happened this turn. All the cards are made up."""

import pytest
from tabletop import assert_proved, card, written

CARDS = [
    card("Ox", "Creature — Ox", pt="2/9"),
    card("Elk", "Creature — Elk", pt="1/9"),
    card("Blip", "Instant", "Scry 0."),
    card("Muse", "Sorcery", "Scry 0."),
]
BOARD = """{A: {battlefield: [{card: Subject, as: it}, {card: Ox, as: ox}], hand: [2 Blip, Muse, {card: Elk, as: new}],
    graveyard: [{card: Elk, as: old}]}, B: {battlefield: [{card: Elk, as: elk}], hand: [{card: Blip, as: theirs}]}}"""


def proved(text, play, claim, board=BOARD, type_line="Creature — Wall", players="[A, B]", cost="{0}"):
    subject = card("Subject", type_line, text, "1/9" if "Creature" in type_line else None, cost=cost)
    assert_proved(written([*CARDS, subject], players=players, board=board, play=f"[{play}]", always=[claim]))


@pytest.mark.parametrize(
    ("fact", "making", "not_making"),
    [
        ("a creature died under your control", "destroy: ox", "destroy: elk"),
        ("a permanent you controlled left the battlefield", "gain_control: elk, by: A}, {bounce: elk", "bounce: elk"),
        ("two or more creatures entered under your control", "enter: [new, old]}, {destroy: new", "enter: new"),
        ("you had a creature enter under your control", "enter: new", "enter: new, by: B"),
        ("a creature card left your graveyard", "exile: old", "exile: ox"),
        ("you descended", "destroy: ox", "cast: Muse"),
        ("you gained or lost life", "lose_life: A", "lose_life: B"),
        ("you gained and lost life", "lose_life: A}, {gain_life: A", "lose_life: A"),
        ("an opponent lost 2 or more life", "damage: B}, {lose_life: B", "damage: B}, {lose_life: A"),
        ("an opponent cast a spell", "cast: theirs", "cast: Muse"),
        ("you haven't cast a spell", "cast: theirs", "cast: Muse"),
        ("you've sacrificed a creature", "sacrifice: ox", "destroy: ox"),
        ("you attacked with two or more creatures", "attack: [[ox, B], [it, B]]", "attack: [[ox, B]]"),
        ("~ didn't attack", "attack: [[ox, B]]", "attack: [[it, B]]"),
        ("~ dealt damage to an opponent", "damage: B, from: it", "damage: B, from: ox"),
        (
            "you've been dealt damage by two or more creatures",
            "damage: A, from: ox}, {damage: A, from: elk",
            "damage: A, from: ox}, {damage: A, from: ox",
        ),
    ],
)
def test_facts(fact, making, not_making):
    text = f"As long as {fact} this turn, ~ has reach."
    proved(text, f"{{{making}}}", 'it.has("reach")')
    proved(text, f"{{{not_making}}}", 'not it.has("reach")')


def test_a_new_turn_forgets():
    text = "As long as a creature died under your control this turn, ~ has reach."
    proved(text, "destroy: ox, advance: {turn: 2, step: upkeep}", 'not it.has("reach")')


def test_each_opponent_is_counted_apart_even_after_leaving():
    text = "{0}: You gain 1 life for each opponent who lost 2 or more life this turn."
    play = "{lose_life: B, amount: 20}, {lose_life: C, amount: 2}, lose_life: D, activate: it"
    proved(text, play, "A.life == 22", players="[A, B, C, D]")


def test_a_creature_that_this_damaged_dies():
    text = "Whenever a creature dealt damage by ~ this turn dies, you gain 1 life."
    proved(text, "{damage: elk, from: it}, {damage: ox, from: elk}, destroy: [elk, ox]", "A.life == 21")
    proved(text, "{damage: elk, from: it}, bounce: elk, enter: elk, destroy: elk", "A.life == 20")


def test_cards_that_were_put_there_this_turn():
    text = "{0}: Exile all creature cards in your graveyard that were put there from the battlefield this turn."
    proved(text, "destroy: ox, activate: it", '(ox.zone, old.zone) == ("exile", "graveyard")')


IN_HAND = "{A: {hand: [{card: Subject, as: it}, Blip]}}"


@pytest.mark.parametrize(("before", "did"), [("", 0), ("cast: Blip,", 1)])
@pytest.mark.parametrize(
    ("text", "type_line", "count"),
    [
        ("If you've cast another spell this turn, you gain 1 life.", "Instant", "A.life - 20"),
        ("When ~ enters, if you've cast another spell this turn, you gain 1 life.", "Artifact", "A.life - 20"),
        ("When ~ enters, if it was the second spell you cast this turn, you gain 1 life.", "Artifact", "A.life - 20"),
        ("~ enters tapped if you've cast another spell this turn.", "Artifact", "(1 if it.tapped else 0)"),
        ("~ enters with an age counter on it for each other spell cast this turn.", "Artifact", 'it.counters("age")'),
    ],
)
def test_another_spell_is_not_the_one_that_this_was(text, type_line, count, before, did):
    proved(text, f"{before} cast: it", f"{count} == {did}", IN_HAND, type_line)


def test_a_limit_on_spells_is_for_each_player():
    play = "cast: Muse, cast: theirs, {cast: new, illegal: true}"
    proved("Each player can't cast more than one spell each turn.", play, 'theirs.zone == "graveyard"')


def test_only_the_first_spell_costs_more():
    text = "The first instant spell you cast each turn costs {1} more to cast."
    board = "{A: {mana: CC, battlefield: [Subject], hand: [Muse, 2 Blip]}}"
    proved(text, "cast: Muse, cast: Blip, cast: Blip", "A.mana() == 1", board)


def test_resolutions_and_activations_are_counted_apart():
    twice = "{activate: it, hold: true}, activate: it"
    proved(
        "{0}: If this is the second time this ability has resolved this turn, you gain 1 life.", twice, "A.life == 21"
    )
    proved(
        "{0}: If this ability has been activated two or more times this turn, you gain 1 life.", twice, "A.life == 22"
    )


def test_where_a_permanent_came_from():
    text = "Whenever a creature enters, if it entered from your graveyard or you cast it from your graveyard,"
    proved(f"{text} you gain 1 life.", "enter: old, cast: new", "A.life == 21")


@pytest.mark.parametrize(("target", "crimes"), [("elk", 1), ("ox", 0)])
def test_a_crime_needs_a_victim(target, crimes):
    text = "{0}: Tap target creature.\nWhenever you commit a crime, you gain 1 life."
    proved(text, f"{{activate: it, targets: [{target}]}}", f"A.life == {20 + crimes}")


def test_one_crime_however_many_victims():
    text = "{0}: Target player loses 1 life and target creature gets +1/+0 until end of turn."
    text += (
        "\nWhenever you commit a crime, you gain 1 life.\n~ has reach as long as you've committed a crime this turn."
    )
    proved(text, "{activate: it, targets: [B, elk]}", 'A.life == 21 and it.has("reach")')


@pytest.mark.parametrize(("before", "zone"), [("", "battlefield"), ("bounce: ox,", "graveyard")])
def test_a_wider_test_instead(before, zone):
    text = "Destroy target creature if it has power 0 or less.\nDestroy that creature if it has power 1 or less instead"
    text += " if a permanent left the battlefield under your control this turn."
    board = "{A: {hand: [Subject], battlefield: [{card: Ox, as: ox}, {card: Elk, as: elk}]}}"
    proved(text, f"{before} {{cast: Subject, targets: [elk]}}", f'elk.zone == "{zone}"', board, "Instant")


def test_only_the_first_spell_has_the_keyword():
    board = "{A: {battlefield: [Subject], hand: [2 Blip], library: []}}"
    play = "{cast: Blip, hold: true}, {cast: Blip, hold: true}"
    claim = 'sum(1 for each in objects(zone="stack") if each.has("cascade")) == 1'
    proved("The first spell you cast each turn has cascade.", play, claim, board)


def test_a_spell_that_waits_for_something_to_happen():
    play = "{cast: it, illegal: true}, lose_life: B, cast: it"
    proved("You can't cast ~ unless an opponent lost life this turn.", play, 'it.zone == "battlefield"', IN_HAND)
