"""Sagas, Classes, levelers, the monarch, the city's blessing, and day and night."""

import pytest
from tabletop import (
    advance,
    card,
    cast,
    check,
    creature,
    enchantment,
    instant,
    named,
    placed,
    proves,
    values,
)

CHAPTERS = "I — You gain 1 life.\nII, III — You gain 10 life."
TALE = card("Tale", "Enchantment — Saga", CHAPTERS)
TWICE = enchantment(
    "Twice",
    "If an effect would put one or more counters on a permanent you control, it puts twice that many of those"
    " counters on that permanent instead.",
)


def test_a_saga_tells_a_chapter_each_turn_and_is_then_sacrificed():
    play = [
        cast("tale"),
        check("A.life == 21"),
        advance("main1", 3),
        check("A.life == 31", 'tale.zone == "battlefield"'),
        advance("main1", 5),
    ]
    proves(["A.life == 41", 'tale.zone == "graveyard"'], *play, cards=[TALE], A={"hand": [named("Tale", "tale")]})


def test_a_saga_stays_while_its_last_chapter_is_on_the_stack():
    play = [
        {"add_counters": "tale", "kind": "lore", "amount": 2, "hold": True},
        check('tale.zone == "battlefield"'),
        {"resolve": "all"},
    ]
    proves(
        ["A.life == 40", 'tale.zone == "graveyard"'],
        *play,
        cards=[TALE],
        A=[named("Tale", "tale", counters={"lore": 1})],
    )


def test_lore_counters_are_doubled_on_entering_but_not_by_the_turn():
    long_tale = card("Tale", "Enchantment — Saga", CHAPTERS + "\nIV — You gain 100 life.")
    a = {"battlefield": ["Twice"], "hand": [named("Tale", "tale")]}
    proves(
        'tale.counters("lore") == 3',
        cast("tale"),
        check("A.life == 31"),
        advance("main1", 3),
        cards=[long_tale, TWICE],
        A=a,
    )


def test_read_ahead_skips_the_earlier_chapters():
    tale = card(
        "Tale", "Enchantment — Saga", "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life."
    )
    assert values(["A.life", "count()"], cast("Tale"), cards=[tale], A={"hand": ["Tale"]}) == {
        (21, 1),
        (22, 1),
        (24, 0),
    }


def test_a_class_gains_levels_in_order_and_keeps_earlier_abilities():
    text = (
        "Creatures you control get +1/+0.\n{0}: Level 2\nWhen this Class becomes level 2, you gain 1 life.\n"
        "{0}: Level 3\nCreatures you control get +2/+0."
    )
    second, third = ({"activate": "Course", "ability": number} for number in (1, 2))
    play = [{**third, "illegal": True}, second, check("cub.power == 3"), {**second, "illegal": True}, third]
    proves(
        ["cub.power == 5", "A.life == 21"],
        *play,
        cards=[card("Course", "Enchantment — Class", text)],
        A=["Course", named("Cub", "cub")],
    )


@pytest.mark.parametrize(("level", "power", "flies"), [(0, 2, False), (1, 4, True), (2, 4, True), (3, 6, False)])
def test_a_leveler_has_the_size_and_abilities_of_its_level(level, power, flies):
    pupil = creature("Pupil", "Level up {0}\nLEVEL 1-2\n4/4\nFlying\nLEVEL 3+\n6/6\nTrample")
    play = [{"activate": "it"}] * level
    proves([f"it.power == {power}", f'it.has("flying") == {flies}'], *play, cards=[pupil], A=[named("Pupil", "it")])


CROWN = instant("Crown", "You become the monarch.")
GUARD = creature("Guard", "As long as you're the monarch, ~ gets +1/+1.")


def test_the_monarch_draws_and_loses_the_crown_to_combat_damage():
    a = {"battlefield": [named("Guard", "guard")], "hand": ["Crown"]}
    play = [
        check("guard.power == 2"),
        cast("Crown"),
        advance("main1", 2),
        check("guard.power == 3"),
        {"attack": [["Cub", "A"]]},
        advance("upkeep", 3),
    ]
    hands = ['count(zone="hand", owner=A) == 1', 'count(zone="hand", owner=B) == 2']
    proves(["guard.power == 2", *hands], *play, cards=[CROWN, GUARD], A=a, B=["Cub"])


def test_the_active_player_inherits_the_crown():
    play = [cast("Crown"), {"concede": "B"}]
    proves(
        "guard.power == 3",
        *play,
        cards=[CROWN, GUARD],
        A=[named("Guard", "guard")],
        B={"hand": ["Crown"]},
        players=["A", "B", "C"],
    )


def test_the_blessing_comes_with_the_tenth_permanent_and_stays():
    mayor = creature("Mayor", "Ascend\nAs long as you have the city's blessing, ~ gets +1/+1.")
    a = {"battlefield": [named("Mayor", "it"), "8 Forest"], "hand": [named("Island", "land")]}
    proves("it.power == 3", check("it.power == 2"), {"land": "land"}, {"destroy": "land"}, cards=[mayor], A=a)


@pytest.mark.parametrize(("lands", "life"), [(9, 21), (10, 25)])
def test_a_spell_ascends_as_it_resolves(lands, life):
    feast = instant("Feast", "Ascend\nYou gain 1 life. If you have the city's blessing, you gain 5 life instead.")
    proves(f"A.life == {life}", cast("Feast"), cards=[feast], A={"battlefield": [f"{lands} Forest"], "hand": ["Feast"]})


def test_day_and_night_follow_the_active_players_spells():
    dial = creature(
        "Dial",
        "If it's neither day nor night, it becomes day as ~ enters.\n"
        "Whenever day becomes night or night becomes day, you gain 1 life.\nAs long as it's night, ~ gets +1/+1.",
    )
    play = [
        cast("it"),
        advance("main1", 2),
        check("it.power == 2"),
        advance("main1", 3),
        check("it.power == 3"),
        cast("Cub"),
        cast("Cub"),
        advance("main1", 4),
    ]
    proves(["it.power == 2", "A.life == 22"], *play, cards=[dial], A={"hand": [named("Dial", "it"), "2 Cub"]})


@pytest.mark.parametrize(("spells", "life"), [(0, 21), (1, 20), (2, 30)])
def test_spells_cast_last_turn(spells, life):
    moon = enchantment(
        "Moon",
        "At the beginning of each upkeep, if no spells were cast last turn, you gain 1 life.\n"
        "At the beginning of each upkeep, if a player cast two or more spells last turn, you gain 10 life.",
    )
    proves(
        f"A.life == {life}",
        *[cast("Cub")] * spells,
        advance("main1", 2),
        cards=[moon],
        A={"battlefield": ["Moon"], "hand": ["2 Cub"]},
    )


@pytest.mark.conformance
@pytest.mark.usefixtures("full_store")
def test_daybound_permanents_turn_with_the_time_and_in_no_other_way():
    twist = instant("Twist", "Transform target creature.")
    a = {"battlefield": [named("Tavern Ruffian", "old")], "hand": ["Twist"], "exile": [named("Tavern Ruffian", "new")]}
    play = [advance("main1", 2), check("old.power == 6"), cast("Twist", "old"), {"enter": "new"}]
    proves(["old.power == 6", "new.power == 6"], *play, cards=[twist], A=a)


def test_a_card_can_name_the_ring_bearer():
    side = [placed("ox 2/2", ring_bearer=True), "elk 2/2"]
    proves("ox.tapped and not elk.tapped", cast("nap"), A=side, hand="nap {0} Tap your Ring-bearer.")
