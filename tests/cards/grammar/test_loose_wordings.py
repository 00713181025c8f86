"""Wordings that the newest cards and custom sets use."""

import pytest
from tabletop import activate, attack, board, cannot, cast, count, exactly, proves, verdict

GAIN = "you gain 1 life."


@pytest.mark.parametrize(
    ("keys", "life"),
    [({}, 20), ({"turn": 3}, 20), ({"turn": 4}, 21), ({"active": "B"}, 21), ({"active": "B", "turn": 2}, 20)],
)
def test_the_starting_player(keys, life):
    proves(f"A.life == {life}", cast("zap"), hand=f"zap {{0}} If you weren't the starting player, {GAIN}", **keys)


def test_the_starting_player_of_a_larger_game_is_not_guessed():
    spell = f"zap {{0}} If you were the starting player, {GAIN}"
    assert verdict(board(cast("zap"), hand=spell, C="Cub", turn=4, always="A.life == 21")) == "unsupported"


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("~ enters with two +1/+1 counters on her.", "ox.power == 3"),
        (f"Landfall - When ~ enters, {GAIN}", "A.life == 21"),
        (
            'When ~ enters, create a 1/1 red Goat creature token with "Herd — This token gets +2/+0."',
            "sum(each.power for each in objects(zone='battlefield')) == 4",
        ),
        (
            "When ~ enters, create a 4/5 colorless Vehicle artifact token with crew 1.",
            f"{count(type=repr('vehicle'))} == 1",
        ),
        (f"When ~ enters, scry 1. Also {GAIN}", "A.life == 21"),
        ("~ has power and toughness 4/4.", "ox.power == 4"),
    ],
)
def test_on_entering(text, claim):
    proves(claim, cast("ox"), hand=f"ox {{0}} 1/1 {text}")


@pytest.mark.parametrize("text", ["Scry 1. Choose one —", "Mill a card. If you do, choose one -"])
def test_modes_may_follow_an_instruction(text):
    exactly({21, 22}, "A.life", cast("zap"), hand=f"zap {{0}} {text}\n• You gain 1 life.\n• You gain 2 life.")


def test_only_once_may_come_last():
    text = "{0}: You gain 1 life. Activate only as a sorcery and only once."
    proves("A.life == 21", activate("ox"), cannot(activate("ox")), A=f"ox 1/1 {text}")


def test_an_ability_may_cost_less_by_its_target():
    text = "{6}: Untap target permanent. This ability costs {6} less to activate if it targets a Bear."
    proves("A.life == 20", activate("ox", "Cub"), cannot(activate("ox", "Yak")), A=f"ox 1/1 {text}", B=["Cub", "Yak"])


def test_a_card_knows_that_it_was_cast_from_the_graveyard():
    text = f"You may cast ~ from your graveyard.\nWhen ~ enters, if you cast it from your graveyard, {GAIN}"
    proves("A.life == 21", cast("ox"), graveyard=f"ox {{0}} 1/1 {text}")
    proves("A.life == 20", cast("ox"), hand=f"ox {{0}} 1/1 {text}")


def test_the_first_spell_of_a_kind_may_have_flash():
    idol = "idol [Artifact] You may cast the first nonartifact spell you cast each turn as though it had flash."
    proves("ox.zone == 'battlefield'", cast("ox"), cannot(cast("Cub")), hand=["ox {0} 1/1", "Cub"], A=idol, active="B")


def test_double_damage_to_players():
    proves("B.life == 14", attack("ox B"), {"advance": "main2"}, A="ox 3/3 ~ deals double combat damage to players.")


@pytest.mark.parametrize(
    ("text", "lives"),
    [
        (f"You may draw a card. If you do and you control a Bear, {GAIN}", {20, 21}),
        (f"You may draw a card. If you do and you control an Elf, {GAIN}", {20}),
        ("Mill three cards. For each card milled this way, each opponent loses 1 life and you gain 2 life.", {26}),
        (f"Sacrifice a Bear. If one or more permanents you control left the battlefield this turn, {GAIN}", {21}),
    ],
)
def test_a_sentence_may_hang_on_another(text, lives):
    exactly(lives, "A.life", cast("zap"), hand=f"zap {{0}} {text}", A="Cub")


def test_counters_may_go_elsewhere_instead():
    text = (
        "Put a +1/+1 counter on target creature. If you control a Bear, you may instead put two +1/+1 counters on "
        "each Bear."
    )
    exactly(
        {4, 5},
        "ox.power + cub.power",
        cast("zap", "ox"),
        hand=f"zap {{0}} {text}",
        A=["ox 1/1", "cub [Creature — Bear] 2/2"],
    )


def test_casting_by_some_leave_may_trigger():
    text = (
        "Exile the top card of your library. You may play it this turn. When you cast an instant spell this way, "
        "copy that spell."
    )
    proves("A.life == 30", cast("zap"), cast("Fizz"), hand=f"zap {{0}} {text}", library=["Fizz"])


def test_each_exiled_card_may_be_cast():
    text = "{0}: Exile target card from a graveyard.\n{T}: For each card exiled with ~, you may cast that card."
    play = activate("urn", "Fizz", ability=1), activate("urn", ability=2)
    exactly({20, 25}, "A.life", *play, A=f"urn [Artifact] {text}", graveyard="Fizz")


def test_leave_for_whoever_is_active():
    text = (
        "{0}: Exile target card from a graveyard.\nDuring each player's turn, that player may play cards they "
        "don't own exiled with ~."
    )
    play = activate("urn", "Fizz"), cannot(cast("Fizz", by="A")), cast("Fizz", by="B")
    proves("B.life == 25", *play, A=f"urn [Artifact] {text}", graveyard="Fizz", active="B")


def test_one_delayed_ability_is_not_taken_to_make_the_next():
    text = (
        "{0}: Tap target creature. When ~ dies this turn, exile that creature. "
        "When the creature dies this turn, you gain 1 life."
    )
    scenario = board(activate("ox", "cub"), {"destroy": "cub"}, A=[f"ox 1/1 {text}", "cub 2/2"], always="A.life == 21")
    assert verdict(scenario) in ("proved", "unsupported")
