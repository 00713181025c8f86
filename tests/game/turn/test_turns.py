"""Extra and skipped turns and phases, the untap step, phasing and hand size."""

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
    proves,
    values,
)

A_HAND, B_HAND = 'count(zone="hand", owner=A)', 'count(zone="hand", owner=B)'
DETOUR = instant("Detour", "Take an extra turn after this one.")
TICKER = enchantment("Ticker", "At the beginning of your upkeep, you gain 1 life.")


def test_an_extra_turn_comes_first_and_then_the_order_goes_on():
    play = [cast("Detour"), advance("main1", 2), check(f"{A_HAND} == 1", f"{B_HAND} == 0"), advance("main1", 3)]
    proves([f"{A_HAND} == 1", f"{B_HAND} == 1"], *play, cards=[DETOUR], A={"hand": ["Detour"]})


def test_the_extra_turn_of_the_next_player_does_not_replace_their_regular_one():
    proves(
        [f"{A_HAND} == 1", f"{B_HAND} == 2"],
        cast("Detour"),
        advance("main1", 4),
        cards=[DETOUR],
        B={"hand": ["Detour"]},
    )


def test_the_latest_extra_turn_is_taken_first():
    play = [cast("mine"), cast("theirs"), advance("main1", 2)]
    a, b = {"hand": [named("Detour", "mine")]}, {"hand": [named("Detour", "theirs")]}
    proves([f"{A_HAND} == 0", f"{B_HAND} == 1"], *play, cards=[DETOUR], A=a, B=b)


def test_an_extra_turn_can_be_skipped():
    ban = enchantment("Ban", "If an opponent would begin an extra turn, that player skips that turn instead.")
    proves(
        f"{B_HAND} == 1", cast("Detour"), advance("main1", 2), cards=[DETOUR, ban], A={"hand": ["Detour"]}, B=["Ban"]
    )


@pytest.mark.parametrize(("others", "survives"), [([], False), (["Ban"], True)])
def test_what_is_due_in_an_extra_turn_is_skipped_with_it(others, survives):
    cards = [
        instant(
            "Gamble", "Take an extra turn after this one. At the beginning of that turn's end step, you lose the game."
        ),
        enchantment("Ban", "If a player would begin an extra turn, that player skips that turn instead."),
    ]
    play = [cast("Gamble"), advance("main1", 2), check("A.in_game"), advance("main1", 4)]
    proves(f"A.in_game == {survives}", *play, cards=cards, A={"hand": ["Gamble"]}, B=others)


def test_two_skips_take_two_turns():
    nap = instant("Nap", "Target player skips their next turn.")
    play = [cast("Nap", "B"), cast("Nap", "B"), advance("main1", 4)]
    proves([f"{A_HAND} == 2", f"{B_HAND} == 1"], *play, cards=[nap], A={"hand": ["2 Nap"]})


def test_skipped_steps_do_not_happen():
    hush = enchantment("Hush", "Players skip their upkeep steps.")
    nap = instant("Nap", "You skip your next untap step.")
    a = {"battlefield": ["Hush", "Ticker", named("Cub", "cub", tapped=True)], "hand": ["Nap"]}
    proves(
        ["not cub.tapped", "A.life == 20"],
        cast("Nap"),
        advance("main1", 3),
        check("cub.tapped"),
        advance("main1", 5),
        cards=[hush, nap, TICKER],
        A=a,
    )


def test_added_phases_come_before_the_usual_ones_and_only_one_main_phase_is_the_second():
    again = instant(
        "Again", "After this main phase, there is an additional combat phase followed by an additional main phase."
    )
    drum = enchantment(
        "Drum",
        "At the beginning of each combat, you gain 1 life.\n"
        "At the beginning of each of your postcombat main phases, you gain 10 life.\n"
        "At the beginning of your second main phase, you gain 100 life.",
    )
    a = {"battlefield": ["Drum"], "hand": ["Again"]}
    proves("A.life == 142", cast("Again"), advance("end", 1), cards=[again, drum], A=a)


def test_a_first_attack_gives_just_one_more_combat():
    text = (
        "Vigilance\nWhenever ~ attacks for the first time each turn, after this phase, there is an"
        " additional combat phase."
    )
    attack = {"attack": [["Captain", "B"]]}
    play = [attack, {"advance": "end_combat"}, attack, {"advance": "end_combat"}, {**attack, "illegal": True}]
    proves("B.life == 16", *play, cards=[creature("Captain", text)], A=["Captain"])


def test_ending_the_turn_exiles_the_stack_and_skips_the_end_step():
    cards = [
        instant("Halt", "End the turn."),
        instant("Tonic", "You gain 3 life."),
        enchantment("Dusk", "At the beginning of your end step, you gain 1 life."),
    ]
    a = {"battlefield": ["Dusk", named("Cub", "cub", damage=1)], "hand": ["Halt", "Tonic"]}
    proves(
        ["A.life == 20", 'count(zone="exile") == 2', "cub.damage == 0"],
        cast("Tonic", hold=True),
        cast("Halt"),
        cards=cards,
        A=a,
    )


def test_two_missed_untaps_are_the_same_untap_step():
    chill = instant("Chill", "Tap target creature. It doesn't untap during its controller's next untap step.")
    play = [cast("Chill", "cub"), cast("Chill", "cub"), advance("main1", 2), check("cub.tapped"), advance("main1", 4)]
    proves("not cub.tapped", *play, cards=[chill], A={"hand": ["2 Chill"]}, B=[named("Cub", "cub")])


def test_your_next_untap_step_takes_in_permanents_that_come_later():
    toll = instant("Toll", "Lands you control don't untap during your next untap step.")
    play = [
        cast("Toll"),
        {"land": "land"},
        {"tap": "land"},
        advance("main1", 3),
        check("land.tapped"),
        advance("main1", 5),
    ]
    proves("not land.tapped", *play, cards=[toll], A={"hand": ["Toll", named("Forest", "land")]})


def test_a_permanent_may_stay_tapped():
    idler = creature("Idler", "You may choose not to untap ~ during your untap step.")
    assert values("it.tapped", advance("main1", 2), cards=[idler], B=[named("Idler", "it", tapped=True)]) == {
        True,
        False,
    }


def test_a_limit_on_untapping_leaves_the_choice_of_which():
    frost = enchantment("Frost", "Players can't untap more than one land during their untap steps.")
    b = [named(name, name.lower() + "1", tapped=True) for name in ("Forest", "Island", "Cub")]
    found = values(
        ["forest1.tapped", "island1.tapped", "cub1.tapped"], advance("main1", 2), cards=[frost], A=["Frost"], B=b
    )
    assert found == {(True, False, False), (False, True, False)}


def test_untapping_with_other_players():
    muse = enchantment("Muse", "Untap all creatures you control during each other player's untap step.")
    a = ["Muse", named("Cub", "cub", tapped=True), named("Forest", "land", tapped=True)]
    proves(["not cub.tapped", "land.tapped"], advance("main1", 2), cards=[muse], A=a)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("You have no maximum hand size.", 10),
        ("Your maximum hand size is two.", 2),
        ("Your maximum hand size is increased by two.", 9),
        ("Each opponent's maximum hand size is reduced by two.", 7),
    ],
)
def test_maximum_hand_size(text, kept):
    proves(
        f"{A_HAND} == {kept}",
        advance("main1", 2),
        cards=[enchantment("Shelf", text)],
        A={"battlefield": ["Shelf"], "hand": ["10 Forest"]},
    )


FADE = instant("Fade", "Target creature phases out.")


def test_what_phases_out_is_untouched_and_comes_back_with_its_aura_and_counters():
    cards = [
        FADE,
        instant("Doom", "Destroy all creatures."),
        card("Boon", "Enchantment — Aura", "Enchant creature\nEnchanted creature gets +1/+1."),
    ]
    cub = named("Cub", "cub", token=True, damage=1, counters={"+1/+1": 1, "flying": 1})
    a = {"battlefield": [cub, {"card": "Boon", "attached": "cub"}], "hand": ["Fade", "Doom"]}
    play = [
        cast("Fade", "cub"),
        cast("Doom"),
        advance("main1", 2),
        check("count() == 0", 'cub.zone == "battlefield"'),
        advance("main1", 3),
    ]
    proves(
        ["count() == 2", "cub.power == 4", "cub.damage == 0", "not cub.new_object", 'cub.has("flying")'],
        *play,
        cards=cards,
        A=a,
    )


def test_phasing_out_is_not_leaving_but_ends_an_effect_that_tracks_it():
    warden = creature(
        "Warden",
        "When ~ enters, exile target land until ~ leaves the battlefield.\n"
        "When ~ enters, gain control of target enchantment for as long as you control ~.",
    )
    b = [named("Forest", "land"), named("Ticker", "ticker")]
    play = [cast("Warden"), check("ticker.controller == A"), cast("Fade", "Warden"), advance("main1", 3)]
    proves(
        ['land.zone == "exile"', "ticker.controller == B"],
        *play,
        cards=[FADE, TICKER, warden],
        A={"hand": ["Warden", "Fade"]},
        B=b,
    )


def test_phasing_alternates_and_triggers_both_ways():
    ghost = creature(
        "Ghost", "Phasing\nWhenever ~ phases out, you gain 1 life.\nWhenever ~ phases in, you gain 10 life."
    )
    proves(
        ["count() == 1", "A.life == 31"],
        advance("main1", 3),
        check("count() == 0", "A.life == 21"),
        advance("main1", 5),
        cards=[ghost],
        A=["Ghost"],
    )


def test_what_is_held_out_of_phase_waits_for_its_holder_to_leave():
    text = "When ~ enters, target creature phases out until ~ leaves the battlefield."
    cell = enchantment("Cell", f"{text} Tap that creature as it phases in this way.")
    play = [cast("Cell"), advance("main1", 3), check("count() == 1"), {"destroy": "Cell"}]
    proves('count(name="Cub", tapped=True) == 1', *play, cards=[cell], A={"hand": ["Cell"]}, B=["Cub"])


def test_a_turn_may_be_traded_for_something_else():
    text = "If you would begin your turn while ~ is tapped, you may skip that turn instead. If you do, you gain 1 life."
    found = values(
        ["B.life", A_HAND],
        advance("main1", 2),
        cards=[enchantment("Clock", text)],
        B=[{"card": "Clock", "tapped": True}],
    )
    assert found == {(20, 0), (21, 1)}
